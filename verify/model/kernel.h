/* The descriptor of a kernel. All that is particular to one is reached through it, and lives in
 * kernels/NAME/. Each part is declared by the folder that uses it. */
#ifndef HEXHIT_MODEL_KERNEL_H
#define HEXHIT_MODEL_KERNEL_H

#include "model/answer.h"
#include "model/input.h"

typedef struct Problem Problem;

typedef struct {
    const char *name;
    const char *function; /* what the user's function is called, unless they say otherwise */

    int input_count;
    const char *input_names[MAX_INPUTS];
    int x_column;            /* that of a lattice's x. Its y follows */
    unsigned radius_columns; /* a bit for each input that must not be negative */
    const char *input_form;  /* an input in words: each $ stands for the next value */
    AnswerType answer_type;
    const char *since; /* the first version that had it */

    /* The length of which the default tolerance excuses at most 1/32; or 0 for no such cap. */
    double (*shape_size)(const Problem *problem, const Input *input);

    /* M in the bounds of hexhit.h. */
    double (*bound_magnitude)(const Problem *problem, const Input *input);
    const char *bound_terms; /* says in lines of text what the promises' letters stand for */

    /* The length over which answers change. */
    double (*feature_size)(const Problem *problem);

    const struct KernelOracle *oracle;   /* model/oracle.h */
    const struct KernelBattery *battery; /* model/battery.h */
    const struct KernelGate *gate;       /* model/gate_plan.h */
    const struct KernelFlags *flags;     /* model/kernel_flags.h */
    const struct KernelCalls *calls;     /* subject/calls.h */
    const struct KernelPlot *plot;       /* sweep/plot_bins.h */
    const struct KernelCauses *causes;   /* diagnose/hypotheses.h */
    const struct KernelFinder *finder;   /* diagnose/finder.h; NULL if all must be stated */
} Kernel;

/* `kernels` ends in NULL. NULL if none has that name. */
static inline const Kernel *kernel_find(const Kernel *const kernels[], const char *name) {
    while (*kernels && !g_str_equal((*kernels)->name, name)) {
        kernels++;
    }
    return *kernels;
}

#endif
