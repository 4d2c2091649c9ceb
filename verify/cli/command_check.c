/* A kernel's command: subjects over one domain, or over the rows of each --answers file. */
#include "cli/answers_file.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "model/whole.h"
#include "options/advice.h"
#include "results/command.h"
#include "support/terminal.h"

/* A sweep to be run. It owns its list of subjects, but none of them. */
typedef struct {
    const Problem *problem;
    Domain domain;
    GPtrArray *subjects;
} SweepSpec;

static void sweep_spec_clear(void *sweep) {
    g_ptr_array_unref(((SweepSpec *)sweep)->subjects);
}

/* All that can be refused is, before any code is built. Returns the files of --answers. */
static GPtrArray *check_subjects(const Request *request, GError **error) {
    GPtrArray *files = g_ptr_array_new_with_free_func(answers_file_free);
    for (const SubjectRequest *asked = request->subjects;
         !*error && asked < request->subjects + request->subject_count; asked++) {
        AnswersFile *file =
            asked->kind == SUBJECT_ANSWERS ? answers_file_open(request, asked, error) : NULL;
        if (file) {
            g_ptr_array_add(files, file);
        } else if (asked->kind == SUBJECT_NAMED && !builtin_find(request->kernel, asked->text)) {
            fail(error, "--impl %s: no such %s implementation (see `hexhit-verify list`)",
                 asked->text, request->kernel->name);
        }
    }
    return files;
}

/* Those that can be asked about any input. */
static GPtrArray *open_subjects(const Request *request, const Problem *problem) {
    GPtrArray *subjects = g_ptr_array_new_with_free_func(subject_close);
    for (const SubjectRequest *asked = request->subjects;
         asked < request->subjects + request->subject_count; asked++) {
        if (asked->kind == SUBJECT_NAMED) {
            g_ptr_array_add(subjects, builtin_open(builtin_find(request->kernel, asked->text),
                                                   problem, request->call));
        } else if (asked->kind == SUBJECT_SOURCE) {
            g_ptr_array_add(subjects, worker_subject_open(problem, &asked->source,
                                                          subject_info(asked, problem->precision),
                                                          &request->user_code));
        } else if (asked->kind == SUBJECT_COMMAND) {
            g_ptr_array_add(subjects, exec_subject_open(problem, asked->text,
                                                        subject_info(asked, problem->precision),
                                                        &request->user_code));
        }
    }
    for (size_t i = 0; request->subject_count == 0 && builtin_at(request->kernel, i); i++) {
        g_ptr_array_add(subjects,
                        builtin_open(builtin_at(request->kernel, i), problem, request->call));
    }
    return subjects;
}

/* Files may differ in their precision. `opened` owns the subjects of each. */
static GPtrArray *subjects_for(GHashTable *opened, const Request *request, const Problem *problem) {
    if (!g_hash_table_contains(opened, problem->precision)) {
        g_hash_table_insert(opened, (void *)problem->precision, open_subjects(request, problem));
    }
    return g_hash_table_lookup(opened, problem->precision);
}

static GArray *plan_sweeps(const Request *request, const GPtrArray *files, GHashTable *opened) {
    GArray *sweeps = g_array_new(false, false, sizeof(SweepSpec));
    g_array_set_clear_func(sweeps, sweep_spec_clear);
    for (size_t i = 0; i < files->len; i++) {
        AnswersFile *file = files->pdata[i];
        const SweepSpec sweep = {&file->problem, file->domain, g_ptr_array_new()};
        g_ptr_array_add(sweep.subjects, file->subject);
        g_ptr_array_extend(sweep.subjects, subjects_for(opened, request, &file->problem), NULL,
                           NULL);
        g_array_append_val(sweeps, sweep);
    }
    /* On a battery of any numbers, integer code gets its own, with a quantum of 1. */
    const bool splits = request->domain.kind == DOMAIN_BATTERY && request->domain.quantum == 0;
    for (int is_whole = 0; files->len == 0 && is_whole <= splits; is_whole++) {
        SweepSpec sweep = {&request->problem, request->domain, g_ptr_array_new()};
        sweep.domain.quantum += is_whole;
        const GPtrArray *subjects = subjects_for(opened, request, &request->problem);
        for (size_t i = 0; i < subjects->len; i++) {
            if (!splits || ((Subject *)subjects->pdata[i])->needs_integers == is_whole) {
                g_ptr_array_add(sweep.subjects, subjects->pdata[i]);
            }
        }
        if (sweep.subjects->len > 0) {
            g_array_append_val(sweeps, sweep);
        } else {
            sweep_spec_clear(&sweep);
        }
    }
    return sweeps;
}

/* Integer code would truncate other inputs, and be blamed for it. */
static bool suits_integers(const SweepSpec *sweep, GError **error) {
    static const char *const ADVICE[] = {
        [DOMAIN_ULPS] = "it cannot be checked on --ulps",
        [DOMAIN_BATTERY] =
            "the battery must have a whole --quantum, stay below 2^31, and not be --hostile",
        [DOMAIN_LISTED] = "every row of --answers must have whole numbers below 2^31",
    };
    for (size_t i = 0; i < sweep->subjects->len; i++) {
        const Subject *subject = sweep->subjects->pdata[i];
        if (subject->needs_integers &&
            !domain_is_whole(&sweep->domain, sweep->problem, INT32_LIMIT)) {
            const char *advice = ADVICE[sweep->domain.kind];
            return fail(error, "%s takes integers, so %s", subject->info.name,
                        advice
                            ? advice
                            : "the points and all other inputs must be whole numbers below 2^31");
        }
    }
    return true;
}

static void add_causes(Check *check, const Request *request, const SweepSpec *sweep,
                       Subject *subject) {
    const bool is_named_specimen = check->status == STATUS_SPECIMEN &&
                                   check->tally.example_count > 0 && request->subject_count > 0;
    if (!is_named_specimen && (check->status != STATUS_FAIL || check->info.built_in)) {
        return;
    }
    const Setup failed = {*sweep->problem, sweep->domain, check->info.promise};
    const Diagnosis diagnosis = diagnose(sweep->problem, &sweep->domain, subject, &check->tally);
    for (check->cause_count = 0; check->cause_count < diagnosis.count; check->cause_count++) {
        Cause *cause = &check->causes[check->cause_count];
        *cause = diagnosis.causes[check->cause_count];
        set_replay(&cause->example, sweep->problem, check->info.flags);
        if (diagnosis.is_convention) {
            advise_flags(cause, request, &check->info, &failed, &diagnosis.passes);
        }
    }
}

static bool run_sweeps(Run *run, const Request *request, const GArray *plan, GError **error) {
    const SweepSpec *sweeps = &g_array_index(plan, SweepSpec, 0);
    double points = 0;
    for (size_t i = 0; i < plan->len; i++) {
        points += (double)domain_points(&sweeps[i].domain);
        suits_integers(&sweeps[i], error);
    }
    run->work_per_point = 1 / points;
    for (const SweepSpec *sweep = sweeps; !*error && sweep < sweeps + plan->len; sweep++) {
        const size_t first = run->results->checks->len;
        run_sweep(run, sweep->problem, &sweep->domain, sweep->subjects, error);
        for (size_t i = 0; !*error && i < sweep->subjects->len; i++) {
            add_causes(check_at(run->results, first + i), request, sweep,
                       sweep->subjects->pdata[i]);
        }
    }
    return !*error;
}

int command_check(const Request *request, GError **error) {
    g_autoptr(GPtrArray) files = check_subjects(request, error);
    g_auto(Run) run = run_of(request, results_new());
    if (*error || !run_begin(&run, 1, error)) {
        return EXIT_BAD_INPUT;
    }
    if (request->has_promise && !request->has_user_code) {
        print_notice("--tolerance and --strict-ties are for your own code: a built-in is judged by "
                     "its promise");
    }
    GHashTable *opened = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GArray) plan = plan_sweeps(request, files, opened);
    const bool has_run = run_sweeps(&run, request, plan, error);
    g_hash_table_unref(opened);
    const int status = has_run ? publish_results(&run, request, error) : EXIT_BAD_INPUT;
    for (size_t i = 0; has_run && i < files->len;
         i++) { /* only now, so that a refusal is the only line */
        const AnswersFile *file = files->pdata[i];
        if (file->recording.passed_over) {
            print_notice("--answers %s: passed over %s", file->subject->info.name,
                         file->recording.passed_over);
        }
    }
    return status;
}
