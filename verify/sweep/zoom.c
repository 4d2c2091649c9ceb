#include "sweep/zoom.h"

#include "model/kernel_flags.h"
#include "results/check_json.h"
#include "results/command.h"
#include "sweep/plot_bins.h"

typedef enum { ZOOM_CELLS, ZOOM_PIXELS, ZOOM_FLOATS, ZOOM_COUNT } ZoomKind;

/* Odd, so that the worst point is in the middle. */
static const int SIDES[ZOOM_COUNT] = {161, 25, 49};

/* Around the problem's fixed input. False if the window would show nothing. */
static bool choose_window(ZoomKind kind, const Problem *problem, double quantum, Domain *window) {
    const uint64_t side = (uint64_t)SIDES[kind];
    double size;
    const Vector2 wide_middle = problem->kernel->plot->zoom_middle(problem, &size);
    const Vector2 middle = kind == ZOOM_CELLS ? wide_middle : input_point(problem, &problem->fixed);
    if (kind == ZOOM_FLOATS) {
        *window = domain_ulps(problem, side, side, middle);
        return quantum == 0 && domain_is_finite(window, problem);
    }
    /* Steps are powers of two. The wide window spans a few cells, or the whole shape. The close one
     * has whole pixels, unless the shape would then have too few. */
    double step = ldexp(1, ilogb(kind == ZOOM_CELLS ? size / 27 : fmin(size / 16, 1)));
    step = quantum > 0 ? quantum * ceil(step / quantum) : step;
    const int half = SIDES[kind] / 2;
    *window =
        domain_grid(side, side, (Vector2){middle.x - half * step, middle.y - half * step}, step);
    const bool is_resolved =
        step > ldexp(fmax(fabs(middle.x), fabs(middle.y)), 1 - problem->precision->digits);
    return size > 0 && is_resolved && domain_is_finite(window, problem);
}

typedef struct {
    uint64_t length, outcome, tie;
    Answer got, want;
} AnswerRun;

static void encode_run(Codec *runs, AnswerType type, AnswerRun run) {
    Codec item = code_list(runs, NULL, NULL, SIZE_MAX);
    code_count(&item, NULL, &run.length);
    code_count(&item, NULL, &run.outcome);
    code_count(&item, NULL, &run.tie);
    code_answer(&item, NULL, type, &run.got);
    code_answer(&item, NULL, type, &run.want);
}

static void encode_runs(Codec runs, const Problem *problem, double reach, const Inputs *inputs,
                        const Answers *answers) {
    g_autoptr(Oracle) oracle = oracle_new(problem);
    AnswerRun run = {0};
    for (size_t i = 0; i < inputs->count; i++, run.length++) {
        const Input input = problem_judged(problem, input_at(inputs, i));
        const Truth truth = oracle_truth(oracle, &input);
        const Answer got = answer_at(answers, i);
        double depth;
        const Outcome outcome = reach_needed(problem, &input) > reach
                                    ? OUTCOME_SKIPPED
                                    : oracle_judge(oracle, &input, truth, got, &depth);
        if (i == 0 || outcome != run.outcome || truth.tie != run.tie ||
            !answers_equal(got, run.got) || !answers_equal(truth.want, run.want)) {
            if (i > 0) {
                encode_run(&runs, problem->kernel->answer_type, run);
            }
            run = (AnswerRun){0, outcome, truth.tie, got, truth.want};
        }
    }
    encode_run(&runs, problem->kernel->answer_type, run);
}

/* False if the subject failed. That loses the window, and changes no verdict. */
static bool add_window(Codec *zooms, const char *key, Subject *subject, const Problem *problem,
                       Domain window) {
    const size_t count = (size_t)domain_points(&window);
    g_auto(Inputs) inputs = inputs_new(problem, count);
    g_auto(Answers) answers = answers_new(count);
    inputs.count = count;
    domain_fill(&window, problem, &inputs);
    SubjectError error;
    if (!subject->answer(subject, 0, &inputs, &answers, &error)) {
        return false;
    }
    Codec codec = code_object(zooms, key);
    json_object_set_new(codec.node, "layout", problem->kernel->flags->to_json(problem));
    code_domain(&codec, &window);
    code_text(&codec, "command",
              &(const char *){check_command(problem, &window, subject->info.flags)});
    encode_runs(code_list(&codec, "runs", NULL, SIZE_MAX), problem, subject->info.promise.reach,
                &inputs, &answers);
    return true;
}

json_t *zoom_on(const Sweep *sweep, Subject *subject, Input worst) {
    static const char *const KEYS[ZOOM_COUNT] = {"cells", "pixels", "floats"};
    const Problem problem = problem_around(sweep->problem, worst);
    const double quantum = sweep->domain->quantum > 0
                               ? sweep->domain->quantum
                               : problem.pixel_centres || subject->needs_integers;
    Codec zooms = {.node = json_object()};
    bool can_ask = !subject->is_recorded && input_is_valid(problem.kernel, &worst);
    for (ZoomKind kind = 0; can_ask && kind < ZOOM_COUNT; kind++) {
        Domain window;
        can_ask = !choose_window(kind, &problem, quantum, &window) ||
                  add_window(&zooms, KEYS[kind], subject, &problem, window);
    }
    return zooms.node;
}
