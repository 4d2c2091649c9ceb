#ifndef HEXHIT_MODEL_GEOMETRY_H
#define HEXHIT_MODEL_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Vector2;

typedef struct {
    Vector2 least, most;
} Box;

static inline bool box_holds(Box box, Vector2 point) {
    return point.x >= box.least.x && point.x <= box.most.x && point.y >= box.least.y &&
           point.y <= box.most.y;
}

#endif
