/* A shared library exports the batch function itself, so it needs no harness. */
#include "subject/native_worker.h"

const Language LIBRARY_LANGUAGE = {
    .extensions = {".so"},
    .usual_extensions = 1,
    .is_library = true,
    .can_be_timed = true,
    .command = native_worker_command,
};
