/* The parts of the search for all pairs.
 *
 * A culler sorts the circles so that those near one another lie in runs, and lists the runs that
 * each circle must be tested against. It is plain C, so the order of the pairs is the same on every
 * CPU. It reads floats by their bits or with f32_to_double, so flushing does not change that order.
 * Only the testing of runs depends on the instruction set. */
#ifndef HEXHIT_PAIRS_SEARCH_H
#define HEXHIT_PAIRS_SEARCH_H

#include "../circle/circles.h"

enum { AXIS_X, AXIS_Y, AXIS_RADIUS, AXIS_COUNT };

/* A valid circle, with its index among the caller's. Its radius is not -0. */
typedef struct {
    float at[AXIS_COUNT];
    uint32_t index;
} indexed_circle;

typedef struct {
    float least[AXIS_COUNT], greatest[AXIS_COUNT];
} circle_bounds;

/* A node of split_tree.c, with the circles from `first` to before `end`. */
typedef struct {
    float least[2], greatest[AXIS_COUNT];
    uint32_t first, end;
    uint32_t after; /* the next node that is not below this one */
} split_node;

/* One circle against those from `first` to before `end`, all by their sorted positions. */
typedef struct {
    uint32_t one, first, end;
} candidate_run;

enum {
    RUNS_AT_ONCE = 256,
    COLUMN_PADDING = 16, /* the lanes of the widest vector */
    SPARE_CELLS = 16
};

typedef struct pair_search pair_search;

/* Tests the listed runs in order, adds their pairs to the answer, and empties the list. */
typedef void run_tester(pair_search *search);

struct pair_search {
    size_t n; /* of the valid circles */
    indexed_circle *circles;

    /* The same circles once they are sorted. The floats are padded with zeros. */
    float *xs, *ys, *rs;
    uint32_t *indices;

    /* The rest of the workspace. Only one culler finishes, so the last two share their bytes. */
    uint32_t *scratch;     /* n of them */
    uint32_t *cell_starts; /* 2n + SPARE_CELLS */
    split_node *nodes;     /* 2n */

    run_tester *test_runs;
    size_t run_count;
    candidate_run runs[RUNS_AT_ONCE];

    size_t capacity;
    uint32_t *firsts, *seconds;
    uint64_t count;
};

/* Of at least one circle. */
circle_bounds hexhit_circle_bounds(const indexed_circle *circles, size_t n);

/* The cullers. The first declines a scene that would crowd its cells, and then returns false. */
bool hexhit_cull_by_cells(pair_search *search);
void hexhit_cull_by_tree(pair_search *search);

/* Adds pairs of sorted positions to the answer. */
void hexhit_report_pairs(pair_search *search, const uint32_t *ones, const uint32_t *others,
                         size_t n);

static ALWAYS_INLINE double bounds_extent(const circle_bounds *bounds, int axis) {
    return f32_to_double(bounds->greatest[axis]) - f32_to_double(bounds->least[axis]);
}

static ALWAYS_INLINE void place_circle(pair_search *search, size_t position,
                                       const indexed_circle *circle) {
    search->xs[position] = circle->at[AXIS_X];
    search->ys[position] = circle->at[AXIS_Y];
    search->rs[position] = circle->at[AXIS_RADIUS];
    search->indices[position] = circle->index;
}

static ALWAYS_INLINE void list_run(pair_search *search, candidate_run run) {
    search->runs[search->run_count] = run;
    search->run_count += run.first < run.end;
    if (RARELY(search->run_count == RUNS_AT_ONCE)) {
        search->test_runs(search);
    }
}

#endif
