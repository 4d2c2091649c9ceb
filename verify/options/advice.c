#include "options/advice.h"

#include "diagnose/evidence.h"
#include "model/battery.h"
#include "options/flag_table.h"
#include "results/command.h"

static void edit_setup(FlagEdits *edits, const Setup *failed, const Setup *passes) {
    const KernelFlags *own = passes->problem.kernel->flags;
    if (own->edit) {
        own->edit(edits, &failed->problem, &passes->problem);
    }
    flag_edit(edits, FLAG(HOSTILE), passes->domain.hostile ? "" : NULL);
    /* Pixel centres bring a quantum of 1 with them. */
    if (passes->domain.quantum > 0 && !passes->problem.pixel_centres &&
        (passes->domain.quantum != failed->domain.quantum || failed->problem.pixel_centres)) {
        flag_edit(edits, FLAG(QUANTUM), double_text(passes->domain.quantum).text);
    }
    if (passes->promise.kind != PROMISE_TOLERANCE) {
        flag_edit(edits, FLAG(TOLERANCE), NULL);
    } else if (passes->promise.absolute != failed->promise.absolute) {
        flag_edit(edits, FLAG(TOLERANCE), intern_printf("%.3g", passes->promise.absolute));
    }
    flag_edit(edits, FLAG(STRICT_TIES), passes->promise.strict_ties ? "" : NULL);
}

static void edit_call(FlagEdits *edits, const Source *source, const Domain *domain) {
    /* These are given anew even where they are the same, since each may have been given twice. */
    g_hash_table_insert(edits->changes, (void *)FLAG(IMPL), (void *)source->path);
    g_hash_table_insert(edits->changes, (void *)FLAG(EXPR), (void *)source->expression);
    /* An expression does not tell that the code takes integers. */
    if (domain->quantum > 0) {
        flag_edit(edits, FLAG(QUANTUM), double_text(domain->quantum).text);
    }
}

/* Whether the flag says what is checked, and is not about the output or another subject. */
static bool defines_check(const GivenFlag *given, const SubjectInfo *info) {
    g_autoptr(GString) words = g_string_new(NULL);
    append_flag(words, given->flag, given->text);
    return given->flag->group & (GROUP_PROBLEM | GROUP_FIXED_INPUTS | GROUP_INPUT | GROUP_DOMAIN) ||
           given->flag == FLAG(TOLERANCE) ||
           strstr(intern_printf("%s ", info->flags), g_string_append_c(words, ' ')->str);
}

static const char *without_first_space(const GString *words) {
    return intern(words->str + (words->len > 0));
}

static void advise(Cause *cause, const FlagEdits *edits, const SubjectInfo *info,
                   const Setup *passes) {
    const Flags *flags = edits->flags;
    GHashTable *changes = edits->changes;
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const GivenFlag *given = flags->given; given < flags->given + flags->count; given++) {
        if (!g_hash_table_contains(changes, given->flag) && defines_check(given, info)) {
            append_flag(kept, given->flag, given->text);
        }
    }
    /* Other code can be checked on the rows of a file, which are then its domain. */
    if (passes->domain.flags && !strstr(kept->str, passes->domain.flags)) {
        g_string_append(kept, passes->domain.flags);
    }
    g_autoptr(GString) added = g_string_new(NULL);
    g_autoptr(GString) dropped = g_string_new(NULL);
    g_autoptr(GPtrArray) known = all_flags();
    for (size_t i = 0; i < known->len; i++) {
        const Flag *flag = known->pdata[i];
        const char *text = g_hash_table_lookup(changes, flag);
        if (text) {
            append_flag(added, flag, text);
        } else if (g_hash_table_contains(changes, flag)) {
            g_string_append_printf(dropped, " --%s", flag->name);
        }
    }
    cause->flags = without_first_space(added);
    cause->without = without_first_space(dropped);
    cause->command = intern_printf(VERIFY_PROGRAM " %s%s%s", passes->problem.kernel->name,
                                   kept->str, added->str);
}

void advise_flags(Cause *cause, const Request *request, const SubjectInfo *info,
                  const Setup *failed, const Setup *passes, const Source *other_call) {
    g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
    FlagEdits edits = {&request->flags, changes};
    edit_setup(&edits, failed, passes);
    if (other_call) {
        edit_call(&edits, other_call, &passes->domain);
    }
    advise(cause, &edits, info, passes);
    if (g_str_equal(cause->id, "coords")) {
        cause->fix = "None in the code, which only names its cells otherwise. Give those flags.";
    }
}

void advise_problem(Cause *cause, const Request *request, const SubjectInfo *info,
                    const Request *other) {
    g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
    FlagEdits edits = {&request->flags, changes};
    for (const Flag *flag = request->kernel->flags->table; flag->name; flag++) {
        flag_edit(&edits, flag, flag_text(&other->flags, flag));
    }
    advise(cause, &edits, info, &(Setup){other->problem, other->domain, info->promise});
}

bool passes_sample(const Setup *setup, Subject *subject, const Tally *tally) {
    g_autoptr(Evidence) evidence = evidence_gather(setup, subject, tally);
    bool passes = !evidence->is_broken && evidence->count > 0;
    for (size_t i = 0; passes && i < evidence->count; i++) {
        passes = !evidence->observations[i].fails;
    }
    return passes;
}

void leave_out_log(Setup *passes, const Problem *failed, Subject *subject) {
    if (!passes->domain.flags || subject->is_recorded ||
        check_command(failed, &passes->domain, "") ==
            check_command(&passes->problem, &passes->domain, "")) {
        return;
    }
    Setup alone = {passes->problem, domain_battery(DEFAULT_BATTERY_POINTS, 0), passes->promise};
    alone.domain.quantum = subject->needs_integers || alone.problem.pixel_centres;
    alone.domain.range = failed->kernel->battery->default_range(&alone.domain, &alone.problem);
    if (passes_sample(&alone, subject, NULL)) {
        passes->domain.flags = NULL;
    }
}
