#include "cli/run.h"

#include "cli/causes.h"
#include "cli/gate/findings.h"
#include "cli/ranks.h"
#include "cli/summary.h"
#include "cli/terminal.h"
#include "io/check_json.h"
#include "io/junit.h"
#include "io/machine.h"
#include "io/merge_checks.h"
#include "io/merge_plots.h"
#include "io/notes.h"
#include "io/plot_json.h"
#include "model/memory.h"
#include "oracle/oracle.h"

#include <errno.h>
#include <omp.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static shard read_shard(const arguments *given) {
    uint64_t parts[2] = {0, 0};
    if (option_counts(given, OPT_SHARD, "/", MAX_SHARDS, parts, 2) && parts[0] > parts[1]) {
        refuse_value(given, OPT_SHARD, "with K from 1 to N");
    }
    return (shard){parts[0], parts[1]};
}

static bool is_first_rank(void) {
    return rank_number() == 0;
}

run run_resume(const arguments *given, json_t *document) {
    const char *folder = option_value(given, OPT_OUT);
    g_autofree char *plots = folder ? g_build_filename(folder, "plots", NULL) : NULL;
    GError *error = NULL;
    if (plots && is_first_rank() && g_mkdir_with_parents(plots, 0777) != 0) {
        fail_on_file(&error, "make the folder", plots);
    }
    refuse_if(problem_of(error));
    return (run){.given = given,
                 .document = document,
                 .checks = json_object_get(document, "checks"),
                 .seconds = json_array(),
                 .clock = omp_get_wtime(),
                 .work_per_point = 1};
}

void run_add_check(run *current, json_t *entry, index_range range, size_t sharing) {
    if (current->shard.count > 1) {
        json_object_set_new(
            entry, "range",
            json_pack("[oo]", json_of_count(range.first), json_of_count(range.end)));
    }
    const double seconds = (omp_get_wtime() - current->clock) / (double)sharing;
    current->clock += seconds;
    json_array_append_new(current->seconds, json_real(seconds));
    json_array_append_new(current->checks, entry);
}

static char *join_machines(json_t *machine, json_t *other) {
    return why_machines_differ(machine, other, true);
}

static char *join_plots(json_t *data, json_t *other) {
    return merge_plots(data, other) ? NULL : format_text("it swept something else");
}

static char *join_documents(json_t *document, json_t *other) {
    char *reason = why_results_differ(document, other);
    reason = reason ? reason : why_ranges_part(document, other);
    if (!reason) {
        merge_checks(document, other);
    }
    return reason;
}

static bool is_running;

/* An OpenMP library that cannot start a thread exits with 1, which would read as a failed check. */
static void exit_as_refusal(void) {
    if (is_running) {
        if (on_refusal) {
            on_refusal("its threads could not be started");
        }
        _exit(EXIT_BAD_INPUT);
    }
}

run run_begin(const arguments *given, double work) {
    const int threads = option_threads(given);
    const shard asked = read_shard(given);
    json_t *machine = machine_json(hexhit_isa(), hexhit_version());
    ranks_join(machine, join_machines); /* now, rather than after hours of work */
    run current = run_resume(given, json_pack("{sisbsos[]}", "format", RESULT_FORMAT, "passed",
                                              false, "machine", machine, "checks"));
    if (asked.count > 0) {
        json_object_set_new(current.document, "shard",
                            json_pack("[ii]", (int)asked.number, (int)asked.count));
    }
    is_running = atexit(exit_as_refusal) == 0;
    current.threads = threads;
    current.shard = shard_within(asked, (uint64_t)rank_number() + 1, (uint64_t)rank_count());
    current.bar = progress_start(work / (double)current.shard.count);
    current.bar.on_terminal &= is_first_rank();
    return current;
}

static void advance(void *context, uint64_t points) {
    run *current = context;
    progress_advance(&current->bar, current->work_per_point * (double)points);
}

void run_add_plot(run *current, json_t *data) {
    if (data) {
        ranks_join(data, join_plots);
    }
    if (data && is_first_rank()) {
        char *path = plot_path(option_value(current->given, OPT_OUT), current->sweeps);
        refuse_if(write_json_file(path, FILE_PLOT, data, JSON_COMPACT));
        free(path);
    }
    json_decref(data);
    current->sweeps++;
}

/* A tally keeps only the answers that are wrong, so the one answer of --at is asked for again. */
static void add_answer(json_t *entry, const scene *in, const domain *over, subject *asked) {
    const input point = domain_input(over, in, 0);
    answer got;
    fault failure = {0};
    if (subject_answer_one(asked, point, &got, &failure)) {
        oracle *judge = oracle_create(in, ORACLE_ALL_TIERS);
        const truth known = oracle_truth(judge, scene_judged(in, point));
        oracle_free(judge);
        json_object_set_new(
            entry, "answer",
            json_pack("{sososo}", "input", input_json(in->kernel, point), "got",
                      answer_json(in->kernel, got), "want",
                      answer_json(in->kernel, layout_due(&in->layout, known.want))));
    }
}

void run_sweep(run *current, const scene *in, const domain *over, const subject_list *subjects) {
    const bool plots = option_value(current->given, OPT_OUT);
    const sweep job = {.scene = in,
                       .domain = over,
                       .subjects = subjects->of,
                       .subject_count = subjects->count,
                       .shard = current->shard,
                       .threads = current->threads,
                       .plot = plots ? plot_create(in, over, subjects->count) : NULL,
                       .advance = advance,
                       .context = current};
    check *results = allocate(subjects->count, sizeof *results);
    sweep_run(&job, results);

    for (size_t i = 0; i < subjects->count; i++) {
        json_t *entry = check_json(in, over, &results[i]);
        json_object_set_new(entry, "sweep", json_of_count(current->sweeps));
        if (over->kind == DOMAIN_AT && results[i].tally.counts[COUNT_POINTS] > 0) {
            add_answer(entry, in, over, subjects->of[i]);
        }
        add_causes(current, entry, &job, i, &results[i]);
        run_add_check(current, entry, shard_range(job.shard, domain_points(over)),
                      subjects->count - i);
    }
    run_add_plot(current, plots ? plot_json(job.plot, results) : NULL);
    plot_free(job.plot);
    free(results);
}

static int exit_status(const json_t *document) {
    const json_t *checks = json_object_get(document, "checks");
    bool checked = false;
    bool erred = false;
    bool failed = json_array_size(json_object_get(json_object_get(document, "gate"), "findings"));
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        checked |= !member_is(entry, "status", "skip");
        erred |= member_is(entry, "status", "error");
        failed |= member_is(entry, "status", "fail");
    }
    if (!checked) {
        return EXIT_BAD_INPUT;
    }
    if (erred) {
        return EXIT_SUBJECT_FAILED;
    }
    return failed ? EXIT_CHECK_FAILED : EXIT_PASSED;
}

/* Only the first is kept. Returns whether this was the first. */
static bool record_error(json_t *document, char *problem) {
    const bool is_first = problem && !json_object_get(document, "error");
    if (is_first) {
        json_object_set_new(document, "passed", json_false());
        json_object_set_new(document, "error", json_of_text(problem));
    }
    free(problem);
    return is_first;
}

/* If one file cannot be written, the other says so. */
static void write_outputs(const run *current) {
    const char *folder = option_value(current->given, OPT_OUT);
    const char *junit = option_value(current->given, OPT_JUNIT);
    g_autofree char *path = folder ? result_path(folder, FILE_VERIFY) : NULL;
    json_t *document = current->document;
    do {
        record_error(document, junit ? write_junit_file(junit, document, current->seconds) : NULL);
    } while (path &&
             record_error(document, write_json_file(path, FILE_VERIFY, document, JSON_INDENT(1))));
}

int run_finish(run *current) {
    is_running = false;
    ranks_join(current->document, join_documents);
    progress_clear(&current->bar);
    if (!is_first_rank()) {
        json_decref(current->document);
        json_decref(current->seconds);
        return EXIT_PASSED; /* so that mpirun passes on the first rank's status */
    }
    if (json_object_get(current->document, "gate")) {
        conclude_gate(current->document);
    }
    for (size_t i = 0; i < json_array_size(current->checks); i++) {
        json_t *entry = json_array_get(current->checks, i);
        if (!json_object_get(current->document, "shard")) {
            json_object_del(entry, "range");
        }
        add_notes(entry);
    }
    const int status = exit_status(current->document);
    json_object_set_new(current->document, "passed", json_boolean(status == EXIT_PASSED));
    if (status == EXIT_BAD_INPUT) {
        const json_t *first = json_array_get(current->checks, 0);
        record_error(current->document,
                     format_text("nothing was checked: %s was skipped: %s",
                                 member_text(first, "impl"), member_text(first, "reason")));
    }

    /* The results are printed even if they cannot be stored. */
    signal(SIGPIPE, SIG_IGN);
    write_outputs(current);
    if (option_value(current->given, OPT_JSON)) {
        json_dumpf(current->document, stdout, JSON_INDENT(1));
        putchar('\n');
    } else {
        print_summary(current->document, option_value(current->given, OPT_VERBOSE));
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) &&
        record_error(current->document,
                     format_text("cannot write to standard output: %s", strerror(errno)))) {
        write_outputs(current);
    }
    const bool has_error = json_object_get(current->document, "error");
    if (has_error) {
        print_notice("%s", member_text(current->document, "error"));
    }
    json_decref(current->document);
    json_decref(current->seconds);
    return has_error ? EXIT_BAD_INPUT : status;
}
