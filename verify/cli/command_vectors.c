/* `vectors`: a domain's points with their true answers, as --answers reads them. */
#include "cli/commands.h"
#include "import/answers_csv.h"
#include "model/oracle.h"
#include "support/terminal.h"

enum { BATCH_POINTS = 4096 };

int command_vectors(const Request *request, GError **error) {
    const Problem *problem = &request->problem;
    const uint64_t points = domain_points(&request->domain);
    g_autoptr(Oracle) oracle = oracle_new(problem);
    g_auto(Inputs) batch = inputs_new(problem, BATCH_POINTS);
    write_answers_header(stdout, problem->kernel);
    for (; batch.first < points && flush_output(error); batch.first += batch.count) {
        batch.count = MIN(points - batch.first, BATCH_POINTS);
        domain_fill(&request->domain, problem, &batch);
        for (size_t i = 0; i < batch.count; i++) {
            const Input sent = input_at(&batch, i);
            const Input judged = problem_judged(problem, sent);
            write_answers_row(stdout, problem->kernel, sent, oracle_truth(oracle, &judged).want);
        }
    }
    return EXIT_PASSED;
}
