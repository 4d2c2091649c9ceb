#include "cli/found_problem.h"

#include "diagnose/finder.h"
#include "model/kernel_flags.h"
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

static Request *request_for_subject(const Request *request, Subject **subject, GError **error) {
    const double quantum = request->domain.quantum;
    const Finding finding = request->kernel->finder->find(
        &request->problem, &request->flags,
        (*subject)->needs_integers || request->problem.pixel_centres ? MAX(quantum, 1) : quantum,
        *subject);
    SubjectInfo *info = &(*subject)->info;
    if (finding.failure) {
        *subject = failed_in_place_of(*subject, finding.failure);
        return request_with_flags(request, finding.flags, 0, error);
    }
    if (finding.refusal) {
        fail(error, "%s: %s", info->name, finding.refusal);
        return NULL;
    }
    const char *flags = problem_flags(&request->flags, request->kernel, &finding);
    info->found_flags = finding.is_stand_in ? NULL : flags;
    info->found_remark = finding.remark;
    g_autoptr(GError) cause = NULL;
    Request *whole = request_with_flags(request, finding.flags, finding.count, &cause);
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
