#include "timer_flags.h"

#include "cli/terminal.h"
#include "io/files.h"
#include "io/text.h"
#include "model/memory.h"
#include "shim.h"

#include <stdlib.h>
#include <string.h>

#define PREFIX "--benchmark_"

enum { DEFAULT_REPETITIONS = 15, MAX_REPETITIONS = 10000 };
static const double DEFAULT_MIN_TIME = 0.025, MAX_MIN_TIME = 3600;

/* What follows "--benchmark_NAME=", or "" if there is no '='. NULL for another flag. */
static const char *value_of(const char *word, const char *name) {
    const char *rest = word + strlen(PREFIX);
    const size_t length = strlen(name);
    if (strcspn(rest, "=") != length || strncmp(rest, name, length) != 0) {
        return NULL;
    }
    return rest + length + (rest[length] == '=');
}

static void expect(bool valid, const char *word, const char *expected) {
    if (!valid) {
        refuse("%.80s: expected %.*s=%s", word, (int)strcspn(word, "="), word, expected);
    }
}

/* With or without the unit, though each release of Google Benchmark wants only one of the two. */
static bool parse_seconds(const char *text, double *seconds) {
    const size_t length = strlen(text);
    char *number = format_text("%.*s", (int)length - (length > 0 && text[length - 1] == 's'), text);
    const bool valid = parse_number(number, seconds) && *seconds > 0 && *seconds <= MAX_MIN_TIME;
    free(number);
    return valid;
}

static bool is_either(const char *value, const char *first, const char *second) {
    return strcmp(value, first) == 0 || strcmp(value, second) == 0;
}

/* Returns false for a flag that Google Benchmark is to read. */
static bool take_flag(timer_flags *flags, const char *word) {
    const char *filter = value_of(word, "filter");
    const char *repetitions = value_of(word, "repetitions");
    const char *min_time = value_of(word, "min_time");
    const char *list = value_of(word, "list_tests");
    const char *format = value_of(word, "format");
    const char *out = value_of(word, "out");
    if (filter) {
        expect(*filter, word, "REGEX");
        flags->filter = filter;
    } else if (repetitions) {
        expect(parse_counts(repetitions, "", MAX_REPETITIONS, &flags->repetitions, 1), word,
               "N, from 1 to 10,000");
    } else if (min_time) {
        expect(parse_seconds(min_time, &flags->min_time), word, "SECONDS, above 0 and up to 3,600");
    } else if (list) {
        expect(!*list || is_either(list, "true", "false"), word, "true or false");
        flags->lists = strcmp(list, "false") != 0;
    } else if (format) {
        expect(is_either(format, "console", "json"), word, "console or json");
        flags->prints_json = strcmp(format, "json") == 0;
    } else if (out) {
        expect(*out, word, "FILE");
        GError *error = NULL;
        own_file_check(out, FILE_TIMINGS, &error);
        refuse_if(problem_of(error));
    }
    return filter || repetitions || min_time || list || format;
}

static void compile_filter(timer_flags *flags) {
    flags->excludes = flags->filter[0] == '-';
    const char *pattern = strcmp(flags->filter, "all") == 0 ? "." : flags->filter + flags->excludes;
    const int problem = regcomp(&flags->pattern, pattern, REG_EXTENDED | REG_NOSUB);
    if (problem != 0) {
        char message[128];
        regerror(problem, &flags->pattern, message, sizeof message);
        refuse(PREFIX "filter=%.80s: %s", flags->filter, message);
    }
}

static const char *flag_in_hand;

static void reject_flag(void) {
    refuse("%.80s: Google Benchmark has no such flag or value", flag_in_hand);
}

/* One at a time, so that a refusal can name it. */
static void hand_over(const char *word) {
    static char program[] = "hexhit-bench"; /* this pointer is kept, for the report */
    char *words[] = {program, (char *)word, NULL};
    int count = 2;
    flag_in_hand = word;
    shim_start(&count, words, reject_flag);
    if (count > 1) {
        reject_flag();
    }
}

static void hand_over_new(char *word) {
    hand_over(word);
    free(word);
}

char **timer_flags_remove(int *argc, char **argv) {
    char **words = allocate((size_t)*argc, sizeof *words);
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
        const char *list = value_of(*words, "list_tests");
        lists = list ? strcmp(list, "false") != 0 : lists;
    }
    return lists;
}

void timer_flags_read(timer_flags *flags, char *const words[]) {
    *flags = (timer_flags){
        .repetitions = DEFAULT_REPETITIONS, .min_time = DEFAULT_MIN_TIME, .filter = "all"};
    hand_over(PREFIX "enable_random_interleaving=true");
    for (; *words; words++) {
        if (!take_flag(flags, *words)) {
            hand_over(*words);
        }
    }
    compile_filter(flags);
    hand_over(PREFIX "list_tests=false");
    hand_over_new(format_text(PREFIX "repetitions=%d", (int)flags->repetitions));
    hand_over_new(format_text(PREFIX "min_time=%g" MIN_TIME_UNIT, flags->min_time));
}

void timer_flags_free(timer_flags *flags) {
    regfree(&flags->pattern);
}

bool timer_flags_select(const timer_flags *flags, const char *name) {
    return (regexec(&flags->pattern, name, 0, NULL, 0) == 0) != flags->excludes;
}
