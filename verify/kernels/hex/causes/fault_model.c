#include "kernels/hex/causes/fault_model.h"

enum { LEAST_CLAMPED_SIDE = 6 };

#define LEAST_SPACING 0x1p-12

bool means_outside(const Layout *layout, Answer got) {
    return layout->map_cols > 0 &&
           (got.col == NO_CELL || (got.col == got.row && got.col < layout->first && got.col >= -1));
}

double hex_model_width(const FaultModel *model) {
    return model->has_linked_constants ? model->constants[PITCH] * 2 / sqrt(3)
                                       : model->constants[WIDTH];
}

/* Drops what arithmetic adds to a round number, as in 48 * (1 + 1/3). */
static double tidy(double value) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    const double round = g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.12g", value), NULL);
    return fabs(round - value) <= 0x1p-49 * fabs(value) ? round + 0.0 : value;
}

static Layout untidy_layout(const FaultModel *model) {
    Layout layout = *naming_of(model);
    const double pitch = model->constants[PITCH];
    const Vector2 origin =
        layout_transpose(&layout, (Vector2){model->constants[ACROSS], model->constants[DOWN]});
    const Vector2 tile = layout_transpose(
        &layout, (Vector2){hex_model_width(model), pitch * (1 + model->constants[SLANT])});
    layout.origin_x = origin.x;
    layout.origin_y = origin.y;
    layout.size = 0;
    layout.width = tile.x;
    layout.height = tile.y;
    layout.side = pitch * (1 - model->constants[SLANT]);
    return layout;
}

Layout hex_model_layout(const FaultModel *model) {
    const FaultModel stated = hex_model(CELL_RULES, naming_of(model));
    const Layout raw = untidy_layout(model);
    Layout layout = *naming_of(model);
    layout.origin_x = raw.origin_x == layout.origin_x ? layout.origin_x : tidy(raw.origin_x);
    layout.origin_y = raw.origin_y == layout.origin_y ? layout.origin_y : tidy(raw.origin_y);
    if (model->has_linked_constants) {
        layout.size = tidy(model->constants[PITCH] / 1.5);
        layout.width = layout.height = layout.side = 0;
    } else if (model->constants[WIDTH] != stated.constants[WIDTH] ||
               model->constants[PITCH] != stated.constants[PITCH] ||
               model->constants[SLANT] != stated.constants[SLANT]) {
        layout.size = 0;
        layout.width = tidy(raw.width);
        layout.height = tidy(raw.height);
        layout.side = tidy(raw.side);
    }
    return layout;
}

/* The map's rim is ragged: by half a width across, and by a tip's height down. */
static double excess_of_outside(const FaultModel *model, Input point) {
    const Layout layout = untidy_layout(model);
    const Box map = layout_map_box(&layout);
    const Vector2 rim =
        layout_transpose(&layout, (Vector2){hex_model_width(model) / 2,
                                            model->constants[SLANT] * model->constants[PITCH]});
    const double x = point.values[IN_X];
    const double y = point.values[IN_Y];
    return fmin(fmin(x - map.least.x, map.most.x - x) - rim.x,
                fmin(y - map.least.y, map.most.y - y) - rim.y);
}

/* Code may clamp its answer to the map. On a small map that would excuse anything. */
static bool may_be_clamped(const Layout *layout, Answer got) {
    return layout->map_cols >= LEAST_CLAMPED_SIDE && layout->map_rows >= LEAST_CLAMPED_SIDE &&
           layout_is_on_map(layout, got) &&
           !(layout_is_on_map(layout, cell_answer(got.col - 1, got.row - 1)) &&
             layout_is_on_map(layout, cell_answer(got.col + 1, got.row + 1)));
}

static double origin_size(const FaultModel *model) {
    return fmax(fabs(model->constants[ACROSS]), fabs(model->constants[DOWN]));
}

bool hex_model_view(const FaultModel *model, Input point, Answer got, CellView *view) {
    const CellRule *rule = model->rule;
    const Layout *naming = naming_of(model);
    *view = (CellView){
        .place = (int64_t)(naming->flat != naming->swap ? got.row : got.col) - naming->first,
        .width = hex_model_width(model),
        .pitch = model->constants[PITCH],
        .slant = model->constants[SLANT],
        .half_side = naming->size > 0 ? naming->size / 2 : naming->side / 2,
        .is_being_fitted = model->spread[ACROSS] + model->spread[DOWN] + model->spread[PITCH] > 0,
        .variant = model->variant};
    if (!layout_site(naming, got, &view->cell)) {
        return false;
    }
    view->rounding = fmin(0x1p-20 * (input_magnitude(&point) + origin_size(model) + view->pitch),
                          0x1p-7 * fmin(view->width, view->pitch));
    const Vector2 sign = layout_transpose(naming, (Vector2){1, naming->flip_y ? -1 : 1});
    Vector2 turned = layout_transpose(naming, (Vector2){point.values[IN_X], point.values[IN_Y]});
    turned.x -= model->constants[SHEAR] * (turned.y - model->constants[DOWN]);
    view->cell =
        (Site){rule->unstaggered ? 2 * (int64_t)view->place : (int64_t)sign.x * view->cell.n,
               (int64_t)sign.y * view->cell.r};
    view->offset = (Vector2){
        sign.x * (turned.x - model->constants[ACROSS]) - view->width / 2 * (double)view->cell.n,
        sign.y * (turned.y - model->constants[DOWN]) - view->pitch * (double)view->cell.r};
    return true;
}

static double excess_of_cell(const FaultModel *model, Input point, Answer got) {
    const CellRule *rule = model->rule;
    CellView view;
    if (!hex_model_view(model, point, got, &view)) {
        return INFINITY;
    }
    /* A fit may stray to cells of no size. A steep slope leads it back. */
    const double spacing = fmin(view.width, view.pitch);
    if (spacing < LEAST_SPACING) {
        return 0x1p100 * (LEAST_SPACING - spacing);
    }
    /* A constraint's slack knows nothing of this origin, whose subtraction rounds too. */
    return rule->excess(rule, &view) - fmin(0x1p-22 * origin_size(model), 0x1p-7 * spacing);
}

static double excess(const FaultModel *model, Input point, Answer got) {
    const double own = excess_of_cell(model, point, got);
    return own > 0 &&
                   (means_outside(naming_of(model), got) || may_be_clamped(naming_of(model), got))
               ? fmin(own, excess_of_outside(model, point))
               : own;
}

static void settle_spacing(FaultModel *model, Constraints *constraints, const FaultModel *stated) {
    /* A regular hexagon may be given by its size, its pitch or its width. */
    const Measure lengths[] = {{1, 0}, {1.5, 0}, {sqrt(3) / 2, 0}, {sqrt(3), 0}};
    for (int constant = WIDTH; constant <= SHEAR; constant++) {
        model_try(model, constraints, constant, stated->constants[constant]);
    }
    model_round(model, constraints, WIDTH, (Measure[]){lengths[0], lengths[3]}, 2);
    model_round(model, constraints, PITCH, lengths, model->has_linked_constants ? 3 : 1);
    model_try(model, constraints, SLANT, 1.0 / 3);
    model_round(model, constraints, SLANT, &(Measure){1 / model->constants[PITCH], 0}, 1);
    model_round(model, constraints, SHEAR, &(Measure){1 / model->constants[PITCH], 0}, 1);
}

/* An origin may be round as a centre, as a corner, or as a shift from the stated one. */
static void settle(FaultModel *model, Constraints *constraints) {
    const FaultModel stated = hex_model(model->rule, naming_of(model));
    settle_spacing(model, constraints, &stated);
    const Layout *given = layout_of(&constraints->evidence->setup.problem);
    const Layout own = hex_model_layout(model);
    const Vector2 zero = {0, 0};
    const Vector2 inset = layout_transpose(&own, layout_origin_from_corner(&own, zero));
    const Vector2 stated_inset = layout_transpose(&own, layout_origin_from_corner(given, zero));
    for (int constant = ACROSS; constant <= DOWN; constant++) {
        const bool across = constant == ACROSS;
        const double from_corner = across ? inset.x : inset.y;
        const double corner =
            stated.constants[constant] - (across ? stated_inset.x : stated_inset.y);
        model_try(model, constraints, constant, stated.constants[constant]);
        model_try(model, constraints, constant, corner + from_corner);
        model_try(model, constraints, constant, corner);
        const Measure places[] = {{1, 0}, {1, from_corner}, {1, stated.constants[constant]}};
        model_round(model, constraints, constant, places, 3);
    }
}

FaultModel hex_model(const CellRule *rule, const Layout *naming) {
    const HexShape shape = layout_shape(naming);
    FaultModel model = {
        excess,
        settle,
        {2 * shape.half_width, shape.pitch, rule->slant(&shape), 0, shape.origin.x, shape.origin.y},
        .rule = rule};
    *(Layout *)model.parameters = *naming;
    return model;
}
