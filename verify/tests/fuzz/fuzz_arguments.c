/* A command line, one word to a line. What is accepted must give points that can be judged. */
#include "cli/scene_arguments.h"
#include "io/text.h"
#include "model/memory.h"
#include "oracle/oracle.h"

#include <popt.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 32 };

/* A refusal exits, which frees all. Here the linker sends it back to the fuzzer instead, and popt's
 * context, the one large thing that it would leave, is freed when the next is made.
 * NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker and the sanitizer choose these names */
static jmp_buf refused;
static bool is_trying;
static poptContext unfreed;

__typeof__(exit) __real_exit, __wrap_exit;
void __wrap_exit(int status) {
    if (is_trying) {
        longjmp(refused, 1);
    }
    __real_exit(status);
}

__typeof__(poptGetContext) __real_poptGetContext, __wrap_poptGetContext;
poptContext __wrap_poptGetContext(const char *name, int argc, const char **argv,
                                  const struct poptOption *options, unsigned int flags) {
    poptFreeContext(unfreed);
    unfreed = __real_poptGetContext(name, argc, argv, options, flags);
    return unfreed;
}

int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) {
    return 1;
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

static void check_number(const char *word) {
    double value = 0;
    double again = 0;
    if (parse_number(word, &value) && !isnan(value) &&
        !(parse_number(double_text(value).text, &again) && again == value)) {
        abort();
    }
}

static void use(kernel_kind kernel, const arguments *given) {
    option_threads(given);
    option_promise(given);
    const scene in = scene_from_arguments(kernel, given);
    const domain over = domain_from_arguments(&in, given);
    const uint64_t points = domain_points(&over);
    oracle *judge = oracle_create(&in, ORACLE_ALL_TIERS);
    for (uint64_t part = 0; part <= 32; part++) {
        oracle_truth(judge, scene_judged(&in, domain_input(&over, &in, (points - 1) * part / 32)));
    }
    oracle_free(judge);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const command_syntax SYNTAX = {"fuzz", "", "", ~0U, true};
    static arguments given;
    static char *text;
    arguments_free(&given);
    given = (arguments){0};
    free(text);
    text = allocate(size + 1, 1);
    memcpy(text, data, size);

    char *words[MAX_WORDS + 1] = {NULL};
    int count = 0;
    for (char *rest = text; rest && count < MAX_WORDS; count++) {
        words[count] = strsep(&rest, "\n");
        check_number(words[count]);
    }
    const kernel_kind kernel = text[0] == 'c' ? KERNEL_CIRCLE : KERNEL_HEX;
    is_trying = true;
    if (setjmp(refused) == 0) {
        given = arguments_parse(&SYNTAX, count, words);
        unfreed = NULL;
        if (!given.problem && !option_value(&given, OPT_TILED) &&
            !option_value(&given, OPT_ANSWERS)) {
            use(kernel, &given);
        }
    }
    is_trying = false;
    return 0;
}
