/* Which cases a run times. */
#include "plan.h"

/* Every thread count up to this one is timed. After it they double. */
enum { DENSE_THREADS = 8 };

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
    if (target_serves(target, key.problem) && plan_chooses(plan, target) && !target->skip_reason &&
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
        /* To keep the run short, doubles beside floats get their own topic, and one other size
         * with no variants beyond those that are ranked. */
        const bool is_brief = planned.problem->on_floats && !plan->request->all &&
                              planned.ratio->topic != TOPIC_DOUBLES;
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

/* Those that are timed on threads at the usual sizes too. */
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

/* Waking the threads takes microseconds, so each needs at least a ranking's worth of points. */
static size_t scaling_points(int threads) {
    size_t points = 4 * (size_t)RANKED_POINTS;
    while (points < (size_t)threads * RANKED_POINTS && points < MEMORY_POINTS) {
        points *= 4;
    }
    return points;
}

/* All that a ranking shows, on one thread and on all. --threads and --all add the counts between.
 */
static void add_scaling(Plan *plan, const BenchProblem *problem) {
    const Request *request = plan->request;
    const int most = request->threads;
    if (most == 1 || problem->is_secondary || (problem->on_floats && !request->all)) {
        return;
    }
    bool needs_pixels = false;
    for (unsigned i = 0; i < plan->targets->len; i++) {
        needs_pixels |= ((const BenchTarget *)plan->targets->pdata[i])->takes_only_pixels;
    }
    for (unsigned i = 0; i < plan->targets->len; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        const bool is_shown = !target->isa || target->is_named || request->all;
        for (int count = 1; is_shown && count <= most; count = next_thread_count(count, most)) {
            if (count == 1 || count == most || request->has_threads || request->all) {
                add_case(plan, (BenchCase){target, problem, needs_pixels ? PIXELS : RANDOM,
                                           scaling_points(most), .threads = count});
            }
        }
    }
}

static bool has_search(const BenchProblem *problem) {
    return problem->kernel->pairs && problem->stated.precision == &F32 && !problem->is_secondary;
}

/* For --against: each way of calling `exact`. Other implementations have only batches. */
static void add_compared(Plan *plan, const BenchProblem *problem, BenchTarget *target) {
    const bool is_exact = g_str_equal(target->name, "exact");
    if (!target->impl || !(is_exact || target->is_named || plan->request->all)) {
        return;
    }
    add_case(plan, (BenchCase){target, problem, RANDOM, .points = SMALL_POINTS});
    if (!is_exact && !target->is_named) {
        return;
    }
    if (problem->is_secondary) {
        add_case(plan, (BenchCase){target, problem, PIXELS, .points = L2_POINTS});
        return;
    }
    /* Doubles on a boundary are slow, and a long turn is too often interrupted. */
    add_case(plan,
             (BenchCase){target, problem, BOUNDARY,
                         .points = problem->stated.precision == &F32 ? L2_POINTS : L1_POINTS});
    add_case(plan, (BenchCase){target, problem, RANDOM, .points = RANKED_POINTS});
    if (is_exact) {
        add_case(plan, (BenchCase){target, problem, SINGLE, .points = L2_POINTS});
        add_case(plan, (BenchCase){target, problem, LIST, .points = L2_POINTS});
    }
}

static void add_comparisons(Plan *plan) {
    for (unsigned i = 0; i < plan->problems->len; i++) {
        const BenchProblem *problem = plan->problems->pdata[i];
        for (unsigned j = 0; j < plan->targets->len; j++) {
            add_compared(plan, problem, plan->targets->pdata[j]);
        }
        size_t large = 0;
        if (has_search(problem) && problem->kernel->pairs->describe_scene(0, &large)) {
            add_case(plan, (BenchCase){target_find(plan->targets, problem, "exact"), problem, PAIRS,
                                       .points = large / SCENE_GROWTH});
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
        if (has_search(problem)) {
            add_scenes(plan, problem);
        }
    }
}

void plan_add_cases(Plan *plan) {
    const Request *request = plan->request;
    if (request->against) {
        add_comparisons(plan);
        return;
    }
    add_rankings(plan, RANDOM);
    for (unsigned i = 0; i < plan->targets->len; i++) {
        BenchTarget *target = plan->targets->pdata[i];
        if (target->takes_only_pixels) {
            add_rankings(plan, PIXELS);
        }
        if (target->skip_reason && plan_chooses(plan, target)) {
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
        add_scaling(plan, problem);
    }
    if (!request->has_user_code || request->all) {
        add_searches(plan);
    }
}
