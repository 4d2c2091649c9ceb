/* Picks, right and faulty, for any layout. */
#ifndef HEXHIT_TESTS_MISTAKES_HEX_H
#define HEXHIT_TESTS_MISTAKES_HEX_H

#include "mistakes.h"

static inline HexShape own_shape(const Fake *self) {
    return layout_shape(&self->own);
}

/* From the origin, in the pointy-top frame, with y the way that rows count. */
static inline Vector2 local(const Fake *self, Input point) {
    const double y = point.values[IN_Y] - self->own.origin_y;
    return layout_transpose(
        &self->own, (Vector2){point.values[IN_X] - self->own.origin_x, self->own.flip_y ? -y : y});
}

static inline Answer from_axial(const Fake *self, double q, double r) {
    Layout naming = self->own;
    naming.flip_y = false;
    return layout_name(&naming, (Site){(int64_t)(2 * q + r), (int64_t)r});
}

static inline double half_up(double value) {
    return floor(value + 0.5);
}

static inline double cast_half_up(double value) {
    return trunc(value + 0.5);
}

static inline Answer right_pick(const Fake *self, Input point) {
    const HexShape shape = own_shape(self);
    const Vector2 at = local(self, point);
    const double r = half_up(at.y / shape.pitch);
    const double q = half_up((at.x / shape.half_width - r) / 2);
    const double dx = at.x - shape.half_width * (2 * q + r);
    const double dy = at.y - shape.pitch * r;
    if (fabs(dy) <= shape.tip - (shape.tip - shape.half_side) * fabs(dx) / shape.half_width) {
        return from_axial(self, q, r);
    }
    return dy > 0 ? from_axial(self, q - (dx < 0), r + 1) : from_axial(self, q + (dx > 0), r - 1);
}

static inline Answer float_pick(const Fake *self, Input point) {
    Fake rounded = *self;
    rounded.own.origin_x = rounded.own.origin_y = 0;
    return right_pick(&rounded,
                      (Input){{((float)point.values[IN_X] - (float)self->own.origin_x) / 3 * 3,
                               ((float)point.values[IN_Y] - (float)self->own.origin_y) / 7 * 7}});
}

/* Counts from the corner of cell 0. `constant` is 1 for staggered rows. */
static inline Answer by_rectangles(const Fake *self, Input point) {
    const HexShape shape = own_shape(self);
    const Vector2 at = local(self, point);
    const double r = self->whole((at.y + shape.tip) / shape.pitch);
    const double odd = fabs(fmod(r, 2)) * (self->own.coords == COORDS_EVEN ? -1 : 1);
    const double col = self->whole((at.x / shape.half_width + 1 - self->constant * odd) / 2);
    return from_axial(self, col - (r - odd) / 2, r);
}

static inline Vector2 fractional_axial(const Fake *self, Input point) {
    const HexShape shape = own_shape(self);
    const Vector2 at = local(self, point);
    return (Vector2){(at.x / shape.half_width - at.y / shape.pitch) / 2, at.y / shape.pitch};
}

static inline Answer separately(const Fake *self, Input point) {
    const Vector2 at = fractional_axial(self, point);
    return from_axial(self, self->whole(at.x), self->whole(at.y));
}

static inline Answer rounded_cube(const Fake *self, Vector2 at) {
    const double q = self->whole(at.x);
    const double r = self->whole(at.y);
    const double s = self->whole(-at.x - at.y);
    const double off_s = fabs(s + at.x + at.y);
    if (fabs(q - at.x) > fabs(r - at.y) && fabs(q - at.x) > off_s) {
        return from_axial(self, -r - s, r);
    }
    return from_axial(self, q, fabs(r - at.y) > off_s ? -q - s : r);
}

static inline Answer cube_round(const Fake *self, Input point) {
    return rounded_cube(self, fractional_axial(self, point));
}

/* `constant` stretches y. */
static inline Answer nearest_centre(const Fake *self, Input point) {
    const HexShape shape = own_shape(self);
    const Vector2 at = local(self, point);
    Answer best = cell_answer(0, 0);
    double least = INFINITY;
    for (int step = 0; step < 2; step++) {
        const double r = floor(at.y / shape.pitch) + step;
        const double q = half_up((at.x / shape.half_width - r) / 2);
        const double distance =
            hypot(at.x - shape.half_width * (2 * q + r), self->constant * (at.y - shape.pitch * r));
        best = distance < least ? from_axial(self, q, r) : best;
        least = fmin(least, distance);
    }
    return best;
}

/* Converts to offset coordinates with row % 2. */
static inline Answer by_remainder(const Fake *self, Input point) {
    Fake axial = *self;
    axial.own.coords = COORDS_AXIAL;
    const Answer cell = right_pick(&axial, point);
    const bool turned = self->own.flat != self->own.swap;
    const int32_t r = turned ? cell.col : cell.row;
    const int32_t shift = self->own.coords == COORDS_ODD ? (r - r % 2) / 2 : (r + r % 2) / 2;
    return turned ? cell_answer(r, cell.row + shift) : cell_answer(cell.col + shift, r);
}

/* Casts its inputs to whole numbers. */
static inline Answer on_whole_inputs(const Fake *self, Input point) {
    return self->inner(self, (Input){{(float)self->whole(point.values[IN_X]),
                                      (float)self->whole(point.values[IN_Y])}});
}

/* Multiplies its inputs by `constant` in 32 bits. */
static inline Answer wrapping_pick(const Fake *self, Input point) {
    Input held = {{0}};
    for (int axis = IN_X; axis <= IN_Y; axis++) {
        const int64_t product = wrapped((int64_t)(point.values[axis] * self->constant), 32);
        held.values[axis] = (float)((double)product / self->constant);
    }
    return right_pick(self, held);
}

static inline Setup hex_setup(Layout layout, Domain domain) {
    return setup_of(hex_problem(&F32, layout), domain);
}

#endif
