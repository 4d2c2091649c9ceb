#include "cli/answers_file.h"

#include "model/oracle.h"
#include "support/terminal.h"

/* Of the fixed values, only those that a flag gave are compared. */
static bool is_asked_for(const Problem *problem, Input wanted, Input row) {
    const unsigned columns = problem->stated_columns | 3U << problem->kernel->x_column;
    bool is_same = true;
    for (int i = 0; i < problem->kernel->input_count; i++) {
        is_same &= !(columns >> i & 1) || row.values[i] == wanted.values[i] ||
                   (isnan(row.values[i]) && isnan(wanted.values[i]));
    }
    return is_same;
}

/* Of several rows at the point, the worst, since that is the one that a replay is meant to show.
 * SIZE_MAX if there is none. */
static size_t find_row(const Recording *recording, const Problem *problem, const Request *request) {
    const Input wanted = domain_input(&request->domain, &request->problem, 0);
    g_autoptr(Oracle) oracle = oracle_new(problem);
    size_t found = SIZE_MAX;
    double worst = -INFINITY;
    for (size_t row = 0; row < recording->inputs.count; row++) {
        const Input input = input_at(&recording->inputs, row);
        if (is_asked_for(problem, wanted, input_rounded(&request->problem, input))) {
            const Input judged = problem_judged(problem, input);
            double depth;
            const Outcome outcome = oracle_judge(oracle, &judged, oracle_truth(oracle, &judged),
                                                 answer_at(&recording->answers, row), &depth);
            depth = outcome == OUTCOME_RIGHT ? -1 : depth;
            found = depth > worst ? row : found;
            worst = fmax(depth, worst);
        }
    }
    return found;
}

static Rows rows_of(const Request *request, const SubjectRequest *asked, const Inputs *inputs,
                    size_t row) {
    Rows rows = {request->problem, domain_listed(inputs, asked->info.name)};
    rows.problem.precision = inputs->precision;
    if (request->domain.kind == DOMAIN_AT) {
        rows.problem.fixed = input_at(inputs, row);
        rows.domain = domain_at(&rows.problem, input_point(&rows.problem, &rows.problem.fixed));
    } else {
        g_autofree char *word = shell_word(asked->text);
        rows.domain.flags = intern_printf(" --answers %s", word);
    }
    return rows;
}

static bool has_code(const Request *request) {
    bool found = false;
    for (size_t i = 0; i < request->subject_count; i++) {
        found |= request->subjects[i].kind != SUBJECT_ANSWERS;
    }
    return found;
}

static bool load(AnswersFile *file, const Request *request, const SubjectRequest *asked,
                 GError **error) {
    Problem problem = request->problem;
    problem.precision = request->has_precision ? request->precision : &F64;
    if (!recording_read(asked->text, &problem, &file->stored, error)) {
        return false;
    }
    file->judged = file->stored;
    const Inputs *for_code = &file->stored.inputs;
    if (!request->has_precision) {
        file->reading =
            choose_log_precision(&file->stored, &problem, asked->info.promise, request->threads);
        for_code = file->reading.floats.count > 0 ? &file->reading.floats : for_code;
        file->judged.inputs = file->reading.is_of_doubles ? file->stored.inputs : *for_code;
    }
    if (for_code->precision != request->precision && has_code(request)) {
        return fail(
            error,
            "it has a number beyond the greatest float: give --input f64 to send it to code");
    }
    problem.precision = file->judged.inputs.precision;
    const size_t row =
        request->domain.kind == DOMAIN_AT ? find_row(&file->judged, &problem, request) : 0;
    if (row == SIZE_MAX) {
        const Vector2 point = request->domain.anchor;
        return fail(error, "it has no row at %s,%s%s",
                    precision_text(request->precision, point.x).text,
                    precision_text(request->precision, point.y).text,
                    problem.stated_columns ? " with the other values given" : "");
    }
    SubjectInfo info = asked->info;
    info.promise = promise_in_precision(info.promise, problem.precision);
    file->subject = recorded_open(&file->judged, row, info);
    file->own_rows = rows_of(request, asked, &file->judged.inputs, row);
    file->rows_for_code = rows_of(request, asked, for_code, row);
    return true;
}

AnswersFile *answers_file_open(const Request *request, const SubjectRequest *asked,
                               GError **error) {
    AnswersFile *file = g_new0(AnswersFile, 1);
    g_autoptr(GError) cause = NULL;
    if (!load(file, request, asked, &cause)) {
        fail(error, "--answers %s: %s", asked->text, cause->message);
        g_clear_pointer(&file, answers_file_free);
    }
    return file;
}

void answers_file_print_notices(const AnswersFile *file) {
    const char *name = file->subject->info.name;
    if (file->stored.passed_over) {
        print_notice("--answers %s: passed over %s", name, file->stored.passed_over);
    }
    if (file->reading.doubtful > 0) {
        print_notice("--answers %s passes as floats, but its numbers look like doubles, and as "
                     "doubles it has %s wrong: if they are, give --input f64",
                     name, count_text(file->reading.doubtful).text);
    }
}

void answers_file_free(void *opened) {
    AnswersFile *file = opened;
    g_clear_pointer(&file->subject, subject_close);
    recording_clear(&file->stored);
    inputs_clear(&file->reading.floats);
    g_free(file);
}
