/* Finds a layout from the answers of the user's code, and spells it as flags. */
#include "diagnose/finder.h"
#include "kernels/hex/finder/finder.h"

enum { MOST_CONFIRMATIONS = 6 };

#define GIVE_LAYOUT                                                                                \
    "Give --size R or --tile WxL, and --origin X,Y if cell (0, 0) is not centred on 0,0"

typedef struct {
    Finding finding;
    const Flags *given;
} Spelling;

/* What was given stays as it is. */
static void add(Spelling *spelling, const Flag *flag, bool is_needed, const char *text) {
    Finding *finding = &spelling->finding;
    if (is_needed && !flag_text(spelling->given, flag)) {
        finding->flags[finding->count++] = (GivenFlag){flag, intern(text)};
    }
}

/* 5000000, and not 5e+06. */
static const char *number_text(double number) {
    return number == floor(number) && fabs(number) < 1e15 ? intern_printf("%.0f", number)
                                                          : intern(double_text(number).text);
}

static const char *pair_text(double first, const char *separator, double second) {
    return intern_printf("%s%s%s", number_text(first), separator, number_text(second));
}

/* Flags that were given hold, even if the code goes against them. It then fails, and is told so. */
static void obey_given(Layout *layout, const Flags *given, const Layout *stated) {
    const bool is_flat = stated->flat || (layout->flat && !layout_has_offset_coords(stated));
    if (is_flat != layout->flat && layout->size == 0) {
        layout->side = (is_flat ? layout->width : layout->height) / 2;
    }
    layout->flat = is_flat;
    layout->coords = flag_text(given, FLAG(COORDS)) ? stated->coords : layout->coords;
}

static void spell_map(Spelling *spelling, const Layout *layout) {
    add(spelling, FLAG(MAP), layout->map_cols > 0 && layout->map_radius == 0,
        pair_text(layout->map_cols, "x", layout->map_rows));
    add(spelling, FLAG(MAP_FROM), layout->map_col != 0 || layout->map_row != 0,
        pair_text(layout->first + layout->map_col, ",", layout->first + layout->map_row));
    add(spelling, FLAG(MAP_RADIUS), layout->map_radius > 0, number_text(layout->map_radius));
    add(spelling, FLAG(OFF_MAP), layout->off_map != OFF_MAP_ANY, OFF_MAP_NAMES[layout->off_map]);
}

static Finding spell(const Statement *statement, const Flags *given) {
    const Layout *layout = &statement->layout;
    const Vector2 place = statement->place;
    Spelling spelling = {.given = given};
    add(&spelling, FLAG(SIZE), layout->size > 0, number_text(layout->size));
    add(&spelling, FLAG(TILE), layout->size == 0, pair_text(layout->width, "x", layout->height));
    add(&spelling, FLAG(SIDE),
        layout->size == 0 && 2 * layout->side != (layout->flat ? layout->width : layout->height),
        number_text(layout->side));
    add(&spelling, FLAG(FLAT), layout->flat && !layout_has_offset_coords(layout), "");
    add(&spelling, FLAG(COORDS), layout->coords != COORDS_AXIAL, layout_coords_name(layout));
    add(&spelling, statement->by_corner ? FLAG(CORNER) : FLAG(ORIGIN),
        statement->by_corner || place.x != 0 || place.y != 0, pair_text(place.x, ",", place.y));
    spell_map(&spelling, layout);
    add(&spelling, FLAG(FIRST), layout->first != 0, number_text(layout->first));
    add(&spelling, FLAG(AXES), layout->axes.first, axes_name(layout->axes));
    add(&spelling, FLAG(FLIP_Y), layout->flip_y, "");
    add(&spelling, FLAG(SWAP), layout->swap, "");
    add(&spelling, FLAG(PIXEL_CENTRES), statement->pixel_centres, "");
    return spelling.finding;
}

/* Some mistakes give hexagons that are right for another tile. */
static const char *remark_on(const Statement *statement, const Fit *fit) {
    const Layout *layout = &statement->layout;
    const HexShape shape = layout_shape(layout);
    const double drift = fabs(shape.half_width * sqrt(3) / shape.pitch - 1);
    const double nearest_tip = shape.half_width * shape.half_width / shape.pitch;
    if (!fit->is_exact) {
        return "Its cells are not quite hexagons, so those flags are only the likeliest.";
    }
    if (layout->size == 0 && !statement->may_be_regular && drift < 0.005 &&
        shape.tip == 2 * shape.half_side) {
        return intern_printf("That is nearly --size %.6g, as when the square root of 3 is rounded. "
                             "Against regular hexagons it drifts by one in every %.0f.",
                             shape.tip, 1 / drift);
    }
    if (shape.tip != 2 * shape.half_side &&
        fabs(shape.tip - shape.half_side - nearest_tip) < 0.01 * nearest_tip) {
        return "That side is the one that the nearest centre gives. If your tile has another, "
               "taking the nearest centre is a mistake.";
    }
    return NULL;
}

static Finding refusal(const char *reason) {
    return (Finding){.refusal = intern_printf("no layout was found, since %s", reason)};
}

static Finding explain_no_anchor(const Inquiry *inquiry) {
    const Samples all = inquiry_all(inquiry);
    bool is_constant = all.end > all.first;
    for (const Sample *sample = all.first; is_constant && sample < all.end; sample++) {
        is_constant = answers_equal(sample->got, all.first->got);
    }
    if (!is_constant) {
        return refusal("its answers change nowhere as those of a grid do. " GIVE_LAYOUT);
    }
    const Answer got = all.first->got;
    if (got.col < 0 && got.row < 0) {
        return refusal(intern_printf("it answers %s at all %s points that were tried, and its map "
                                     "may lie elsewhere. " GIVE_LAYOUT,
                                     answer_text(ANSWER_CELL, got).text,
                                     count_text(inquiry->answered).text));
    }
    return (Finding){{{FLAG(SIZE), intern_printf("%d", STAND_IN_SIZE)}},
                     1,
                     intern_printf("It answers %s everywhere, which is wrong for any layout. "
                                   "--size %d stands in for its own.",
                                   answer_text(ANSWER_CELL, got).text, STAND_IN_SIZE),
                     .is_stand_in = true};
}

static Finding ask_for_map(const Finding *found, const Grid *grid) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < found->count; i++) {
        append_flag(words, found->flags[i].flag, found->flags[i].text);
    }
    const NameBox seen = grid->seen;
    const char *extent = grid_is_bounded(grid)
                             ? intern_printf("Its cells run from %s to %s",
                                             answer_text(ANSWER_CELL, seen.least).text,
                                             answer_text(ANSWER_CELL, seen.most).text)
                             : "Its cells go on without end on some side";
    return (Finding){.refusal = intern_printf(
                         "its map was not found. %s, and make no rectangle or hexagon off "
                         "which it gives no cell, or clamps. Give --map COLSxROWS for the cells "
                         "to check; the rest seems to be%s",
                         extent, words->str)};
}

static bool find_grid(Inquiry *inquiry, Sample anchor, const Flags *given, Grid *grid) {
    const Layout *stated = layout_of(inquiry->problem);
    g_autoptr(GArray) patch = g_array_new(false, false, sizeof(PlacedCell));
    if (!survey_patch(inquiry, anchor, patch) || !find_naming(patch, given, stated, grid)) {
        survey_mixed_patch(inquiry, anchor, patch);
        if (!find_naming_in_part(patch, given, stated, grid)) {
            return false;
        }
    }
    find_extent(inquiry, grid);
    return has_level_rows(&grid->centres);
}

static Finding find_layout(Inquiry *inquiry, const Flags *given) {
    const Layout *stated = layout_of(inquiry->problem);
    Sample anchor;
    if (!find_anchor(inquiry, &anchor)) {
        return explain_no_anchor(inquiry);
    }
    Grid grid = {.radius = 0};
    if (!find_grid(inquiry, anchor, given, &grid)) {
        return refusal("its cells lie in no rows along x or y, under any naming. " GIVE_LAYOUT);
    }
    g_auto(Fit) fit = fit_edges(inquiry, &grid);
    Statement statement = round_layout(&fit, &grid, given, inquiry->problem);
    for (int i = 0; i < MOST_CONFIRMATIONS && !fit_confirms(&fit, inquiry, &grid, &statement.model);
         i++) {
        statement = round_layout(&fit, &grid, given, inquiry->problem);
    }
    const bool lacks_map = stated->map_cols == 0 && !find_map(inquiry, &grid, &statement.layout) &&
                           has_bounds(inquiry, &grid) && fit.is_exact;
    obey_given(&statement.layout, given, stated);
    Finding finding = spell(&statement, given);
    const bool ends_unmapped =
        stated->map_cols == 0 && statement.layout.map_cols == 0 &&
        ((grid.ends[0][0] && grid.ends[0][1]) || (grid.ends[1][0] && grid.ends[1][1]));
    finding.remark = ends_unmapped
                         ? "Its cells end, but beyond them it neither gives no cell nor clamps, so "
                           "no map was inferred. If it has one, give --map COLSxROWS."
                         : remark_on(&statement, &fit);
    return lacks_map ? ask_for_map(&finding, &grid) : finding;
}

static Finding find(const Problem *problem, const Flags *given, double quantum, Subject *subject) {
    g_auto(Inquiry) inquiry = inquiry_new(problem, quantum, subject);
    const Finding finding = find_layout(&inquiry, given);
    return inquiry.failure ? (Finding){.failure = inquiry.failure} : finding;
}

const KernelFinder HEX_FINDER = {find, (const char *const[]){"origin", "pitch", NULL}};
