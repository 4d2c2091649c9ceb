#include "plan.h"

#include "support/error.h"

/* Without --input, doubles are timed beside floats. The user's code is then timed on floats, and
 * doubles beside it would only cost time. */
static bool times_precision(const Request *request, const Precision *precision) {
    return precision == request->precision ||
           (!request->has_precision && (!request->has_user_code || request->all));
}

/* Returns their count. Any of the kernel's that are there already, from `first` on, take floats. */
static unsigned add_problems(Plan *plan, const BenchKernel *kernel, const Precision *precision,
                             unsigned first) {
    Problem stated = plan->request->problem;
    stated.precision = precision;
    BenchProblem problems[MAX_PROBLEMS];
    const unsigned count = (unsigned)kernel->make_problems(
        precision, plan->request->has_problem ? &stated : NULL, problems);
    const unsigned start = plan->problems->len;
    for (unsigned i = 0; i < count; i++) {
        BenchProblem *problem = g_memdup2(&problems[i], sizeof *problem);
        problem->kernel = kernel;
        problem->on_floats = start > first ? plan->problems->pdata[first + i] : NULL;
        if (kernel->kernel->calls->prepare) {
            kernel->kernel->calls->prepare(&problem->plain, &problem->layout);
        }
        g_ptr_array_add(plan->problems, problem);
    }
    targets_add_kernel(plan->targets, plan->problems->pdata[start]);
    return count;
}

static void add_kernel(Plan *plan, const BenchKernel *kernel) {
    const unsigned first = plan->problems->len;
    unsigned count = 0;
    for (const Precision *const *precision = PRECISIONS; *precision; precision++) {
        if (times_precision(plan->request, *precision) &&
            library_takes(kernel->kernel, *precision)) {
            count = add_problems(plan, kernel, *precision, first);
        }
    }
    for (const Ratio *ratio = kernel->ratios; ratio->points > 0; ratio++) {
        const unsigned index = (unsigned)ratio->problem;
        for (unsigned i = first + index; index < count && i < plan->problems->len; i += count) {
            const PlannedRatio planned = {ratio, plan->problems->pdata[i]};
            if (ratio->topic != TOPIC_DOUBLES || planned.problem->stated.precision != &F32) {
                g_array_append_val(plan->ratios, planned);
            }
        }
    }
}

static int compare_topics(const void *first, const void *second) {
    return (int)((const PlannedRatio *)first)->ratio->topic -
           (int)((const PlannedRatio *)second)->ratio->topic;
}

/* Returns whether a kernel of the run has a target of that name. */
static bool name_targets(Plan *plan, const char *name) {
    bool found = false;
    for (unsigned i = 0; i < plan->targets->len; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        if (g_str_equal(target->name, name)) {
            found = target->is_named = plan->times_only_named = true;
        }
    }
    return found;
}

static bool names_built_in(const Plan *plan, const char *name) {
    bool found = false;
    for (unsigned i = 0; i < plan->targets->len; i++) {
        const BenchTarget *target = plan->targets->pdata[i];
        found |= target->impl && g_str_equal(target->name, name);
    }
    return found;
}

/* All are looked at before any is built, so that no refusal has to wait for a compiler. */
static bool add_subjects(Plan *plan, GError **error) {
    const Request *request = plan->request;
    const SubjectRequest *end = request->subjects + request->subject_count;
    for (const SubjectRequest *subject = request->subjects; subject < end; subject++) {
        if (subject->kind == SUBJECT_NAMED && !name_targets(plan, subject->text)) {
            return fail(error,
                        "--impl %s: no such implementation or peer (see `hexhit-verify list`)",
                        subject->text);
        }
        if (request->against &&
            (subject->kind != SUBJECT_NAMED || !names_built_in(plan, subject->text))) {
            return fail(error, "--impl %s: --against compares only the library's implementations",
                        subject->text);
        }
        if (subject->kind == SUBJECT_SOURCE && !source_can_be_timed(&subject->source)) {
            return fail(error, "--impl %s: only a .c, .cpp or .so file can be timed",
                        subject->text);
        }
    }
    for (const SubjectRequest *subject = request->subjects; subject < end; subject++) {
        if (subject->kind == SUBJECT_SOURCE) {
            targets_add_user_code(plan->targets, plan->problems->pdata[0], subject,
                                  &request->user_code);
        }
    }
    return true;
}

bool plan_chooses(const Plan *plan, const BenchTarget *target) {
    return target->is_named || !plan->times_only_named;
}

void plan_note_skip(Plan *plan, BenchTarget *target, const char *reason) {
    if (!target->skip_reason) {
        g_ptr_array_add(plan->skipped, target);
    }
    target->skip_reason = reason;
}

bool plan_make(Plan *plan, const Request *request, const TimerFlags *timer, GError **error) {
    *plan = (Plan){request,
                   timer,
                   .problems = g_ptr_array_new_with_free_func(g_free),
                   .targets = targets_new(),
                   .ratios = g_array_new(false, false, sizeof(PlannedRatio)),
                   .cases = g_ptr_array_new_with_free_func(case_free),
                   .skipped = g_ptr_array_new()};
    if (request->kernel && !library_takes(request->kernel, request->precision)) {
        return fail(error, "--input %s: %s is timed on floats only", request->precision->name,
                    request->kernel->name);
    }
    for (const BenchKernel *const *kernel = BENCH_KERNELS; *kernel; kernel++) {
        if (!request->kernel || request->kernel == (*kernel)->kernel) {
            add_kernel(plan, *kernel);
        }
    }
    g_array_sort(plan->ratios, compare_topics); /* it is stable */
    if (!add_subjects(plan, error)) {
        return false;
    }
    plan_add_cases(plan);
    return true;
}

void plan_clear(Plan *plan) {
    g_ptr_array_unref(plan->skipped);
    g_ptr_array_unref(plan->cases);
    g_array_unref(plan->ratios);
    g_ptr_array_unref(plan->targets);
    g_ptr_array_unref(plan->problems);
}
