/* `vectors`: a domain's points with their true answers, as --answers reads them. */
#include "cli/commands.h"
#include "cli/scene_arguments.h"
#include "cli/terminal.h"
#include "io/answers_csv.h"
#include "oracle/oracle.h"

#include <string.h>

enum { BATCH_POINTS = 4096 };

static kernel_kind read_kernel(const arguments *given) {
    for (int kernel = 0; given->operand_count == 1 && kernel < KERNEL_COUNT; kernel++) {
        if (strcmp(given->operands[0], kernel_name((kernel_kind)kernel)) == 0) {
            return (kernel_kind)kernel;
        }
    }
    refuse("vectors takes one kernel: hex or circle (see `hexhit-verify vectors --help`)");
}

static void refuse_options_of_other_kernel(kernel_kind kernel, const arguments *given) {
    const unsigned foreign = kernel == KERNEL_HEX ? GROUP_CIRCLES : GROUP_LAYOUT | GROUP_CONVENTION;
    for (size_t i = 0; i < given->option_count; i++) {
        const option which = given->options[i].which;
        if (option_group(which) & foreign) {
            refuse("--%s is not an option of `hexhit-verify vectors %s`", option_name(which),
                   kernel_name(kernel));
        }
    }
}

int command_vectors(const arguments *given) {
    const kernel_kind kernel = read_kernel(given);
    refuse_options_of_other_kernel(kernel, given);
    const scene in = scene_from_arguments(kernel, given);
    const domain over = domain_from_arguments(&in, given);
    const uint64_t points = domain_points(&over);
    oracle *judge = oracle_create(&in, ORACLE_ALL_TIERS);
    inputs batch = inputs_allocate(kernel, BATCH_POINTS);

    write_answers_header(stdout, kernel);
    for (; batch.first < points && !ferror(stdout); batch.first += batch.count) {
        batch.count = points - batch.first < BATCH_POINTS ? points - batch.first : BATCH_POINTS;
        domain_fill(&over, &in, &batch);
        for (size_t i = 0; i < batch.count; i++) {
            const input sent = input_at(kernel, &batch, i);
            write_answers_row(
                stdout, kernel, sent,
                layout_due(&in.layout, oracle_truth(judge, scene_judged(&in, sent)).want));
        }
    }
    inputs_free(&batch);
    oracle_free(judge);
    return close_output(EXIT_PASSED);
}
