#include "import/answers_csv.h"

#include "import/answer_columns.h"
#include "import/csv_values.h"
#include "model/whole.h"

#include <inttypes.h>

enum { MAX_ANSWERS_BYTES = 1 << 30 };

typedef struct {
    const Problem *problem;
    const Kernel *kernel;
    AnswerColumns columns;
    DecimalMark mark;
    CsvRow row;
    size_t line_number; /* where the row begins */
    size_t passed_over[LINE_KINDS];
    GArray *inputs[MAX_INPUTS], *outputs[MAX_OUTPUTS];
} Reader;

static const char *field_text(const Reader *reader, int column) {
    return csv_field(&reader->row, reader->columns.positions[column]);
}

static bool fail_on_field(const Reader *reader, int column, const char *cause, GError **error) {
    const char *name = column_name(reader->kernel, column);
    const char *field = field_text(reader, column);
    return *field ? fail(error, "%s is '%.40s', %s", name, field, cause)
                  : fail(error, "%s is empty", name);
}

static bool read_number(Reader *reader, int column, double *value, GError **error) {
    const char *field = field_text(reader, column);
    return field_number(field, value)
               ? decimal_mark_add(&reader->mark, field, reader->line_number, error)
               : fail_on_field(reader, column, "which is not a plain number", error);
}

static bool read_input(Reader *reader, Input *input, GError **error) {
    const Precision *precision = reader->problem->precision;
    for (int column = 0; column < reader->kernel->input_count; column++) {
        double *value = &input->values[column];
        if (!read_number(reader, column, value, error)) {
            return false;
        }
        if (isinf(precision->round(*value)) && !isinf(*value)) {
            const char *cause = intern_printf("which is beyond the greatest %s", precision->type);
            return fail_on_field(reader, column, cause, error);
        }
        if (reader->problem->pixel_centres && !is_whole_below(*value, PIXEL_LIMIT)) {
            return fail_on_field(reader, column,
                                 "but --pixel-centres needs whole numbers below 2^23", error);
        }
    }
    return true;
}

static bool read_coordinate(Reader *reader, int column, int32_t *coordinate, GError **error) {
    double value = 0;
    if (!read_number(reader, column, &value, error)) {
        return false;
    }
    if (value != floor(value) || value < INT32_MIN || value > INT32_MAX) {
        return fail_on_field(reader, column, "which is not a whole number of 32 bits", error);
    }
    *coordinate = (int32_t)value;
    return true;
}

static bool read_answer(Reader *reader, Answer *answer, GError **error) {
    const int first = reader->kernel->input_count;
    if (reader->kernel->answer_type == ANSWER_HIT) {
        return field_boolean(field_text(reader, first), &answer->hit) ||
               fail_on_field(reader, first, "which is not 1, 0, true or false", error);
    }
    if (field_is_null(field_text(reader, first)) && field_is_null(field_text(reader, first + 1))) {
        *answer = cell_answer(NO_CELL, NO_CELL);
        return true;
    }
    return read_coordinate(reader, first, &answer->col, error) &&
           read_coordinate(reader, first + 1, &answer->row, error);
}

/* Empty fields at the end of a row may be added or left out, unless they are needed. */
static bool check_width(const Reader *reader, GError **error) {
    const AnswerColumns *columns = &reader->columns;
    const CsvRow *row = &reader->row;
    if (row->used > columns->width) {
        return columns->has_header
                   ? fail(error, "it has %zu fields, and the header has %zu", row->used,
                          columns->width)
                   : fail(error, "it has %zu fields, so a header must say which are %s", row->used,
                          header_text(reader->kernel));
    }
    for (int column = 0; column < column_count(reader->kernel); column++) {
        if (columns->positions[column] >= row->fields->len) {
            return fail(error, "it ends after %u of %zu fields, with no %s", row->fields->len,
                        columns->width, column_name(reader->kernel, column));
        }
    }
    return columns->has_header || row->indent >= columns->positions[0] ||
           fail(error, "it begins further left than the first row");
}

static bool add_row(Reader *reader, GError **error) {
    Input input = {{0}};
    Answer answer = {{0}};
    if (!check_width(reader, error) || !read_input(reader, &input, error) ||
        !read_answer(reader, &answer, error)) {
        return false;
    }
    for (int column = 0; column < reader->kernel->input_count; column++) {
        GArray *values = g_array_set_size(reader->inputs[column], reader->inputs[column]->len + 1);
        column_set(reader->problem->precision, values->data, values->len - 1, input.values[column]);
    }
    for (int output = 0; output < MAX_OUTPUTS; output++) {
        g_array_append_val(reader->outputs[output], answer.outputs[output]);
    }
    return true;
}

static bool read_rows(Reader *reader, TextFile *file, GError **error) {
    const char *line =
        find_columns(file, reader->kernel, &reader->columns, reader->passed_over, error);
    line = line && reader->columns.has_header ? text_file_next_line(file, error) : line;
    CsvRow *row = &reader->row;
    *row = csv_row_new(reader->columns.delimiter);
    for (; line; line = text_file_next_line(file, error)) {
        g_autoptr(GError) cause = NULL;
        reader->line_number = row->is_complete ? file->line_number : reader->line_number;
        if (row->is_complete && line_is_comment(line)) {
            reader->passed_over[LINE_COMMENT]++;
        } else if (!csv_row_add_line(row, line, &cause)) {
            return fail(error, "line %zu: %s", reader->line_number, cause->message);
        } else if (row->is_complete && row->used == 0) {
            reader->passed_over[LINE_BLANK]++;
        } else if (row->is_complete && !add_row(reader, &cause)) {
            if (!repeats_header(&reader->columns, reader->kernel, row)) {
                return fail(error, "line %zu: %s", reader->line_number, cause->message);
            }
            reader->passed_over[LINE_HEADER]++;
        }
    }
    if (!row->is_complete) {
        return fail(error, "line %zu: a quote is never closed", reader->line_number);
    }
    return !*error && (reader->outputs[0]->len > 0 || fail(error, "it has a header, but no rows"));
}

static const char *passed_over_text(const size_t counts[LINE_KINDS]) {
    static const char *const NOUNS[] = {[LINE_SEP] = "sep= line",
                                        [LINE_TITLE] = "title line",
                                        [LINE_COMMENT] = "comment",
                                        [LINE_HEADER] = "repeated header",
                                        [LINE_BLANK] = "blank row"};
    g_autoptr(GString) text = g_string_new("");
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        if (counts[kind] > 0) {
            g_string_append_printf(text, "%s%s %s%s", text->len > 0 ? ", " : "",
                                   count_text(counts[kind]).text, NOUNS[kind],
                                   plural(counts[kind]));
        }
    }
    return text->len > 0 ? intern(text->str) : NULL;
}

bool recording_read(const char *path, const Problem *problem, Recording *recording,
                    GError **error) {
    const Kernel *kernel = problem->kernel;
    Reader reader = {.problem = problem, .kernel = kernel};
    for (int column = 0; column < kernel->input_count; column++) {
        reader.inputs[column] = g_array_new(false, false, (guint)problem->precision->size);
    }
    for (int output = 0; output < MAX_OUTPUTS; output++) {
        reader.outputs[output] = g_array_new(false, false, sizeof(int32_t));
    }
    g_auto(TextFile) file = {0};
    g_autoptr(GError) cause = NULL;
    const bool is_read = text_file_open(&file, path, MAX_ANSWERS_BYTES, &cause) &&
                         read_rows(&reader, &file, &cause) &&
                         decimal_mark_check(&reader.mark, reader.columns.delimiter, &cause);
    csv_row_clear(&reader.row);

    *recording = (Recording){
        .inputs = {problem->precision, kernel->input_count, .count = reader.outputs[0]->len},
        .passed_over = passed_over_text(reader.passed_over)};
    for (int column = 0; column < kernel->input_count; column++) {
        recording->inputs.columns[column] = g_array_free(reader.inputs[column], false);
    }
    for (int output = 0; output < MAX_OUTPUTS; output++) {
        recording->answers.columns[output] = (void *)g_array_free(reader.outputs[output], false);
    }
    if (!is_read) {
        recording_clear(recording);
    }
    return is_read || fail(error, "%s", cause->message);
}

void recording_clear(Recording *recording) {
    inputs_clear(&recording->inputs);
    answers_clear(&recording->answers);
}

void write_answers_header(FILE *file, const Kernel *kernel) {
    fprintf(file, "%s\n", header_text(kernel));
}

void write_answers_row(FILE *file, const Kernel *kernel, Input input, Answer answer) {
    for (int column = 0; column < kernel->input_count; column++) {
        /* With 17 digits, code that reads doubles gets the very point that the answer is for. */
        fprintf(file, "%.17g,", isnan(input.values[column]) ? NAN : input.values[column]);
    }
    const int count = output_count(kernel->answer_type);
    for (int output = 0; output < count; output++) {
        fprintf(file, "%" PRId32 "%c", answer.outputs[output], output + 1 < count ? ',' : '\n');
    }
}
