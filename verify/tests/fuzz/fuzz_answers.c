/* Any bytes are refused or read. What is read comes back the same once it is written out. */
#include "import/answers_csv.h"
#include "kernels/kernels.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool read_back(FILE *file, const Problem *problem, Recording *recording) {
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fileno(file));
    rewind(file);
    return recording_read(path, problem, recording, NULL);
}

static void check_row(const Recording *first, const Recording *second, size_t row) {
    for (int column = 0; column < first->inputs.width; column++) {
        const double a = input_at(&first->inputs, row).values[column];
        const double b = input_at(&second->inputs, row).values[column];
        g_assert_true(a == b || (isnan(a) && isnan(b)));
    }
    g_assert_true(answers_equal(answer_at(&first->answers, row), answer_at(&second->answers, row)));
}

static void check_round_trip(const Problem *problem, const Recording *recording) {
    FILE *file = tmpfile();
    write_answers_header(file, problem->kernel);
    for (size_t row = 0; row < recording->inputs.count; row++) {
        write_answers_row(file, problem->kernel, input_at(&recording->inputs, row),
                          answer_at(&recording->answers, row));
    }
    Recording again;
    g_assert_true(read_back(file, problem, &again));
    g_assert_true(again.inputs.count == recording->inputs.count);
    for (size_t row = 0; row < recording->inputs.count; row++) {
        check_row(recording, &again, row);
    }
    recording_clear(&again);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = tmpfile();
    fwrite(data, 1, size, file);
    for (const Kernel *const *kernel = KERNELS; *kernel; kernel++) {
        for (const Precision *const *precision = PRECISIONS; *precision; precision++) {
            const Problem problem = {.kernel = *kernel, .precision = *precision};
            Recording recording;
            if (read_back(file, &problem, &recording)) {
                check_round_trip(&problem, &recording);
                recording_clear(&recording);
            }
        }
    }
    fclose(file);
    return 0;
}
