/* A section's keys are the flags of its kernel's command, and two more. */
#ifndef HEXHIT_OPTIONS_PROJECT_KEYS_H
#define HEXHIT_OPTIONS_PROJECT_KEYS_H

#include "import/project_file.h"
#include "options/project.h"

/* Sets the check's kernel, known failures and settings. */
bool read_keys(ProjectCheck *check, const Section *section, GError **error);

/* The first setting of this key; or NULL. */
Setting *find_setting(const ProjectCheck *check, const char *key);

#endif
