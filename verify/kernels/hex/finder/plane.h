/* Least squares for points against the two numbers of their cells. */
#ifndef HEXHIT_KERNELS_HEX_FINDER_PLANE_H
#define HEXHIT_KERNELS_HEX_FINDER_PLANE_H

#include "model/geometry.h"

#include <glib.h>

typedef struct {
    Vector2 cell, point;
} PlacedCell;

/* point = mean.point + (cell.x - mean.cell.x) by_first + (cell.y - mean.cell.y) by_second */
typedef struct {
    PlacedCell mean;
    Vector2 by_first, by_second;
    Vector2 cell_variance, point_variance;
    Vector2 covariance; /* of x with the first number, and of y with the second */
    Vector2 scatter;    /* the variance of the points about the plane */
    size_t count;
} Plane;

/* Of an array of PlacedCell. False if they are too few, or lie along one line. */
bool plane_fit(Plane *plane, const GArray *cells);

/* Likewise, and removes those that lie far from the plane of the others. */
bool plane_fit_trimmed(Plane *plane, GArray *cells);

Vector2 plane_point(const Plane *plane, Vector2 cell);

#endif
