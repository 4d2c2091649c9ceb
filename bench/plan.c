#include "plan.h"

#include "support/error.h"

/* Every thread count up to this one is timed. After it they double. */
enum { DENSE_THREADS = 8 };

/* ---- Problems and targets ---- */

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
            g_array_append_val(plan->ratios, planned);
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

static bool is_chosen(const Plan *plan, const BenchTarget *target) {
    return target->is_named || !plan->times_only_named;
}

void plan_note_skip(Plan *plan, BenchTarget *target, const char *reason) {
    if (!target->skip_reason) {
        g_ptr_array_add(plan->skipped, target);
    }
    target->skip_reason = reason;
}

/* ---- Cases ---- */

const BenchCase *plan_find(const Plan *plan, BenchCase key) {
    for (unsigned i = 0; i < plan->cases->len; i++) {
        const BenchCase *other = plan->cases->pdata[i];
        if (other->target == key.target && cases_are_comparable(other, &key)) {
            return other;
        }
    }
    return NULL;
}

/* Unless it is not wanted, cannot be called in that way, or is there already. */
static void add_case(Plan *plan, BenchCase key) {
    const BenchTarget *target = key.target;
    if (target_serves(target, key.problem) && is_chosen(plan, target) && !target->skip_reason &&
        target_takes(target, key.workload) && !plan_find(plan, key) &&
        timer_flags_select(plan->timer, intern_printf("%s" NAME_SUFFIX, case_name(&key)))) {
        g_ptr_array_add(plan->cases, g_memdup2(&key, sizeof key));
    }
}

static void add_all_targets(Plan *plan, const BenchProblem *problem, Workload workload,
                            size_t points) {
    for (unsigned i = 0; i < plan->targets->len; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        /* Beside a user's code, the variants would only cost time. */
        if (!target->isa || target->is_named || !plan->request->has_user_code ||
            plan->request->all) {
            add_case(plan, (BenchCase){target, problem, workload, .points = points});
        }
    }
}

static void add_rankings(Plan *plan, Workload workload) {
    for (unsigned i = 0; i < plan->problems->len; i++) {
        const BenchProblem *problem = plan->problems->pdata[i];
        if (!problem->is_secondary) {
            add_all_targets(plan, problem, workload, RANKED_POINTS);
        }
    }
}

BenchCase ratio_case(const Plan *plan, PlannedRatio planned, RatioTerm term, const char *isa) {
    BenchTarget *variant =
        isa ? target_find(plan->targets, planned.problem, intern_printf("%s-%s", term.target, isa))
            : NULL;
    return (BenchCase){variant ? variant : target_find(plan->targets, planned.problem, term.target),
                       planned.problem, term.workload, .points = planned.ratio->points};
}

static void add_ratio(Plan *plan, PlannedRatio planned, const char *isa) {
    add_case(plan, ratio_case(plan, planned, planned.ratio->numerator, isa));
    add_case(plan, ratio_case(plan, planned, planned.ratio->denominator, isa));
}

static void add_ratios(Plan *plan) {
    for (unsigned i = 0; i < plan->ratios->len; i++) {
        const PlannedRatio planned = g_array_index(plan->ratios, PlannedRatio, i);
        /* To keep the run short, doubles beside floats get one size, and no variants beyond those
         * that are ranked. */
        const bool is_brief = planned.problem->on_floats && !plan->request->all;
        if (!is_brief || planned.ratio->points == RANKED_POINTS) {
            add_ratio(plan, planned, NULL);
        }
        for (int isa = 0; !is_brief && usable_isa(isa); isa++) {
            add_ratio(plan, planned, usable_isa(isa));
        }
    }
}

static void add_sizes_and_workloads(Plan *plan, const BenchProblem *problem) {
    static const size_t SIZES[] = {L1_POINTS, SMALL_POINTS, L2_POINTS, RANKED_POINTS,
                                   MEMORY_POINTS};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        add_all_targets(plan, problem, RANDOM, SIZES[i]);
        add_all_targets(plan, problem, LIST, SIZES[i]);
    }
    for (Workload workload = 0; workload < WORKLOAD_COUNT; workload++) {
        add_all_targets(plan, problem, workload, RANKED_POINTS);
    }
}

/* Never the user's code, which may keep static state. */
static bool is_timed_on_threads(const BenchTarget *target) {
    static const char *const USUAL[] = {"exact", "textbook", "autovec", "copy", NULL};
    return target->role != ROLE_USER && (target->is_named || g_strv_contains(USUAL, target->name));
}

static int next_thread_count(int count, int most) {
    const int next = count < DENSE_THREADS ? count + 1 : 2 * count;
    return count < most && next > most ? most : next;
}

static void add_threads(Plan *plan, const BenchProblem *problem, size_t points) {
    const int most = plan->request->threads;
    for (unsigned i = 0; i < plan->targets->len && !problem->is_secondary; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        for (int count = 1; is_timed_on_threads(target) && count <= most;
             count = next_thread_count(count, most)) {
            add_case(plan, (BenchCase){target, problem, RANDOM, points, .threads = count});
        }
    }
}

/* The default run has the least size of the even scene, without the variants. */
static void add_even_scene(Plan *plan, const BenchProblem *problem, size_t large) {
    const bool is_all = plan->request->all;
    const size_t least = large / SCENE_GROWTH;
    for (size_t points = least; points <= (is_all ? large * SCENE_GROWTH : least);
         points *= SCENE_GROWTH) {
        for (unsigned i = 0; i < plan->targets->len; i++) {
            BenchTarget *target = plan->targets->pdata[i];
            if (is_all || !target->isa || target->is_named) {
                add_case(plan, (BenchCase){target, problem, PAIRS, .points = points});
            }
        }
    }
}

/* Each scene is a problem of its own, like `usual`. */
static void add_scenes(Plan *plan, const BenchProblem *usual) {
    size_t large = 0;
    const char *name;
    for (int scene = 0; (name = usual->kernel->pairs->describe_scene(scene, &large)); scene++) {
        BenchProblem *problem = g_memdup2(usual, sizeof *problem);
        problem->scene = scene;
        problem->label = scene > 0 ? name : NULL;
        g_ptr_array_add(plan->problems, problem);
        BenchTarget *exact = target_find(plan->targets, problem, "exact");
        if (scene == 0) {
            add_even_scene(plan, problem, large);
        } else if (plan->request->all) {
            add_case(plan, (BenchCase){exact, problem, PAIRS, .points = large / SCENE_GROWTH});
            add_case(plan, (BenchCase){exact, problem, PAIRS, .points = large});
        }
    }
}

/* These come last, so that their problems get no other cases. */
static void add_searches(Plan *plan) {
    const unsigned count = plan->problems->len;
    for (unsigned i = 0; i < count; i++) {
        const BenchProblem *problem = plan->problems->pdata[i];
        if (problem->kernel->pairs && problem->stated.precision == &F32 && !problem->is_secondary) {
            add_scenes(plan, problem);
        }
    }
}

static void add_cases(Plan *plan) {
    const Request *request = plan->request;
    add_rankings(plan, RANDOM);
    for (unsigned i = 0; i < plan->targets->len; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        if (target->takes_only_pixels) {
            add_rankings(plan, PIXELS);
        }
        if (target->skip_reason && is_chosen(plan, target)) {
            g_ptr_array_add(plan->skipped, target);
        }
    }
    if (!request->has_user_code || request->all) {
        add_ratios(plan);
    }
    for (unsigned i = 0; i < plan->problems->len; i++) {
        const BenchProblem *problem = plan->problems->pdata[i];
        if (request->all) {
            add_sizes_and_workloads(plan, problem);
            add_threads(plan, problem, RANKED_POINTS);
            add_threads(plan, problem, MEMORY_POINTS);
        } else if (request->has_threads) {
            add_threads(plan, problem, RANKED_POINTS);
        }
    }
}

bool plan_make(Plan *plan, const Request *request, const TimerFlags *timer, GError **error) {
    *plan = (Plan){request,
                   timer,
                   .problems = g_ptr_array_new_with_free_func(g_free),
                   .targets = targets_new(),
                   .ratios = g_array_new(false, false, sizeof(PlannedRatio)),
                   .cases = g_ptr_array_new_with_free_func(g_free),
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
    add_cases(plan);
    if (!request->has_user_code || request->all) {
        add_searches(plan);
    }
    return true;
}

void plan_clear(Plan *plan) {
    g_ptr_array_unref(plan->skipped);
    g_ptr_array_unref(plan->cases);
    g_array_unref(plan->ratios);
    g_ptr_array_unref(plan->targets);
    g_ptr_array_unref(plan->problems);
}
