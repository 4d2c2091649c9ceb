#include "kernels/kernels.h"

#include "kernels/circle/circle.h"
#include "kernels/hex/hex.h"
#include "kernels/swept/swept.h"

const Kernel *const KERNELS[] = {&HEX_KERNEL, &CIRCLE_KERNEL, &SWEPT_KERNEL, NULL};
