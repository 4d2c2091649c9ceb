/* The sections and keys of a project file, which know nothing of what a key means. Texts are
 * interned, and valid UTF-8.
 *
 * GKeyFile would not do: it has no line numbers, and lets a repeated key or section win in silence.
 */
#ifndef HEXHIT_IMPORT_PROJECT_FILE_H
#define HEXHIT_IMPORT_PROJECT_FILE_H

#include "support/error.h"

enum { MAX_PROJECT_BYTES = 1 << 20, MAX_SECTIONS = 1000, MAX_SECTION_NAME = 100 };

typedef struct {
    const char *key;  /* as plain_word gives it */
    const char *rest; /* all that follows the "=", less the spaces around it */
    size_t line;
} Entry;

typedef struct {
    const char *name; /* no other has it, in any letter case */
    size_t line;
    GArray *entries;
} Section;

/* A new array of one Section or more; or NULL. An error begins with the path, and the line if it
 * has one. */
GArray *project_file_read(const char *path, GError **error);

/* The value, without its comment and the quotes around it. In code, ";" and "#" may mean something,
 * so only a "#" between spaces begins a comment. NULL if it is empty or in doubt. */
const char *entry_value(const Entry *entry, bool is_code, GError **error);

/* In lower case, and with "-" for a "_" or a space between letters. */
const char *plain_word(const char *text);

#endif
