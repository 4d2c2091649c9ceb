/* The roles of the copies that this program starts of itself. */
#include "subject/native_worker.h"
#include "support/supervisor.h"

bool run_subprocess_role(int argc, char **argv, const Kernel *const kernels[]) {
    if (argc > 3 && enter_role(argv[0], SUPERVISOR_ROLE)) {
        run_supervisor(argv[1], argv[2], argv + 3);
        return true;
    }
    if (argc == 4 && enter_role(argv[0], NATIVE_WORKER_ROLE)) {
        run_native_worker(kernel_find(kernels, argv[1]), precision_find(argv[2]), argv[3]);
        return true;
    }
    return false;
}
