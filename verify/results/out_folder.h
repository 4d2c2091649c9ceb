/* The folder of --out. One run has it at a time, and nothing earlier in it reads as current. */
#ifndef HEXHIT_RESULTS_OUT_FOLDER_H
#define HEXHIT_RESULTS_OUT_FOLDER_H

#include "results/own_files.h"

/* Makes the folder, and locks it until this process ends. Then moves the earlier `result`, which is
 * FILE_VERIFY or FILE_BENCH, and the page drawn from it into the subfolder .previous. */
bool out_folder_claim(const char *folder, FileKind result, GError **error);

/* New strings. */
char *result_path(const char *folder, FileKind result);
char *plot_path(const char *folder, size_t sweep_number);

#endif
