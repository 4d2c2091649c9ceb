#include "report.h"

/* Nine digits tell any two counts of up to 2^24 points apart. */
enum { JSON_STYLE = JSON_INDENT(1) | JSON_REAL_PRECISION(9) };

/* Google Benchmark's context holds strings alone. It takes the value's reference. */
static void add_context(const char *key, json_t *value) {
    g_autofree char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(3));
    shim_add_context(key, text);
    json_decref(value);
}

static json_t *skipped_json(const GPtrArray *skipped) {
    json_t *reasons = json_object();
    for (unsigned i = 0; i < skipped->len; i++) {
        const BenchTarget *target = skipped->pdata[i];
        json_object_set_new(reasons, target_full_name(target), json_string(target->skip_reason));
    }
    return reasons;
}

void report_add_context(const Plan *plan, Machine machine, Conditions conditions) {
    add_context("hexhit_machine", json_from_machine(machine));
    add_context("hexhit_skipped", skipped_json(plan->skipped));
    add_context("hexhit_conditions", conditions_json(conditions));
}

/* Leaves one row with the error, which is the same in every release of Google Benchmark. */
static void withdraw_times(json_t *rows, const BenchCase *bench_case) {
    g_autoptr(json_t) name = json_sprintf("%s" NAME_SUFFIX, case_name(bench_case));
    for (size_t i = json_array_size(rows); i-- > 0;) {
        if (json_equal(json_object_get(json_array_get(rows, i), "run_name"), name)) {
            json_array_remove(rows, i);
        }
    }
    json_array_append_new(rows, json_pack("{sOsOsssbsosisfsfss}", "name", name, "run_name", name,
                                          "run_type", "iteration", "error_occurred", true,
                                          "error_message", json_from_text(case_error(bench_case)),
                                          "iterations", 0, "real_time", 0.0, "cpu_time", 0.0,
                                          "time_unit", "ns"));
}

char *report_text(const Plan *plan, const char *command, ReportStyle style, GError **error) {
    g_autofree char *text = shim_report(style);
    if (text && style.format != FORMAT_JSON) {
        return g_steal_pointer(&text);
    }
    json_error_t json_error = {.text = "out of memory"};
    g_autoptr(json_t) report = text ? json_loads(text, 0, &json_error) : NULL;
    if (!report) {
        fail(error, "cannot read Google Benchmark's report: %s", json_error.text);
        return NULL;
    }
    json_t *context = json_object_get(report, "context");
    json_object_set_new(context, "hexhit_format", json_integer(RESULT_FORMAT));
    json_object_set_new(context, "hexhit_command", json_from_text(command));
    /* Results are meant to be published. */
    json_object_set_new(context, "host_name", json_string(""));
    for (unsigned i = 0; i < plan->cases->len; i++) {
        if (case_error(plan->cases->pdata[i])) {
            withdraw_times(json_object_get(report, "benchmarks"), plan->cases->pdata[i]);
        }
    }
    return json_file_text(report, JSON_STYLE);
}
