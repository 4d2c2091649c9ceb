#include "support/staggered_arrays.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, PAGE = 4096, HUGE_PAGE = 1 << 21 };

/* Up to so many arrays, the offsets do not depend on how many there are. */
enum { USUAL_INPUTS = 6, USUAL_OUTPUTS = 2 };

static size_t round_up(size_t size, size_t step) {
    return (size + step - 1) / step * step;
}

void *staggered_arrays(size_t bytes, int input_count, void *inputs[], int output_count,
                       void *outputs[]) {
    const size_t stride = round_up(bytes, PAGE) + PAGE;
    const size_t size = round_up((size_t)(input_count + output_count) * stride, HUGE_PAGE);
    char *block = aligned_alloc(HUGE_PAGE, size);
    if (!block) {
        return NULL;
    }
    /* On huge pages, where they are granted, the cache sets are the same from run to run. */
    madvise(block, size, MADV_HUGEPAGE);

    /* A load waits for an earlier store whose address agrees in its low 12 bits. So each array
     * starts at its own offset in a page, with the outputs just behind the inputs. */
    const int input_offsets = MAX(input_count, USUAL_INPUTS);
    const int offsets = input_offsets + MAX(output_count, USUAL_OUTPUTS);
    const int stagger = PAGE / offsets / CACHE_LINE * CACHE_LINE;
    char *page = block;
    for (int i = 0; i < input_count; i++, page += stride) {
        inputs[i] = page + i * stagger;
    }
    for (int i = 0; i < output_count; i++, page += stride) {
        outputs[i] = page + (input_offsets + i) * stagger;
    }
    return block;
}
