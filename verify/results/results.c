#include "results/results.h"

#include <inttypes.h>

Results *results_new(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%F");
    Results *results = g_new0(Results, 1);
    results->date = intern(date);
    results->checks = g_array_new(false, true, sizeof(Check));
    results->gate.totals = g_array_new(false, true, sizeof(GateTotal));
    results->gate.findings = g_array_new(false, true, sizeof(GateFinding));
    return results;
}

void results_free(Results *results) {
    g_array_unref(results->checks);
    g_array_unref(results->gate.totals);
    g_array_unref(results->gate.findings);
    g_free(results);
}

int results_status(const Results *results) {
    static const int EXITS[] = {[STATUS_SKIP] = EXIT_BAD_INPUT,
                                [STATUS_FAIL] = EXIT_CHECK_FAILED,
                                [STATUS_ERROR] = EXIT_SUBJECT_FAILED};
    Status gravest = results->gate.findings->len > 0 ? STATUS_FAIL : STATUS_SKIP;
    for (size_t i = 0; i < results->checks->len; i++) {
        gravest = MAX(gravest, check_at(results, i)->status);
    }
    return EXITS[gravest];
}

bool require_checked(const Results *results, size_t first, GError **error) {
    for (size_t i = first; i < results->checks->len; i++) {
        if (check_at(results, i)->status != STATUS_SKIP) {
            return true;
        }
    }
    const SubjectInfo *info = &check_at(results, first)->info;
    return fail(error, "nothing was checked: %s was skipped: %s", info->name, info->skip_reason);
}

static bool texts_match(const char *key, const char *own, const char *other, GError **error) {
    return g_strcmp0(own, other) == 0 ||
           fail(error, "its %s is %s, not %s", key, other ? other : "none", own ? own : "none");
}

bool machines_match(const Machine *machine, const Machine *other, bool runs_built_ins,
                    GError **error) {
    return texts_match("version", machine->version, other->version, error) &&
           texts_match("commit", machine->commit, other->commit, error) &&
           (!runs_built_ins ||
            (texts_match("isa", machine->isa, other->isa, error) &&
             texts_match("compiler", machine->compiler, other->compiler, error) &&
             texts_match("flags", machine->flags, other->flags, error)));
}

static bool checks_match(const Check *check, const Check *other, GError **error) {
    g_autoptr(json_t) own = check_question(check);
    g_autoptr(json_t) others = check_question(other);
    const char *key;
    json_t *value;
    json_object_foreach(own, key, value) {
        g_autofree char *own_text = json_dumps(value, JSON_ENCODE_ANY);
        g_autofree char *other_text = json_dumps(json_object_get(others, key), JSON_ENCODE_ANY);
        if (!texts_match(key, own_text, other_text, error)) {
            return false;
        }
    }
    return texts_match("promise", check->info.promise.text, other->info.promise.text, error) &&
           (check->sweep == other->sweep || fail(error, "its sweep is another")) &&
           (check->info.fingerprint == other->info.fingerprint ||
            fail(error, "its fingerprint is another: the code or the file has changed"));
}

bool results_match(const Results *results, const Results *other, GError **error) {
    bool match =
        texts_match("level", results->gate.level, other->gate.level, error) &&
        texts_match("stopped", results->gate.stopped, other->gate.stopped, error) &&
        (results->checks->len == other->checks->len ||
         fail(error, "it has %u checks, not %u", other->checks->len, results->checks->len));
    bool runs_built_ins = false;
    for (size_t i = 0; match && i < results->checks->len; i++) {
        runs_built_ins |= check_at(results, i)->info.built_in;
        match = checks_match(check_at(results, i), check_at(other, i), error);
    }
    return match && machines_match(&results->machine, &other->machine, runs_built_ins, error);
}

bool results_merge(Results *results, const Results *next, GError **error) {
    if (!results_match(results, next, error)) {
        return false;
    }
    for (size_t i = 0; i < results->checks->len; i++) {
        const uint64_t end = check_at(results, i)->range.end;
        const uint64_t first = check_at(next, i)->range.first;
        if (first != end) {
            return fail(error,
                        "its indices begin at %" PRIu64 ", and those before it end at %" PRIu64,
                        first, end);
        }
        check_merge(check_at(results, i), check_at(next, i));
    }
    if (g_strcmp0(next->date, results->date) > 0) {
        results->date = next->date;
    }
    results->machine.emulated |= next->machine.emulated;
    return true;
}
