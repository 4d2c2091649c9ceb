#include "cli/answers_file.h"

#include "cli/log_precision.h"
#include "model/oracle.h"
#include "support/error.h"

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

AnswersFile *answers_file_open(const Request *request, const SubjectRequest *asked,
                               GError **error) {
    const bool is_replay = request->domain.kind == DOMAIN_AT;
    Problem as_read = request->problem;
    const Problem *problem = &as_read;
    as_read.precision = request->has_precision ? request->precision : &F64;
    Recording recording = {0};
    g_autoptr(GError) cause = NULL;
    size_t row = 0;
    if (recording_read(asked->text, problem, &recording, &cause)) {
        if (!request->has_precision) {
            choose_log_precision(&recording, problem, asked->info.promise, request->threads);
        }
        as_read.precision = recording.inputs.precision;
        row = is_replay ? find_row(&recording, problem, request) : 0;
    }
    if (row == SIZE_MAX) {
        const Vector2 point = request->domain.anchor;
        fail(&cause, "it has no row at %s,%s%s", precision_text(request->precision, point.x).text,
             precision_text(request->precision, point.y).text,
             problem->stated_columns ? " with the other values given" : "");
    }
    if (cause) {
        recording_clear(&recording);
        fail(error, "--answers %s: %s", asked->text, cause->message);
        return NULL;
    }
    AnswersFile *file = g_new(AnswersFile, 1);
    *file = (AnswersFile){recording, *problem, .domain = request->domain};
    file->subject = recorded_open(&file->recording, row, subject_info(asked, problem->precision));
    if (is_replay) {
        const Input input = input_at(&recording.inputs, row);
        file->problem = problem_around(problem, input);
        file->domain = domain_at(problem, input_point(problem, &input));
    } else {
        g_autofree char *word = shell_word(asked->text);
        file->domain = domain_listed(&file->recording.inputs, asked->info.name);
        file->domain.flags = intern_printf(" --answers %s", word);
    }
    return file;
}

void answers_file_free(void *file) {
    subject_close(((AnswersFile *)file)->subject);
    recording_clear(&((AnswersFile *)file)->recording);
    g_free(file);
}
