/* The descriptor of a language. Each is in languages/NAME/ with its harness, which calls the user's
 * function, and has a line in languages/languages.c. */
#ifndef HEXHIT_SUBJECT_LANGUAGE_H
#define HEXHIT_SUBJECT_LANGUAGE_H

#include "subject/signature/call.h"
#include "subject/user_code.h"
#include "support/descriptors.h"
#include "support/error.h"
#include "support/launch.h"

/* What a worker is to call. */
typedef struct {
    const Kernel *kernel;
    const Precision *precision;
    const Source *source;
    const char *cflags; /* or NULL */

    /* What gives the answer, with the file's names and the inputs in scope. While it is NULL, the
     * worker is to describe the file instead. */
    const char *expression;
    const char *instance; /* evaluated once, and known to it as INSTANCE_NAME; or NULL */
    bool answers_in_xz;   /* of a cell with three numbers, the last is the row */
} UserFunction;

typedef struct Language {
    const char *extensions[8]; /* the list ends in NULL */
    int usual_extensions;      /* so many of the first are named in messages */
    bool is_library;           /* a version may follow its extension, and no FUNCTION may */
    bool takes_cflags;
    bool can_be_timed; /* its worker meets the requests for timing too */

    const char *real_suffix; /* makes a whole literal a real one, where that is needed; or NULL */
    const char *f32_suffix;  /* likewise makes any other literal a float */

    /* NULL if a worker describes the file. The errors here read on from the name of that file. */
    bool (*describe)(const UserFunction *function, Description *description, GError **error);

    /* Once for each expression, makes the file that its workers find at PAYLOAD_PATH. NULL if there
     * is nothing to build. */
    bool (*build)(const UserFunction *function, int *payload_fd, GError **error);

    /* Adds the command that starts a worker, which then follows protocol.h. */
    void (*command)(const UserFunction *function, Launch *launch);

    const char *advice; /* for when that command cannot be run; or NULL */
} Language;

/* The list ends in NULL. */
extern const Language *const LANGUAGES[];

/* Adds what a harness needs to know besides the file: FUNCTION, the kernel's usual function, the
 * inputs' names with commas between, the bytes in a number, "cell" or "hit", the cell_fields of
 * signature/names.h, the instance, and the expression. The last two are empty where they are NULL.
 */
void add_harness_arguments(const UserFunction *function, Launch *launch);

#endif
