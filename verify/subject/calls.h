/* How a kernel's functions are called: the library's, and the batch function of a user's.
 * `outputs` are the arrays of a batch call, as output_count and output_size describe them.
 * No number is converted on the way, since a subnormal might be flushed. */
#ifndef HEXHIT_SUBJECT_CALLS_H
#define HEXHIT_SUBJECT_CALLS_H

#include "model/problem.h"

#include <hexhit/hexhit.h>

typedef struct KernelCalls {
    hexhit_kernel library_kernel;

    /* Fills the layout for the library, if the kernel has one. NULL if it has none. */
    hexhit_status (*prepare)(const Problem *problem, hexhit_layout *layout);

    void (*batch)(const hexhit_impl *impl, const hexhit_layout *layout, const Inputs *inputs,
                  void *const outputs[]);

    /* The library's plain call for the first input, which is `exact`. */
    Answer (*single)(const hexhit_layout *layout, const Inputs *inputs);

    /* For inputs that share the columns before x_column with the first of `shared`: writes the
     * indices of the hits, and returns their count. NULL if the kernel has no such call. */
    size_t (*list)(const hexhit_impl *impl, const Inputs *shared, const Inputs *inputs,
                   uint32_t *indices);

    /* Turns the library's answers into the problem's conventions. May be NULL. */
    void (*apply_conventions)(const Problem *problem, Answers *answers, size_t count);

    /* Calls a function of the signature of FUNCTION_batch, in the inputs' precision. */
    void (*user_batch)(void (*function)(void), const Inputs *inputs, void *const outputs[]);
} KernelCalls;

#endif
