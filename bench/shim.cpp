#include "shim.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace {

using Reporter = benchmark::BenchmarkReporter;
using Run = Reporter::Run;

std::map<size_t, std::vector<Run>> &runs_by_place() {
    static std::map<size_t, std::vector<Run>> runs;
    return runs;
}

// The coefficient of variation of a counter that is always 0 is NaN, which JSON cannot hold.
void make_finite(double &value) {
    value = std::isfinite(value) ? value : 0;
}

class Collector : public Reporter {
  public:
    explicit Collector(const ShimCase registered[]) : cases(registered) {
    }

    bool ReportContext(const Context & /*context*/) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (Run run : runs) {
            const ShimCase &shim_case = cases[run.family_index];
            if (run.run_type == Run::RT_Iteration && shim_case.error == nullptr) {
                shim_case.record(shim_case.context,
                                 run.real_accumulated_time / static_cast<double>(run.iterations),
                                 run.cpu_accumulated_time / run.real_accumulated_time);
            }
            run.family_index = static_cast<int64_t>(shim_case.place);
            run.run_name.iterations.clear(); // a case has one name, however it is timed
            make_finite(run.real_accumulated_time);
            make_finite(run.cpu_accumulated_time);
            for (auto &counter : run.counters) {
                make_finite(counter.second.value);
            }
            runs_by_place()[shim_case.place].push_back(run);
        }
    }

  private:
    const ShimCase *cases;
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

std::unique_ptr<Reporter> make_reporter(ReportStyle style) {
    using Console = benchmark::ConsoleReporter;
    if (style.format == FORMAT_JSON) {
        return std::make_unique<benchmark::JSONReporter>();
    }
    if (style.format == FORMAT_CONSOLE) {
        return std::make_unique<Console>(style.is_tabular ? Console::OO_Tabular : Console::OO_None);
    }
    // The class is deprecated, but it is what Google Benchmark's own flags use.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return std::unique_ptr<Reporter>(new benchmark::CSVReporter);
#pragma GCC diagnostic pop
}

} // namespace

int shim_start(int count, char *words[]) {
    try {
        // On a bad value it calls its help printer, and exits with status 0 if that returns.
        benchmark::Initialize(&count, words, [] { throw std::invalid_argument("flag"); });
    } catch (const std::invalid_argument &) {
        return 0;
    }
    return count;
}

void shim_time(const ShimCase cases[], size_t count, uint64_t iterations) {
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    for (size_t i = 0; i < count; i++) {
        runs_by_place().erase(cases[i].place);
        auto *added = benchmark::RegisterBenchmark(cases[i].name, time_case, &cases[i]);
        // Any other clock misreports the rate of threads.
        added->UseRealTime()->ReportAggregatesOnly(false);
        if (iterations > 0) {
            added->Iterations(static_cast<benchmark::IterationCount>(iterations));
        }
    }
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    Collector collector(cases);
    if (count > 0) {
        benchmark::RunSpecifiedBenchmarks(&collector, ".");
    }
    benchmark::ClearRegisteredBenchmarks();
}

void shim_add_context(const char *key, const char *value) {
    benchmark::AddCustomContext(key, value);
}

void shim_add_counter(size_t place, ShimCounter counter) {
    for (Run &run : runs_by_place()[place]) {
        run.counters[counter.name] = counter.value;
    }
}

char *shim_report(ReportStyle style) {
    Reporter::Context context;
    context.name_field_width = 0;
    std::vector<Run> shown;
    for (const auto &entry : runs_by_place()) {
        const std::vector<Run> &runs = entry.second;
        const bool omits = style.only_aggregates && runs.back().run_type == Run::RT_Aggregate;
        for (const Run &run : runs) {
            if (!omits || run.run_type == Run::RT_Aggregate) {
                shown.push_back(run);
            }
            context.name_field_width =
                std::max(context.name_field_width, run.benchmark_name().size());
        }
    }
    std::ostringstream text;
    std::ostringstream discarded;
    const auto reporter = make_reporter(style);
    reporter->SetOutputStream(&text);
    reporter->SetErrorStream(style.has_preamble ? &text : &discarded);
    reporter->ReportContext(context);
    // All at once: the CSV reporter takes its columns from the first call, and aborts on others.
    reporter->ReportRuns(shown);
    reporter->Finalize();
    return strdup(text.str().c_str());
}
