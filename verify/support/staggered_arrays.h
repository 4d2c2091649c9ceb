/* Arrays for timing, placed so that no run has luckier addresses than another. */
#ifndef HEXHIT_SUPPORT_STAGGERED_ARRAYS_H
#define HEXHIT_SUPPORT_STAGGERED_ARRAYS_H

#include <stddef.h>

/* Sets `input_count` arrays and then `output_count`, of `bytes` each, in one block on huge pages
 * where they are granted. Returns the block, for free(), or NULL if there is no memory. */
void *staggered_arrays(size_t bytes, int input_count, void *inputs[], int output_count,
                       void *outputs[]);

#endif
