#include "kernels/hex/finder/plane.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_CELLS = 24, TRIMMINGS = 3 };

/* Within a hexagon or a rhombus, no squared distance from the centre is 6 times the median one. */
#define OUTLIER_RATIO 12

Vector2 plane_point(const Plane *plane, Vector2 cell) {
    const double first = cell.x - plane->mean.cell.x;
    const double second = cell.y - plane->mean.cell.y;
    return (Vector2){plane->mean.point.x + first * plane->by_first.x + second * plane->by_second.x,
                     plane->mean.point.y + first * plane->by_first.y + second * plane->by_second.y};
}

static Vector2 squared_miss(const Plane *plane, const PlacedCell *placed) {
    const Vector2 centre = plane_point(plane, placed->cell);
    const Vector2 miss = {placed->point.x - centre.x, placed->point.y - centre.y};
    return (Vector2){miss.x * miss.x, miss.y * miss.y};
}

static void add_scaled(Vector2 *sum, Vector2 term, double factor) {
    *sum = (Vector2){sum->x + factor * term.x, sum->y + factor * term.y};
}

bool plane_fit(Plane *plane, const GArray *cells) {
    if (cells->len < LEAST_CELLS) {
        return false;
    }
    const PlacedCell *first = &g_array_index(cells, PlacedCell, 0);
    const PlacedCell *end = first + cells->len;
    const double share = 1.0 / cells->len;
    Plane found = {.count = cells->len};
    for (const PlacedCell *placed = first; placed < end; placed++) {
        add_scaled(&found.mean.cell, placed->cell, share);
        add_scaled(&found.mean.point, placed->point, share);
    }
    Vector2 with_first = {0, 0};
    Vector2 with_second = {0, 0};
    double mixed = 0;
    for (const PlacedCell *placed = first; placed < end; placed++) {
        PlacedCell own = *placed;
        add_scaled(&own.cell, found.mean.cell, -1);
        add_scaled(&own.point, found.mean.point, -1);
        add_scaled(&found.cell_variance,
                   (Vector2){own.cell.x * own.cell.x, own.cell.y * own.cell.y}, share);
        add_scaled(&found.point_variance,
                   (Vector2){own.point.x * own.point.x, own.point.y * own.point.y}, share);
        add_scaled(&with_first, own.point, share * own.cell.x);
        add_scaled(&with_second, own.point, share * own.cell.y);
        mixed += share * own.cell.x * own.cell.y;
    }
    const Vector2 variance = found.cell_variance;
    const double determinant = variance.x * variance.y - mixed * mixed;
    if (!(determinant > 0x1p-10 + 0x1p-20 * variance.x * variance.y)) {
        return false;
    }
    add_scaled(&found.by_first, with_first, variance.y / determinant);
    add_scaled(&found.by_first, with_second, -mixed / determinant);
    add_scaled(&found.by_second, with_second, variance.x / determinant);
    add_scaled(&found.by_second, with_first, -mixed / determinant);
    found.covariance = (Vector2){with_first.x, with_second.y};
    for (const PlacedCell *placed = first; placed < end; placed++) {
        add_scaled(&found.scatter, squared_miss(&found, placed), share);
    }
    *plane = found;
    return true;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each axis is measured by its own scatter, since cells may be stretched. */
static double relative_miss(const Plane *plane, const PlacedCell *placed) {
    const Vector2 miss = squared_miss(plane, placed);
    return miss.x * plane->scatter.y + miss.y * plane->scatter.x;
}

bool plane_fit_trimmed(Plane *plane, GArray *cells) {
    for (int pass = 0; pass < TRIMMINGS && plane_fit(plane, cells); pass++) {
        PlacedCell *placed = &g_array_index(cells, PlacedCell, 0);
        g_autofree double *misses = g_new(double, cells->len);
        for (size_t i = 0; i < cells->len; i++) {
            misses[i] = relative_miss(plane, &placed[i]);
        }
        qsort(misses, cells->len, sizeof *misses, compare_doubles);
        guint kept = 0;
        for (size_t i = 0; i < cells->len; i++) {
            if (relative_miss(plane, &placed[i]) <= OUTLIER_RATIO * misses[cells->len / 2]) {
                placed[kept++] = placed[i];
            }
        }
        g_array_set_size(cells, kept);
    }
    return plane_fit(plane, cells);
}
