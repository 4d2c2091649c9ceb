/* From argv to flags, as texts. */
#include "options/flag_table.h"
#include "support/terminal.h"

#include <popt.h>
#include <stdio.h>

/* What popt returns. It keeps 0 for itself. */
enum { ASKS_HELP = 1, ASKS_VERSION, FIRST_FLAG };

bool takes_flag(const CommandSyntax *syntax, const Flag *flag) {
    const bool is_kernels_own = flag->group & (GROUP_PROBLEM | GROUP_FIXED_INPUTS);
    return flag->group & syntax->groups &&
           (!is_kernels_own || !syntax->kernel || kernel_has_flag(syntax->kernel, flag));
}

/* Kernels may share a flag's name. A kernel's command shows its own flag, and any other the first.
 */
static bool is_shown(const CommandSyntax *syntax, const GPtrArray *known, const Flag *flag) {
    const Flag *first = syntax->kernel ? syntax->kernel->flags->table : &(Flag){0};
    while (first->name && !g_str_equal(first->name, flag->name)) {
        first++;
    }
    for (size_t i = 0; !first->name; i++) {
        const Flag *other = known->pdata[i];
        first = g_str_equal(other->name, flag->name) ? other : first;
    }
    return first == flag && takes_flag(syntax, flag);
}

static void print_help(const CommandSyntax *syntax, const GPtrArray *known) {
    printf("%s\n", syntax->intro);
    Table *table = table_new("option|meaning");
    for (size_t i = 0; i < known->len; i++) {
        const Flag *flag = known->pdata[i];
        if (is_shown(syntax, known, flag)) {
            table_add(table, TINT_NONE, "--%s %s", flag->name, flag->value ? flag->value : "");
            table_add(table, TINT_NONE, "%s", flag->help);
        }
    }
    table_add(table, TINT_NONE, "--help, --version");
    table_add(table, TINT_NONE, "print this, or the version");
    table_print(table);
    printf("\nExamples:\n%s", syntax->examples);
}

static void drop_earlier(Flags *flags, const Flag *flag, const char *text) {
    if (!(flag->traits & FLAG_REPLACES)) {
        fail(&flags->error, "--%s is given twice", flag->name);
    }
    GivenFlag *earlier = flags->given;
    while (earlier->flag != flag) {
        earlier++;
    }
    if (!flags->error && earlier->text != text) {
        print_notice("--%s %s replaces the earlier %s", flag->name, text, earlier->text);
    }
    flags->count--;
    memmove(earlier, earlier + 1,
            (size_t)(flags->given + flags->count - earlier) * sizeof *earlier);
}

static void take_flag(const CommandSyntax *syntax, poptContext context, Flags *flags,
                      const Flag *flag) {
    g_autofree char *value = flag->value ? poptGetOptArg(context) : NULL;
    const char *text = intern(value ? value : "");
    const bool is_next_flag = g_str_has_prefix(text, "--") && !(flag->traits & FLAG_ANY_TEXT);
    if (!takes_flag(syntax, flag)) {
        fail(&flags->error, "--%s is not an option of `%s`", flag->name, syntax->name);
    } else if (flag->value && (!*text || is_next_flag)) {
        fail(&flags->error, "--%s needs a value: %s", flag->name, flag->value);
        if (is_next_flag) {
            poptStuffArgs(context, (const char *[]){text, NULL});
        }
    } else {
        if (!(flag->traits & (FLAG_REPEATS | FLAG_FOLLOWS)) && flag_text(flags, flag)) {
            drop_earlier(flags, flag, text);
        }
        flags->given[flags->count++] = (GivenFlag){flag, text};
    }
}

static struct poptOption *popt_table(const GPtrArray *known) {
    struct poptOption *table = g_new0(struct poptOption, known->len + 3);
    table[0] = (struct poptOption){.longName = "help", .shortName = 'h', .val = ASKS_HELP};
    table[1] = (struct poptOption){.longName = "version", .val = ASKS_VERSION};
    for (int i = 0; i < (int)known->len; i++) {
        const Flag *flag = known->pdata[i];
        table[i + 2] = (struct poptOption){.longName = flag->name,
                                           .argInfo = flag->value ? POPT_ARG_STRING : POPT_ARG_NONE,
                                           .val = FIRST_FLAG + i};
    }
    return table;
}

static Shard read_shard(Flags *flags) {
    uint64_t parts[2] = {0, 0};
    flag_counts(flags, FLAG(SHARD), "/", MAX_SHARDS, parts, 2);
    return parts[0] <= parts[1] || flag_reject(flags, FLAG(SHARD), "with K from 1 to N")
               ? (Shard){parts[0], parts[1]}
               : (Shard){0, 0};
}

/* It reads on past an error, to find the outputs. */
Request *request_parse(const CommandSyntax *syntax, int argc, char **argv) {
    Request *request = g_new0(Request, 1);
    request->operands = g_ptr_array_new();
    Flags *flags = &request->flags;
    flags->given = g_new(GivenFlag, (size_t)argc);
    g_autoptr(GPtrArray) known = all_flags();
    struct poptOption *table = popt_table(known);
    poptContext context = poptGetContext(NULL, argc, (const char **)(void *)argv, table, 0);
    for (int next; !request->printed_help && (next = poptGetNextOpt(context)) != -1;) {
        const bool is_query = next == ASKS_HELP || next == ASKS_VERSION;
        request->printed_help = is_query && !flags->error;
        if (is_query && flags->error) {
            continue;
        }
        if (next == ASKS_HELP) {
            print_help(syntax, known);
        } else if (next == ASKS_VERSION) {
            printf("%s %s\n", g_get_prgname(), hexhit_version());
        } else if (next < 0) {
            fail(&flags->error, "%s: %s (see `%s --help`)", poptBadOption(context, 0),
                 poptStrerror(next), syntax->name);
        } else {
            take_flag(syntax, context, flags, known->pdata[next - FIRST_FLAG]);
        }
    }
    for (const char *operand; (operand = poptGetArg(context));) {
        g_ptr_array_add(request->operands, (void *)intern(operand));
    }
    poptFreeContext(context);
    g_free(table);
    request->out = flag_text(flags, FLAG(OUT));
    request->junit = flag_text(flags, FLAG(JUNIT));
    request->shard = read_shard(flags);
    return request;
}

void request_free(Request *request) {
    g_ptr_array_unref(request->operands);
    g_free(request->flags.given);
    g_clear_error(&request->flags.error);
    g_free(request);
}
