#include "cli/found_problem.h"

#include "diagnose/finder.h"
#include "model/kernel_flags.h"
#include "options/advice.h"
#include "support/error.h"

typedef struct {
    Subject base;
    const char *message;
} FailedSubject;

static bool repeat_failure(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                           SubjectError *error) {
    (void)thread;
    (void)inputs;
    (void)answers;
    *error = (SubjectError){((FailedSubject *)subject)->message, NO_INDEX};
    return false;
}

static Subject *failed_in_place_of(Subject *subject, const char *message) {
    FailedSubject *failed = g_new(FailedSubject, 1);
    *failed = (FailedSubject){{subject->info, .answer = repeat_failure}, message};
    subject_close(subject);
    return &failed->base;
}

/* Those that were found and those that were given, in the order of --help. */
static const char *problem_flags(const Flags *flags, const Kernel *kernel, const Finding *finding) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (const Flag *flag = kernel->flags->table; flag->name; flag++) {
        const char *text = flag_text(flags, flag);
        for (size_t i = 0; i < finding->count; i++) {
            text = finding->flags[i].flag == flag ? finding->flags[i].text : text;
        }
        if (text) {
            g_autoptr(GString) bare = g_string_new(text);
            g_string_replace(bare, " ", "", 0); /* which would split the word */
            g_string_append_printf(words, " --%s%s%s", flag->name, *text ? " " : "", bare->str);
        }
    }
    return intern(words->str + 1);
}

static double quantum_for(const Request *request, const Subject *subject) {
    const bool is_whole = subject->needs_integers || request->problem.pixel_centres;
    return MAX(request->domain.quantum, is_whole);
}

static Finding find(const Request *request, Subject *subject) {
    return request->kernel->finder->find(&request->problem, &request->flags,
                                         quantum_for(request, subject), subject);
}

static Request *request_for_subject(const Request *request, Subject **subject, GError **error) {
    const Finding finding = find(request, *subject);
    SubjectInfo *info = &(*subject)->info;
    if (finding.failure) {
        *subject = failed_in_place_of(*subject, finding.failure);
        return request_with_flags(request, finding.flags, 0, false, error);
    }
    if (finding.refusal) {
        fail(error, "%s: %s", info->name, finding.refusal);
        return NULL;
    }
    const char *flags = problem_flags(&request->flags, request->kernel, &finding);
    info->found_flags = finding.is_stand_in ? NULL : flags;
    info->found_remark = finding.remark;
    g_autoptr(GError) cause = NULL;
    Request *whole = request_with_flags(request, finding.flags, finding.count, false, &cause);
    if (!whole) {
        fail(error, "%s: its answers give %s, but %s", info->name, flags, cause->message);
    }
    return whole;
}

static void free_request(void *request) {
    request_free(request);
}

GPtrArray *requests_for_subjects(const Request *request, GPtrArray *subjects, GError **error) {
    GPtrArray *requests = g_ptr_array_new_with_free_func(free_request);
    for (size_t i = 0; !*error && i < subjects->len; i++) {
        Subject *subject = subjects->pdata[i];
        Request *own = request_for_subject(request, &subject, error);
        subjects->pdata[i] = subject;
        if (own) {
            g_ptr_array_add(requests, own);
        }
    }
    return requests;
}

void drop_guessed_causes(Check *check) {
    if (!check->info.found_flags || check->causes->command) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < check->cause_count; i++) {
        if (!g_strv_contains(check->kernel->finder->guessed_causes, check->causes[i].id)) {
            check->causes[kept++] = check->causes[i];
        }
    }
    check->cause_count = kept > 0 ? kept : check->cause_count;
}

void try_found_flags(Check *check, const Request *request, Subject *subject) {
    Cause *cause = check->causes;
    if (!request->kernel->finder || check->cause_count != 1 || !g_str_equal(cause->id, "unknown") ||
        check->domain.kind != DOMAIN_BATTERY || check->info.built_in || check->info.found_remark) {
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Request) bare = request_with_flags(request, NULL, 0, true, &error);
    const Finding finding = bare ? find(bare, subject) : (Finding){.count = 0};
    g_autoptr(Request) other =
        finding.count > 0 ? request_with_flags(bare, finding.flags, finding.count, false, &error)
                          : NULL;
    if (!other) {
        return;
    }
    Setup setup = {other->problem, other->domain, check->info.promise};
    setup.domain.quantum = quantum_for(other, subject);
    if (passes_sample(&setup, subject, &check->tally)) {
        cause->id = "coords";
        cause->message = intern_printf("It is right for another layout: %s.",
                                       problem_flags(&bare->flags, request->kernel, &finding));
        cause->fix = "None, if that is the layout which you draw.";
        advise_problem(cause, request, &check->info, other);
    }
}
