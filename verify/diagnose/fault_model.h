/* A model says what faulty code would answer. Its constants are fitted to the answers seen. */
#ifndef HEXHIT_DIAGNOSE_FAULT_MODEL_H
#define HEXHIT_DIAGNOSE_FAULT_MODEL_H

#include "diagnose/constraints.h"

enum { MAX_CONSTANTS = 6 };

typedef struct FaultModel FaultModel;

struct FaultModel {
    /* How far the point is from where such code answers `got`; negative if it does so there.
     * Fitting needs it to be close to convex in the constants. */
    double (*excess)(const FaultModel *self, Input point, Answer got);

    /* Gives each free constant a round value that still fits, by model_try and model_round. */
    void (*settle)(FaultModel *self, Constraints *constraints);

    double constants[MAX_CONSTANTS];
    double spread[MAX_CONSTANTS];      /* how far off each constant may be; 0 once it is fixed */
    const void *rule;                  /* its row in the kernel's table */
    unsigned variant;                  /* which one, if that row stands for a family */
    double parameters[PARAMETER_ROOM]; /* as in a problem: those that the code is taken to follow */
    bool has_linked_constants;         /* one follows from another */
    bool is_one_of_several;            /* others of its kind explain the constraints as well */
};

/* Moves the free constants to where every constraint is explained. False if there is no such place.
 */
bool model_fit(FaultModel *model, Constraints *constraints);

/* Fixes a free constant at this value, if the constraints allow. True if the constant is now fixed.
 */
bool model_try(FaultModel *model, Constraints *constraints, int constant, double value);

/* A constant may be round in another measure: it is offset + unit * (a round number). */
typedef struct {
    double unit, offset;
} Measure;

/* Fixes a free constant at the value of fewest digits, in any of the measures. */
void model_round(FaultModel *model, Constraints *constraints, int constant,
                 const Measure measures[], size_t count);

/* False if no model could rest on enough wrong answers, so that none is worth fitting. */
bool model_is_possible(const Constraints *constraints);

/* Settles a fitted model, and tests it on answers that it has not met, along its own boundaries.
 * True if it holds, and rests on more wrong answers than chance would explain. */
bool model_survives(FaultModel *model, Constraints *constraints);

#endif
