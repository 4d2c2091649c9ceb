#include "subject/call_probe.h"

#include "model/problem.h"

enum { PROBES = 1024, SCALES = 16, FEWEST_CELLS = 5, RAREST_ANSWER = PROBES / 32 };

/* They are whole, positive and of many scales. */
static Inputs probes_new(const Problem *problem, bool clears_y) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    Inputs inputs = inputs_new(problem, PROBES);
    while (inputs.count < PROBES) {
        Input input = {{0}};
        for (int column = 0; column < problem->kernel->input_count; column++) {
            const bool is_radius = problem->kernel->radius_columns & 1U << column;
            input.values[column] =
                1 + g_rand_int_range(rng, 0, (is_radius ? 2 : 4) << inputs.count % SCALES);
        }
        input.values[1] = clears_y ? 1 : input.values[1];
        set_input(&inputs, inputs.count++, input);
    }
    return inputs;
}

/* False if the code gave no answers. */
static bool ask_probes(Subject *subject, const Problem *problem, bool clears_y, Answers *answers) {
    g_auto(Inputs) inputs = probes_new(problem, clears_y);
    SubjectError error;
    return subject->answer(subject, 0, &inputs, answers, &error);
}

bool answers_hardly_vary(Subject *subject, const Problem *problem, bool may_be_off_map) {
    g_auto(Answers) answers = answers_new(PROBES);
    if (!ask_probes(subject, problem, false, &answers)) {
        return false;
    }
    size_t distinct = 0;
    size_t like_first = 0;
    bool has_no_cell = false;
    for (size_t i = 0; i < PROBES; i++) {
        has_no_cell |= answer_at(&answers, i).col == NO_CELL;
        size_t same = 0;
        while (!answers_equal(answer_at(&answers, same), answer_at(&answers, i))) {
            same++;
        }
        distinct += same == i;
        like_first += same == 0;
    }
    if (has_no_cell) { /* the probes can miss most of a small map, or all of it */
        return distinct == 1 && !may_be_off_map;
    }
    return problem->kernel->answer_type == ANSWER_CELL
               ? distinct < FEWEST_CELLS
               : MIN(like_first, PROBES - like_first) < RAREST_ANSWER;
}

bool ever_hits(Subject *subject, const Problem *problem) {
    g_auto(Answers) answers = answers_new(PROBES);
    const bool has_answers = ask_probes(subject, problem, false, &answers);
    for (size_t i = 0; has_answers && i < PROBES; i++) {
        if (answer_at(&answers, i).hit) {
            return true;
        }
    }
    return false;
}

bool ignores_y(Subject *subject, const Problem *problem) {
    g_auto(Answers) varied = answers_new(PROBES);
    g_auto(Answers) fixed = answers_new(PROBES);
    bool is_same =
        ask_probes(subject, problem, false, &varied) && ask_probes(subject, problem, true, &fixed);
    for (size_t i = 0; is_same && i < PROBES; i++) {
        is_same = answers_equal(answer_at(&varied, i), answer_at(&fixed, i));
    }
    return is_same;
}

RowPattern row_pattern(Worker *worker, const Problem *problem) {
    g_auto(Inputs) inputs = probes_new(problem, false);
    g_auto(Answers) answers = answers_new(1);
    RowPattern pattern = ROWS_UNKNOWN;
    for (size_t i = 0; i < PROBES && pattern != ROWS_VARY && worker_is_running(worker); i++) {
        const Inputs single = inputs_slice(&inputs, i, 1);
        if (worker_ask(worker, REQUEST_ANSWER, &single, answers, worker->config->timeout, NULL) &&
            answer_at(&answers, 0).col != NO_CELL) {
            const Answer cell = answer_at(&answers, 0);
            const bool is_mirror = cell.row == -cell.col;
            const RowPattern own = is_mirror ? ROWS_MIRROR : ROWS_VARY;
            pattern = MAX(pattern, cell.row == 0 ? ROWS_ZERO : own);
        }
    }
    return pattern;
}
