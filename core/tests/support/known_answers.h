/* Reads known-answers/: edges, vertices and tangents whose answers come from exact arithmetic that
 * shares nothing with the library or the oracle. */
#ifndef HEXHIT_TESTS_KNOWN_ANSWERS_H
#define HEXHIT_TESTS_KNOWN_ANSWERS_H

#include <stdbool.h>
#include <stdint.h>

enum { KNOWN_HEX_ROWS = 488, KNOWN_CIRCLE_ROWS = 214, KNOWN_SWEPT_ROWS = 299 };
enum { KNOWN_HEX_F64_ROWS = 125, KNOWN_CIRCLE_F64_ROWS = 79 };

typedef struct {
    double size; /* 0 for a tile */
    double width, height, side, origin_x, origin_y;
    char coords[16];
    double point[2];
    float x, y; /* the point, rounded */
    int32_t col, row;
    bool flat, tie;
} known_hex;

typedef struct {
    double pair[6];
    float ax, ay, ar, bx, by, br; /* the pair, rounded */
    bool hit, tie;
} known_circle;

typedef struct {
    double pair[10]; /* floats, all */
    bool hit, tie;
    double time; /* of first contact, or -1 */
} known_swept;

/* These fail the running test unless the file has exactly that many rows. */
void read_known_hexes(known_hex rows[KNOWN_HEX_ROWS]);
void read_known_circles(known_circle rows[KNOWN_CIRCLE_ROWS]);
void read_known_swept(known_swept rows[KNOWN_SWEPT_ROWS]);

/* Doubles, from Python's fractions. Some rows hold subnormal floats. */
void read_known_hexes_f64(known_hex rows[KNOWN_HEX_F64_ROWS]);
void read_known_circles_f64(known_circle rows[KNOWN_CIRCLE_F64_ROWS]);

#endif
