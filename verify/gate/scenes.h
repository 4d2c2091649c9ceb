/* Checks of the calls that answer for a whole scene at once, in the kernels that have one. */
#ifndef HEXHIT_GATE_SCENES_H
#define HEXHIT_GATE_SCENES_H

#include "sweep/run.h"

/* A blank SceneCheck for each exact built-in that can run here: for those of these names, unless
 * that is NULL. */
GArray *scene_checks_new(const Kernel *kernel, const char *const names[]);

/* Appends the checks of those built-ins. */
void check_scene_calls(Run *run, const char *const names[]);

#endif
