/* A command line, one word to a line. What is accepted must give points that can be judged. */
#include "kernels/kernels.h"
#include "model/oracle.h"
#include "options/request.h"

#include <stdlib.h>

enum { MAX_WORDS = 32 };

static void check_number(const char *word) {
    double value = 0;
    double again = 0;
    if (parse_number(word, &value) && !isnan(value) &&
        !(parse_number(double_text(value).text, &again) && again == value)) {
        abort();
    }
}

static void use(const Problem *problem, const Domain *domain) {
    g_autoptr(Oracle) oracle = oracle_new(problem);
    for (uint64_t part = 0; part <= 32; part++) {
        const Input point = problem_judged(
            problem, domain_input(domain, problem, (domain_points(domain) - 1) * part / 32));
        oracle_truth(oracle, &point);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    if (size == 0 || !*text || strstr(text, "--tiled")) { /* it would read any file */
        return 0;
    }
    g_auto(GStrv) words = g_strsplit(text, "\n", MAX_WORDS);
    for (char **word = words; *word; word++) {
        check_number(*word);
    }
    const CommandSyntax syntax = {"fuzz", "", "", ~(unsigned)GROUP_BENCH, KERNELS[text[0] == 'c'],
                                  true};
    g_autoptr(Request) request = request_parse(&syntax, (int)g_strv_length(words), words);
    if (request_resolve(request, &syntax, NULL) && request->domain.kind != DOMAIN_LISTED) {
        use(&request->problem, &request->domain);
    }
    return 0;
}
