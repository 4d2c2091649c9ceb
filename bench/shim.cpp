#include "shim.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace {

class Reporter : public benchmark::JSONReporter {
  public:
    explicit Reporter(const ShimCase registered[]) : cases(registered) {
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        std::vector<Run> finite = runs;
        for (Run &run : finite) {
            const ShimCase &shim_case = cases[run.family_index];
            if (run.run_type == Run::RT_Iteration && shim_case.error == nullptr) {
                shim_case.record(shim_case.context,
                                 run.real_accumulated_time / static_cast<double>(run.iterations));
            }
            make_finite(run.real_accumulated_time);
            make_finite(run.cpu_accumulated_time);
            for (auto &counter : run.counters) {
                make_finite(counter.second.value);
            }
        }
        JSONReporter::ReportRuns(finite);
    }

  private:
    const ShimCase *cases;

    // The coefficient of variation of a counter that is always 0 is NaN, which JSON cannot hold.
    static void make_finite(double &value) {
        value = std::isfinite(value) ? value : 0;
    }
};

void time_case(benchmark::State &state, const ShimCase *shim_case) {
    if (shim_case->error != nullptr) {
        state.SkipWithError(shim_case->error);
        return;
    }
    const auto iterations = static_cast<uint64_t>(state.max_iterations);
    shim_case->prepare(shim_case->context, iterations);
    while (state.KeepRunningBatch(state.max_iterations)) {
        shim_case->run(shim_case->context, iterations);
    }
    state.SetItemsProcessed(static_cast<int64_t>(iterations * shim_case->items));
    for (const ShimCounter &counter : shim_case->counters) {
        if (!std::isnan(counter.value)) {
            state.counters[counter.name] = counter.value;
        }
    }
}

} // namespace

bool shim_set_flag(const char *word) {
    static char program[] = "hexhit-bench"; // this pointer is kept, for the report
    char *words[] = {program, const_cast<char *>(word), nullptr};
    int count = 2;
    try {
        // On a bad value it calls its help printer, and exits with status 0 if that returns.
        benchmark::Initialize(&count, words, [] { throw std::invalid_argument("flag"); });
    } catch (const std::invalid_argument &) {
        return false;
    }
    return count == 1;
}

void shim_add_context(const char *key, const char *value) {
    benchmark::AddCustomContext(key, value);
}

char *shim_run(const ShimCase cases[], size_t count) {
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    for (size_t i = 0; i < count; i++) {
        auto *added = benchmark::RegisterBenchmark(cases[i].name, time_case, &cases[i]);
        // Any other clock misreports the rate of threads.
        added->UseRealTime()->ReportAggregatesOnly(false);
    }
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    std::ostringstream text;
    Reporter reporter(cases);
    reporter.SetOutputStream(&text);
    benchmark::RunSpecifiedBenchmarks(&reporter, ".");
    benchmark::ClearRegisteredBenchmarks();
    benchmark::Shutdown();
    return strdup(text.str().c_str());
}
