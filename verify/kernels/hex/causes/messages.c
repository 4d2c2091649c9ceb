/* Says how a hex model differs from the stated layout. */
#include "kernels/hex/causes/fault_model.h"

typedef struct {
    const FaultModel *model;
    const CellRule *rule;
    const Layout *stated;
    Layout own;
    Vector2 spacing, stated_spacing; /* between columns and between rows, on the screen */
    const Observation *shown;
} Comparison;

static bool is_near(double a, double b) {
    return fabs(a - b) <= 1e-11 * (fabs(a) + fabs(b)) + 1e-12;
}

static bool is_same_place(Vector2 a, Vector2 b) {
    return is_near(a.x, b.x) && is_near(a.y, b.y);
}

static Vector2 origin_of(const Layout *layout) {
    return (Vector2){layout->origin_x, layout->origin_y};
}

static Vector2 shift_of(const Comparison *comparison) {
    return (Vector2){comparison->own.origin_x - comparison->stated->origin_x,
                     comparison->own.origin_y - comparison->stated->origin_y};
}

static void add_clause(GString *text, const char *clause) {
    g_string_append_printf(text, "%s%s", text->len > 0 ? ", and " : "", clause);
}

static void describe_naming(Diagnosis *diagnosis, const Comparison *comparison) {
    const Layout *own = &comparison->own;
    g_autoptr(GString) text = g_string_new(NULL);
    if (own->flat != comparison->stated->flat) {
        add_clause(text, own->flat ? "its hexagons are flat-topped, not pointy-topped"
                                   : "its hexagons are pointy-topped, not flat-topped");
    }
    if (own->coords != comparison->stated->coords && !comparison->rule->unstaggered) {
        add_clause(text, "it answers in ");
        g_string_append_printf(text, "%s coordinates, not in %s", layout_coords_name(own),
                               layout_coords_name(comparison->stated));
    }
    if (own->flip_y != comparison->stated->flip_y) {
        add_clause(text, own->flip_y ? "it counts rows toward -y" : "it counts rows toward +y");
    }
    if (own->swap != comparison->stated->swap) {
        add_clause(text, own->swap ? "it gives the row first" : "it gives the column first");
    }
    if (own->first != comparison->stated->first) {
        add_clause(text, "it counts columns and rows from ");
        g_string_append_printf(text, "%d, not from %d", own->first, comparison->stated->first);
    }
    if (text->len > 0) {
        diagnosis_add(diagnosis, "coords",
                      intern_printf("It follows another convention: %s.", text->str),
                      "Convert its answers to the stated convention.", comparison->shown);
    }
}

#define TIPS_FIX                                                                                   \
    "Guess the cell by rectangle, then move to the neighbour if the point is past the slanted "    \
    "edge."

static bool has_stated_spacing(const Comparison *comparison) {
    return is_same_place(comparison->spacing, comparison->stated_spacing) &&
           comparison->model->constants[SHEAR] == 0;
}

static const char *remark_on_rectangles(const Comparison *comparison) {
    if (comparison->rule->truncates) {
        return " It also rounds negative numbers toward zero.";
    }
    const bool is_centred =
        !comparison->rule->unstaggered && has_stated_spacing(comparison) &&
        is_same_place(origin_of(&comparison->own), origin_of(comparison->stated));
    return is_centred ? " Cube rounding that never recomputes one of its axes does the same." : "";
}

static void describe_rectangles(Diagnosis *diagnosis, const Comparison *comparison) {
    diagnosis_add(
        diagnosis, "rectangular",
        intern_printf("It picks from %s, %.7g by %.7g, and so cuts off the hexagons' tips.%s",
                      comparison->rule->message, comparison->spacing.x, comparison->spacing.y,
                      remark_on_rectangles(comparison)),
        TIPS_FIX, comparison->shown);
}

/* Hexagons with the stated centres and another slant are those of another metric. */
static void describe_slant(Diagnosis *diagnosis, const Comparison *comparison) {
    const double slant = comparison->model->constants[SLANT];
    const double pitch = comparison->model->constants[PITCH];
    const double stated = hex_model(CELL_RULES, naming_of(comparison->model)).constants[SLANT];
    if (has_stated_spacing(comparison) && !is_near(slant, stated)) {
        diagnosis_add(
            diagnosis, "nearest-centre",
            intern_printf("Its hexagons have the right centres, but tips %.4g long, not %.4g: "
                          "they are the nearest centres in a stretched metric.",
                          slant * pitch, stated * pitch),
            TIPS_FIX, comparison->shown);
    }
}

#define CUBE_FIX                                                                                   \
    "Round q, r and s = -q - r to the nearest, then recompute the one that moved most from the "   \
    "other two."

static const char *cells_message(const Comparison *comparison) {
    /* In a flat layout, q and r have each other's place. */
    static const char *const AXES[][2] = {[AXES_Q_R] = {"q and r", "q and r"},
                                          [AXES_Q_S] = {"q and s = -q - r", "r and s = -q - r"},
                                          [AXES_R_S] = {"r and s = -q - r", "q and s = -q - r"}};
    const CellRule *rule = comparison->rule;
    return rule->kind == CELLS_AXIAL && !rule->gives
               ? intern_printf("It %s %s separately, so its cells are rhombuses.", rule->message,
                               AXES[rule->axes][comparison->own.flat])
               : rule->message;
}

static void describe_cells(Diagnosis *diagnosis, const Comparison *comparison) {
    static const struct {
        const char *id, *fix;
    } KINDS[] = {
        [CELLS_NEAREST] = {"nearest-centre", TIPS_FIX},
        [CELLS_AXIAL] = {"axial-round", CUBE_FIX},
        [CELLS_SLIP] = {"cube-round", CUBE_FIX " How far q moved is fabs(round(q) - q), and it is "
                                               "recomputed as -round(r) - round(s)."},
        [CELLS_CAST] = {"negative", "Round with floor(v + 0.5) or round(v), not with a cast."},
    };
    if (comparison->rule->kind == CELLS_DRAWN) {
        describe_slant(diagnosis, comparison);
    } else if (comparison->rule->kind == CELLS_RECTANGLES) {
        describe_rectangles(diagnosis, comparison);
    } else {
        diagnosis_add(diagnosis, KINDS[comparison->rule->kind].id, cells_message(comparison),
                      KINDS[comparison->rule->kind].fix, comparison->shown);
    }
}

static void add_spacing(GString *text, const char *lines, double own, double stated) {
    if (!is_near(own, stated)) {
        add_clause(text, lines);
        g_string_append_printf(text, " %.9g apart, not %.9g", own, stated);
    }
}

static bool is_made_whole(double own, double stated) {
    return is_near(own, stated) || own == floor(stated) || own == ceil(stated);
}

static void describe_spacing(Diagnosis *diagnosis, const Comparison *comparison) {
    const HexShape stated = layout_shape(naming_of(comparison->model));
    /* Rectangles of the tile's size, or of whole pixels, are a part of that mistake. */
    const double pitch = comparison->model->constants[PITCH];
    const bool is_natural =
        comparison->rule->kind == CELLS_RECTANGLES &&
        is_made_whole(comparison->model->constants[WIDTH], 2 * stated.half_width) &&
        (is_made_whole(pitch, stated.pitch) || is_made_whole(pitch, 2 * stated.tip));
    if (has_stated_spacing(comparison) || is_natural) {
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    add_spacing(text, "its columns", comparison->spacing.x, comparison->stated_spacing.x);
    add_spacing(text, "its rows", comparison->spacing.y, comparison->stated_spacing.y);
    if (comparison->model->constants[SHEAR] != 0) {
        add_clause(text, comparison->own.flat ? "each column" : "each row");
        g_string_append_printf(text, " %.3g to one side of where the last would have it",
                               fabs(comparison->model->constants[SHEAR]) * pitch);
    }
    if (comparison->model->has_linked_constants) {
        g_string_append_printf(text, ", as for regular hexagons of size %.9g",
                               comparison->own.size);
    }
    const char *fix = intern_printf("Space the columns by %.12g and the rows by %.12g, unrounded.",
                                    comparison->stated_spacing.x, comparison->stated_spacing.y);
    diagnosis_add(
        diagnosis, "pitch",
        intern_printf("It sets %s, so the two grids drift apart with distance.", text->str), fix,
        comparison->shown);
}

/* The centre of cell (0, 0) moves of itself if the map's corner or box stays where it is. */
static bool has_stated_origin(const Comparison *comparison) {
    const Vector2 shift = shift_of(comparison);
    if (comparison->rule->kind == CELLS_RECTANGLES) {
        const HexShape stated = layout_shape(naming_of(comparison->model));
        const Vector2 turned = layout_transpose(&comparison->own, shift);
        return fabs(turned.x) <= 1.05 * stated.half_width && fabs(turned.y) <= 1.05 * stated.tip;
    }
    return is_same_place(origin_of(&comparison->own), origin_of(comparison->stated)) ||
           is_same_place(layout_corner(&comparison->own), layout_corner(comparison->stated)) ||
           (comparison->own.map_cols > 0 &&
            is_same_place(layout_map_box(&comparison->own).least,
                          layout_map_box(comparison->stated).least));
}

static const char *likely_reason(const Comparison *comparison) {
    const Vector2 shift = shift_of(comparison);
    if (is_same_place(origin_of(&comparison->own), (Vector2){0, 0})) {
        return "It leaves the origin at zero";
    }
    if (is_same_place(layout_corner(&comparison->own), origin_of(comparison->stated))) {
        return "It has the map's corner at the stated origin";
    }
    if (is_same_place(origin_of(&comparison->own), layout_corner(comparison->stated))) {
        return "It has a centre at the stated corner";
    }
    return is_near(fabs(shift.x), 0.5) && is_near(shift.x, shift.y)
               ? "Its grid is shifted by half a pixel"
               : "Its grid is shifted";
}

static void describe_origin(Diagnosis *diagnosis, const Comparison *comparison) {
    if (has_stated_origin(comparison)) {
        return;
    }
    const Vector2 shift = shift_of(comparison);
    const char *fix =
        intern_printf("Add (%.9g, %.9g) to the point before picking.", shift.x, shift.y);
    diagnosis_add(diagnosis, "origin",
                  intern_printf("%s: it centres cell (0, 0) at (%.9g, %.9g), not at (%.9g, %.9g).",
                                likely_reason(comparison), comparison->own.origin_x,
                                comparison->own.origin_y, comparison->stated->origin_x,
                                comparison->stated->origin_y),
                  fix, comparison->shown);
}

void describe_hex_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model) {
    seek_small_example(model, constraints);
    const HexShape stated = layout_shape(naming_of(model));
    const Comparison comparison = {
        .model = model,
        .rule = model->rule,
        .stated = layout_of(&constraints->evidence->setup.problem),
        .own = hex_model_layout(model),
        .spacing = layout_transpose(naming_of(model),
                                    (Vector2){hex_model_width(model), model->constants[PITCH]}),
        .stated_spacing =
            layout_transpose(naming_of(model), (Vector2){2 * stated.half_width, stated.pitch}),
        .shown = simplest_constraint(constraints)};
    describe_cells(diagnosis, &comparison);
    describe_naming(diagnosis, &comparison);
    describe_spacing(diagnosis, &comparison);
    describe_origin(diagnosis, &comparison);
}

static bool can_send_pixels(const Evidence *evidence) {
    const Domain *domain = &evidence->setup.domain;
    bool can = domain->kind != DOMAIN_ULPS && domain->quantum == floor(domain->quantum);
    for (size_t i = 0; can && i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        can = !observation->is_own ||
              ((observation->is_whole || domain->kind == DOMAIN_BATTERY) &&
               !observation->is_extreme && input_magnitude(&observation->point) < 0x1p22);
    }
    return can;
}

bool hex_model_problem(const Evidence *evidence, const FaultModel *model, Problem *other) {
    const Problem *problem = &evidence->setup.problem;
    const CellRule *rule = model->rule;
    Layout own = hex_model_layout(model);
    const double half = problem->pixel_centres ? 0.5 : -0.5;
    const Vector2 by_pixels = {problem->origin.x + half, problem->origin.y + half};
    const bool is_by_pixels =
        is_same_place(origin_of(&own), by_pixels) && can_send_pixels(evidence);
    if (is_by_pixels) {
        own.origin_x = problem->origin.x;
        own.origin_y = problem->origin.y;
    }
    *other = hex_problem(problem->precision, own);
    other->pixel_centres = problem->pixel_centres != is_by_pixels;
    const HexShape shape = layout_shape(&own);
    const FaultModel stated = hex_model(rule, naming_of(model));
    const bool is_other_metric = model->constants[SLANT] != stated.constants[SLANT] &&
                                 !model->has_linked_constants &&
                                 model->constants[WIDTH] == stated.constants[WIDTH] &&
                                 model->constants[PITCH] == stated.constants[PITCH];
    return rule->kind == CELLS_DRAWN && !is_other_metric && model->constants[SHEAR] == 0 &&
           shape.half_side < shape.tip && fmin(shape.half_side, shape.half_width) >= 0x1p-10 &&
           fmax(shape.tip, shape.half_width) <= 0x1p29;
}
