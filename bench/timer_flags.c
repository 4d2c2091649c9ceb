#include "timer_flags.h"

#include "results/own_files.h"
#include "support/text.h"

#define PREFIX "--benchmark_"

enum { DEFAULT_REPETITIONS = 15, MAX_REPETITIONS = 10000, MAX_ITERATIONS = 1000000000 };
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

/* As Google Benchmark reads a switch. */
static bool is_true(const char *value) {
    static const char *const FALSE_WORDS[] = {"0", "f", "n", "false", "no", "off", NULL};
    g_autofree char *lower = g_ascii_strdown(value, -1);
    return !g_strv_contains(FALSE_WORDS, lower) && (strlen(value) != 1 || g_ascii_isalnum(*value));
}

/* Seconds with or without an s, or iterations with an x. No one release of Google Benchmark takes
 * all three. */
static bool parse_min_time(TimerFlags *flags, const char *text) {
    const bool counts = g_str_has_suffix(text, "x");
    g_autofree char *number =
        g_strndup(text, strlen(text) - (counts || g_str_has_suffix(text, "s") ? 1 : 0));
    flags->iterations = 0;
    return counts ? parse_counts(number, "", MAX_ITERATIONS, &flags->iterations, 1)
                  : parse_number(number, &flags->min_time) && flags->min_time >= 0 &&
                        flags->min_time <= MAX_MIN_TIME;
}

static bool read_format(const char *word, ReportFormat *format, GError **error) {
    static const char *const NAMES[] = {
        [FORMAT_CONSOLE] = "console", [FORMAT_JSON] = "json", [FORMAT_CSV] = "csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_str_equal(flag_value(word), NAMES[i])) {
            *format = (ReportFormat)i;
            return true;
        }
    }
    return expect(false, word, "console, json or csv", error);
}

/* A flag that is not read here is added to `passed`. */
static bool read_flag(TimerFlags *flags, char *word, GPtrArray *passed, GError **error) {
    const char *value = flag_value(word);
    if (is_flag(word, PREFIX "filter")) {
        flags->filter = *value ? value : "all";
        return expect(strchr(word, '='), word, "REGEX", error);
    }
    if (is_flag(word, PREFIX "list_tests")) {
        flags->lists = is_true(value);
        return true;
    }
    flags->timing_flag = word;
    if (is_flag(word, PREFIX "repetitions")) {
        return expect(parse_counts(value, "", MAX_REPETITIONS, &flags->repetitions, 1), word,
                      "N, from 1 to 10,000", error);
    }
    if (is_flag(word, PREFIX "min_time")) {
        return expect(parse_min_time(flags, value), word,
                      "SECONDS up to 3,600, or Nx for up to 10^9 iterations", error);
    }
    if (is_flag(word, PREFIX "format")) {
        return read_format(word, &flags->printed.format, error);
    }
    if (is_flag(word, PREFIX "out_format")) {
        return read_format(word, &flags->written.format, error);
    }
    if (is_flag(word, PREFIX "out")) {
        flags->out = *value ? value : NULL;
        return expect(strchr(word, '='), word, "FILE", error);
    }
    if (is_flag(word, PREFIX "report_aggregates_only")) {
        flags->written.only_aggregates = is_true(value);
    } else if (is_flag(word, PREFIX "display_aggregates_only")) {
        flags->printed.only_aggregates = is_true(value);
    } else if (is_flag(word, PREFIX "counters_tabular")) {
        flags->written.is_tabular = is_true(value);
    } else {
        g_ptr_array_add(passed, word);
    }
    return true;
}

/* The last flags overrule the environment, which Google Benchmark reads too. */
static bool start_timer(const TimerFlags *flags, GPtrArray *passed, GError **error) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_add(words, "hexhit-bench");
    g_ptr_array_add(words, PREFIX "enable_random_interleaving=true");
    g_ptr_array_extend(words, passed, NULL, NULL);
    const char *const last[] = {
        PREFIX "list_tests=false",
        PREFIX "out=", intern_printf(PREFIX "repetitions=%d", (int)flags->repetitions),
        intern_printf(PREFIX "min_time=%g" MIN_TIME_UNIT, flags->min_time), NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(last); i++) {
        g_ptr_array_add(words, (char *)last[i]);
    }
    const int left = shim_start((int)words->len - 1, (char **)words->pdata);
    if (left == 0) {
        g_ptr_array_add(passed, NULL);
        g_autofree char *all = g_strjoinv(" ", (char **)passed->pdata);
        return fail(error, "Google Benchmark does not allow a value in: %.200s", all);
    }
    return left == 1 || fail(error, "%.80s: Google Benchmark has no such flag or value",
                             (const char *)words->pdata[1]);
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
    static const char *const FROM_ENVIRONMENT[] = {"filter",
                                                   "list_tests",
                                                   "repetitions",
                                                   "min_time",
                                                   "format",
                                                   "out",
                                                   "out_format",
                                                   "report_aggregates_only",
                                                   "display_aggregates_only",
                                                   "counters_tabular",
                                                   "enable_random_interleaving"};
    char **words = g_new0(char *, (size_t)*argc + G_N_ELEMENTS(FROM_ENVIRONMENT) + 1);
    size_t taken = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(FROM_ENVIRONMENT); i++) {
        g_autofree char *name = g_ascii_strup(FROM_ENVIRONMENT[i], -1);
        const char *value = g_getenv(intern_printf("BENCHMARK_%s", name));
        if (value) {
            words[taken++] = (char *)intern_printf(PREFIX "%s=%s", FROM_ENVIRONMENT[i], value);
        }
    }
    int kept = 1;
    for (int i = 1; i < *argc; i++) {
        const bool is_taken = g_str_has_prefix(argv[i], PREFIX) || is_flag(argv[i], "--v");
        *(is_taken ? &words[taken++] : &argv[kept++]) = argv[i];
    }
    argv[kept] = NULL;
    *argc = kept;
    return words;
}

bool timer_flags_only_list(char *const words[]) {
    bool lists = false;
    for (; *words; words++) {
        lists = is_flag(*words, PREFIX "list_tests") ? is_true(flag_value(*words)) : lists;
    }
    return lists;
}

bool timer_flags_read(TimerFlags *flags, char *const words[], GError **error) {
    *flags = (TimerFlags){DEFAULT_REPETITIONS, DEFAULT_MIN_TIME, .filter = "all",
                          .written = {FORMAT_JSON, .has_preamble = true}};
    g_autoptr(GPtrArray) passed = g_ptr_array_new();
    bool is_valid = true;
    for (; is_valid && *words; words++) {
        is_valid = read_flag(flags, *words, passed, error);
    }
    flags->printed.only_aggregates |= flags->written.only_aggregates;
    return is_valid && (!flags->out || own_file_check(flags->out, FILE_TIMINGS, error)) &&
           compile_filter(flags, error) && start_timer(flags, passed, error);
}

void timer_flags_clear(TimerFlags *flags) {
    if (flags->has_pattern) {
        regfree(&flags->pattern);
    }
}

bool timer_flags_select(const TimerFlags *flags, const char *name) {
    return (regexec(&flags->pattern, name, 0, NULL, 0) == 0) != filter_excludes(flags);
}
