#include "diagnose/hex_theory.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEAST_CLAMPED_SIDE = 6 };

#define LEAST_SPACING 0x1p-12

bool means_outside(const layout *in, answer got) {
    return in->map_cols > 0 &&
           (got.col == NO_CELL || (got.col == got.row && got.col < in->first && got.col >= -1));
}

double hex_theory_width(const theory *of) {
    return of->is_regular ? of->of[PITCH] * 2 / sqrt(3) : of->of[WIDTH];
}

/* Drops what arithmetic adds to a round number, as in 48 * (1 + 1/3). */
static double tidy(double value) {
    char text[32];
    snprintf(text, sizeof text, "%.12g", value);
    const double round = strtod(text, NULL);
    return fabs(round - value) <= 0x1p-49 * fabs(value) ? round + 0.0 : value;
}

static layout untidy_layout(const theory *of) {
    layout made = of->naming;
    const double pitch = of->of[PITCH];
    const vector2 origin = layout_turn(&made, (vector2){of->of[ACROSS], of->of[DOWN]});
    const vector2 tile =
        layout_turn(&made, (vector2){hex_theory_width(of), pitch * (1 + of->of[SLANT])});
    made.origin_x = origin.x;
    made.origin_y = origin.y;
    made.size = 0;
    made.width = tile.x;
    made.height = tile.y;
    made.side = pitch * (1 - of->of[SLANT]);
    return made;
}

layout hex_theory_layout(const theory *of) {
    const theory stated = hex_theory(CELL_RULES, &of->naming);
    const layout raw = untidy_layout(of);
    layout made = of->naming;
    made.origin_x = raw.origin_x == made.origin_x ? made.origin_x : tidy(raw.origin_x);
    made.origin_y = raw.origin_y == made.origin_y ? made.origin_y : tidy(raw.origin_y);
    if (of->is_regular) {
        made.size = tidy(of->of[PITCH] / 1.5);
        made.width = made.height = made.side = 0;
    } else if (of->of[WIDTH] != stated.of[WIDTH] || of->of[PITCH] != stated.of[PITCH] ||
               of->of[SLANT] != stated.of[SLANT]) {
        made.size = 0;
        made.width = tidy(raw.width);
        made.height = tidy(raw.height);
        made.side = tidy(raw.side);
    }
    return made;
}

/* The map's rim is ragged: by half a width across, and by a tip's height down. */
static double excess_of_outside(const theory *self, input point) {
    const layout in = untidy_layout(self);
    const box map = layout_map_box(&in);
    const vector2 rim =
        layout_turn(&in, (vector2){hex_theory_width(self) / 2, self->of[SLANT] * self->of[PITCH]});
    const double x = point.of[IN_X];
    const double y = point.of[IN_Y];
    return fmin(fmin(x - map.least.x, map.most.x - x) - rim.x,
                fmin(y - map.least.y, map.most.y - y) - rim.y);
}

/* Code may clamp its answer to the map. On a small map that would excuse anything. */
static bool may_be_clamped(const layout *in, answer got) {
    return in->map_cols >= LEAST_CLAMPED_SIDE && in->map_rows >= LEAST_CLAMPED_SIDE &&
           layout_is_on_map(in, got) &&
           !(layout_is_on_map(in, (answer){got.col - 1, got.row - 1}) &&
             layout_is_on_map(in, (answer){got.col + 1, got.row + 1}));
}

static double excess_of_cell(const theory *self, input point, answer got) {
    const cell_rule *rule = self->rule;
    const layout *naming = &self->naming;

    const double origin_size = fmax(fabs(self->of[ACROSS]), fabs(self->of[DOWN]));
    sighting at = {.place =
                       (int64_t)(naming->flat != naming->swap ? got.row : got.col) - naming->first,
                   .width = hex_theory_width(self),
                   .pitch = self->of[PITCH],
                   .slant = self->of[SLANT],
                   .half_side = naming->size > 0 ? naming->size / 2 : naming->side / 2};
    if (!layout_site(naming, got, &at.cell)) {
        return INFINITY;
    }
    /* A fit may stray to cells of no size. A steep slope leads it back. */
    if (fmin(at.width, at.pitch) < LEAST_SPACING) {
        return 0x1p100 * (LEAST_SPACING - fmin(at.width, at.pitch));
    }
    at.rounding = fmin(0x1p-20 * (input_magnitude(point) + origin_size + at.pitch),
                       0x1p-7 * fmin(at.width, at.pitch));
    const vector2 sign = layout_turn(naming, (vector2){1, naming->flip_y ? -1 : 1});
    vector2 turned = layout_turn(naming, (vector2){point.of[IN_X], point.of[IN_Y]});
    turned.x -= self->of[SHEAR] * (turned.y - self->of[DOWN]);
    at.cell = (site){rule->unstaggered ? 2 * (int64_t)at.place : (int64_t)sign.x * at.cell.n,
                     (int64_t)sign.y * at.cell.r};
    at.offset = (vector2){sign.x * (turned.x - self->of[ACROSS]) - at.width / 2 * (double)at.cell.n,
                          sign.y * (turned.y - self->of[DOWN]) - at.pitch * (double)at.cell.r};
    /* A clue's slack knows nothing of this origin, whose subtraction rounds too. */
    return rule->excess(rule, &at) - fmin(0x1p-22 * origin_size, 0x1p-7 * fmin(at.width, at.pitch));
}

static double excess(const theory *self, input point, answer got) {
    const double own = excess_of_cell(self, point, got);
    return own > 0 && (means_outside(&self->naming, got) || may_be_clamped(&self->naming, got))
               ? fmin(own, excess_of_outside(self, point))
               : own;
}

static void settle_spacing(theory *self, clues *some, const theory *stated) {
    /* A regular hexagon may be given by its size, its pitch or its width. */
    const measure lengths[] = {{1, 0}, {1.5, 0}, {sqrt(3) / 2, 0}, {sqrt(3), 0}};
    for (int which = WIDTH; which <= SHEAR; which++) {
        theory_try(self, some, which, stated->of[which]);
    }
    theory_round(self, some, WIDTH, (measure[]){lengths[0], lengths[3]}, 2);
    theory_round(self, some, PITCH, lengths, self->is_regular ? 3 : 1);
    theory_try(self, some, SLANT, 1.0 / 3);
    theory_round(self, some, SLANT, &(measure){1 / self->of[PITCH], 0}, 1);
    theory_round(self, some, SHEAR, &(measure){1 / self->of[PITCH], 0}, 1);
}

/* An origin may be round as a centre, as a corner, or as a shift from the stated one. */
static void settle(theory *self, clues *some) {
    const theory stated = hex_theory(self->rule, &self->naming);
    settle_spacing(self, some, &stated);
    const layout *given = &some->all->under.scene.layout;
    const layout own = hex_theory_layout(self);
    const vector2 zero = {0, 0};
    const vector2 inset = layout_turn(&own, layout_origin_from_corner(&own, zero));
    const vector2 stated_inset = layout_turn(&own, layout_origin_from_corner(given, zero));
    for (int which = ACROSS; which <= DOWN; which++) {
        const bool across = which == ACROSS;
        const double from_corner = across ? inset.x : inset.y;
        const double corner = stated.of[which] - (across ? stated_inset.x : stated_inset.y);
        theory_try(self, some, which, stated.of[which]);
        theory_try(self, some, which, corner + from_corner);
        theory_try(self, some, which, corner);
        const measure places[] = {{1, 0}, {1, from_corner}, {1, stated.of[which]}};
        theory_round(self, some, which, places, 3);
    }
}

theory hex_theory(const cell_rule *rule, const layout *naming) {
    const hex_shape shape = layout_shape(naming);
    return (theory){.excess = excess,
                    .settle = settle,
                    .of = {2 * shape.half_width, shape.pitch, rule->slant(&shape), 0,
                           shape.origin.x, shape.origin.y},
                    .rule = rule,
                    .naming = *naming};
}
