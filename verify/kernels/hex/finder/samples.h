/* The points that the code was asked about while its layout is found, with its answers. */
#ifndef HEXHIT_KERNELS_HEX_FINDER_SAMPLES_H
#define HEXHIT_KERNELS_HEX_FINDER_SAMPLES_H

#include "kernels/hex/hex.h"
#include "model/rng.h"
#include "subject/subject.h"

/* Greater numbers are taken for nonsense. Sums of a few stay within int32_t. */
enum { GREATEST_NAME = 1 << 27 };

/* The ways in which a map's sides can face: each number of a name, their sum and their difference,
 * and then the opposites. */
enum { NAME_DIRECTIONS = 8 };

static inline int64_t name_along(Answer name, int direction) {
    const int64_t col = name.col;
    const int64_t along[] = {col, name.row, col + name.row, col - name.row};
    return direction < 4 ? along[direction] : -along[direction - 4];
}

typedef struct {
    Vector2 point; /* as judged */
    Answer got;
} Sample;

/* A view, which lasts until the next question. */
typedef struct {
    const Sample *first, *end;
} Samples;

/* The names from `least` to `most`, in each of an answer's two numbers. */
typedef struct {
    Answer least, most;
} NameBox;

typedef struct {
    const Problem *problem;
    Subject *subject;
    double quantum; /* 0 for any number */
    Rng rng;
    GArray *samples;
    size_t answered;     /* the samples after these are still to be asked about */
    const char *failure; /* why the code gave no answers; after which it is asked no more */

    /* What the code does far out. */
    bool says_outside;
    Answer outside; /* its word for no cell, such as (-1, -1) */
    bool clamps;
    int64_t limits[NAME_DIRECTIONS]; /* how far its answers go; INT64_MAX where they do not stop */
} Inquiry;

Inquiry inquiry_new(const Problem *problem, double quantum, Subject *subject);
void inquiry_clear(Inquiry *inquiry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inquiry, inquiry_clear)

/* The nearest point that the code can be asked about. */
Vector2 inquiry_snap(const Inquiry *inquiry, Vector2 point);

void inquiry_add(Inquiry *inquiry, Vector2 point);

/* Asks about the points that were added, in one batch. Returns them, or none after a failure. */
Samples inquiry_ask(Inquiry *inquiry);

Samples inquiry_all(const Inquiry *inquiry);

bool is_outside_answer(const Inquiry *inquiry, Answer got);

/* Whether the answer says where the point is: it is a cell, and was not clamped. */
bool is_telling_answer(const Inquiry *inquiry, Answer got);

static inline bool name_box_holds(NameBox box, Answer name) {
    return name.col >= box.least.col && name.col <= box.most.col && name.row >= box.least.row &&
           name.row <= box.most.row;
}

static inline NameBox name_box_with(NameBox box, Answer name) {
    return (NameBox){cell_answer(MIN(box.least.col, name.col), MIN(box.least.row, name.row)),
                     cell_answer(MAX(box.most.col, name.col), MAX(box.most.row, name.row))};
}

static inline Answer random_name(Rng *rng, NameBox box) {
    const int32_t col = rng_int(rng, box.least.col, box.most.col);
    return cell_answer(col, rng_int(rng, box.least.row, box.most.row));
}

#endif
