/* Right cells on other axes, such as (q, s) for (q, r). No flag describes these. */
#include "diagnose/clues.h"
#include "diagnose/hypotheses.h"
#include "model/memory.h"

#include <stdlib.h>

enum { LEAST_FAILURES = 16, AXES = 6 };

/* The code's number is q * (the true q) + r * (the true r). */
typedef struct {
    int q, r;
    const char *name;
} axis;

static const axis ALL_AXES[AXES] = {{1, 0, "q"},   {0, 1, "r"},   {-1, -1, "-q - r"},
                                    {-1, 0, "-q"}, {0, -1, "-r"}, {1, 1, "q + r"}};

static int determinant(axis first, axis second) {
    return first.q * second.r - first.r * second.q;
}

/* What the code means by an answer, under the stated naming. */
static answer translated(const layout *in, axis first, axis second, answer got) {
    layout axial = *in;
    axial.coords = COORDS_AXIAL;
    axial.swap = false;
    axial.first = 0;
    site cell;
    if (!layout_site(in, got, &cell)) {
        return got;
    }
    const answer own = layout_name(&axial, cell);
    const int64_t sign = determinant(first, second);
    const int64_t q = sign * ((int64_t)second.r * own.col - (int64_t)first.r * own.row);
    const int64_t r = sign * ((int64_t)first.q * own.row - (int64_t)second.q * own.col);
    if (own.col == NO_CELL || !layout_site(&axial, (answer){(int32_t)q, (int32_t)r}, &cell)) {
        return got;
    }
    return layout_name(in, cell);
}

static bool explains(const clues *some, axis first, axis second) {
    for (size_t i = 0; i < some->count; i++) {
        const observation *one = some->of[i].seen;
        const answer meant = translated(&some->all->under.scene.layout, first, second, one->is.got);
        if (!answers_equal(meant, one->is.want) &&
            oracle_depth(some->all->judge, one->point, meant) > some->of[i].slack) {
            return false;
        }
    }
    return true;
}

/* Within a few rows or columns, many mistakes look like other axes. */
static bool spans_cells(const clues *some) {
    bool across = false;
    bool down = false;
    for (size_t i = 1; i < some->count; i++) {
        const answer first = some->of[0].seen->is.want;
        const answer other = some->of[i].seen->is.want;
        across |= abs(other.col / 2 - first.col / 2) > 1;
        down |= abs(other.row / 2 - first.row / 2) > 1;
    }
    return across && down;
}

bool blame_hex_axes(evidence *all, diagnosis *to) {
    if (all->under.scene.kernel != KERNEL_HEX) {
        return false;
    }
    clues some = clues_select(all, (scope){.leeway = LEEWAY_ALLOWED});
    int count = 0;
    const axis *found[2];
    const bool is_enough = some.wrong >= LEAST_FAILURES && spans_cells(&some);
    for (int pair = 0; is_enough && pair < AXES * AXES; pair++) {
        const axis *first = &ALL_AXES[pair / AXES];
        const axis *second = &ALL_AXES[pair % AXES];
        if (determinant(*first, *second) != 0 && explains(&some, *first, *second)) {
            found[0] = first;
            found[1] = second;
            count++;
        }
    }
    if (count == 1) {
        add_cause(to, "coords",
                  format_text("It finds the right cells, but counts them along other axes: in "
                              "axial coordinates it answers (%s, %s) for (q, r).",
                              found[0]->name, found[1]->name),
                  "Convert its answers.", simplest_clue(&some));
    }
    clues_free(&some);
    return count == 1;
}
