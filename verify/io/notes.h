#ifndef HEXHIT_IO_NOTES_H
#define HEXHIT_IO_NOTES_H

#include "io/json.h"

/* Sets "notes" in a check of the user's code: sentences on what its verdict does and does not say.
 */
void add_notes(json_t *entry);

#endif
