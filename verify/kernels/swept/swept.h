/* The kernel `swept`: whether two moving circles touch during a step. On a lattice, it is B's start
 * that varies. */
#ifndef HEXHIT_KERNELS_SWEPT_SWEPT_H
#define HEXHIT_KERNELS_SWEPT_SWEPT_H

#include "model/problem.h"

/* The columns of one circle, and where those of each circle start. */
enum { MOVER_X, MOVER_Y, MOVER_R, MOVER_DX, MOVER_DY, MOVER_INPUTS };
enum { MOVER_A = 0, MOVER_B = MOVER_INPUTS, SWEPT_INPUTS = 2 * MOVER_INPUTS };

extern const Kernel SWEPT_KERNEL;

/* Circle A starts at zero, and B is at rest. */
Problem swept_problem(const Precision *precision, double a_radius, Vector2 move, double b_radius);

/* The problem that no flag changes. Its motion has ties on whole pixels. */
Problem usual_swept_problem(const Precision *precision);

/* A pair as B sees it: A sets out from zero and moves by `move`, and B rests at `target`. */
typedef struct {
    Vector2 target, move;
    double reach; /* the radius sum */
} Flight;

static inline Flight flight_of(const Input *pair) {
    const double *a = pair->values + MOVER_A;
    const double *b = pair->values + MOVER_B;
    return (Flight){{b[MOVER_X] - a[MOVER_X], b[MOVER_Y] - a[MOVER_Y]},
                    {a[MOVER_DX] - b[MOVER_DX], a[MOVER_DY] - b[MOVER_DY]},
                    a[MOVER_R] + b[MOVER_R]};
}

/* The time of the closest approach, if the motion had no start and no end. 0 at rest. */
static inline double unclamped_time(Flight flight) {
    const double squared_speed = dot(flight.move, flight.move);
    return squared_speed > 0 ? dot(flight.target, flight.move) / squared_speed : 0;
}

static inline double closest_time(Flight flight) {
    return fmin(fmax(unclamped_time(flight), 0), 1);
}

/* From A's centre to B's. */
static inline Vector2 offset_at(Flight flight, double time) {
    return (Vector2){flight.target.x - time * flight.move.x,
                     flight.target.y - time * flight.move.y};
}

static inline double distance_at(Flight flight, double time) {
    return vector_length(offset_at(flight, time));
}

/* The most by which the discriminant of the usual quadratic can mistake the squared radius sum, in
 * a type of so many digits. It subtracts two terms that grow with the square of the distance. */
static inline double discriminant_error(Flight flight, int digits) {
    return ldexp(12 * dot(flight.target, flight.target), -digits);
}

/* The parts of its descriptor. */
extern const struct KernelOracle SWEPT_ORACLE;
extern const struct KernelBattery SWEPT_BATTERY;
extern const struct KernelGate SWEPT_GATE;
extern const struct KernelFlags SWEPT_FLAGS;
extern const struct KernelCalls SWEPT_CALLS;
extern const struct KernelPlot SWEPT_PLOT;
extern const struct KernelCauses SWEPT_CAUSES;

/* For its gate: see KernelGate. */
Problem swept_margin_probe(const Precision *precision, uint64_t index);

#endif
