/* Two builds take turns that are so short that both meet the same machine, and that most are not
 * interrupted. What then remains is where each build's code happens to lie in memory. So every
 * round loads both anew, in a random order, and gives each case one independent ratio. */
#include "against/against.h"
#include "support/clock.h"
#include "support/progress.h"

static const double TURN_SECONDS = 100e-6, MAX_SECONDS = 40;
enum { TURNS = 6 }; /* of each build in a round: half of them first, and half second */

/* Cases are judged after FIRST_ROUNDS, and whenever the rounds have doubled or time is up. */
enum { FIRST_ROUNDS = 24, JUDGEMENTS = 6 };
G_STATIC_ASSERT(FIRST_ROUNDS << (JUDGEMENTS - 1) == MAX_ROUNDS);

/* The chance that a run calls any case slower that is not. It is shared out among all of its
 * judgements. A case that is slower passes with no greater chance. */
static const double RISK = 0.01;

void judge_rounds(CaseComparison *compared, size_t count, double max_slowdown) {
    const double limit = 1 + max_slowdown / 100;
    compared->interval =
        median_interval(compared->ratios, compared->rounds, RISK / JUDGEMENTS / (double)count);
    if (compared->interval.least > limit) {
        compared->finding = FINDING_SLOWER;
    } else if (compared->interval.most <= limit) {
        compared->finding = FINDING_PASSED;
    }
}

static bool needs_rounds(const CaseComparison *compared) {
    return !compared->reason && compared->finding == FINDING_UNDECIDED;
}

static double time_turn(const CaseComparison *compared, const LoadedCall *call) {
    BenchCase bench_case = *compared->bench_case;
    bench_case.loaded = call;
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    case_run(&bench_case, compared->iterations);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec);
}

/* A turn of each, untimed, also brings the new copies into memory and the points into the caches.
 * The turns of a round are as long as the last ones foretell. */
static void warm_up(CaseComparison *compared, const LoadedCall calls[BUILD_COUNT], int first) {
    compared->iterations = MAX(compared->iterations, 1);
    double seconds[BUILD_COUNT] = {INFINITY, INFINITY};
    for (int i = 0; i < 2 * BUILD_COUNT; i++) {
        const int side = (first + i) % BUILD_COUNT;
        seconds[side] = fmin(seconds[side], time_turn(compared, &calls[side]));
    }
    const double each = fmax(seconds[OURS], seconds[THEIRS]) / (double)compared->iterations;
    compared->iterations = (uint64_t)ceil(TURN_SECONDS / fmax(each, 1e-8));
}

static void time_case(CaseComparison *compared, const Build builds[BUILD_COUNT]) {
    const int first = g_random_boolean();
    LoadedCall calls[BUILD_COUNT];
    for (int i = 0; i < BUILD_COUNT; i++) {
        build_bind(&builds[first ^ i], compared->bench_case, &calls[first ^ i]);
    }
    warm_up(compared, calls, first);
    double seconds[BUILD_COUNT][TURNS];
    double ratios[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < BUILD_COUNT; i++) {
            const int side = (first + turn + i) % BUILD_COUNT;
            seconds[side][turn] = time_turn(compared, &calls[side]);
        }
        ratios[turn] = seconds[OURS][turn] / seconds[THEIRS][turn];
    }
    const double points = (double)compared->iterations * (double)compared->bench_case->points;
    for (int side = 0; side < BUILD_COUNT; side++) {
        compared->times[side][compared->rounds] = 1e9 * median(seconds[side], TURNS) / points;
        loaded_call_clear(&calls[side]);
    }
    compared->ratios[compared->rounds++] = median(ratios, TURNS);
}

/* The new copies are loaded before the old ones go, so that their addresses change. */
static bool reload(Comparison *comparison, GError **error) {
    Build old[BUILD_COUNT] = {comparison->builds[OURS], comparison->builds[THEIRS]};
    const int first = g_random_boolean();
    bool is_loaded = true;
    for (int i = 0; i < BUILD_COUNT; i++) {
        const int side = first ^ i;
        is_loaded &= build_load(&comparison->builds[side], comparison->files[side],
                                comparison->names[side], error);
    }
    build_unload(&old[OURS]);
    build_unload(&old[THEIRS]);
    return is_loaded;
}

/* Returns whether any case is still undecided. */
static bool judge_cases(Comparison *comparison) {
    bool is_open = false;
    for (size_t i = 0; i < comparison->count; i++) {
        CaseComparison *compared = &comparison->cases[i];
        if (needs_rounds(compared)) {
            judge_rounds(compared, comparison->count, comparison->max_slowdown);
            is_open |= needs_rounds(compared);
        }
    }
    return is_open;
}

bool time_rounds(Comparison *comparison, GError **error) {
    const LoadSample sample = load_sample();
    const double start = clock_seconds();
    Progress bar = progress_start(MAX_SECONDS);
    bool is_open = true;
    for (int round = 1, judged_at = FIRST_ROUNDS; is_open && round <= MAX_ROUNDS; round++) {
        if (!reload(comparison, error)) {
            progress_clear(&bar);
            return false;
        }
        for (size_t i = 0; i < comparison->count; i++) {
            if (needs_rounds(&comparison->cases[i])) {
                time_case(&comparison->cases[i], comparison->builds);
            }
        }
        const double elapsed = clock_seconds() - start;
        progress_advance(&bar, fmin(elapsed, MAX_SECONDS) - bar.done);
        if (round == judged_at || elapsed > MAX_SECONDS) {
            is_open = judge_cases(comparison) && elapsed <= MAX_SECONDS;
            judged_at *= 2;
        }
    }
    progress_clear(&bar);
    comparison->conditions = conditions_since(sample, 0);
    return true;
}
