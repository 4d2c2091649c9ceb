#include "import/csv_lines.h"

#include <glib.h>

char line_stated_delimiter(const char *line) {
    line += *line == '"';
    return (char)(g_ascii_strncasecmp(line, "sep=", 4) == 0 ? line[4] : 0);
}

bool line_is_comment(const char *line) {
    return line[0] == '#' && (!line[1] || g_ascii_isspace(line[1]));
}

/* The patterns match bytes, in lower case. GRegex's \b would take the others for Latin-1. */
#define START "(?<![a-z0-9_])"
#define END "(?![a-z0-9_])"
#define VALUE                                                                                      \
    "(([0-9]*\\.)?[0-9]+([ex][-+]?[0-9]+)?|" START "(nan|inf|null|none|nil|true|false)" END ")"
#define GAP "[^a-z0-9.\x80-\xFF]+"
#define MONTH START "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"

/* Dates, versions, times, names such as x1, and arrows, dashes and spaces in UTF-8. */
static const char NOT_DATA[] = "[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}|"
                               "([0-9]{1,2} )?" MONTH " +([0-9]{1,2},? )?([0-9]{4})?|"
                               "[0-9]{1,2}(:[0-9]{2}){1,2}(\\.[0-9]+)?( ?[-+][0-9:]{4,5})?|" START
                               "[a-z][0-9]" END "|\xE2..|\xC2\xA0";

/* A pair in brackets, a value for y, or three values on end. */
static const char COORDINATES[] = "[[({<][-+ ]*" VALUE GAP VALUE "|" START
                                  "[ab]?y\"? *[=:][-+ ]*" VALUE "|" VALUE GAP VALUE GAP VALUE;

/* Overwrites each match with spaces, and returns how many there were. */
static size_t erase_matches(char *text, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); count++) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        memset(text + start, ' ', (size_t)(end - start));
        g_match_info_next(match, NULL);
    }
    return count;
}

bool line_has_data(const char *line) {
    /* Its start tells, and a search may take the square of the length. */
    g_autofree char *text = g_ascii_strdown(line, (gssize)strnlen(line, 1023));
    erase_matches(text, NOT_DATA);
    if (erase_matches(text, COORDINATES) > 0) {
        return true;
    }
    const size_t values = erase_matches(text, VALUE);
    return values >= 4 || values > erase_matches(text, "[a-z\x80-\xFF]{2,}");
}
