/* hexhit-bench: plans the cases, checks them, times them, and reports. */
#include "against/against.h"
#include "checking.h"
#include "kernels/kernels.h"
#include "report.h"
#include "results/out_folder.h"
#include "summary.h"
#include "support/program.h"
#include "support/progress.h"
#include "support/terminal.h"
#include "timing.h"

static const CommandSyntax SYNTAX = {
    "hexhit-bench",
    "Usage: hexhit-bench [KERNEL] [OPTION]... [--benchmark_FLAG=VALUE]...\n"
    "Checks each implementation's answers, then times it beside its peers,\n"
    "on one thread and on all.\n"
    "Doubles are ranked beside floats, unless --input selects one of the two.\n"
    "Your own code is timed on floats, unless --input is f64.\n\n"
    "Google Benchmark's flags apply, among them:\n"
    "  --benchmark_filter=REGEX      only the cases that match; -REGEX for those that do not\n"
    "  --benchmark_list_tests        print the cases' names, and stop\n"
    "  --benchmark_repetitions=N     of each case, interleaved (default: 15)\n"
    "  --benchmark_min_time=SECONDS  per repetition (default: 0.025); or Nx, for N iterations\n"
    "  --benchmark_format=FORMAT     console, json or csv\n\n"
    "Exit status: 0 timed, 1 a case broke its promise or is slower than in LIB.so,\n"
    "2 bad input or nothing to time, 3 your code could not be built or run,\n"
    "4 --against cannot tell.\n",
    "  hexhit-bench --out run\n"
    "  hexhit-bench --benchmark_repetitions=7 --benchmark_min_time=0.005\n"
    "  hexhit-bench circle --impl exact --impl autovec\n"
    "  hexhit-bench hex --input f64\n"
    "  hexhit-bench hex --size 32 --coords odd-r --impl picker.c:pixel_to_hex\n"
    "  hexhit-bench --against old/lib/libhexhit.so --max-slowdown 5\n"
    "  hexhit-bench --all --benchmark_filter=/boundary/\n",
    .groups = GROUP_INPUT | GROUP_PROBLEM | GROUP_IMPL | GROUP_USER_CODE | GROUP_BENCH |
              GROUP_THREADS | GROUP_OUT | GROUP_JSON,
    .takes_operands = true};

/* A new string: the command as it can be typed again, less --out. */
static char *recorded_command(int argc, char **argv) {
    GString *command = g_string_new(SYNTAX.name);
    for (int i = 1; i < argc; i++) {
        if (g_str_equal(argv[i], "--out")) {
            i++;
        } else if (!g_str_has_prefix(argv[i], "--out=")) {
            g_autofree char *word = shell_word(argv[i]);
            g_string_append_printf(command, " %s", word);
        }
    }
    return g_string_free(command, false);
}

static bool fail_as_skipped(GError **error, const BenchTarget *target, const char *reason) {
    return fail(error, "nothing to time: %s was skipped: %s", target->name, reason);
}

static bool has_cases(const Plan *plan, GError **error) {
    if (plan->cases->len > 0) {
        return true;
    }
    if (plan->times_only_named && plan->skipped->len > 0) {
        const BenchTarget *target = plan->skipped->pdata[0];
        return fail_as_skipped(error, target, target->skip_reason);
    }
    return fail(error, "--benchmark_filter=%.80s matches no case (see --benchmark_list_tests%s)",
                plan->timer->filter, plan->request->all ? "" : ", and --all");
}

/* Fails if every case is skipped. */
static bool check_cases(Plan *plan, GPtrArray *datasets, GError **error) {
    const GPtrArray *cases = plan->cases;
    Progress bar = progress_start(0);
    for (unsigned i = 0; i < cases->len; i++) {
        bar.total += (double)((const BenchCase *)cases->pdata[i])->points;
    }
    bool has_memory = true;
    unsigned skipped = 0;
    for (unsigned i = 0; has_memory && i < cases->len; i++) {
        BenchCase *bench_case = cases->pdata[i];
        has_memory = check_case(bench_case, datasets, plan->request->threads, error);
        if (bench_case->verdict == VERDICT_SKIPPED) {
            plan_note_skip(plan, bench_case->target, bench_case->reason);
            skipped++;
        }
        progress_advance(&bar, (double)bench_case->points);
    }
    progress_clear(&bar);
    const BenchCase *first = cases->pdata[0];
    return has_memory &&
           (skipped < cases->len || fail_as_skipped(error, first->target, first->reason));
}

/* Returns the exit status. */
static int print_failures(const Plan *plan) {
    int status = EXIT_PASSED;
    for (unsigned i = 0; i < plan->cases->len; i++) {
        const BenchCase *bench_case = plan->cases->pdata[i];
        if (bench_case->verdict == VERDICT_BROKE_PROMISE) {
            fprintf(stderr, "%s is not ranked: %s\n", case_name(bench_case), bench_case->reason);
            status = EXIT_CHECK_FAILED;
        }
    }
    for (unsigned i = 0; i < plan->targets->len; i++) {
        const BenchTarget *target = plan->targets->pdata[i];
        if (target->failure) {
            fprintf(stderr, "%s %s\n", target->name, target->failure);
            status = EXIT_SUBJECT_FAILED;
        }
    }
    return status;
}

static void write_report(const Plan *plan, const char *command, ReportStyle style, const char *path,
                         FileKind kind, GError **error) {
    g_autofree char *text = report_text(plan, command, style, error);
    if (text) {
        own_file_write(path, kind, text, error);
    }
}

static int benchmark(Plan *plan, Machine machine, const char *command, GError **error) {
    g_autoptr(GPtrArray) datasets = datasets_new();
    if (!check_cases(plan, datasets, error)) {
        return EXIT_BAD_INPUT;
    }
    const Conditions conditions = time_cases(plan);
    report_add_context(plan, machine, conditions);

    /* The results are printed even if they cannot be stored. */
    const Request *request = plan->request;
    const TimerFlags *timer = plan->timer;
    g_autofree char *whole = report_text(plan, command, WHOLE_JSON, error);
    if (!whole) {
        return EXIT_BAD_INPUT;
    }
    if (timer->out) {
        write_report(plan, command, timer->written, timer->out, FILE_TIMINGS, error);
    }
    if (request->out) {
        g_autofree char *path = result_path(request->out, FILE_BENCH);
        own_file_write(path, FILE_BENCH, whole, error);
    }
    const bool prints_tables = !request->json && timer->printed.format == FORMAT_CONSOLE;
    if (prints_tables) {
        print_tables(plan, machine);
    } else {
        g_autofree char *styled =
            request->json ? NULL : report_text(plan, command, timer->printed, error);
        fputs(styled ? styled : whole, stdout);
    }
    print_warnings(conditions, prints_tables ? stdout : stderr);
    flush_output(error); /* so that the failures come last, in a pipe too */
    return print_failures(plan);
}

static int measure(Plan *plan, const char *command, GError **error) {
    const Machine machine = machine_detect(hexhit_isa(), hexhit_version());
    if (machine.emulated) {
        fail(error, "this CPU is emulated, so its times would mean nothing");
        return EXIT_BAD_INPUT;
    }
    if (!plan->request->against) {
        return benchmark(plan, machine, command, error);
    }
    if (plan->timer->timing_flag) {
        fail(error, "%.80s does not go with --against, which times each case until it can tell",
             plan->timer->timing_flag);
        return EXIT_BAD_INPUT;
    }
    return compare_builds(plan, machine, error);
}

static int run(int argc, char **argv, GError **error) {
    g_autofree char *command = recorded_command(argc, argv);
    g_autofree char **timer_words = timer_flags_remove(&argc, argv);
    g_autoptr(Request) request = request_parse(&SYNTAX, argc, argv);
    if (request->printed_help) {
        return EXIT_PASSED;
    }
    /* Earlier results are moved aside even if the flags are bad, so that none reads as current. */
    g_autoptr(GError) claim_error = NULL;
    if (request->out && !timer_flags_only_list(timer_words)) {
        out_folder_claim(request->out, FILE_BENCH, &claim_error);
    }
    g_auto(TimerFlags) timer = {0};
    if (!request_resolve(request, &SYNTAX, error) ||
        (claim_error && !fail(error, "%s", claim_error->message)) ||
        !timer_flags_read(&timer, timer_words, error)) {
        return EXIT_BAD_INPUT;
    }
    g_auto(Plan) plan = {0};
    if (!plan_make(&plan, request, &timer, error) || !has_cases(&plan, error)) {
        return EXIT_BAD_INPUT;
    }
    if (!timer.lists) {
        return measure(&plan, command, error);
    }
    for (unsigned i = 0; i < plan.cases->len; i++) {
        printf("%s" NAME_SUFFIX "\n", case_name(plan.cases->pdata[i]));
    }
    return EXIT_PASSED;
}

int main(int argc, char **argv) {
    if (run_subprocess_role(argc, argv, KERNELS)) {
        return 0;
    }
    program_begin(argv[0], NULL);
    GError *error = NULL;
    const int status = run(argc, argv, &error);
    return program_end(status, error);
}
