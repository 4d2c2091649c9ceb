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

static void read_against(Request *request) {
    Flags *flags = &request->flags;
    request->against = flag_text(flags, FLAG(AGAINST));
    request->max_slowdown = 5;
    if (flag_numbers(flags, FLAG(MAX_SLOWDOWN), &request->max_slowdown, 1) &&
        request->max_slowdown < 0) {
        flag_reject(flags, FLAG(MAX_SLOWDOWN), "a percentage of 0 or more");
    }
    flag_needs(flags, FLAG(MAX_SLOWDOWN), FLAG(AGAINST));
    flags_exclude(flags, FLAG(AGAINST), FLAG(OUT));
    flags_exclude(flags, FLAG(AGAINST), FLAG(THREADS));
}

static const Kernel *owner_of(const Flag *flag) {
    const Kernel *const *kernel = KERNELS;
    while (*kernel && !kernel_has_flag(*kernel, flag)) {
        kernel++;
    }
    return *kernel;
}

/* Only code can be asked what it does, and the benchmark has no use for that. */
static bool can_find_problem(const Request *request, const CommandSyntax *syntax) {
    bool can =
        request->kernel->finder && syntax->groups & GROUP_CHECK_ONLY && request->subject_count > 0;
    for (size_t i = 0; i < request->subject_count; i++) {
        const SubjectKind kind = request->subjects[i].kind;
        can &= kind != SUBJECT_NAMED && kind != SUBJECT_ANSWERS;
    }
    return can;
}

static void read_kernel_flags(Request *request, bool may_be_partial) {
    Flags *flags = &request->flags;
    request->problem =
        (Problem){request->kernel, .precision = request->precision, .is_partial = may_be_partial};
    request->kernel->flags->read(flags, flag_text(flags, FLAG(AT)), &request->problem);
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
        read_kernel_flags(request, can_find_problem(request, syntax));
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
    read_against(request);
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

Request *request_with_flags(const Request *request, const GivenFlag added[], size_t count,
                            bool replaces, GError **error) {
    g_autoptr(Request) whole = g_memdup2(request, sizeof *request);
    whole->operands = g_ptr_array_ref(request->operands);
    Flags *flags = &whole->flags;
    flags->given = g_new(GivenFlag, count + request->flags.count);
    for (flags->count = 0; flags->count < count; flags->count++) {
        flags->given[flags->count] = added[flags->count];
    }
    for (size_t i = 0; i < request->flags.count; i++) {
        if (!replaces || !(request->flags.given[i].flag->group & GROUP_PROBLEM)) {
            flags->given[flags->count++] = request->flags.given[i];
        }
    }
    read_kernel_flags(whole, true);
    if (!flags->error) {
        read_domain(whole);
    }
    return !flags->error || fail(error, "%s", flags->error->message) ? g_steal_pointer(&whole)
                                                                     : NULL;
}
