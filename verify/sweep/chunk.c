#include "sweep/chunk.h"

#include "model/battery.h"
#include "model/digest.h"
#include "model/memory.h"
#include "sweep/truths.h"

#include <stdlib.h>
#include <string.h>

/* Answers are compared with the truth this many at a time, since nearly all are right. */
enum { STRIDE = 64 };

typedef struct {
    uint32_t position;
    answer got;
} departure;

/* A subject's answers that differ from the truth, in order. */
typedef struct {
    departure *list;
    size_t count;
} departures;

/* The last departure judged at a position. Subjects often make the same one. */
typedef struct {
    uint64_t index_after; /* 0 while there is none */
    answer got;
    outcome found;
    double depth;
} ruling;

struct chunk {
    const sweep *job;
    oracle *judge;
    inputs sent;
    inputs centres; /* under --pixel-centres */
    const inputs *judged;
    truths truths;
    double reach_needed; /* NaN until it is asked for */
    answers given;
    ruling *rulings;
    departures *departed; /* per subject, when plotting */
    fault failure;
};

chunk *chunk_create(const sweep *job, size_t capacity) {
    chunk *piece = allocate(1, sizeof *piece);
    piece->job = job;
    piece->judge = oracle_create(job->scene, ORACLE_ALL_TIERS);
    piece->sent = inputs_allocate(job->scene->kernel, capacity);
    piece->judged = &piece->sent;
    if (job->scene->pixel_centres) {
        piece->centres = inputs_allocate(KERNEL_HEX, capacity);
        piece->judged = &piece->centres;
    }
    piece->truths = truths_allocate(capacity);
    piece->given = answers_allocate(capacity);
    piece->rulings = allocate(capacity, sizeof *piece->rulings);
    piece->departed = allocate(job->subject_count, sizeof *piece->departed);
    for (size_t i = 0; job->plot && i < job->subject_count; i++) {
        piece->departed[i].list = allocate(capacity, sizeof(departure));
    }
    return piece;
}

void chunk_free(chunk *piece) {
    for (size_t i = 0; i < piece->job->subject_count; i++) {
        free(piece->departed[i].list);
    }
    free(piece->departed);
    free(piece->rulings);
    answers_free(&piece->given);
    truths_free(&piece->truths);
    inputs_free(&piece->centres);
    inputs_free(&piece->sent);
    oracle_free(piece->judge);
    free(piece);
}

void chunk_load(chunk *piece, uint64_t first, size_t count) {
    const sweep *job = piece->job;
    piece->sent.first = piece->centres.first = first;
    piece->sent.count = piece->centres.count = count;
    domain_fill(job->domain, job->scene, &piece->sent);
    for (size_t i = 0; job->scene->pixel_centres && i < count; i++) {
        set_input(KERNEL_HEX, &piece->centres, i,
                  scene_judged(job->scene, input_at(KERNEL_HEX, &piece->sent, i)));
    }
    truths_find(&piece->truths, piece->judge, job->scene, job->domain, piece->judged);
    piece->reach_needed = NAN;
    for (size_t i = 0; i < job->subject_count; i++) {
        piece->departed[i].count = 0;
    }
}

static bool may_skip(chunk *piece, const promise *made) {
    const scene *in = piece->job->scene;
    if (isfinite(made->reach) && isnan(piece->reach_needed)) {
        piece->reach_needed = reach_needed_by_all(in, piece->judged);
    }
    return in->layout.map_cols > 0 || piece->reach_needed > made->reach;
}

static void change_digest(tally *into, uint64_t index, answer from, answer to) {
    into->digest += digest_of_run(index, index + 1, to) - digest_of_run(index, index + 1, from);
}

static bool is_skipped_off_map(const layout *in, answer want) {
    return in->off_map == OFF_MAP_ANY && !layout_is_on_map(in, want);
}

/* Counts what a verdict on the user's code says about how much it rests on. */
static void count_coverage(chunk *piece, const promise *made, tally *into) {
    const scene *in = piece->job->scene;
    for (size_t i = 0; i < piece->sent.count; i++) {
        const truth known = truth_at(&piece->truths, i);
        if (!layout_is_on_map(&in->layout, known.want)) {
            into->counts[COUNT_OFF_MAP_OUTSIDE + layout_off_map_habit(&in->layout,
                                                                      answer_at(&piece->given, i),
                                                                      known.want)]++;
        }
        if (is_skipped_off_map(&in->layout, known.want)) {
            continue;
        }
        const input point = input_at(in->kernel, piece->judged, i);
        into->counts[COUNT_SCREEN_POINTS] += is_on_screen(input_at(in->kernel, &piece->sent, i));
        into->counts[COUNT_CELLS_VISITED] +=
            battery_visits_cell(piece->job->domain, in, piece->sent.first + i, known.want);
        into->is_decisive =
            into->is_decisive || (known.tie && made->strict_ties) ||
            oracle_clearance(piece->judge, point, known) > promise_allowance(made, in, point);
    }
}

/* Counts the points that are off the map or beyond the promise, and hides their answers. */
static void skip_points(chunk *piece, const promise *made, tally *into) {
    const scene *in = piece->job->scene;
    for (size_t i = 0; i < piece->sent.count; i++) {
        const answer want = answer_at(&piece->truths.want, i);
        if (is_skipped_off_map(&in->layout, want) ||
            reach_needed(in, input_at(in->kernel, piece->judged, i)) > made->reach) {
            into->counts[COUNT_SKIPPED]++;
            change_digest(into, piece->sent.first + i, want, SKIPPED_ANSWER);
            set_answer(&piece->given, i, layout_due(&in->layout, want));
        }
    }
}

static void judge_departure(chunk *piece, size_t which, size_t i, tally *into) {
    const sweep *job = piece->job;
    const promise *made = &job->subjects[which]->who.promise;
    const input point = input_at(job->scene->kernel, piece->judged, i);
    const truth known = truth_at(&piece->truths, i);
    const answer got = answer_at(&piece->given, i);
    const uint64_t index = piece->sent.first + i;

    ruling *last = &piece->rulings[i];
    if (last->index_after != index + 1 || !answers_equal(last->got, got)) {
        *last = (ruling){.index_after = index + 1, .got = got};
        last->found = oracle_outcome(piece->judge, point, known, got, &last->depth);
    }
    const example one = {index,       input_at(job->scene->kernel, &piece->sent, i),
                         got,         known.want,
                         last->depth, promise_allowance(made, job->scene, point)};
    change_digest(into, index, known.want, got);
    if (last->found == OUTCOME_RIGHT) {
        return; /* off the map, many answers are */
    }
    tally_add(into, job->scene->kernel, made, last->found, &one);
    if (job->plot) {
        plot_add(job->plot, which, last->found, &one);
        departures *all = &piece->departed[which];
        all->list[all->count++] = (departure){(uint32_t)i, got};
    }
}

static bool agree(const chunk *piece, size_t first, size_t count) {
    const answers *want = &piece->truths.want;
    const size_t size = count * sizeof(int32_t);
    return memcmp(piece->given.cols + first, want->cols + first, size) == 0 &&
           (piece->job->scene->kernel == KERNEL_CIRCLE ||
            memcmp(piece->given.rows + first, want->rows + first, size) == 0);
}

fault *chunk_check(chunk *piece, size_t which, int thread, tally *into) {
    subject *asked = piece->job->subjects[which];
    const size_t count = piece->sent.count;
    /* Otherwise an answer that is left out would pass as the previous subject's. */
    memset(piece->given.cols, 0x80, count * sizeof(int32_t));
    piece->failure.has_index = false;
    if (!asked->answer(asked, thread, &piece->sent, &piece->given, &piece->failure)) {
        return &piece->failure;
    }
    into->counts[COUNT_POINTS] += count;
    into->counts[COUNT_TIES] += piece->truths.tie_count;
    into->counts[COUNT_HITS] += piece->truths.hit_count;
    into->digest += piece->truths.digest;
    if (!asked->who.built_in) {
        count_coverage(piece, &asked->who.promise, into);
    }
    if (may_skip(piece, &asked->who.promise)) {
        skip_points(piece, &asked->who.promise, into);
    }
    /* Where the code must clamp, the point's own cell can be a wrong answer. */
    const layout *map = &piece->job->scene->layout;
    const bool clamps = map->off_map == OFF_MAP_CLAMP;
    if (!clamps && agree(piece, 0, count)) {
        return NULL;
    }
    for (size_t first = 0; first < count; first += STRIDE) {
        const size_t end = count - first < STRIDE ? count : first + STRIDE;
        for (size_t i = !clamps && agree(piece, first, end - first) ? end : first; i < end; i++) {
            const answer want = answer_at(&piece->truths.want, i);
            if (!answers_equal(answer_at(&piece->given, i), want) ||
                (clamps && !layout_is_on_map(map, want))) {
                judge_departure(piece, which, i, into);
            }
        }
    }
    return NULL;
}

/* Two subjects disagree wherever either departs from the truth, unless both do so alike. */
static uint64_t count_disagreements(departures a, departures b) {
    uint64_t count = a.count + b.count;
    for (size_t i = 0, j = 0; i < a.count && j < b.count;) {
        const departure first = a.list[i];
        const departure second = b.list[j];
        if (first.position == second.position) {
            count -= answers_equal(first.got, second.got) ? 2 : 1;
        }
        i += first.position <= second.position;
        j += second.position <= first.position;
    }
    return count;
}

void chunk_plot(chunk *piece) {
    plot *data = piece->job->plot;
    if (!data) {
        return;
    }
    const bool per_point = data->points || piece->truths.tie_count > 0;
    for (size_t i = 0; per_point && i < piece->sent.count; i++) {
        if (data->points || piece->truths.ties[i]) {
            size_t bin = plot_map_bin(data, piece->sent.first + i,
                                      input_at(data->scene->kernel, piece->judged, i));
            counter_add(&data->ties[bin], piece->truths.ties[i]);
            if (data->points) {
                counter_add(&data->points[bin], 1);
            }
        }
    }
    for (size_t a = 0; a < data->subject_count; a++) {
        for (size_t b = a + 1; b < data->subject_count; b++) {
            uint64_t count = count_disagreements(piece->departed[a], piece->departed[b]);
            if (count > 0) {
                counter_add(&data->disagreements[a * data->subject_count + b], count);
            }
        }
    }
}
