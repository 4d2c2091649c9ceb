#ifndef HEXHIT_KERNELS_KERNELS_H
#define HEXHIT_KERNELS_KERNELS_H

#include "model/kernel.h"

/* The list ends in NULL. */
extern const Kernel *const KERNELS[];

#endif
