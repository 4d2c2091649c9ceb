#include "request.h"

#include "cli/scene_arguments.h"
#include "cli/terminal.h"
#include "io/files.h"
#include "io/text.h"
#include "model/memory.h"
#include "user/entry.h"

#include <stdlib.h>
#include <string.h>

enum { GROUPS_OF_HEX = GROUP_LAYOUT | GROUP_CONVENTION };

static const command_syntax SYNTAX = {
    "hexhit-bench",
    "Usage: hexhit-bench [hex [LAYOUT] | circle] [OPTION]... [--benchmark_FLAG=VALUE]...\n"
    "Checks each implementation's answers, then times it beside its peers.\n\n"
    "Google Benchmark's flags apply, among them:\n"
    "  --benchmark_filter=REGEX      only the cases that match; -REGEX for those that do not\n"
    "  --benchmark_list_tests        print the cases' names, and stop\n"
    "  --benchmark_repetitions=N     of each case, interleaved (default: 15)\n"
    "  --benchmark_min_time=SECONDS  per repetition (default: 0.025)\n\n"
    "Exit status: 0 timed, 1 a case broke its promise, 2 bad input or nothing to time,\n"
    "3 your code could not be built or run.\n",
    "  hexhit-bench --out run\n"
    "  hexhit-bench --benchmark_repetitions=7 --benchmark_min_time=0.01\n"
    "  hexhit-bench circle --impl exact --impl autovec\n"
    "  hexhit-bench hex --size 32 --coords odd-r --impl picker.c:pixel_to_hex\n"
    "  hexhit-bench --all --benchmark_filter=/boundary/\n",
    GROUPS_OF_HEX | GROUP_IMPL | GROUP_COMPILE | GROUP_BENCH | GROUP_THREADS | GROUP_OUT |
        GROUP_JSON,
    true};

/* The first that was given, or OPT_COUNT. */
static option first_layout_option(const arguments *given) {
    for (size_t i = 0; i < given->option_count; i++) {
        const option which = given->options[i].which;
        if (which >= OPT_SIZE && which <= OPT_PIXEL_CENTRES) {
            return which;
        }
    }
    return OPT_COUNT;
}

static void read_settings(request *asked) {
    const arguments *given = &asked->given;
    const char *word = given->operand_count > 0 ? given->operands[0] : NULL;
    const bool only_hex = word && strcmp(word, kernel_name(KERNEL_HEX)) == 0;
    const bool only_circle = word && strcmp(word, kernel_name(KERNEL_CIRCLE)) == 0;
    if (word && !only_hex && !only_circle) {
        refuse("no kernel '%s': expected hex or circle", word);
    }
    if (given->operand_count > 1) {
        refuse("unexpected '%s' (see `hexhit-bench --help`)", given->operands[1]);
    }
    const option layout_option = first_layout_option(given);
    if (asked->has_user_code && !word) {
        refuse("your code needs a kernel: `hexhit-bench hex LAYOUT` or `hexhit-bench circle`");
    }
    if (layout_option != OPT_COUNT && !only_hex) {
        refuse("--%s is an option of `hexhit-bench hex`", option_name(layout_option));
    }
    const bool has_layout = layout_option != OPT_COUNT || (only_hex && asked->has_user_code);
    const scene hexes = has_layout ? scene_from_arguments(KERNEL_HEX, given) : REGULAR_SCENE;
    asked->settings[AT_HEX] = setting_of(&hexes);
    asked->settings[AT_TILE] = setting_of(&TILE_SCENE);
    asked->settings[AT_CIRCLE] = setting_of(&(scene){.kernel = KERNEL_CIRCLE});
    asked->has[AT_HEX] = !only_circle;
    asked->has[AT_TILE] = !only_circle && !has_layout;
    asked->has[AT_CIRCLE] = !only_hex;
}

static bool has_kernel(const request *asked, kernel_kind kernel) {
    return asked->has[kernel == KERNEL_HEX ? AT_HEX : AT_CIRCLE];
}

/* Returns whether a kernel of the run has an implementation of that name. */
static bool name_contender(request *asked, const char *name) {
    bool found = false;
    for (contender *one = asked->contenders; one; one = one->next) {
        if (has_kernel(asked, one->kernel) && strcmp(one->name, name) == 0) {
            found = one->is_named = true;
        }
    }
    return found;
}

static void choose_contenders(request *asked) {
    const arguments *given = &asked->given;
    bool any_named = false;
    for (const given_option *one = given->options; one < given->options + given->option_count;
         one++) {
        if (one->which != OPT_IMPL || names_user_code(one)) {
            continue;
        }
        if (!name_contender(asked, one->value)) {
            refuse("--impl %s: no such implementation or peer (see `hexhit-verify list`)",
                   one->value);
        }
        any_named = true;
    }
    for (contender *one = asked->contenders; one; one = one->next) {
        one->is_chosen = has_kernel(asked, one->kernel) && (one->is_named || !any_named);
    }
}

static bool has_user_code(const arguments *given) {
    static const option FOR_USER_CODE[] = {OPT_CFLAGS,        OPT_TOLERANCE, OPT_STRICT_TIES,
                                           OPT_TIMEOUT,       OPT_FLIP_Y,    OPT_SWAP,
                                           OPT_PIXEL_CENTRES, OPT_FIRST,     OPT_OFF_MAP};
    for (size_t i = 0; i < given->option_count; i++) {
        if (names_user_code(&given->options[i])) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(FOR_USER_CODE); i++) {
        if (option_value(given, FOR_USER_CODE[i])) {
            refuse("--%s is for your own code, and needs --impl FILE",
                   option_name(FOR_USER_CODE[i]));
        }
    }
    return false;
}

static char *command_of(int argc, char **argv) {
    char *command = format_text("%s", SYNTAX.name);
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--out") == 0) {
            i++;
        } else if (strncmp(argv[i], "--out=", strlen("--out=")) != 0) {
            char *word = shell_word(argv[i]);
            append_text(&command, " %s", word);
            free(word);
        }
    }
    return command;
}

void request_read(request *asked, int argc, char **argv) {
    *asked = (request){.command = command_of(argc, argv), .contenders = contenders_create()};
    g_autofree char **timer_words = timer_flags_remove(&argc, argv);
    asked->given = arguments_parse(&SYNTAX, argc, argv);
    const char *folder = option_value(&asked->given, OPT_OUT);
    GError *error = NULL;
    if (folder && !timer_flags_only_list(timer_words)) {
        out_folder_claim(folder, FILE_BENCH, &error);
    }
    refuse_if(asked->given.problem);
    refuse_if(problem_of(error));
    timer_flags_read(&asked->timer, timer_words);
    asked->threads = option_threads(&asked->given);
    asked->wants_all = option_value(&asked->given, OPT_ALL);
    asked->wants_threads = asked->wants_all || option_value(&asked->given, OPT_THREADS);
    asked->has_user_code = has_user_code(&asked->given);
    read_settings(asked);
    choose_contenders(asked);
    if (asked->has_user_code) {
        const setting *only = &asked->settings[asked->has[AT_HEX] ? AT_HEX : AT_CIRCLE];
        enter_user_code(&asked->contenders, &only->scene, &asked->given);
    }
}

void request_free(request *asked) {
    contenders_free(asked->contenders);
    free(asked->command);
    arguments_free(&asked->given);
    timer_flags_free(&asked->timer);
}
