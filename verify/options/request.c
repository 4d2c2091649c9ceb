/* From flags to a request. */
#include "kernels/kernels.h"
#include "options/flag_table.h"
#include "support/directory.h"

#include <omp.h>

const char *kernel_names(void) {
    const char *names = KERNELS[0]->name;
    for (const Kernel *const *kernel = KERNELS + 1; *kernel; kernel++) {
        names = intern_printf("%s%s%s", names, kernel[1] ? ", " : " or ", (*kernel)->name);
    }
    return names;
}

static void read_operands(Request *request, const CommandSyntax *syntax) {
    GError **error = &request->flags.error;
    const char *const *operands = (const char *const *)request->operands->pdata;
    const bool names_kernel = syntax->groups & GROUP_PROBLEM && !syntax->kernel;
    const size_t most = names_kernel ? 1 : (syntax->takes_operands ? SIZE_MAX : 0);
    request->kernel = syntax->kernel;
    if (names_kernel && request->operands->len > 0) {
        request->kernel = kernel_find(KERNELS, operands[0]);
        if (!request->kernel) {
            fail(error, "no kernel '%s': expected %s", operands[0], kernel_names());
        }
    } else if (names_kernel && syntax->groups & GROUP_DOMAIN) {
        fail(error, "`%s` takes one kernel: %s", syntax->name, kernel_names());
    }
    if (request->operands->len > most) {
        fail(error, "unexpected '%s' (see `%s --help`)", operands[most], syntax->name);
    }
}

static void read_precision(Request *request) {
    const char *name = flag_text(&request->flags, FLAG(INPUT));
    const Precision *precision = name ? precision_find(name) : &F32;
    request->has_precision = name;
    request->precision =
        precision || flag_reject(&request->flags, FLAG(INPUT), "f32 or f64") ? precision : &F32;
}

static const Kernel *owner_of(const Flag *flag) {
    const Kernel *const *kernel = KERNELS;
    while (*kernel && !kernel_has_flag(*kernel, flag)) {
        kernel++;
    }
    return *kernel;
}

static void read_problem(Request *request, const CommandSyntax *syntax) {
    Flags *flags = &request->flags;
    request->has_problem = syntax->groups & GROUP_DOMAIN || request->has_user_code;
    for (const GivenFlag *given = flags->given; given < flags->given + flags->count; given++) {
        const Kernel *owner = owner_of(given->flag);
        request->has_problem |= owner != NULL;
        if (owner && !(request->kernel && kernel_has_flag(request->kernel, given->flag))) {
            fail(&flags->error, "--%s is an option of `%s %s`", given->flag->name, syntax->name,
                 owner->name);
        } else if (syntax->groups & GROUP_BENCH && given->flag->traits & FLAG_FOR_USER_CODE &&
                   !request->has_user_code) {
            fail(&flags->error, "--%s is for your own code, and needs --impl FILE",
                 given->flag->name);
        }
    }
    if (request->has_problem && !flags->error) {
        request->problem = (Problem){request->kernel, .precision = request->precision};
        request->kernel->flags->read(flags, flag_text(flags, FLAG(AT)), &request->problem);
    }
}

bool request_resolve(Request *request, const CommandSyntax *syntax, GError **error) {
    Flags *flags = &request->flags;
    read_operands(request, syntax);
    request->directory = flag_text(flags, FLAG(DIRECTORY));
    G_GNUC_UNUSED g_auto(EarlierDirectory) earlier =
        directory_enter(request->directory, &flags->error);
    request->json = flag_text(flags, FLAG(JSON));
    request->verbose = flag_text(flags, FLAG(VERBOSE));
    request->all = flag_text(flags, FLAG(ALL));
    read_precision(request);
    int level = LEVEL_FULL;
    flag_choice(flags, FLAG(LEVEL), LEVEL_NAMES, &level);
    request->level = (GateLevel)level;
    uint64_t threads = (uint64_t)MIN(omp_get_max_threads(), MAX_THREADS);
    request->has_threads = flag_counts(flags, FLAG(THREADS), "", MAX_THREADS, &threads, 1);
    request->threads = (int)threads;
    if (!flags->error) {
        read_subjects(request, syntax);
    }
    if (!flags->error && syntax->groups & GROUP_PROBLEM) {
        read_problem(request, syntax);
    }
    if (!flags->error && syntax->groups & GROUP_DOMAIN) {
        read_domain(request);
    }
    return !flags->error || fail(error, "%s", flags->error->message);
}
