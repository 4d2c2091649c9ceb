#include "import/answer_columns.h"

#include "import/csv_values.h"

enum { MAX_TITLE_LINES = 1000, MAX_NAMINGS = 3 };

/* In the order tried. A comma may be a decimal mark, and a space may be padding. */
static const char DELIMITERS[] = "\t;|, ";

/* The ways to name an answer's columns. The first is the one that is written. */
static const char *const OUTPUT_NAMES[][MAX_NAMINGS][MAX_OUTPUTS] = {
    [ANSWER_CELL] = {{"col", "row"}, {"column", "row"}, {"q", "r"}},
    [ANSWER_HIT] = {{"hit"}},
};

/* NULL if the answer's type lacks that naming. */
static const char *name_in_naming(const Kernel *kernel, int naming, int column) {
    const int output = column - kernel->input_count;
    return output < 0 ? kernel->input_names[column]
                      : OUTPUT_NAMES[kernel->answer_type][naming][output];
}

const char *column_name(const Kernel *kernel, int column) {
    return name_in_naming(kernel, 0, column);
}

const char *header_text(const Kernel *kernel) {
    g_autoptr(GString) text = g_string_new(column_name(kernel, 0));
    for (int column = 1; column < column_count(kernel); column++) {
        g_string_append_printf(text, ",%s", column_name(kernel, column));
    }
    return intern(text->str);
}

/* "A_x", "a.x" and "#ax" all spell ax. */
static bool spells(const char *field, const char *name) {
    for (;; field++, name++) {
        field += strspn(field, " _.#");
        if (g_ascii_tolower(*field) != *name || !*name) {
            return !*field && !*name;
        }
    }
}

typedef struct {
    int found;
    const char *missing, *repeated; /* the first name that is, or NULL */
    AnswerColumns columns;
} HeaderMatch;

/* By the naming of which the row has the most names. */
static HeaderMatch match_header(const CsvRow *row, const Kernel *kernel) {
    HeaderMatch best = {.found = -1};
    for (int naming = 0; naming < MAX_NAMINGS && *OUTPUT_NAMES[kernel->answer_type][naming];
         naming++) {
        HeaderMatch match = {.columns = {.has_header = true, .width = row->fields->len}};
        for (int column = column_count(kernel) - 1; column >= 0; column--) {
            const char *name = name_in_naming(kernel, naming, column);
            size_t count = 0;
            for (size_t i = 0; i < row->used; i++) {
                if (spells(csv_field(row, i), name)) {
                    match.columns.positions[column] = i;
                    count++;
                }
            }
            match.found += count > 0;
            match.missing = count == 0 ? name : match.missing;
            match.repeated = count > 1 ? name : match.repeated;
        }
        best = match.found > best.found ? match : best;
    }
    return best;
}

bool repeats_header(const AnswerColumns *columns, const Kernel *kernel, const CsvRow *row) {
    const HeaderMatch match = match_header(row, kernel);
    return !match.missing && !match.repeated &&
           memcmp(match.columns.positions, columns->positions, sizeof columns->positions) == 0;
}

/* ---- The search. A line is a header, a row, or else passed over unless it holds data. ---- */

typedef struct {
    const Kernel *kernel;
    size_t line_number;
    bool is_comment, has_data; /* of that line */
    AnswerColumns columns;     /* its delimiter is 0 until the table is found */
    const char *refusal;       /* interned */

    /* Why a title may be something else. A header further down settles that. Rows with no header
     * do not: they would be read in an order that their file may not have. */
    const char *doubt;
    int doubt_weight;
} Search;

static size_t count_numbers(const CsvRow *row, size_t first, size_t most) {
    size_t numbers = 0;
    for (size_t i = first; i < row->used && i - first < most; i++) {
        double unused;
        numbers += field_number(csv_field(row, i), &unused);
    }
    return numbers;
}

static void try_header(Search *search, const CsvRow *row, char delimiter) {
    const HeaderMatch match = match_header(row, search->kernel);
    /* "x 5 y 5 col 0 row 0" has every name, but is a row. */
    if (match.missing || (count_numbers(row, match.columns.positions[0] + 1, 1) &&
                          count_numbers(row, match.columns.positions[1] + 1, 1))) {
        return;
    }
    if (match.repeated) {
        search->refusal = intern_printf("line %zu: two columns are named %s", search->line_number,
                                        match.repeated);
    }
    search->columns = match.columns;
    search->columns.delimiter = delimiter;
}

static void try_first_row(Search *search, const CsvRow *row, char delimiter) {
    const size_t inputs = (size_t)search->kernel->input_count;
    const size_t columns = (size_t)column_count(search->kernel);
    const bool is_row = count_numbers(row, row->indent, inputs) == inputs ||
                        (search->has_data && count_numbers(row, 0, SIZE_MAX) >= columns);
    if (is_row && !search->is_comment) {
        search->columns = (AnswerColumns){.delimiter = delimiter, .width = row->indent + columns};
        for (size_t column = 0; column < columns; column++) {
            search->columns.positions[column] = row->indent + column;
        }
        search->refusal = search->doubt;
    }
}

static const char *neither_header_nor_row(const Search *search) {
    return intern_printf("line %zu: it is neither a header nor a row of %s: write just those "
                         "values or, if it is a title, begin it with '# '",
                         search->line_number, header_text(search->kernel));
}

/* Weighs the signs that a line is a faulty header or row. */
static void weigh_doubt(Search *search, const CsvRow *row, char delimiter) {
    const HeaderMatch match = match_header(row, search->kernel);
    const size_t width = row->used - row->indent;
    const bool is_prose = delimiter == ' ' && width != (size_t)column_count(search->kernel);
    const bool is_wide = delimiter != ' ' && width >= (size_t)column_count(search->kernel);
    const bool has_numbers =
        delimiter != ' ' && !search->is_comment &&
        (count_numbers(row, row->indent, 1) == 1 || count_numbers(row, 0, SIZE_MAX) >= 2);
    const int weight = (is_prose ? 0 : 2 * match.found) + (is_wide || has_numbers);
    if (!search->has_data && weight > search->doubt_weight) {
        search->doubt_weight = weight;
        search->doubt =
            has_numbers || !match.missing
                ? neither_header_nor_row(search)
                : intern_printf("line %zu: the header has no column %s: it needs %s",
                                search->line_number, match.missing, header_text(search->kernel));
    }
}

/* Returns the line's kind, for when it is neither the header nor a row. */
static LineKind try_line(Search *search, const char *line, const char *delimiters) {
    static void (*const STEPS[])(Search *, const CsvRow *, char) = {try_header, try_first_row,
                                                                    weigh_doubt};
    search->is_comment = line_is_comment(line);
    line += search->is_comment;
    search->has_data = line_has_data(line);
    bool is_blank = false;
    for (size_t step = 0; step < G_N_ELEMENTS(STEPS); step++) {
        for (const char *next = delimiters; *next && !search->columns.delimiter; next++) {
            g_auto(CsvRow) row = csv_row_new(*next);
            if (csv_row_add_line(&row, line, NULL) && row.is_complete) {
                is_blank |= row.used == 0;
                STEPS[step](search, &row, *next);
            }
        }
    }
    if (search->has_data && !search->is_comment && !search->columns.delimiter) {
        search->refusal = search->doubt ? search->doubt : neither_header_nor_row(search);
    }
    return search->is_comment ? LINE_COMMENT : is_blank ? LINE_BLANK : LINE_TITLE;
}

const char *find_columns(TextFile *file, const Kernel *kernel, AnswerColumns *columns,
                         size_t passed_over[LINE_KINDS], GError **error) {
    Search search = {.kernel = kernel};
    char stated[2] = "";
    size_t title_bytes = 0;
    const char *line = NULL;
    while (!search.refusal && file->line_number <= MAX_TITLE_LINES &&
           title_bytes <= MAX_LINE_BYTES && (line = text_file_next_line(file, error))) {
        search.line_number = file->line_number;
        title_bytes += strlen(line) + 1;
        if (search.line_number == 1 && line_stated_delimiter(line)) {
            stated[0] = line_stated_delimiter(line);
            passed_over[LINE_SEP]++;
            continue;
        }
        const LineKind kind = try_line(&search, line, *stated ? stated : DELIMITERS);
        if (search.columns.delimiter && !search.refusal) {
            *columns = search.columns;
            return line;
        }
        passed_over[kind]++;
    }
    if (search.refusal || search.doubt) {
        fail(error, "%s", search.refusal ? search.refusal : search.doubt);
    } else {
        fail(error, "lines 1 to %zu hold neither the header %s nor such a row", search.line_number,
             header_text(kernel));
    }
    return NULL;
}
