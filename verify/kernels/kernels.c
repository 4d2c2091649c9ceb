#include "kernels/kernels.h"

#include "kernels/circle/circle.h"
#include "kernels/hex/hex.h"

const Kernel *const KERNELS[] = {&HEX_KERNEL, &CIRCLE_KERNEL, NULL};
