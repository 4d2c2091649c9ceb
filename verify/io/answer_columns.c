#include "io/answer_columns.h"

#include "io/csv_values.h"
#include "model/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In the order tried. A comma may be a decimal mark, and a space may be padding. */
static const char DELIMITERS[] = "\t;|, ";

typedef struct {
    kernel_kind kernel;
    const char *names[MAX_COLUMNS_READ];
} naming;

/* Each kernel's own comes first, at its number. */
static const naming NAMINGS[] = {
    [KERNEL_HEX] = {KERNEL_HEX, {"x", "y", "col", "row"}},
    [KERNEL_CIRCLE] = {KERNEL_CIRCLE, {"ax", "ay", "ar", "bx", "by", "br", "hit"}},
    {KERNEL_HEX, {"x", "y", "column", "row"}},
    {KERNEL_HEX, {"x", "y", "q", "r"}},
};

const char *column_name(kernel_kind kernel, int column) {
    return NAMINGS[kernel].names[column];
}

const char *answers_header(kernel_kind kernel) {
    return kernel == KERNEL_HEX ? "x,y,col,row" : "ax,ay,ar,bx,by,br,hit";
}

bool is_comment(span line) {
    return line.length >= 2 && line.bytes[0] == '#' && isspace((unsigned char)line.bytes[1]);
}

/* "A_x", "a.x" and "#ax" all spell ax. */
static bool spells(const char *field, const char *name) {
    for (;; field++, name++) {
        field += strspn(field, " _.#");
        if (tolower((unsigned char)*field) != *name || !*name) {
            return !*field && !*name;
        }
    }
}

/* How a row does as a header. */
typedef struct {
    int found;
    const char *missing, *repeated; /* a name that is, or NULL */
    size_t at[MAX_COLUMNS_READ];
} header_fit;

static header_fit fit_naming(const csv_row *row, const naming *tried) {
    header_fit fit = {0};
    for (int column = column_count(tried->kernel) - 1; column >= 0; column--) {
        size_t matches = 0;
        for (size_t i = 0; i < row->used; i++) {
            if (spells(row->fields[i], tried->names[column])) {
                fit.at[column] = i;
                matches++;
            }
        }
        fit.found += matches > 0;
        fit.missing = matches == 0 ? tried->names[column] : fit.missing;
        fit.repeated = matches > 1 ? tried->names[column] : fit.repeated;
    }
    return fit;
}

static header_fit fit_header(const csv_row *row, kernel_kind kernel) {
    header_fit best = fit_naming(row, &NAMINGS[kernel]);
    for (size_t i = KERNEL_COUNT; i < COUNT_OF(NAMINGS); i++) {
        if (NAMINGS[i].kernel == kernel) {
            const header_fit other = fit_naming(row, &NAMINGS[i]);
            best = other.found > best.found ? other : best;
        }
    }
    return best;
}

bool repeats_header(const answer_columns *columns, kernel_kind kernel, const csv_row *row) {
    const header_fit fit = fit_header(row, kernel);
    return !fit.missing && !fit.repeated && memcmp(fit.at, columns->at, sizeof fit.at) == 0;
}

/* ---- The search. A line is a header, a row, or else passed over unless it holds data. ---- */

typedef struct {
    kernel_kind kernel;
    size_t line_number;
    answer_columns *found; /* its delimiter is 0 until the search is over */
    char *problem;
    bool is_comment, has_data, is_blank; /* of the line being tried */

    /* Why a title may be something else. A header further down settles that. Rows with no header
     * do not: they would be read in an order that their file may not have. */
    char *doubt;
    int doubt_weight;
} search;

static size_t count_numbers(const csv_row *row, size_t first, size_t most) {
    size_t numbers = 0;
    for (size_t i = first; i < row->used && i - first < most; i++) {
        double unused;
        numbers += field_number(row->fields[i], &unused);
    }
    return numbers;
}

static void take_header(search *state, const csv_row *row, char delimiter) {
    const header_fit fit = fit_header(row, state->kernel);
    /* "x 5 y 5 col 0 row 0" has every name, but is a row. */
    if (fit.missing ||
        (count_numbers(row, fit.at[0] + 1, 1) && count_numbers(row, fit.at[1] + 1, 1))) {
        return;
    }
    if (fit.repeated) {
        state->problem =
            format_text("line %zu: two columns are named %s", state->line_number, fit.repeated);
    }
    *state->found = (answer_columns){delimiter, true, row->count, {0}};
    memcpy(state->found->at, fit.at, sizeof fit.at);
}

static size_t first_used(const csv_row *row) {
    size_t first = 0;
    while (first < row->used && !*row->fields[first]) {
        first++;
    }
    return first;
}

static void take_first_row(search *state, const csv_row *row, char delimiter) {
    const size_t first = first_used(row);
    const size_t inputs_wanted = (size_t)input_width(state->kernel);
    const size_t wanted = (size_t)column_count(state->kernel);
    if (state->is_comment || (count_numbers(row, first, inputs_wanted) < inputs_wanted &&
                              (!state->has_data || count_numbers(row, first, SIZE_MAX) < wanted))) {
        return;
    }
    *state->found = (answer_columns){delimiter, false, first + wanted, {0}};
    for (size_t column = 0; column < wanted; column++) {
        state->found->at[column] = first + column;
    }
    state->problem = state->doubt;
    state->doubt = NULL;
}

static char *neither_header_nor_row(const search *state) {
    return format_text("line %zu: it is neither a header nor a row of %s: write just those values "
                       "or, if it is a title, begin it with '# '",
                       state->line_number, answers_header(state->kernel));
}

/* Weighs the signs that a line is a faulty header or row. */
static void note_doubt(search *state, const csv_row *row, char delimiter) {
    const header_fit fit = fit_header(row, state->kernel);
    const size_t first = first_used(row);
    const bool is_prose =
        delimiter == ' ' && row->used - first != (size_t)column_count(state->kernel);
    const bool is_wide =
        delimiter != ' ' && row->used - first >= (size_t)column_count(state->kernel);
    const bool has_numbers =
        delimiter != ' ' && !state->is_comment &&
        (count_numbers(row, first, 1) == 1 || count_numbers(row, first, SIZE_MAX) >= 2);
    const int weight = (is_prose ? 0 : 2 * fit.found) + (is_wide || has_numbers);
    if (state->has_data || weight <= state->doubt_weight) {
        return;
    }
    free(state->doubt);
    state->doubt_weight = weight;
    state->doubt =
        has_numbers || !fit.missing
            ? neither_header_nor_row(state)
            : format_text("line %zu: the header has no column %s: it needs %s", state->line_number,
                          fit.missing, answers_header(state->kernel));
}

typedef void line_trial(search *state, const csv_row *row, char delimiter);

/* Returns the line's kind, for when it is neither the header nor a row. */
static line_kind try_line(search *state, csv_splitter *splitter, span line,
                          const char *delimiters) {
    static line_trial *const TRIALS[] = {take_header, take_first_row, note_doubt};
    state->is_comment = is_comment(line);
    line = state->is_comment ? (span){line.bytes + 1, line.length - 1} : line;
    state->has_data = is_line_of_numbers(line);
    state->is_blank = false;
    for (size_t trial = 0; trial < COUNT_OF(TRIALS); trial++) {
        for (const char *next = delimiters; *next && !state->found->delimiter; next++) {
            csv_row row;
            csv_splitter_restart(splitter, *next);
            if (csv_split(splitter, line, &row) == ROW_WHOLE) {
                state->is_blank |= row.used == 0;
                TRIALS[trial](state, &row, *next);
            }
        }
    }
    if (state->has_data && !state->is_comment && !state->found->delimiter) {
        state->problem = state->doubt ? state->doubt : neither_header_nor_row(state);
        state->doubt = NULL;
    }
    return state->is_comment ? LINE_COMMENT : state->is_blank ? LINE_BLANK : LINE_TITLE;
}

/* Excel's "sep=;", which may be in quotes. 0 for any other line. */
static char stated_delimiter(span line) {
    const size_t quoted = line.bytes[0] == '"';
    const bool states =
        line.length >= quoted + sizeof "sep=;" && strncasecmp(line.bytes + quoted, "sep=", 4) == 0;
    return (char)(states ? line.bytes[quoted + 4] : 0);
}

char *find_columns(text_source *source, kernel_kind kernel, answer_columns *found, span *last,
                   size_t passed_over[LINE_KINDS]) {
    *found = (answer_columns){0};
    search state = {.kernel = kernel, .found = found};
    csv_splitter *splitter = csv_splitter_create();
    char stated[2] = "";
    size_t title_bytes = 0;
    while (!found->delimiter && !state.problem && state.line_number <= MAX_TITLE_LINES &&
           title_bytes <= MAX_LINE_BYTES && (*last = text_source_line(source)).length > 0) {
        state.line_number++;
        title_bytes += last->length;
        line_kind kind = LINE_SEP;
        if (state.line_number == 1 && stated_delimiter(*last)) {
            stated[0] = stated_delimiter(*last);
        } else {
            kind = try_line(&state, splitter, *last, *stated ? stated : DELIMITERS);
        }
        passed_over[kind] += !found->delimiter;
    }
    csv_splitter_free(splitter);
    if (found->delimiter || state.problem) {
        free(state.doubt);
        return state.problem;
    }
    return state.doubt ? state.doubt
                       : format_text("lines 1 to %zu hold neither the header %s nor such a row",
                                     state.line_number, answers_header(kernel));
}
