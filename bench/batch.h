/* The one shape of call that is timed, whoever answers it. The peers and the counting build include
 * this, so it needs nothing of the verifier. */
#ifndef HEXHIT_BENCH_BATCH_H
#define HEXHIT_BENCH_BATCH_H

#include <hexhit/hexhit.h>

enum { BATCH_INPUTS = 10, BATCH_OUTPUTS = 2 };

/* A list call tests the first input's first shape against all the second shapes. It writes the
 * indices of the hits to this output, and their count to *list_length. */
enum { LIST_OUTPUT = 1 };

typedef void AnyFunction(void);

typedef struct {
    size_t n;
    const void *inputs[BATCH_INPUTS];
    void *outputs[BATCH_OUTPUTS];
    size_t *list_length;

    /* A search for all pairs writes at most `capacity` to the two outputs, and their whole count to
     * *list_length. */
    size_t capacity;
    void *workspace;

    /* For the library's calls that take them. */
    const hexhit_impl *impl;
    const hexhit_layout *layout;

    AnyFunction *loaded; /* what an EntryPoint calls */

    double peer_parameters[5]; /* a struct of the kernel's own */
} Batch;

typedef void BatchFunction(const Batch *batch);

/* One call for all the points, one for each point, and a list call. NULL if it is not offered. */
typedef struct {
    BatchFunction *whole, *single, *list;
} BatchCalls;

/* A function of a build that is loaded at run time, and the call that makes use of it. */
typedef struct {
    const char *symbol;
    BatchFunction *call;
} EntryPoint;

/* The batch's loaded function, with the type that the header gives this name. */
#define LOADED(batch, name) ((__typeof__(&(name)))(batch)->loaded)

#define SYMBOL_TEXT(name) #name
#define SYMBOL(name) SYMBOL_TEXT(name)

typedef struct {
    EntryPoint whole, single, list, whole_with;
} EntryPoints;

/* One kernel's calls into one build of the library. */
typedef struct {
    const hexhit_impl *(*find)(hexhit_kernel kernel, const char *name);
    BatchCalls plain; /* these are `exact` */
    BatchCalls with; /* by the batch's `impl`. One that fails writes nothing, and fails its check */
    EntryPoints entries;
} LibraryCalls;

#endif
