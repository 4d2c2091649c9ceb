/* What a misspelt word was meant to be. */
#ifndef HEXHIT_SUPPORT_SPELLING_H
#define HEXHIT_SUPPORT_SPELLING_H

/* The first of the names that takes the fewest edits. Their list ends in NULL, and is not empty. */
const char *nearest_name(const char *word, const char *const names[]);

#endif
