#include "io/answers_csv.h"

#include "io/answer_columns.h"
#include "io/csv_values.h"
#include "model/memory.h"
#include "model/whole.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const scene *scene;
    answer_columns columns;
    mark_evidence marks;
    size_t line_number; /* where the row begins */
    csv_row row;
    recording *rows;
    size_t capacity;
} reader;

/* Functions that return text here return a new message, or NULL if all is well. */

static const char *field_of(const reader *from, int column) {
    return from->row.fields[from->columns.at[column]];
}

static char *bad_field(const reader *from, int column, const char *cause) {
    const char *name = column_name(from->scene->kernel, column);
    const char *field = field_of(from, column);
    return *field
               ? format_text("line %zu: %s is '%.40s', %s", from->line_number, name, field, cause)
               : format_text("line %zu: %s is empty", from->line_number, name);
}

static char *read_number(reader *from, int column, double *value) {
    const char *field = field_of(from, column);
    return field_number(field, value) ? mark_evidence_add(&from->marks, field, from->line_number)
                                      : bad_field(from, column, "which is not a plain number");
}

static char *read_input(reader *from, int column, float *value) {
    double read = 0;
    char *problem = read_number(from, column, &read);
    *value = (float)read;
    if (!problem && isinf(*value) && !isinf(read)) {
        return bad_field(from, column, "which is beyond the greatest float");
    }
    if (!problem && from->scene->pixel_centres && !is_whole_below(read, PIXEL_LIMIT)) {
        return bad_field(from, column, "but --pixel-centres needs whole numbers below 2^23");
    }
    return problem;
}

static char *read_coordinate(reader *from, int column, int32_t *value) {
    double read = 0;
    char *problem = read_number(from, column, &read);
    if (problem) {
        return problem;
    }
    if (read != floor(read) || read < INT32_MIN || read > INT32_MAX) {
        return bad_field(from, column, "which is not a whole number of 32 bits");
    }
    *value = (int32_t)read;
    return NULL;
}

static char *read_cell(reader *from, answer *cell) {
    const int first = input_width(KERNEL_HEX);
    if (field_is_nothing(field_of(from, first)) && field_is_nothing(field_of(from, first + 1))) {
        *cell = (answer){NO_CELL, NO_CELL};
        return NULL;
    }
    char *problem = read_coordinate(from, first, &cell->col);
    return problem ? problem : read_coordinate(from, first + 1, &cell->row);
}

static char *read_hit(const reader *from, answer *hit) {
    const int column = input_width(KERNEL_CIRCLE);
    bool word = false;
    double number = 0;
    if (field_truth(field_of(from, column), &word)) {
        hit->col = word;
    } else if (field_number(field_of(from, column), &number) && (number == 0 || number == 1)) {
        hit->col = number == 1;
    } else {
        return bad_field(from, column, "which is not 1, 0, true or false");
    }
    return NULL;
}

/* Empty fields at the end of a row may be added or left out, unless they are needed. */
static char *check_width(const reader *from) {
    const kernel_kind kernel = from->scene->kernel;
    const answer_columns *columns = &from->columns;
    if (from->row.used > columns->width) {
        return columns->has_header
                   ? format_text("line %zu: it has %zu fields, and the header has %zu",
                                 from->line_number, from->row.used, columns->width)
                   : format_text("line %zu: it has %zu fields, so a header must say which are %s",
                                 from->line_number, from->row.used, answers_header(kernel));
    }
    for (int column = 0; column < column_count(kernel); column++) {
        if (columns->at[column] >= from->row.count) {
            return format_text("line %zu: it ends after %zu of %zu fields, with no %s",
                               from->line_number, from->row.count, columns->width,
                               column_name(kernel, column));
        }
    }
    for (size_t i = 0; !columns->has_header && i < columns->at[0]; i++) {
        if (*from->row.fields[i]) {
            return format_text("line %zu: it begins further left than the first row",
                               from->line_number);
        }
    }
    return NULL;
}

static void keep_row(reader *from, input point, answer given) {
    const kernel_kind kernel = from->scene->kernel;
    recording *rows = from->rows;
    if (rows->sent.count == from->capacity) {
        const size_t capacity = from->capacity = from->capacity * 3 / 2 + 1024;
        for (int position = 0; position < input_width(kernel); position++) {
            rows->sent.of[position] = reallocate(rows->sent.of[position], capacity, sizeof(float));
        }
        rows->given.cols = reallocate(rows->given.cols, capacity, sizeof(int32_t));
        rows->given.rows = reallocate(rows->given.rows, capacity, sizeof(int32_t));
    }
    set_input(kernel, &rows->sent, rows->sent.count, point);
    set_answer(&rows->given, rows->sent.count++, given);
}

static char *take_row(reader *from) {
    const kernel_kind kernel = from->scene->kernel;
    input point = {{0}};
    answer given = {0, 0};
    char *problem = check_width(from);
    for (int position = 0; !problem && position < input_width(kernel); position++) {
        problem = read_input(from, position, &point.of[position]);
    }
    if (!problem) {
        problem = kernel == KERNEL_HEX ? read_cell(from, &given) : read_hit(from, &given);
    }
    if (!problem) {
        keep_row(from, point, given);
    } else if (repeats_header(&from->columns, kernel, &from->row)) {
        from->rows->passed_over[LINE_HEADER]++;
        free(problem);
        return NULL;
    }
    return problem;
}

static char *take_rows(reader *from, text_source *source, span line) {
    static const char *const CAUSES[] = {[ROW_UNFINISHED] = "a quote is never closed",
                                         [ROW_STRAY_QUOTE] = "a quote is out of place",
                                         [ROW_TOO_LONG] =
                                             "a quote is not closed within the limit of 1 MiB"};
    csv_splitter *splitter = csv_splitter_create();
    csv_splitter_restart(splitter, from->columns.delimiter);
    row_state state = ROW_WHOLE;
    char *problem = NULL;
    for (; line.length > 0; line = text_source_line(source)) {
        if (state == ROW_WHOLE && is_comment(line)) {
            from->rows->passed_over[LINE_COMMENT]++;
            continue;
        }
        if (state == ROW_WHOLE) {
            from->line_number = text_source_line_number(source);
        }
        state = csv_split(splitter, line, &from->row);
        from->rows->passed_over[LINE_BLANK] += state == ROW_WHOLE && from->row.used == 0;
        problem = state == ROW_WHOLE && from->row.used > 0 ? take_row(from) : NULL;
        if (problem || state == ROW_STRAY_QUOTE || state == ROW_TOO_LONG) {
            break;
        }
    }
    csv_splitter_free(splitter);
    return state == ROW_WHOLE ? problem
                              : format_text("line %zu: %s", from->line_number, CAUSES[state]);
}

char *read_answers(FILE *file, const scene *in, recording *rows) {
    *rows = (recording){0};
    reader from = {.scene = in, .rows = rows};
    text_source *source = text_source_create(file);
    span line;
    char *problem = find_columns(source, in->kernel, &from.columns, &line, rows->passed_over);
    if (!problem) {
        problem =
            take_rows(&from, source, from.columns.has_header ? text_source_line(source) : line);
    }
    if (!problem) {
        problem = rows->sent.count > 0 ? mark_evidence_doubt(&from.marks, from.columns.delimiter)
                                       : format_text("it has a header, but no rows");
    }
    problem = text_source_finish(source, problem);
    if (problem) {
        recording_free(rows);
    }
    return problem;
}

void recording_free(recording *rows) {
    inputs_free(&rows->sent);
    answers_free(&rows->given);
}

void write_answers_header(FILE *to, kernel_kind kernel) {
    fprintf(to, "%s\n", answers_header(kernel));
}

void write_answers_row(FILE *to, kernel_kind kernel, input point, answer given) {
    for (int position = 0; position < input_width(kernel); position++) {
        /* With 17 digits, code that reads doubles gets the very point that the answer is for. */
        fprintf(to, "%.17g,", isnan(point.of[position]) ? NAN : point.of[position]);
    }
    if (kernel == KERNEL_HEX) {
        fprintf(to, "%" PRId32 ",%" PRId32 "\n", given.col, given.row);
    } else {
        fprintf(to, "%" PRId32 "\n", given.col);
    }
}
