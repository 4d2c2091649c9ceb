/* What a project file asks for: a request for each section. */
#ifndef HEXHIT_OPTIONS_PROJECT_H
#define HEXHIT_OPTIONS_PROJECT_H

#include "options/request.h"

/* A key of a section, as the flag that it stands for. */
typedef struct {
    const Flag *flag;
    const char *text; /* "" for a switch that is on, and NULL for one that is off */
    size_t line;
} Setting;

typedef struct {
    const char *name;
    const char *path; /* of the project file */
    size_t line;
    GArray *settings;
    const Kernel *kernel;
    uint64_t known_failures;
    bool has_known_failures;
    Request *request;
} ProjectCheck;

/* A new array of ProjectCheck, all valid; or NULL. `threads` is for the sections that do not give
 * their own, and may be 0. */
GPtrArray *project_read(const char *path, int threads, GError **error);

/* A message about the check's flags, in terms of its file, line and keys. It is interned. */
const char *project_message(const ProjectCheck *check, const char *message);

#endif
