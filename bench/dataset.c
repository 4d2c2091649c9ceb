#include "dataset.h"

#include "support/staggered_arrays.h"

static void dataset_free(void *dataset) {
    free(((Dataset *)dataset)->memory);
    free(((Dataset *)dataset)->pairs_memory);
    g_free(dataset);
}

GPtrArray *datasets_new(void) {
    return g_ptr_array_new_with_free_func(dataset_free);
}

/* Only points on a boundary depend on more of a problem than its area. */
static bool has_same_points(const Dataset *dataset, const BenchProblem *problem,
                            Workload workload) {
    const BenchProblem *first = dataset->problem;
    const Box a = first->area;
    const Box b = problem->area;
    if (workload == BOUNDARY || workload == NEAR_BOUNDARY) {
        return first == problem;
    }
    return first->kernel == problem->kernel &&
           first->stated.precision == problem->stated.precision && a.least.x == b.least.x &&
           a.least.y == b.least.y && a.most.x == b.most.x && a.most.y == b.most.y;
}

static Input draw_input(const BenchProblem *problem, Workload workload, Rng *rng) {
    if (workload != NEAR_BOUNDARY) {
        return problem->kernel->draw_input(problem, workload, rng);
    }
    /* The move is too small for a float to hold, and far beyond the rounding of a double. */
    Input input = problem->kernel->draw_input(problem, BOUNDARY, rng);
    for (int column = 0; column < problem->stated.kernel->input_count; column++) {
        input.values[column] *= 1 + rng_uniform(rng, -0x1p-32, 0x1p-32);
    }
    return input;
}

static void draw_inputs(Dataset *dataset, int threads) {
#pragma omp parallel for num_threads(threads) default(none) firstprivate(dataset)
    for (size_t i = 0; i < dataset->inputs.count; i++) {
        Rng rng = rng_seeded(i);
        set_input(&dataset->inputs, i, draw_input(dataset->problem, dataset->workload, &rng));
    }
}

Dataset *dataset_get(GPtrArray *datasets, const BenchProblem *problem, Workload workload,
                     size_t points, int threads) {
    workload = workload == SINGLE ? RANDOM : workload;
    for (unsigned i = 0; i < datasets->len; i++) {
        Dataset *dataset = datasets->pdata[i];
        if (dataset->workload == workload && dataset->inputs.count == points &&
            has_same_points(dataset, problem, workload)) {
            return dataset;
        }
    }
    const Precision *precision = problem->stated.precision;
    const int width = problem->stated.kernel->input_count;
    g_autofree Dataset *dataset = g_new(Dataset, 1);
    *dataset = (Dataset){problem, workload, .inputs = {precision, width, .count = points}};
    dataset->memory = staggered_arrays(points * precision->size, width, dataset->inputs.columns,
                                       MAX_OUTPUTS, dataset->outputs);
    if (!dataset->memory) {
        return NULL;
    }
    draw_inputs(dataset, threads);
    g_ptr_array_add(datasets, dataset);
    return g_steal_pointer(&dataset);
}

void dataset_blank(Dataset *dataset) {
    const AnswerType type = dataset->problem->stated.kernel->answer_type;
    for (int output = 0; output < output_count(type); output++) {
        memset(dataset->outputs[output], 0x80, dataset->inputs.count * output_size(type));
    }
    dataset->list_length = 0;
}

size_t dataset_working_set(const Dataset *dataset) {
    const Kernel *kernel = dataset->problem->stated.kernel;
    const size_t points = dataset->inputs.count;
    const size_t column_bytes = points * dataset->inputs.precision->size;
    if (dataset->workload == LIST) {
        return (size_t)(kernel->input_count - kernel->x_column) * column_bytes +
               dataset->list_length * sizeof(uint32_t);
    }
    const size_t answer_bytes =
        (size_t)output_count(kernel->answer_type) * output_size(kernel->answer_type);
    return (size_t)kernel->input_count * column_bytes + points * answer_bytes;
}
