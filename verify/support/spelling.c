#include "support/spelling.h"

#include <glib.h>

enum { MOST_LETTERS = 40 };

/* An edit adds a letter, drops one, or swaps two neighbours. A wrong letter takes two edits, so
 * that a short name is not near to every short word. */
static size_t edit_distance(const char *a, const char *b) {
    const size_t rows = strnlen(a, MOST_LETTERS);
    const size_t columns = strnlen(b, MOST_LETTERS);
    size_t edits[MOST_LETTERS + 1][MOST_LETTERS + 1]; /* between the first i and j letters */
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t least = i && j ? MIN(edits[i - 1][j], edits[i][j - 1]) + 1 : i + j;
            if (i && j && a[i - 1] == b[j - 1]) {
                least = MIN(least, edits[i - 1][j - 1]);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = MIN(least, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = least;
        }
    }
    return edits[rows][columns];
}

/* As a share of both lengths, so that "function" is no nearer to "a" than to a longer name. */
static double unlikeness(const char *word, const char *name) {
    return (double)edit_distance(word, name) /
           (double)(strnlen(word, MOST_LETTERS) + strnlen(name, MOST_LETTERS));
}

const char *nearest_name(const char *word, const char *const names[]) {
    const char *nearest = names[0];
    for (const char *const *name = names; *name; name++) {
        nearest = unlikeness(word, *name) < unlikeness(word, nearest) ? *name : nearest;
    }
    return nearest;
}
