#include "subject/answer_lines.h"

#include <math.h>

static const char SPACES[] = " \t\r";

static bool is_either(const char *text, const char *first, const char *second) {
    return g_ascii_strcasecmp(text, first) == 0 || g_ascii_strcasecmp(text, second) == 0;
}

static bool is_int32(double value) {
    return value >= INT32_MIN && value <= INT32_MAX && value == floor(value);
}

static bool parse_cell(const char *text, Answer *answer) {
    if (is_either(text, "none", "null")) {
        *answer = cell_answer(NO_CELL, NO_CELL);
        return true;
    }
    /* Where spaces alone part the two numbers, the first stands in for a comma. */
    g_autofree char *copy = g_strdup(text);
    char *gap = strchr(copy, ',') ? NULL : strpbrk(copy, SPACES);
    if (gap) {
        *gap = ',';
    }
    double values[2];
    if (!parse_numbers(copy, ",", values, 2) || !is_int32(values[0]) || !is_int32(values[1])) {
        return false;
    }
    *answer = cell_answer((int32_t)values[0], (int32_t)values[1]);
    return true;
}

static bool parse_hit(const char *text, Answer *answer) {
    *answer = hit_answer(is_either(text, "1", "true"));
    return answer->hit || is_either(text, "0", "false");
}

/* The line without its padding and prefix. NULL if it is to be passed over. */
static const char *trim_line(AnswerLines *reader) {
    char *text = reader->line;
    text[MIN(reader->length, LONGEST_ANSWER_LINE)] = '\0';
    text += g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
    if (reader->prefix) {
        text += strchr(SPACES, *reader->prefix) ? 0 : strspn(text, SPACES);
        if (!g_str_has_prefix(text, reader->prefix)) {
            reader->passed_over++;
            return NULL;
        }
        text += strlen(reader->prefix);
    }
    text += strspn(text, SPACES);
    for (char *end = strchr(text, '\0'); end > text && strchr(SPACES, end[-1]);) {
        *--end = '\0';
    }
    return *text || reader->prefix || reader->length > LONGEST_ANSWER_LINE ? text : NULL;
}

void answer_lines_finish(AnswerLines *reader) {
    const bool fits = reader->length <= LONGEST_ANSWER_LINE;
    const char *text = *reader->nonsense || reader->length == 0 ? NULL : trim_line(reader);
    reader->length = 0;
    if (!text) {
        return;
    }
    const bool is_cell = reader->answer_type == ANSWER_CELL;
    const char *advice = reader->prefix ? "" : " (to pass over other lines, see --prefix)";
    Answer answer;
    if (reader->answered == reader->due) {
        g_snprintf(reader->nonsense, sizeof reader->nonsense,
                   "printed \"%.200s\" after its last answer%s", text, advice);
    } else if (fits && (is_cell ? parse_cell(text, &answer) : parse_hit(text, &answer))) {
        set_answer(&reader->answers, reader->answered++, answer);
    } else {
        const char *due = is_cell ? "\"COL ROW\", in whole numbers," : "1 or 0";
        g_snprintf(reader->nonsense, sizeof reader->nonsense,
                   "printed \"%.200s\" where %s is due%s", text, due, advice);
    }
}

void answer_lines_add(AnswerLines *reader, const char *bytes, size_t count) {
    for (size_t i = 0; i < count && !*reader->nonsense; i++) {
        if (bytes[i] == '\n') {
            answer_lines_finish(reader);
        } else if (reader->length++ < LONGEST_ANSWER_LINE) {
            reader->line[reader->length - 1] = (char)(bytes[i] ? bytes[i] : '?');
        }
    }
}
