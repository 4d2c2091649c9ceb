/* Subjects that run the user's code, always in other processes. */
#ifndef HEXHIT_SUBJECT_USER_CODE_H
#define HEXHIT_SUBJECT_USER_CODE_H

#include "subject/subject.h"

/* The user's FILE[:FUNCTION], as --impl names it. Its texts are interned. */
typedef struct {
    const struct Language *language; /* subject/language.h */
    const char *path;
    const char *function;   /* the kernel's usual one, unless another was named */
    const char *expression; /* of --expr, which takes the function's place; or NULL */
} Source;

/* Whether the value of --impl is meant as a file, and not as the name of a built-in. */
bool names_source(const char *text);

/* Fails if the text names no readable file of a known language. */
bool source_parse(const char *text, const Kernel *kernel, Source *source, GError **error);

/* Whether --expr and --cflags bear on it, and whether the benchmark can time it. */
bool source_takes_expression(const Source *source);
bool source_takes_cflags(const Source *source);
bool source_can_be_timed(const Source *source);

typedef struct {
    double timeout;     /* seconds without progress that count as a hang */
    int threads;        /* above every thread number that a subject will be asked under */
    const char *cflags; /* or NULL */
    const char *prefix; /* of a command's answers; or NULL */
    const char *size;   /* of --size, to suggest where a call needs one; or NULL */
} UserCodeOptions;

/* Neither fails: code that cannot be built or started says why when it is asked. Each copies what
 * it keeps, and adds the fingerprint to the info. */

/* A function in a file, with a worker process for each thread. */
Subject *worker_subject_open(const Problem *problem, const Source *source, SubjectInfo info,
                             const UserCodeOptions *options);

/* A shell command, which is run anew for each batch. */
Subject *exec_subject_open(const Problem *problem, const char *command, SubjectInfo info,
                           const UserCodeOptions *options);

/* For a worker subject that can be timed. The first has that thread's worker keep these inputs, in
 * arrays that are placed as by staggered_arrays, and answer them all in one call. It returns the
 * batch's number, or -1, and finds a failing input itself. The second has the worker make that call
 * so many times, at the cost of one short message each way. Threads may call the second at once.
 * After either fails, call neither again. */
int worker_subject_load(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                        SubjectError *error);
bool worker_subject_repeat(Subject *subject, int thread, int batch, uint64_t times,
                           SubjectError *error);

/* The program starts copies of itself to supervise and to hold the user's code, so main must call
 * this first. Returns true if this process was such a copy, and main is then to return 0. */
bool run_subprocess_role(int argc, char **argv, const Kernel *const kernels[]);

#endif
