#ifndef HEXHIT_MODEL_GEOMETRY_H
#define HEXHIT_MODEL_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vector2;

static inline double dot(Vector2 a, Vector2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double cross(Vector2 a, Vector2 b) {
    return a.x * b.y - a.y * b.x;
}

/* Unlike hypot, it has the same bits on every CPU. */
static inline double vector_length(Vector2 vector) {
    return sqrt(dot(vector, vector));
}

typedef struct {
    Vector2 least, most;
} Box;

static inline bool box_holds(Box box, Vector2 point) {
    return point.x >= box.least.x && point.x <= box.most.x && point.y >= box.least.y &&
           point.y <= box.most.y;
}

#endif
