/* Flags that give the inputs which a lattice does not vary. A list of them ends with zeros. */
#ifndef HEXHIT_KERNELS_FIXED_INPUTS_H
#define HEXHIT_KERNELS_FIXED_INPUTS_H

#include "model/kernel_flags.h"

typedef struct {
    const Flag *flag;
    int first_column, count;
} FixedInput;

/* These do the work of a KernelFlags. The problem that is read into holds the defaults. */
void fixed_inputs_read(const FixedInput list[], Flags *flags, bool is_replay, Problem *problem);
void fixed_inputs_append(const FixedInput list[], GString *command, const Problem *problem,
                         const Domain *domain);

/* The keys are the flags' names, with underscores. One number is not put in an array. */
struct json_t *fixed_inputs_json(const FixedInput list[], const Problem *problem);

#endif
