/* A kernel's command: subjects over one domain, or over the rows of each --answers file. */
#include "cli/command_check.h"

#include "cli/answers_file.h"
#include "cli/commands.h"
#include "cli/found_problem.h"
#include "cli/outputs.h"
#include "model/whole.h"
#include "options/advice.h"
#include "options/flag_table.h"
#include "options/other_call.h"
#include "results/command.h"
#include "support/directory.h"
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

GPtrArray *check_subjects(const Request *request, GError **error) {
    GPtrArray *files = g_ptr_array_new_with_free_func(answers_file_free);
    G_GNUC_UNUSED g_auto(EarlierDirectory) earlier = directory_enter(request->directory, error);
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

/* Its commands may name a map or a log, and so need --directory too. */
static Subject *open_builtin(const Request *request, const hexhit_impl *impl) {
    Subject *subject = builtin_open(impl, &request->problem, request->call);
    if (request->directory) {
        g_autoptr(GString) words = g_string_new(subject->info.flags);
        append_flag(words, FLAG(DIRECTORY), request->directory);
        subject->info.flags = intern(words->str);
    }
    return subject;
}

/* Those that can be asked about any input. */
static GPtrArray *open_subjects(const Request *request) {
    const Problem *problem = &request->problem;
    GPtrArray *subjects = g_ptr_array_new_with_free_func(subject_close);
    for (const SubjectRequest *asked = request->subjects;
         asked < request->subjects + request->subject_count; asked++) {
        if (asked->kind == SUBJECT_NAMED) {
            g_ptr_array_add(subjects,
                            open_builtin(request, builtin_find(request->kernel, asked->text)));
        } else if (asked->kind == SUBJECT_SOURCE) {
            g_ptr_array_add(subjects, worker_subject_open(problem, &asked->source, asked->info,
                                                          &request->user_code));
        } else if (asked->kind == SUBJECT_COMMAND) {
            g_ptr_array_add(subjects, exec_subject_open(problem, asked->text, asked->info,
                                                        &request->user_code));
        }
    }
    for (size_t i = 0; request->subject_count == 0 && builtin_at(request->kernel, i); i++) {
        g_ptr_array_add(subjects, open_builtin(request, builtin_at(request->kernel, i)));
    }
    return subjects;
}

/* Takes over the list, and drops it if it is empty. */
static void add_sweep(GArray *sweeps, const Problem *problem, Domain domain, GPtrArray *subjects) {
    if (subjects->len > 0) {
        g_array_append_vals(sweeps, &(SweepSpec){problem, domain, subjects}, 1);
    } else {
        g_ptr_array_unref(subjects);
    }
}

static GArray *plan_sweeps(const Request *request, const GPtrArray *files, GPtrArray *subjects) {
    GArray *sweeps = g_array_new(false, false, sizeof(SweepSpec));
    g_array_set_clear_func(sweeps, sweep_spec_clear);
    for (size_t i = 0; i < files->len; i++) {
        AnswersFile *file = files->pdata[i];
        GPtrArray *with_file = g_ptr_array_new();
        GPtrArray *apart = g_ptr_array_new();
        g_ptr_array_add(with_file, file->subject);
        g_ptr_array_extend(file->reading.is_of_doubles ? apart : with_file, subjects, NULL, NULL);
        add_sweep(sweeps, &file->own_rows.problem, file->own_rows.domain, with_file);
        add_sweep(sweeps, &file->rows_for_code.problem, file->rows_for_code.domain, apart);
    }
    /* On a battery of any numbers, integer code gets its own, with a quantum of 1. */
    const bool splits = request->domain.kind == DOMAIN_BATTERY && request->domain.quantum == 0;
    for (int is_whole = 0; files->len == 0 && is_whole <= splits; is_whole++) {
        GPtrArray *chosen = g_ptr_array_new();
        for (size_t i = 0; i < subjects->len; i++) {
            if (!splits || ((Subject *)subjects->pdata[i])->needs_integers == is_whole) {
                g_ptr_array_add(chosen, subjects->pdata[i]);
            }
        }
        Domain domain = request->domain;
        domain.quantum += is_whole;
        add_sweep(sweeps, &request->problem, domain, chosen);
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
    Diagnosis diagnosis = diagnose(sweep->problem, &sweep->domain, subject, &check->tally);
    if (diagnosis.is_convention) {
        leave_out_log(&diagnosis.passes, sweep->problem, subject);
    }
    Source source;
    const bool takes_other_call =
        try_other_call(&diagnosis, request, &check->info, &failed, &source);
    for (check->cause_count = 0; check->cause_count < diagnosis.count; check->cause_count++) {
        Cause *cause = &check->causes[check->cause_count];
        *cause = diagnosis.causes[check->cause_count];
        set_replay(&cause->example, sweep->problem, check->info.flags);
        if (diagnosis.is_convention) {
            advise_flags(cause, request, &check->info, &failed, &diagnosis.passes,
                         takes_other_call ? &source : NULL);
        }
    }
    drop_guessed_causes(check);
    try_found_flags(check, request, subject);
}

static bool run_sweeps(Run *run, const Request *request, const GArray *plan, double work,
                       GError **error) {
    const SweepSpec *sweeps = &g_array_index(plan, SweepSpec, 0);
    double points = 0;
    for (size_t i = 0; i < plan->len; i++) {
        points += (double)domain_points(&sweeps[i].domain);
        suits_integers(&sweeps[i], error);
    }
    run->work_per_point = work / points;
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

/* Each subject has a problem of its own, which is found from its answers. */
static bool run_apart(Run *run, const Request *request, const GPtrArray *files, GPtrArray *subjects,
                      GError **error) {
    g_autoptr(GPtrArray) requests = requests_for_subjects(request, subjects, error);
    for (size_t i = 0; !*error && i < subjects->len; i++) {
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, subjects->pdata[i]);
        g_autoptr(GArray) plan = plan_sweeps(requests->pdata[i], files, alone);
        run_sweeps(run, requests->pdata[i], plan, 1.0 / subjects->len, error);
    }
    return !*error;
}

bool run_request(Run *run, const Request *request, const GPtrArray *files, GError **error) {
    if (request->has_promise && !request->has_user_code) {
        print_notice("--tolerance and --strict-ties are for your own code: a built-in is judged by "
                     "its promise");
    }
    run->folder = request->directory ? absolute_path(run->folder) : run->folder;
    G_GNUC_UNUSED g_auto(EarlierDirectory) earlier = directory_enter(request->directory, error);
    if (*error) {
        return false;
    }
    g_autoptr(GPtrArray) subjects = open_subjects(request);
    if (request->problem.is_partial) {
        return run_apart(run, request, files, subjects, error);
    }
    g_autoptr(GArray) plan = plan_sweeps(request, files, subjects);
    return run_sweeps(run, request, plan, 1, error);
}

void print_file_notices(const GPtrArray *files) {
    for (size_t i = 0; i < files->len; i++) {
        answers_file_print_notices(files->pdata[i]);
    }
}

int command_check(const Request *request, GError **error) {
    g_autoptr(GPtrArray) files = check_subjects(request, error);
    g_auto(Run) run = run_of(request, results_new());
    if (*error || !run_begin(&run, 1, error) || !run_request(&run, request, files, error)) {
        return EXIT_BAD_INPUT;
    }
    const int status = publish_results(&run, request, error);
    print_file_notices(files); /* only now, so that a refusal is the only line */
    return status;
}
