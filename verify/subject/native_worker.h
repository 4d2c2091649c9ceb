/* The worker for compiled code: a copy of this program that loads a shared library.
 *
 * The library exports the batch function. If that is a harness around a function of one input, it
 * exports `double hexhit_bad_cell[2]` too, where it leaves a cell that is not whole. */
#ifndef HEXHIT_SUBJECT_NATIVE_WORKER_H
#define HEXHIT_SUBJECT_NATIVE_WORKER_H

#include "subject/language.h"

#define NATIVE_WORKER_ROLE "hexhit-worker"

/* An interned name: FUNCTION_batch, and then the precision's name unless that is f32. */
const char *batch_function_name(const Kernel *kernel, const Precision *precision);

/* A language's `command`. The library is what the language built, or else the user's file. */
void native_worker_command(const UserFunction *function, Launch *launch);

/* Returns when the channel closes, or after a complaint. */
void run_native_worker(const Kernel *kernel, const Precision *precision, const char *path);

#endif
