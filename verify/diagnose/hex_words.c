/* Says how a hex theory differs from the stated layout. */
#include "diagnose/findings.h"
#include "diagnose/geometry.h"
#include "diagnose/hex_theory.h"
#include "model/memory.h"

#include <stdlib.h>

typedef struct {
    const theory *found;
    const cell_rule *rule;
    const layout *stated;
    layout own;
    vector2 spacing, stated_spacing; /* between columns and between rows, on the screen */
    const observation *shown;
} contrast;

static bool is_near(double a, double b) {
    return fabs(a - b) <= 1e-11 * (fabs(a) + fabs(b)) + 1e-12;
}

static bool is_same_place(vector2 a, vector2 b) {
    return is_near(a.x, b.x) && is_near(a.y, b.y);
}

static vector2 origin_of(const layout *in) {
    return (vector2){in->origin_x, in->origin_y};
}

static vector2 corner_of(const layout *in) {
    const vector2 inset = layout_origin_from_corner(in, (vector2){0, 0});
    return (vector2){in->origin_x - inset.x, in->origin_y - inset.y};
}

static vector2 shift_of(const contrast *of) {
    return (vector2){of->own.origin_x - of->stated->origin_x,
                     of->own.origin_y - of->stated->origin_y};
}

static void add_clause(char **text, const char *clause) {
    append_text(text, "%s%s", *text ? ", and " : "", clause);
}

static void state_naming(diagnosis *to, const contrast *of) {
    const layout *own = &of->own;
    char *text = NULL;
    if (own->flat != of->stated->flat) {
        add_clause(&text, own->flat ? "its hexagons are flat-topped, not pointy-topped"
                                    : "its hexagons are pointy-topped, not flat-topped");
    }
    if (own->coords != of->stated->coords && !of->rule->unstaggered) {
        add_clause(&text, "it answers in ");
        append_text(&text, "%s coordinates, not in %s", layout_coords_name(own),
                    layout_coords_name(of->stated));
    }
    if (own->flip_y != of->stated->flip_y) {
        add_clause(&text, own->flip_y ? "it counts rows toward -y" : "it counts rows toward +y");
    }
    if (own->swap != of->stated->swap) {
        add_clause(&text, own->swap ? "it gives the row first" : "it gives the column first");
    }
    if (text) {
        add_cause(to, "coords", format_text("It follows another convention: %s.", text),
                  "Convert its answers, or state the convention that it follows.", of->shown);
    }
    free(text);
}

#define TIPS_FIX                                                                                   \
    "Guess the cell by rectangle, then move to the neighbour if the point is past the slanted "    \
    "edge."

static void state_rectangles(diagnosis *to, const contrast *of) {
    add_cause(
        to, "rectangular",
        format_text("It picks from %s, %.7g by %.7g, and so cuts off the hexagons' tips.%s",
                    of->rule->message, of->spacing.x, of->spacing.y,
                    of->rule->truncates ? " It also rounds negative numbers toward zero." : ""),
        TIPS_FIX, of->shown);
}

static bool has_stated_spacing(const contrast *of) {
    return is_same_place(of->spacing, of->stated_spacing) && of->found->of[SHEAR] == 0;
}

/* Hexagons with the stated centres and another slant are those of another metric. */
static void state_slant(diagnosis *to, const contrast *of) {
    const double slant = of->found->of[SLANT];
    const double pitch = of->found->of[PITCH];
    const double stated = hex_theory(CELL_RULES, &of->found->naming).of[SLANT];
    if (has_stated_spacing(of) && !is_near(slant, stated)) {
        add_cause(to, "nearest-centre",
                  format_text("Its hexagons have the right centres, but tips %.4g long, not %.4g: "
                              "they are the nearest centres in a stretched metric.",
                              slant * pitch, stated * pitch),
                  TIPS_FIX, of->shown);
    }
}

static void state_cells(diagnosis *to, const contrast *of) {
    static const struct {
        const char *id, *fix;
    } KINDS[] = {
        [CELLS_NEAREST] = {"nearest-centre", TIPS_FIX},
        [CELLS_AXIAL] = {"axial-round", "Round q, r and s = -q - r to the nearest, then recompute "
                                        "the one that moved most from the other two."},
        [CELLS_CAST] = {"negative", "Round with floor(v + 0.5) or round(v), not with a cast."},
    };
    if (of->rule->kind == CELLS_DRAWN) {
        state_slant(to, of);
    } else if (of->rule->kind == CELLS_RECTANGLES) {
        state_rectangles(to, of);
    } else {
        add_cause(to, KINDS[of->rule->kind].id, format_text("%s", of->rule->message),
                  KINDS[of->rule->kind].fix, of->shown);
    }
}

static void add_spacing(char **text, const char *lines, double own, double stated) {
    if (!is_near(own, stated)) {
        add_clause(text, lines);
        append_text(text, " %.9g apart, not %.9g", own, stated);
    }
}

static bool is_made_whole(double own, double stated) {
    return is_near(own, stated) || own == floor(stated) || own == ceil(stated);
}

static void state_spacing(diagnosis *to, const contrast *of) {
    const hex_shape stated = layout_shape(&of->found->naming);
    /* Rectangles of the tile's size, or of whole pixels, are a part of that mistake. */
    const double pitch = of->found->of[PITCH];
    const bool is_natural =
        of->rule->kind == CELLS_RECTANGLES &&
        is_made_whole(of->found->of[WIDTH], 2 * stated.half_width) &&
        (is_made_whole(pitch, stated.pitch) || is_made_whole(pitch, 2 * stated.tip));
    if (has_stated_spacing(of) || is_natural) {
        return;
    }
    char *text = NULL;
    add_spacing(&text, "its columns", of->spacing.x, of->stated_spacing.x);
    add_spacing(&text, "its rows", of->spacing.y, of->stated_spacing.y);
    if (of->found->of[SHEAR] != 0) {
        add_clause(&text, of->own.flat ? "each column" : "each row");
        append_text(&text, " %.3g to one side of where the last would have it",
                    fabs(of->found->of[SHEAR]) * pitch);
    }
    if (of->found->is_regular) {
        append_text(&text, ", as for regular hexagons of size %.9g", of->own.size);
    }
    char *fix = format_text("Space the columns by %.12g and the rows by %.12g, unrounded.",
                            of->stated_spacing.x, of->stated_spacing.y);
    add_cause(to, "pitch", format_text("It sets %s, so the error grows with distance.", text), fix,
              of->shown);
    free(fix);
    free(text);
}

/* The centre of cell (0, 0) moves of itself if the map's corner or box stays where it is. */
static bool has_stated_origin(const contrast *of) {
    const vector2 shift = shift_of(of);
    if (of->rule->kind == CELLS_RECTANGLES) {
        const hex_shape stated = layout_shape(&of->found->naming);
        const vector2 turned = layout_turn(&of->own, shift);
        return fabs(turned.x) <= 1.05 * stated.half_width && fabs(turned.y) <= 1.05 * stated.tip;
    }
    return is_same_place(origin_of(&of->own), origin_of(of->stated)) ||
           is_same_place(corner_of(&of->own), corner_of(of->stated)) ||
           (of->own.map_cols > 0 &&
            is_same_place(layout_map_box(&of->own).least, layout_map_box(of->stated).least));
}

static const char *likely_reason(const contrast *of) {
    const vector2 shift = shift_of(of);
    if (is_same_place(origin_of(&of->own), (vector2){0, 0})) {
        return "It leaves the origin out";
    }
    if (is_same_place(corner_of(&of->own), origin_of(of->stated))) {
        return "It takes the origin for the map's corner";
    }
    if (is_same_place(origin_of(&of->own), corner_of(of->stated))) {
        return "It takes the map's corner for a centre";
    }
    return is_near(fabs(shift.x), 0.5) && is_near(shift.x, shift.y) ? "It is half a pixel off"
                                                                    : "Its grid is shifted";
}

static void state_origin(diagnosis *to, const contrast *of) {
    if (has_stated_origin(of)) {
        return;
    }
    const vector2 shift = shift_of(of);
    char *fix = format_text("Add (%.9g, %.9g) to the point before picking.", shift.x, shift.y);
    add_cause(to, "origin",
              format_text("%s: it centres cell (0, 0) at (%.9g, %.9g), not at (%.9g, %.9g).",
                          likely_reason(of), of->own.origin_x, of->own.origin_y,
                          of->stated->origin_x, of->stated->origin_y),
              fix, of->shown);
    free(fix);
}

void state_hex_theory(diagnosis *to, const scene *in, const theory *found,
                      const observation *shown) {
    const hex_shape stated = layout_shape(&found->naming);
    const contrast of = {.found = found,
                         .rule = found->rule,
                         .stated = &in->layout,
                         .own = hex_theory_layout(found),
                         .spacing = layout_turn(
                             &found->naming, (vector2){hex_theory_width(found), found->of[PITCH]}),
                         .stated_spacing = layout_turn(
                             &found->naming, (vector2){2 * stated.half_width, stated.pitch}),
                         .shown = shown};
    state_cells(to, &of);
    state_naming(to, &of);
    state_spacing(to, &of);
    state_origin(to, &of);
}

static bool can_send_pixels(const evidence *all) {
    const domain *over = &all->under.domain;
    bool can = over->kind != DOMAIN_ULPS && over->quantum == floor(over->quantum);
    for (size_t i = 0; can && i < all->count; i++) {
        const observation *one = &all->seen[i];
        can = !one->is_own || ((one->is_whole || over->kind == DOMAIN_BATTERY) &&
                               !one->is_extreme && input_magnitude(one->point) < 0x1p22);
    }
    return can;
}

bool hex_theory_scene(const evidence *all, const theory *found, scene *other) {
    const scene *in = &all->under.scene;
    const cell_rule *rule = found->rule;
    *other = *in;
    layout *own = &other->layout;
    *own = hex_theory_layout(found);
    const double half = in->pixel_centres ? 0.5 : -0.5;
    const vector2 by_pixels = {in->layout.origin_x + half, in->layout.origin_y + half};
    if (is_same_place(origin_of(own), by_pixels) && can_send_pixels(all)) {
        other->pixel_centres = !in->pixel_centres;
        own->origin_x = in->layout.origin_x;
        own->origin_y = in->layout.origin_y;
    }
    const hex_shape shape = layout_shape(own);
    const theory stated = hex_theory(rule, &found->naming);
    const bool is_other_metric = found->of[SLANT] != stated.of[SLANT] && !found->is_regular &&
                                 found->of[WIDTH] == stated.of[WIDTH] &&
                                 found->of[PITCH] == stated.of[PITCH];
    return rule->kind == CELLS_DRAWN && !is_other_metric && found->of[SHEAR] == 0 &&
           shape.half_side < shape.tip && fmin(shape.half_side, shape.half_width) >= 0x1p-10 &&
           fmax(shape.tip, shape.half_width) <= 0x1p29;
}
