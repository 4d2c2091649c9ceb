/* Many layouts fit the answers. The code's own is most likely the one with the fewest digits. */
#include "kernels/hex/finder/finder.h"

#include <stdio.h>

/* Past these slants, the hexagons are rectangles or rhombuses. */
#define LEAST_SLANT (1.0 / 32)
#define MOST_SLANT (31.0 / 32)

/* 1.732 and 0.866 are off by 3e-5 of themselves. */
#define NEARLY_REGULAR 1e-4

typedef enum { FORM_REGULAR, FORM_HALF_SIDE, FORM_ANY_SIDE, FORMS } Form;

typedef struct {
    Fit *fit;
    const Grid *grid;
    const Flags *given;
    const Problem *stated;
    Statement best;
    double least_cost;
    bool may_be_regular;
} Choice;

/* The decimal of fewest digits that is within what arithmetic on numbers of this size leaves. */
static double tidy(double value, double size, int *digits) {
    const double dust = 0x1p-49 * fmax(fabs(value), size);
    double short_value = 0;
    int count = 0;
    for (; fabs(short_value - value) > dust && count < DBL_DECIMAL_DIG; count++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        snprintf(text, sizeof text, "%.*e", count, value);
        short_value = g_ascii_strtod(text, NULL);
    }
    *digits += count;
    return short_value;
}

/* Each fit widens the spreads that are left. With no constraints, nothing would make up for it. */
static void keep_spreads(FaultModel *model, const FaultModel *before) {
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        const double moved = fabs(model->constants[constant] - before->constants[constant]);
        model->spread[constant] = fmin(model->spread[constant], before->spread[constant] + moved);
    }
}

static void round_constant(Fit *fit, FaultModel *model, int constant, Measure measure) {
    const FaultModel before = *model;
    model_round(model, &fit->constraints, constant, &measure, 1);
    keep_spreads(model, &before);
}

static bool try_constant(Fit *fit, FaultModel *model, int constant, double value) {
    const FaultModel before = *model;
    const bool holds = model_try(model, &fit->constraints, constant, value);
    keep_spreads(model, &before);
    return holds;
}

static double irregularity(const FaultModel *model) {
    return model->constants[WIDTH] - model->constants[PITCH] * 2 / sqrt(3);
}

static bool make_regular(Fit *fit, FaultModel *model) {
    const FaultModel before = *model;
    model->has_linked_constants = true;
    model->spread[WIDTH] = 0;
    const bool holds = fabs(irregularity(model)) <= before.spread[WIDTH] + before.spread[PITCH] &&
                       model_fit(model, &fit->constraints);
    keep_spreads(model, &before);
    return holds;
}

/* Whole pixels on a small map leave the spacing in doubt by more than NEARLY_REGULAR. */
static bool has_centres_of_round_size(Fit *fit) {
    FaultModel model = fit->model;
    int digits = 0;
    if (!make_regular(fit, &model)) {
        return false;
    }
    round_constant(fit, &model, PITCH, (Measure){1.5, 0});
    tidy(model.constants[PITCH] / 1.5, 0, &digits);
    return digits <= 2;
}

/* Whether cells of this slant are more likely a mistake than a tile. On the centres of regular
 * hexagons, any other slant is. */
static bool is_mistaken_slant(Fit *fit, const FaultModel *model) {
    const double slant = model->constants[SLANT];
    const double quantum = fit->is_whole ? 1 : 0;
    return slant < LEAST_SLANT || slant > MOST_SLANT ||
           fmin(slant, 1 - slant) * model->constants[PITCH] < 1.5 * quantum ||
           fabs(irregularity(model)) < NEARLY_REGULAR * model->constants[WIDTH] ||
           has_centres_of_round_size(fit);
}

/* Fixes the lengths, and returns their digits; or -1 if the form does not fit. */
static int round_shape(Fit *fit, Form form, FaultModel *model, Layout *layout) {
    if ((form != FORM_ANY_SIDE && !try_constant(fit, model, SLANT, 1.0 / 3)) ||
        (form == FORM_REGULAR && !make_regular(fit, model))) {
        return -1;
    }
    const double pitch_units[] = {1.5, 0.75, 0.5};
    round_constant(fit, model, WIDTH, (Measure){1, 0});
    round_constant(fit, model, PITCH, (Measure){pitch_units[form], 0});
    const double pitch = model->constants[PITCH];
    round_constant(fit, model, SLANT, (Measure){1 / pitch, -1}); /* by the tile's length */
    int digits = 0;
    if (form == FORM_REGULAR) {
        layout->size = tidy(pitch / 1.5, 0, &digits);
        return digits;
    }
    const double width = tidy(model->constants[WIDTH], 0, &digits);
    const double length = tidy(pitch * (1 + model->constants[SLANT]), 0, &digits);
    const Vector2 tile = layout_transpose(layout, (Vector2){width, length});
    layout->width = tile.x;
    layout->height = tile.y;
    layout->side = form == FORM_HALF_SIDE ? length / 2 : tidy(2 * pitch - length, length, &digits);
    return digits;
}

/* The same names, with the one of `first` for cell (0, 0). */
static Layout counted_from(Layout layout, int32_t first) {
    layout.first = first;
    if (first % 2 != 0 && layout_has_offset_coords(&layout)) {
        layout.coords = layout.coords == COORDS_ODD ? COORDS_EVEN : COORDS_ODD;
    }
    return layout;
}

/* The model's origin, less the numbers that would be written for it, in the pointy-top frame. */
static Vector2 origin_offset(const Choice *choice, const Statement *statement) {
    const Layout *layout = &statement->layout;
    const HexShape shape = layout_shape(layout);
    Site first;
    layout_site(&choice->grid->naming, cell_answer(layout->first, layout->first), &first);
    const Vector2 inset = layout_transpose(
        layout, statement->by_corner ? layout_origin_from_corner(layout, (Vector2){0, 0})
                                     : (Vector2){0, 0});
    const double shift = statement->pixel_centres != choice->stated->pixel_centres ? 0.5 : 0;
    return (Vector2){inset.x - shift - (double)first.n * shape.half_width,
                     inset.y - shift - (double)first.r * shape.pitch};
}

static bool given_place(const Choice *choice, bool by_corner, Vector2 *place) {
    const char *text = flag_text(choice->given, by_corner ? FLAG(CORNER) : FLAG(ORIGIN));
    double numbers[2] = {0, 0};
    const bool is_given = text && parse_numbers(text, ",", numbers, 2);
    *place = (Vector2){numbers[0], numbers[1]};
    return is_given;
}

/* Cells of a wrong shape have their middle up to a cell from the origin that the code was given. */
static double miss_in_cells(const FaultModel *model, Vector2 origin) {
    return fmax(fabs(origin.x - model->constants[ACROSS]) / hex_model_width(model),
                fabs(origin.y - model->constants[DOWN]) / model->constants[PITCH]);
}

/* Returns the digits of the origin, and more if it goes against the one that was given. */
static double round_origin(const Choice *choice, Statement *statement) {
    Fit *fit = choice->fit;
    FaultModel *model = &statement->model;
    const Vector2 offset = origin_offset(choice, statement);
    const bool is_given = given_place(choice, statement->by_corner, &statement->place);
    const Vector2 place = layout_transpose(&statement->layout, statement->place);
    const Vector2 origin = {place.x + offset.x, place.y + offset.y};
    const double miss = miss_in_cells(model, origin);
    FaultModel placed = *model;
    if (try_constant(fit, &placed, ACROSS, origin.x) &&
        try_constant(fit, &placed, DOWN, origin.y)) {
        *model = placed;
        return 0;
    }
    if (fit->constraints.count == 0 && miss < 0.8) {
        return 1 + miss;
    }
    round_constant(fit, model, ACROSS, (Measure){1, offset.x});
    round_constant(fit, model, DOWN, (Measure){1, offset.y});
    int digits = 0;
    const double across = tidy(model->constants[ACROSS] - offset.x, fabs(offset.x), &digits);
    const double down = tidy(model->constants[DOWN] - offset.y, fabs(offset.y), &digits);
    statement->place =
        is_given ? statement->place : layout_transpose(&statement->layout, (Vector2){across, down});
    return is_given ? 100 + miss : digits + 1;
}

static bool may_count_from(const Choice *choice, int32_t first) {
    const Layout *stated = layout_of(choice->stated);
    int32_t of_map;
    if (flag_text(choice->given, FLAG(FIRST))) {
        return first == stated->first;
    }
    return map_first(choice->grid, &of_map) ? first == of_map : first == 0 || first == 1;
}

/* Only then is the corner known before the map is. */
static bool starts_at_first(const Choice *choice, const Layout *layout) {
    const Layout *stated = layout_of(choice->stated);
    return stated->map_col == 0 && stated->map_row == 0 && stated->map_radius == 0 &&
           (!grid_is_bounded(choice->grid) || stated->map_cols > 0 ||
            (choice->grid->radius == 0 &&
             answers_equal(choice->grid->seen.least, cell_answer(layout->first, layout->first))));
}

static bool may_place(const Choice *choice, const Statement *statement) {
    const Layout *layout = &statement->layout;
    const bool has_corner = flag_text(choice->given, FLAG(CORNER));
    return (statement->pixel_centres == choice->stated->pixel_centres ||
            (statement->pixel_centres && choice->fit->may_be_pixels)) &&
           (statement->by_corner
                ? has_corner || (layout_has_offset_coords(layout) &&
                                 !flag_text(choice->given, FLAG(ORIGIN)) &&
                                 starts_at_first(choice, layout) && layout->axes.first == 0)
                : !has_corner);
}

static void consider_origins(Choice *choice, const Statement *shaped, double cost) {
    const Layout *stated = layout_of(choice->stated);
    int32_t firsts[] = {0, 1, stated->first};
    if (!flag_text(choice->given, FLAG(FIRST))) {
        map_first(choice->grid, &firsts[2]);
    }
    for (int i = 0; i < 4 * (firsts[2] == 0 || firsts[2] == 1 ? 2 : 3); i++) {
        Statement statement = *shaped;
        statement.layout = counted_from(shaped->layout, firsts[i / 4]);
        statement.by_corner = i & 1;
        statement.pixel_centres = i & 2;
        /* A convention has to save more than a digit. */
        double own_cost = cost + 0.25 * statement.by_corner + 1.5 * statement.pixel_centres +
                          1.5 * (firsts[i / 4] != 0) +
                          200 * count_contradictions(&statement.layout, choice->given, stated);
        if (own_cost < choice->least_cost && may_count_from(choice, firsts[i / 4]) &&
            may_place(choice, &statement)) {
            own_cost += round_origin(choice, &statement);
            if (own_cost < choice->least_cost) {
                choice->best = statement;
                choice->least_cost = own_cost;
            }
        }
    }
}

static void consider_shapes(Choice *choice) {
    for (Form form = FORM_REGULAR; form < FORMS; form++) {
        Statement statement = {choice->grid->naming, .model = choice->fit->model};
        const int digits = round_shape(choice->fit, form, &statement.model, &statement.layout);
        choice->may_be_regular |= form == FORM_REGULAR && digits >= 0;
        if (digits >= 0 &&
            (form != FORM_ANY_SIDE || (choice->fit->model.spread[SLANT] > 0 &&
                                       !is_mistaken_slant(choice->fit, &statement.model)))) {
            consider_origins(choice, &statement, digits);
        }
    }
}

Statement round_layout(Fit *fit, const Grid *grid, const Flags *given, const Problem *stated) {
    Choice choice = {fit, grid, given, stated, .least_cost = INFINITY};
    consider_shapes(&choice);
    if (choice.least_cost == INFINITY) {
        /* Only a mistaken slant fits, so the cells are wrong, and are judged by the usual one. */
        fit_forget_edges(fit, grid);
        consider_shapes(&choice);
    }
    Layout *layout = &choice.best.layout;
    const Vector2 origin = choice.best.by_corner
                               ? layout_origin_from_corner(layout, choice.best.place)
                               : choice.best.place;
    layout->origin_x = origin.x;
    layout->origin_y = origin.y;
    choice.best.may_be_regular = choice.may_be_regular;
    return choice.best;
}
