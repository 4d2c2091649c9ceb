/* The owner of a point and the depth of an answer: the two fast tiers, and the way to the last. */
#include "kernels/hex/oracle/tiers.h"

void hex_set_up(HexOracle *oracle) {
    const HexShape shape = layout_shape(oracle->layout);
    oracle->shape = shape;
    oracle->dyadic.applies = oracle->layout->size == 0 &&
                             to_dyadic(shape.half_width, &oracle->dyadic.half_width) &&
                             to_dyadic(shape.tip, &oracle->dyadic.tip) &&
                             to_dyadic(shape.half_side, &oracle->dyadic.half_side) &&
                             to_dyadic(shape.origin.x, &oracle->dyadic.origin_x) &&
                             to_dyadic(shape.origin.y, &oracle->dyadic.origin_y);
}

static int64_t round_down(double value) {
    int64_t whole = (int64_t)value;
    return whole - ((double)whole > value);
}

static HexOffset offset_in_double(const HexShape *shape, Vector2 from_origin, Site cell) {
    double across = fabs(from_origin.x - shape->half_width * (double)cell.n);
    double down = fabs(from_origin.y - shape->pitch * (double)cell.r);
    return (HexOffset){
        across, across - shape->half_width, down - shape->half_side, down - shape->tip,
        shape->half_width * (down - shape->tip) + (shape->tip - shape->half_side) * across};
}

/* Whether the point is inside the cell by more than the rounding errors.
 *
 * Let X = |x| + B and Y = |y| + T bound the point and the centre, from the origin. |dx| is off by
 * 5eX: the offset, B (twice), its multiple, the difference. So |dx| - B is off by 8eX. |dy| - T is
 * off by 5eY: the offset, the pitch, its multiple, two differences. Each product in the excess has
 * up to three more roundings and their sum a fourth, so the excess is off by 9e (BY + (T - H) X).
 * A margin of 10e covers both, with the terms in e^2. */
static inline bool is_clearly_inside(const HexShape *shape, Vector2 from_origin, Site cell) {
    const double rise = shape->tip - shape->half_side;
    const HexOffset offset = offset_in_double(shape, from_origin, cell);
    const double margin_x = 10 * ROUNDOFF * (fabs(from_origin.x) + shape->half_width);
    const double margin_y = 10 * ROUNDOFF * (fabs(from_origin.y) + shape->tip);
    return offset.past_side < -margin_x &&
           offset.excess < -(shape->half_width * margin_y + rise * margin_x);
}

/* Guesses a cell, which is then put to the test. */
static bool owner_by_filter(const HexOracle *oracle, Vector2 from_origin, HexOwner *owner) {
    const HexShape *shape = &oracle->shape;
    const int64_t j = round_down(from_origin.x / shape->half_width);
    const int64_t i = round_down(from_origin.y / shape->pitch);
    const Site upper = {upper_centre_is_left(j, i) ? j : j + 1, i};
    const bool lower = offset_in_double(shape, from_origin, upper).excess > 0;
    *owner = (HexOwner){.cell = lower ? (Site){2 * j + 1 - upper.n, i + 1} : upper};
    return is_clearly_inside(shape, from_origin, owner->cell);
}

static int64_t divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static bool owner_by_integers(const HexOracle *oracle, Vector2 point, HexOwner *owner) {
    int64_t x;
    int64_t y;
    if (!oracle->dyadic.applies || !to_dyadic(point.x, &x) || !to_dyadic(point.y, &y)) {
        return false;
    }
    const int64_t half_width = oracle->dyadic.half_width;
    const int64_t tip = oracle->dyadic.tip;
    const int64_t pitch = tip + oracle->dyadic.half_side;
    x -= oracle->dyadic.origin_x;
    y -= oracle->dyadic.origin_y;
    const int64_t j = divide_down(x, half_width);
    const int64_t i = divide_down(y, pitch);
    x -= j * half_width;
    y -= i * pitch;
    const int64_t across = upper_centre_is_left(j, i) ? x : half_width - x;
    const int128 excess =
        (int128)half_width * (y - tip) + (int128)(tip - oracle->dyadic.half_side) * across;
    *owner = owner_in_box(oracle->layout, j, i, (excess > 0) - (excess < 0), x == 0);
    return true;
}

static Vector2 pointy_point(const HexOracle *oracle, const Input *input) {
    return layout_transpose(oracle->layout, (Vector2){input->values[IN_X], input->values[IN_Y]});
}

static Vector2 less_origin(const HexOracle *oracle, Vector2 point) {
    return (Vector2){point.x - oracle->shape.origin.x, point.y - oracle->shape.origin.y};
}

/* False far past the last cell, whatever the rounding, and for NaN. */
static bool is_in_range(const HexOracle *oracle, Vector2 from_origin) {
    return fabs(from_origin.x) < 0x1p33 * oracle->shape.half_width &&
           fabs(from_origin.y) < 0x1p33 * oracle->shape.pitch;
}

Truth hex_owner(HexOracle *oracle, const Input *input) {
    const Vector2 point = pointy_point(oracle, input);
    const Vector2 from_origin = less_origin(oracle, point);
    if (!is_in_range(oracle, from_origin)) {
        return (Truth){.want = cell_answer(NO_CELL, NO_CELL)};
    }
    HexOwner owner;
    if (!oracle->fast || (!owner_by_filter(oracle, from_origin, &owner) &&
                          !owner_by_integers(oracle, point, &owner))) {
        owner = hex_owner_by_gmp(oracle, point);
    }
    Answer name = layout_name(oracle->layout, owner.cell);
    return (Truth){name, .tie = owner.tie && name.col != NO_CELL};
}

static double length_of(double x, double y) {
    const double unit = fmax(fabs(x), fabs(y)) < 0x1p-500 ? 0x1p-600 : 1; /* against underflow */
    return unit * sqrt((x / unit) * (x / unit) + (y / unit) * (y / unit));
}

static double distance_outside(const HexShape *shape, HexOffset offset) {
    if (offset.past_side <= 0 && offset.excess <= 0) {
        return 0;
    }
    if (offset.past_knee <= 0) {
        return offset.past_side;
    }
    /* The slanted edge runs along (-B, T - H), from the knee to the tip. */
    const double rise = shape->tip - shape->half_side;
    if (rise * offset.past_knee <= shape->half_width * offset.past_side) {
        return length_of(offset.past_side, offset.past_knee);
    }
    if (rise * offset.past_tip >= shape->half_width * offset.across) {
        return length_of(offset.across, offset.past_tip);
    }
    return not_zero(offset.excess / length_of(shape->half_width, rise));
}

double hex_depth(HexOracle *oracle, const Input *input, Answer got) {
    const HexShape *shape = &oracle->shape;
    const Vector2 point = pointy_point(oracle, input);
    Site cell;
    if (!isfinite(point.x) || !isfinite(point.y) || !layout_site(oracle->layout, got, &cell)) {
        return NO_DEPTH;
    }
    const Vector2 from_origin = less_origin(oracle, point);
    double depth = distance_outside(shape, offset_in_double(shape, from_origin, cell));
    double magnitude = fabs(from_origin.x) + fabs(from_origin.y) + shape->half_width + shape->tip;
    if (oracle->fast && depth >= TRUSTED_SHARE * magnitude) {
        return depth;
    }
    return distance_outside(shape, hex_offset_by_gmp(oracle, point, cell));
}

/* Where a row of points leaves a cell, and the cell that it then enters. */
typedef struct {
    double x; /* in the layout's frame, and rough */
    Site next;
} Exit;

static Exit exit_from(const HexOracle *oracle, Vector2 from_origin, Site cell) {
    const HexShape *shape = &oracle->shape;
    const double rise = shape->tip - shape->half_side;
    const HexOffset offset = offset_in_double(shape, from_origin, cell);
    const Vector2 centre = {shape->half_width * (double)cell.n, shape->pitch * (double)cell.r};
    if (oracle->layout->flat) {
        return (Exit){shape->origin.y + centre.y + shape->tip -
                          rise / shape->half_width * offset.across,
                      {cell.n + (from_origin.x < centre.x ? -1 : 1), cell.r + 1}};
    }
    if (offset.past_knee <= 0) {
        return (Exit){shape->origin.x + centre.x + shape->half_width, {cell.n + 2, cell.r}};
    }
    return (Exit){shape->origin.x + centre.x - shape->half_width / rise * offset.past_tip,
                  {cell.n + 1, cell.r + (from_origin.y < centre.y ? -1 : 1)}};
}

double hex_exit_hint(const HexOracle *oracle, const Input *input, Answer cell) {
    Site place;
    layout_site(oracle->layout, cell, &place);
    return exit_from(oracle, less_origin(oracle, pointy_point(oracle, input)), place).x;
}

static Vector2 row_point(const HexOracle *oracle, const Inputs *row, size_t i) {
    const Vector2 point = {column_at(row->precision, row->columns[IN_X], i),
                           column_at(row->precision, row->columns[IN_Y], 0)};
    return less_origin(oracle, layout_transpose(oracle->layout, point));
}

/* Each cell and each run's end is a guess from the last cell, so no step waits for the tests of the
 * one before. A hexagon is convex: if both ends of a run are inside it, then all of the run is. */
size_t hex_clear_runs(Oracle *base, const Inputs *row, TruthRun runs[], size_t capacity) {
    const HexOracle *oracle = (const HexOracle *)base;
    const double first_x = column_at(row->precision, row->columns[IN_X], 0);
    const double density =
        (double)(row->count - 1) /
        (column_at(row->precision, row->columns[IN_X], row->count - 1) - first_x);
    HexOwner owner = {.cell = {0, 0}};
    size_t count = 0;
    for (size_t start = 0; oracle->fast && start < row->count && count < capacity; count++) {
        const Vector2 point = row_point(oracle, row, start);
        if (!is_clearly_inside(&oracle->shape, point, owner.cell) &&
            !(is_in_range(oracle, point) && owner_by_filter(oracle, point, &owner))) {
            break;
        }
        const Exit exit = exit_from(oracle, point, owner.cell);
        const double steps = (exit.x - first_x) * density;
        size_t last =
            steps < (double)(row->count - 1) ? (size_t)MAX(steps, (double)start) : row->count - 1;
        for (int misses = 0;
             !is_clearly_inside(&oracle->shape, row_point(oracle, row, last), owner.cell);) {
            last = misses++ == 0 ? last - 1 : start + (last - start) / 2;
        }
        runs[count] = (TruthRun){last + 1 - start, layout_name(oracle->layout, owner.cell)};
        if (runs[count].want.col == NO_CELL ||
            !layout_is_on_map(oracle->layout, runs[count].want)) {
            break;
        }
        start = last + 1;
        owner.cell = exit.next;
    }
    return count;
}
