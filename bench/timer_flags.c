#include "timer_flags.h"

#include "results/own_files.h"
#include "shim.h"
#include "support/text.h"

#define PREFIX "--benchmark_"

enum { DEFAULT_REPETITIONS = 15, MAX_REPETITIONS = 10000 };
static const double DEFAULT_MIN_TIME = 0.025, MAX_MIN_TIME = 3600;

static bool is_flag(const char *word, const char *name) {
    return strcspn(word, "=") == strlen(name) && g_str_has_prefix(word, name);
}

/* What follows the '=', or "" if there is none. */
static const char *flag_value(const char *word) {
    const char *equals = strchr(word, '=');
    return equals ? equals + 1 : "";
}

static bool expect(bool is_valid, const char *word, const char *expected, GError **error) {
    return is_valid ||
           fail(error, "%.80s: expected %.*s=%s", word, (int)strcspn(word, "="), word, expected);
}

/* With or without the unit, though each release of Google Benchmark wants only one of the two. */
static bool parse_seconds(const char *text, double *seconds) {
    g_autofree char *number = g_strndup(text, strlen(text) - (g_str_has_suffix(text, "s") ? 1 : 0));
    return parse_number(number, seconds) && *seconds > 0 && *seconds <= MAX_MIN_TIME;
}

static bool pass_flag(const char *word, GError **error) {
    return shim_set_flag(word) ||
           fail(error, "%.80s: Google Benchmark has no such flag or value", word);
}

static bool read_flag(TimerFlags *flags, const char *word, GError **error) {
    const char *value = flag_value(word);
    if (is_flag(word, PREFIX "filter")) {
        flags->filter = value;
        return expect(*value, word, "REGEX", error);
    }
    if (is_flag(word, PREFIX "repetitions")) {
        return expect(parse_counts(value, "", MAX_REPETITIONS, &flags->repetitions, 1), word,
                      "N, from 1 to 10,000", error);
    }
    if (is_flag(word, PREFIX "min_time")) {
        return expect(parse_seconds(value, &flags->min_time), word,
                      "SECONDS, above 0 and up to 3,600", error);
    }
    if (is_flag(word, PREFIX "list_tests")) {
        flags->lists = !*value || g_str_equal(value, "true");
        return expect(flags->lists || g_str_equal(value, "false"), word, "true or false", error);
    }
    if (is_flag(word, PREFIX "format")) {
        flags->prints_json = g_str_equal(value, "json");
        return expect(flags->prints_json || g_str_equal(value, "console"), word, "console or json",
                      error);
    }
    if (is_flag(word, PREFIX "out") &&
        !(expect(*value, word, "FILE", error) && own_file_check(value, FILE_TIMINGS, error))) {
        return false;
    }
    return pass_flag(word, error);
}

static bool filter_excludes(const TimerFlags *flags) {
    return flags->filter[0] == '-';
}

static bool compile_filter(TimerFlags *flags, GError **error) {
    const char *pattern =
        g_str_equal(flags->filter, "all") ? "." : flags->filter + filter_excludes(flags);
    const int status = regcomp(&flags->pattern, pattern, REG_EXTENDED | REG_NOSUB);
    if (status != 0) {
        char message[128];
        regerror(status, &flags->pattern, message, sizeof message);
        return fail(error, PREFIX "filter=%.80s: %s", flags->filter, message);
    }
    flags->has_pattern = true;
    return true;
}

char **timer_flags_remove(int *argc, char **argv) {
    char **words = g_new0(char *, (size_t)*argc + 1);
    int kept = 1;
    for (int i = 1, taken = 0; i < *argc; i++) {
        *(g_str_has_prefix(argv[i], PREFIX) ? &words[taken++] : &argv[kept++]) = argv[i];
    }
    argv[kept] = NULL;
    *argc = kept;
    return words;
}

bool timer_flags_only_list(char *const words[]) {
    bool lists = false;
    for (; *words; words++) {
        lists = is_flag(*words, PREFIX "list_tests") ? !g_str_equal(flag_value(*words), "false")
                                                     : lists;
    }
    return lists;
}

bool timer_flags_read(TimerFlags *flags, char *const words[], GError **error) {
    *flags = (TimerFlags){DEFAULT_REPETITIONS, DEFAULT_MIN_TIME, .filter = "all"};
    bool is_valid = pass_flag(PREFIX "enable_random_interleaving=true", error);
    for (; is_valid && *words; words++) {
        is_valid = read_flag(flags, *words, error);
    }
    return is_valid && compile_filter(flags, error) &&
           pass_flag(PREFIX "list_tests=false", error) &&
           pass_flag(intern_printf(PREFIX "repetitions=%d", (int)flags->repetitions), error) &&
           pass_flag(intern_printf(PREFIX "min_time=%g" MIN_TIME_UNIT, flags->min_time), error);
}

void timer_flags_clear(TimerFlags *flags) {
    if (flags->has_pattern) {
        regfree(&flags->pattern);
    }
}

bool timer_flags_select(const TimerFlags *flags, const char *name) {
    return (regexec(&flags->pattern, name, 0, NULL, 0) == 0) != filter_excludes(flags);
}
