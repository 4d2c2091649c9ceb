/* A result file or its plot data, through all that `merge` does with one. */
#include "cli/summary.h"
#include "gate/gate.h"
#include "kernels/kernels.h"
#include "results/junit.h"
#include "results/plot.h"

#include <stdlib.h>

static void use_results(json_t *document) {
    g_autoptr(Results) results = results_decode(document, "it", KERNELS, NULL);
    if (!results || results->checks->len == 0) {
        return;
    }
    g_autoptr(Results) twin = results_decode(document, "it", KERNELS, NULL);
    if (!results_match(results, twin, NULL)) {
        abort();
    }
    results_merge(results, twin, NULL);
    if (results->gate.level) {
        gate_conclude(results);
    }
    print_summary(results, false);
    g_free(junit_text(results));
    json_decref(results_encode(results));
}

static void use_plot(json_t *document) {
    g_autoptr(Plot) plot = plot_decode(document, "it", NULL);
    g_autoptr(Plot) twin = plot_decode(document, "it", NULL);
    if (plot && plot_merge(plot, twin, NULL)) {
        json_decref(plot_encode(plot));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(json_t) document = json_loadb((const char *)data, size, 0, NULL);
    if (document) {
        use_results(document);
        use_plot(document);
    }
    return 0;
}
