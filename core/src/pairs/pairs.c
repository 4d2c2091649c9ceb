/* The public calls that find all pairs. search.h says how the parts fit together. */
#include "../impl.h"

/* With no more circles than this, the numbers of cells and of nodes fit in 32 bits. */
#define MOST_PAIRED_CIRCLES ((size_t)1 << 30)

enum {
    /* The circle, its four columns, its scratch, and two nodes, which outweigh two cells. */
    BYTES_PER_CIRCLE = sizeof(indexed_circle) + 5 * sizeof(uint32_t) + 2 * sizeof(split_node),
    FIXED_BYTES = (3 * COLUMN_PADDING + SPARE_CELLS) * sizeof(uint32_t)
};

size_t hexhit_pairsf_workspace(size_t n) {
    const bool fits = n <= MOST_PAIRED_CIRCLES && n < (SIZE_MAX - FIXED_BYTES) / BYTES_PER_CIRCLE;
    return fits ? FIXED_BYTES + n * BYTES_PER_CIRCLE : SIZE_MAX;
}

static void *take_workspace(char **rest, size_t bytes) {
    *rest += bytes;
    return *rest - bytes;
}

static float *take_padded_column(char **rest, size_t n) {
    float *column = take_workspace(rest, (n + COLUMN_PADDING) * sizeof *column);
    memset(column + n, 0, COLUMN_PADDING * sizeof *column);
    return column;
}

/* The circles are at the start of the workspace already. */
static void divide_workspace(pair_search *search) {
    const size_t n = search->n;
    char *rest = (char *)(search->circles + n);
    search->xs = take_padded_column(&rest, n);
    search->ys = take_padded_column(&rest, n);
    search->rs = take_padded_column(&rest, n);
    search->indices = take_workspace(&rest, n * sizeof *search->indices);
    search->scratch = take_workspace(&rest, n * sizeof *search->scratch);
    search->cell_starts = (void *)rest;
    search->nodes = (void *)rest;
}

static size_t copy_valid_circles(indexed_circle *valid, size_t n, f32_circles given) {
    size_t count = 0;
    for (size_t i = 0; i < n; i++) {
        const f32_circle circle = f32_circle_at(given, i);
        const bool is_negative_radius = float_bits_of(circle.r) > float_bits_of(-0.0F);
        if (isfinite(circle.x) && isfinite(circle.y) && isfinite(circle.r) && !is_negative_radius) {
            valid[count++] = (indexed_circle){{circle.x, circle.y, fabsf(circle.r)}, (uint32_t)i};
        }
    }
    return count;
}

void hexhit_report_pairs(pair_search *search, const uint32_t *ones, const uint32_t *others,
                         size_t n) {
    const size_t stored =
        search->count < search->capacity ? (size_t)search->count : search->capacity;
    const size_t room = search->capacity - stored;
    for (size_t i = 0; i < n && i < room; i++) {
        const uint32_t a = search->indices[ones[i]];
        const uint32_t b = search->indices[others[i]];
        search->firsts[stored + i] = a < b ? a : b;
        search->seconds[stored + i] = a < b ? b : a;
    }
    search->count += n;
}

static hexhit_status find_all_pairs(run_tester *test_runs, size_t n, f32_circles given,
                                    void *workspace, size_t capacity, uint32_t *firsts,
                                    uint32_t *seconds, uint64_t *count) {
    if (hexhit_pairsf_workspace(n) == SIZE_MAX) {
        return HEXHIT_TOO_MANY;
    }
    if (!count || (n && (!given.xs || !given.ys || !given.rs || !workspace)) ||
        (capacity && (!firsts || !seconds))) {
        return HEXHIT_NULL_ARGUMENT;
    }
    pair_search search = {.n = copy_valid_circles(workspace, n, given),
                          .circles = workspace,
                          .test_runs = test_runs,
                          .capacity = capacity};
    search.firsts = firsts;
    search.seconds = seconds;
    if (search.n > 1) {
        divide_workspace(&search);
        if (!hexhit_cull_by_cells(&search)) {
            hexhit_cull_by_tree(&search);
        }
        test_runs(&search);
    }
    *count = search.count;
    return HEXHIT_OK;
}

hexhit_status hexhit_pairsf(size_t n, const float *xs, const float *ys, const float *rs,
                            void *workspace, size_t capacity, uint32_t *firsts, uint32_t *seconds,
                            uint64_t *count) {
    return find_all_pairs(hexhit_widest_isa()->exact.test_runs, n, (f32_circles){xs, ys, rs},
                          workspace, capacity, firsts, seconds, count);
}

hexhit_status hexhit_pairsf_with(const hexhit_impl *impl, size_t n, const float *xs,
                                 const float *ys, const float *rs, void *workspace, size_t capacity,
                                 uint32_t *firsts, uint32_t *seconds, uint64_t *count) {
    const kernel_calls *calls = NULL;
    const hexhit_status status = hexhit_impl_calls(impl, HEXHIT_CIRCLE, false, NULL, &calls);
    if (status != HEXHIT_OK || !calls->test_runs) {
        return status != HEXHIT_OK ? status : HEXHIT_UNSUPPORTED_CALL;
    }
    return find_all_pairs(calls->test_runs, n, (f32_circles){xs, ys, rs}, workspace, capacity,
                          firsts, seconds, count);
}
