#include "cli/gate/contract.h"

#include "cli/gate/trial.h"
#include "io/check_json.h"
#include "model/memory.h"
#include "oracle/oracle.h"

#include <stdlib.h>

enum {
    /* Three blocks of the widest instruction set, a vector more, and a remainder. */
    SHORT_LIMIT = 3 * 64 + 16 + 3,
    /* Past the span over which doubtful points are gathered. */
    LONG_LENGTH = 2 * 16384 + 77,
    /* Past the length from which the vector code takes a batch to lie in main memory. */
    LONGEST_LENGTH = (1 << 21) + 77,
    PLAIN_SAMPLES = 251, /* a prime, so that each comes to stand in every lane */
    HARD_SAMPLES = 7,
    ALIGNMENTS = 64,
};

/* The namings and orientations take different paths through the vector code. */
static const scene SCENES[] = {
    {.kernel = KERNEL_HEX, .layout = {.size = 32}},
    {.kernel = KERNEL_HEX, .layout = {.width = 32, .height = 32, .side = 16, .coords = COORDS_ODD}},
    {.kernel = KERNEL_HEX, .layout = {.size = 32, .flat = true, .coords = COORDS_EVEN}},
    {.kernel = KERNEL_HEX,
     .layout = {.width = 32, .height = 32, .side = 16, .coords = COORDS_DOUBLED, .flat = true}},
    {.kernel = KERNEL_CIRCLE, .a = {0, 0, 60}, .radius = 30},
};

/* Ties, near misses and invalid inputs. Circles keep A, so that they can stand in a list. */
static input hard_input(const scene *in, int which) {
    static const float CIRCLES[HARD_SAMPLES][3] = {
        {54, 72, 30},      {54.000004F, 72, 30}, {1e-30F, 90, 30}, {NAN, 0, 30},
        {0, INFINITY, 30}, {1, 1, -1},           {1, 1, INFINITY},
    };
    if (in->kernel == KERNEL_CIRCLE) {
        const float *b = CIRCLES[which];
        return (input){{in->a[0], in->a[1], in->a[2], b[0], b[1], b[2]}};
    }
    const vector2 points[HARD_SAMPLES] = {
        layout_edge_point(&in->layout, (site){0, 0}, 0, 0),
        layout_edge_point(&in->layout, (site){1, -1}, 4, 0.5),
        layout_edge_point(&in->layout, (site){41, 17}, 2, 0.25),
        {NAN, 0},
        {0, NAN},
        {-INFINITY, 1},
        {1, 1e30},
    };
    return (input){{(float)points[which].x, (float)points[which].y}};
}

typedef struct {
    trial_bench bench;
    const scene *scene;
    call_kind call;
    sample plain[PLAIN_SAMPLES], hard[HARD_SAMPLES];
    const sample **row;
    size_t longest; /* of that row */
    tally tally;
    char *breach; /* the first thing that went wrong */
} session;

/* The exact ones are held to the truth, and the others to their own answer to a single input. */
static sample make_sample(subject *single, oracle *judge, const scene *in, input sent) {
    sample made = {sent, oracle_truth(judge, sent).want,
                   reach_needed(in, sent) <= single->who.promise.reach};
    if (single->who.promise.kind != PROMISE_EXACT) {
        fault unused;
        subject_answer_one(single, sent, &made.due, &unused);
    }
    return made;
}

static void make_samples(session *trials, subject *single) {
    const scene *in = trials->scene;
    oracle *judge = oracle_create(in, ORACLE_ALL_TIERS);
    dice with = dice_from(0);
    for (int i = 0; i < PLAIN_SAMPLES; i++) {
        const float x = (float)roll_between(&with, -110, 110);
        const float y = (float)roll_between(&with, -110, 110);
        trials->plain[i] = make_sample(single, judge, in, scene_input(in, x, y));
    }
    for (int i = 0; i < HARD_SAMPLES; i++) {
        trials->hard[i] = make_sample(single, judge, in, hard_input(in, i));
    }
    oracle_free(judge);
}

static void fill_plain(session *trials, size_t n) {
    for (size_t i = 0; i <= n && i < trials->longest; i++) {
        trials->row[i] = &trials->plain[(i + 7 * n) % PLAIN_SAMPLES];
    }
}

static char *place_words(int place) {
    if (place > AGAINST_START) {
        return format_text("at alignment %d", place);
    }
    return format_text("with a guard page just %s the arrays",
                       place == AGAINST_END ? "after" : "before");
}

static void try_row(session *trials, size_t n, int place) {
    if (trials->breach) {
        return;
    }
    trials->tally.counts[COUNT_POINTS] += n;
    char *problem = run_trial(&trials->bench, trials->call, trials->row, n, place);
    if (problem) {
        char *where = place_words(place);
        trials->breach =
            format_text("in a %s of %zu, %s: %s", call_name(trials->call), n, where, problem);
        free(where);
        free(problem);
    }
}

static void try_lengths(session *trials, bool every_alignment) {
    for (size_t n = 0; n <= SHORT_LIMIT; n++) {
        fill_plain(trials, n);
        for (int place = AGAINST_END; place < (every_alignment ? ALIGNMENTS : 1); place++) {
            try_row(trials, n, place);
        }
        /* The fallbacks have their own ways to overrun: a hard last element, and then all hard. */
        trials->row[n - (n > 0)] = &trials->hard[n % HARD_SAMPLES];
        try_row(trials, n, AGAINST_END);
        for (size_t i = 0; i < n; i++) {
            trials->row[i] = &trials->hard[(i + n) % HARD_SAMPLES];
        }
        try_row(trials, n, AGAINST_END);
    }
}

static void try_lanes(session *trials) {
    for (int which = 0; which < HARD_SAMPLES; which++) {
        for (size_t lane = 0; lane < SHORT_LIMIT; lane++) {
            fill_plain(trials, SHORT_LIMIT);
            trials->row[lane] = &trials->hard[which];
            try_row(trials, SHORT_LIMIT, AGAINST_END);
        }
    }
}

static void try_long_row(session *trials, size_t n, size_t hard_spacing) {
    fill_plain(trials, n);
    for (size_t i = 0; i < n; i += hard_spacing) {
        trials->row[i] = &trials->hard[i % HARD_SAMPLES];
    }
    try_row(trials, n, AGAINST_END);
}

static void try_scene(session *trials, const scene *in, bool is_first) {
    subject *single = builtin_open(trials->bench.impl, in, CALL_SINGLE);
    if (!single->who.skip_reason) {
        const bool vectorised = single->who.isa;
        trials->scene = in;
        core_layout(&in->layout, &trials->bench.layout);
        make_samples(trials, single);
        for (int lists = 0; lists <= (in->kernel == KERNEL_CIRCLE); lists++) {
            trials->call = lists ? CALL_LIST : CALL_BATCH;
            try_lengths(trials, is_first);
            if (is_first || vectorised) {
                try_lanes(trials);
                try_long_row(trials, LONG_LENGTH, 3);
                try_long_row(trials, is_first && !lists ? trials->longest : LONG_LENGTH, 1021);
            }
        }
    }
    single->close(single);
}

bool check_contract(run *current, const hexhit_impl *impl) {
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    const kernel_kind kernel = info.kernel == HEXHIT_HEX ? KERNEL_HEX : KERNEL_CIRCLE;
    const scene *first = &SCENES[kernel == KERNEL_HEX ? 0 : COUNT_OF(SCENES) - 1];
    session *trials = allocate(1, sizeof *trials);
    trials->longest = info.is_variant && info.grade == HEXHIT_EXACT ? LONGEST_LENGTH : LONG_LENGTH;
    trials->bench = trial_bench_create(kernel, trials->longest);
    trials->bench.impl = impl;
    trials->row = allocate(trials->longest, sizeof(const sample *));

    begin_catching_faults();
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        if (SCENES[i].kernel == kernel) {
            try_scene(trials, &SCENES[i], &SCENES[i] == first);
        }
    }
    end_catching_faults();

    subject *named = builtin_open(impl, first, CALL_BATCH);
    identity who = named->who;
    /* Every shard must know that the code is safe to run, but only the first counts the points. */
    if (current->shard.number > 1 && !trials->breach && !who.skip_reason) {
        trials->tally = (tally){0};
        who.skip_reason = "it is counted in the first shard";
    }
    who.promise = (promise){.kind = PROMISE_EXACT, .text = "the calling contract"};
    const domain at = domain_at((vector2){0, 0});
    json_t *entry = check_json(first, &at, &(check){.who = &who, .tally = trials->tally});
    json_t *command = json_sprintf(VERIFY_PROGRAM " contract %s", who.flags);
    const bool kept = !trials->breach;
    if (!kept) {
        json_object_set_new(entry, "status", json_string(status_name(STATUS_FAIL)));
        json_object_set_new(
            entry, "breach",
            json_pack("{sosO}", "message", json_of_new_text(trials->breach), "replay", command));
    }
    recast_check(entry, json_pack("{ss}", "kind", "contract"), command);
    run_add_check(current, entry, (index_range){0, 0}, 1);

    named->close(named);
    trial_bench_free(&trials->bench);
    free((void *)trials->row);
    free(trials);
    return kept;
}
