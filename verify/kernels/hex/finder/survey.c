/* Nothing is known of the size or the place of the cells, so each power of two is searched. */
#include "kernels/hex/finder/finder.h"

enum {
    FAR_POINTS = 256,
    SCAN_POINTS = 48, /* for each power of two */
    LEAST_SCAN = -10,
    SCAN_OCTAVES = 28,
    PATCH_POINTS = 768,
    MOST_JUMPS = 3,
    FEW_CELLS = 64,

    /* The patch is sought around this name, clear of the negative ones at which much code errs. */
    WANTED_NAME = 8
};

typedef struct {
    int least, most; /* powers of two */
    int points;      /* for each */
} Search;

/* Code with no bounds needs only the first, which stays within the battery's usual range. The last
 * finds a map of 50 pixels anywhere on a screen. */
static const Search SEARCHES[] = {{-6, 16, 64}, {0, 16, 1024}, {17, 24, 1024}, {6, 12, 16384}};

static Vector2 around(Inquiry *inquiry, Vector2 middle, double least, double most) {
    const Vector2 way = rng_direction(&inquiry->rng);
    const double distance = sqrt(rng_uniform(&inquiry->rng, least * least, most * most));
    return (Vector2){middle.x + distance * way.x, middle.y + distance * way.y};
}

static int64_t names_apart(Answer a, Answer b) {
    return MAX(llabs((int64_t)a.col - b.col), llabs((int64_t)a.row - b.row));
}

static int64_t from_wanted(Answer name) {
    return names_apart(name, cell_answer(WANTED_NAME, WANTED_NAME));
}

/* A screen has positive coordinates. */
static void add_search(Inquiry *inquiry, Search search) {
    const Vector2 middle = inquiry->problem->origin;
    for (int power = search.least; power <= search.most; power++) {
        const double reach = ldexp(1, power);
        for (int i = 0; reach >= inquiry->quantum && i < search.points; i++) {
            const double x = rng_uniform(&inquiry->rng, i % 2 ? 0 : -reach, reach);
            const double y = rng_uniform(&inquiry->rng, i % 2 ? 0 : -reach, reach);
            inquiry_add(inquiry, (Vector2){middle.x + x, middle.y + y});
        }
    }
}

/* Far from a map that clamps, no corner gets half of the directions. */
static void find_outside_answer(Inquiry *inquiry, Samples far) {
    inquiry->says_outside = false;
    inquiry->outside = cell_answer(NO_CELL, NO_CELL);
    for (const Sample *sample = far.first; sample < far.end; sample++) {
        size_t alike = 0;
        for (const Sample *other = far.first; other < far.end; other++) {
            alike += answers_equal(other->got, sample->got);
        }
        const double share = answers_equal(sample->got, cell_answer(-1, -1)) ? 0.4 : 0.6;
        if ((double)alike >= FAR_POINTS * (sample->got.col == NO_CELL ? 0.2 : share)) {
            inquiry->says_outside = true;
            inquiry->outside = sample->got;
            return;
        }
    }
}

/* Answers that go no farther at four times the distance have stopped. */
static void find_limits(Inquiry *inquiry, Samples far) {
    inquiry->clamps = false;
    for (int way = 0; way < NAME_DIRECTIONS; way++) {
        int64_t most[2] = {INT64_MIN, INT64_MIN};
        for (const Sample *sample = far.first; sample < far.end; sample++) {
            if (!is_outside_answer(inquiry, sample->got)) {
                int64_t *own = &most[(sample - far.first) % 2];
                *own = MAX(*own, name_along(sample->got, way));
            }
        }
        const bool stops = most[0] == most[1] && most[0] > INT64_MIN;
        inquiry->limits[way] = stops ? most[0] : INT64_MAX;
        inquiry->clamps |= stops;
    }
    /* The rim of a map in doubled coordinates is two numbers deep. */
    const Samples all = inquiry_all(inquiry);
    bool is_doubled = true;
    for (const Sample *sample = all.first; is_doubled && sample < all.end; sample++) {
        is_doubled = is_outside_answer(inquiry, sample->got) || name_along(sample->got, 2) % 2 == 0;
    }
    for (int way = 0; is_doubled && way < NAME_DIRECTIONS; way++) {
        inquiry->limits[way] -= way % 4 < 2;
    }
}

/* Asks far out, and about any points that were added. Returns whether it went past a few cells. */
static bool look_far(Inquiry *inquiry, double reach) {
    for (int i = 0; i < FAR_POINTS; i++) {
        const double radius = i % 2 ? reach : reach / 4;
        inquiry_add(inquiry, around(inquiry, inquiry->problem->origin, 0.75 * radius, radius));
    }
    const Samples asked = inquiry_ask(inquiry);
    if (asked.end - asked.first < FAR_POINTS) {
        return true;
    }
    const Samples far = {asked.end - FAR_POINTS, asked.end};
    find_outside_answer(inquiry, far);
    find_limits(inquiry, far);
    bool has_telling = false;
    for (const Sample *sample = far.first; sample < far.end; sample++) {
        if (is_telling_answer(inquiry, sample->got) && from_wanted(sample->got) > FEW_CELLS) {
            return true;
        }
        has_telling |= is_telling_answer(inquiry, sample->got);
    }
    return !has_telling;
}

static void search(Inquiry *inquiry, Search scales) {
    add_search(inquiry, scales);
    const double reach = ldexp(1, MAX(scales.most, SEARCHES[0].most));
    if (!look_far(inquiry, reach)) {
        look_far(inquiry, FEW_CELLS * reach);
    }
}

/* Where names repeat, as on a map that wraps around, the map itself is taken to be the nearest
 * place with positive coordinates. */
static int64_t remoteness(const Inquiry *inquiry, const Sample *sample) {
    const Vector2 middle = inquiry->problem->origin;
    const double distance = fabs(sample->point.x - middle.x) + fabs(sample->point.y - middle.y);
    return from_wanted(sample->got) + 2 * (int64_t)ilogb(distance + 0x1p-10) +
           (sample->point.x < middle.x || sample->point.y < middle.y ? WANTED_NAME / 2 : 0);
}

static bool choose_anchor(const Inquiry *inquiry, Sample *anchor) {
    const Samples all = inquiry_all(inquiry);
    bool found = false;
    for (const Sample *sample = all.first; sample < all.end; sample++) {
        if (is_telling_answer(inquiry, sample->got) &&
            (!found || remoteness(inquiry, sample) < remoteness(inquiry, anchor))) {
            *anchor = *sample;
            found = true;
        }
    }
    return found;
}

static void add_telling(const Inquiry *inquiry, Samples samples, GArray *cells) {
    for (const Sample *sample = samples.first; sample < samples.end; sample++) {
        if (is_telling_answer(inquiry, sample->got)) {
            g_array_append_vals(
                cells, &(PlacedCell){{sample->got.col, sample->got.row}, sample->point}, 1);
        }
    }
}

static Samples scan_around(Inquiry *inquiry, Vector2 middle) {
    for (int i = 0; i < SCAN_OCTAVES * SCAN_POINTS; i++) {
        const double reach = ldexp(1, LEAST_SCAN + i / SCAN_POINTS);
        inquiry_add(inquiry, around(inquiry, middle, reach / 2, reach));
    }
    return inquiry_ask(inquiry);
}

/* With a far origin or small cells, the search has met no small name. A plane says where they are.
 */
static void approach_wanted(Inquiry *inquiry, Sample *anchor) {
    for (int jump = 0; jump < MOST_JUMPS && from_wanted(anchor->got) > 2 * WANTED_NAME; jump++) {
        g_autoptr(GArray) cells = g_array_new(false, false, sizeof(PlacedCell));
        add_telling(inquiry, inquiry_all(inquiry), cells);
        Plane plane;
        scan_around(inquiry, plane_fit_trimmed(&plane, cells)
                                 ? plane_point(&plane, (Vector2){WANTED_NAME, WANTED_NAME})
                                 : anchor->point);
        choose_anchor(inquiry, anchor);
    }
}

/* The distance at which under one in `odds` of the points are still beside the anchor's cell. */
static double patch_reach(Inquiry *inquiry, Sample anchor, size_t odds) {
    const Samples scan = scan_around(inquiry, anchor.point);
    int power = LEAST_SCAN;
    for (const Sample *ring = scan.first; scan.end - ring >= SCAN_POINTS; ring += SCAN_POINTS) {
        size_t telling = 0;
        size_t near = 0;
        for (const Sample *sample = ring; sample < ring + SCAN_POINTS; sample++) {
            telling += is_telling_answer(inquiry, sample->got);
            near += is_telling_answer(inquiry, sample->got) &&
                    names_apart(sample->got, anchor.got) <= 2;
        }
        if (telling < 3 || odds * near < telling) {
            break;
        }
        power++;
    }
    return ldexp(1, power);
}

bool find_anchor(Inquiry *inquiry, Sample *anchor) {
    for (size_t i = 0; i == 0 || !choose_anchor(inquiry, anchor); i++) {
        if (i == G_N_ELEMENTS(SEARCHES) || inquiry->failure) {
            return false;
        }
        search(inquiry, SEARCHES[i]);
    }
    approach_wanted(inquiry, anchor);
    return true;
}

static void add_disc(Inquiry *inquiry, Vector2 middle, double reach, int count, GArray *patch) {
    for (int i = 0; i < count; i++) {
        inquiry_add(inquiry, around(inquiry, middle, 0, reach));
    }
    add_telling(inquiry, inquiry_ask(inquiry), patch);
}

void survey_mixed_patch(Inquiry *inquiry, Sample anchor, GArray *patch) {
    const double reach = patch_reach(inquiry, anchor, SCAN_POINTS / 2);
    add_disc(inquiry, anchor.point, reach, 8 * PATCH_POINTS, g_array_set_size(patch, 0));
}

bool survey_patch(Inquiry *inquiry, Sample anchor, GArray *patch) {
    const double reach = patch_reach(inquiry, anchor, 3);
    /* A small map may fill little of the disc. */
    for (int count = PATCH_POINTS; patch->len < PATCH_POINTS / 8 && count <= 16 * PATCH_POINTS;
         count *= 4) {
        add_disc(inquiry, anchor.point, reach, count, patch);
    }
    Plane plane;
    if (!plane_fit_trimmed(&plane, patch)) {
        return false;
    }
    /* Again by names, since a disc may hold few rows of stretched cells, or few cells of a map. */
    const Vector2 half = {fmin(1 + 3 * sqrt(plane.cell_variance.x), WANTED_NAME - 2),
                          fmin(1 + 3 * sqrt(plane.cell_variance.y), WANTED_NAME - 2)};
    for (int i = 0; i < PATCH_POINTS; i++) {
        const double col = plane.mean.cell.x + rng_uniform(&inquiry->rng, -half.x, half.x);
        const double row = plane.mean.cell.y + rng_uniform(&inquiry->rng, -half.y, half.y);
        inquiry_add(inquiry, plane_point(&plane, (Vector2){col, row}));
    }
    add_telling(inquiry, inquiry_ask(inquiry), g_array_set_size(patch, 0));
    return plane_fit_trimmed(&plane, patch);
}
