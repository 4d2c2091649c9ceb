#include "cli/answers_file.h"

#include "cli/input_file.h"
#include "cli/scene_arguments.h"
#include "cli/subject_names.h"
#include "cli/terminal.h"
#include "io/text.h"
#include "model/digest.h"
#include "model/memory.h"
#include "oracle/oracle.h"

#include <stdlib.h>
#include <string.h>

static void refuse_other_domains(const arguments *given) {
    static const option OTHERS[] = {OPT_GRID,  OPT_FROM,    OPT_STEP,   OPT_ULPS,   OPT_AROUND,
                                    OPT_RANGE, OPT_HOSTILE, OPT_POINTS, OPT_BATTERY};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        if (option_value(given, OTHERS[i])) {
            refuse("--answers and --%s cannot go together: the file's rows are the domain",
                   option_name(OTHERS[i]));
        }
    }
}

/* The base name, unless another of the files has it too. */
static const char *short_name(const arguments *given, const char *path) {
    for (size_t i = 0; i < given->option_count; i++) {
        const given_option *other = &given->options[i];
        if (other->which == OPT_ANSWERS && strcmp(other->value, path) != 0 &&
            strcmp(basename(other->value), basename(path)) == 0) {
            return path;
        }
    }
    return basename(path);
}

/* Names that differ only in bytes that cannot be shown are numbered. */
static char *shown_name(const arguments *given, const given_option *named) {
    char *name = printable_text(short_name(given, named->value), "");
    size_t number = 1;
    for (const given_option *one = given->options; one < named; one++) {
        if (one->which == OPT_ANSWERS && strcmp(one->value, named->value) != 0) {
            char *other = printable_text(short_name(given, one->value), "");
            number += strcmp(name, other) == 0;
            free(other);
        }
    }
    if (number > 1) {
        append_text(&name, " (%zu)", number);
    }
    return name;
}

/* Of the circles, only what was stated is compared. */
static bool is_asked_for(const arguments *given, kernel_kind kernel, input wanted, input row) {
    const bool compares[MAX_INPUTS] = {[IN_AX] = option_value(given, OPT_A),
                                       [IN_AY] = option_value(given, OPT_A),
                                       [IN_AR] = option_value(given, OPT_A),
                                       [IN_BX] = true,
                                       [IN_BY] = true,
                                       [IN_BR] = option_value(given, OPT_RADIUS)};
    for (int i = 0; i < input_width(kernel); i++) {
        const bool same = row.of[i] == wanted.of[i] || (isnan(row.of[i]) && isnan(wanted.of[i]));
        if (!same && (kernel == KERNEL_HEX || compares[i])) {
            return false;
        }
    }
    return true;
}

/* The depth of the row's answer, or -1 if it is the true one. */
static double badness(oracle *judge, const answers_file *file, size_t row) {
    const input point =
        scene_judged(&file->scene, input_at(file->scene.kernel, &file->rows.sent, row));
    double depth = 0;
    const outcome found = oracle_outcome(judge, point, oracle_truth(judge, point),
                                         answer_at(&file->rows.given, row), &depth);
    return found == OUTCOME_RIGHT ? -1 : depth;
}

/* Of several rows at the point, the worst, since that is the one that a replay is meant to show. */
static size_t find_row(const answers_file *file, const arguments *given, const char *path) {
    const kernel_kind kernel = file->scene.kernel;
    const domain at = point_from_arguments(given);
    const input wanted = domain_input(&at, &file->scene, 0);
    oracle *judge = oracle_create(&file->scene, ORACLE_ALL_TIERS);
    size_t found = SIZE_MAX;
    double worst = -INFINITY;
    for (size_t row = 0; row < file->rows.sent.count; row++) {
        if (is_asked_for(given, kernel, wanted, input_at(kernel, &file->rows.sent, row))) {
            const double depth = badness(judge, file, row);
            found = depth > worst ? row : found;
            worst = fmax(depth, worst);
        }
    }
    oracle_free(judge);
    if (found == SIZE_MAX) {
        refuse("--answers %s: it has no row at %s%s", path, option_value(given, OPT_AT),
               option_value(given, OPT_A) || option_value(given, OPT_RADIUS) ? " with those circles"
                                                                             : "");
    }
    return found;
}

static uint64_t fingerprint_rows(kernel_kind kernel, const recording *rows) {
    const size_t count = rows->sent.count;
    uint64_t print = fingerprint_bytes(0, rows->given.cols, count * sizeof(int32_t));
    print = fingerprint_bytes(print, rows->given.rows, count * sizeof(int32_t));
    for (int position = 0; position < input_width(kernel); position++) {
        print = fingerprint_bytes(print, rows->sent.of[position], count * sizeof(float));
    }
    return print;
}

answers_file *answers_file_open(const scene *in, const arguments *given,
                                const given_option *named) {
    refuse_other_domains(given);
    const char *path = named->value;
    identity who = {.promise = option_promise(given)};
    answers_file *file = allocate(1, sizeof *file);
    FILE *stream = input_open(OPT_ANSWERS, path);
    input_close(OPT_ANSWERS, path, stream, read_answers(stream, in, &file->rows));
    append_option(&file->domain_flags, OPT_ANSWERS, path);
    file->subject_flags = subject_flags(given, named, OPT_COUNT);
    who.flags = file->subject_flags;
    who.fingerprint = fingerprint_rows(in->kernel, &file->rows);

    file->scene = *in;
    const size_t first_row = option_value(given, OPT_AT) ? find_row(file, given, path) : 0;
    char *name = shown_name(given, named);
    who.name = name;
    file->subject = recorded_open(&file->rows, first_row, who);
    free(name);
    if (option_value(given, OPT_AT)) {
        const input point = input_at(in->kernel, &file->rows.sent, first_row);
        const int x = moving_x(in->kernel);
        file->scene = scene_around(in, point);
        file->domain = domain_at((vector2){point.of[x], point.of[x + 1]});
    } else {
        file->domain = domain_listed(&file->rows.sent, file->subject->who.name);
        file->domain.flags = file->domain_flags;
    }
    return file;
}

static void note_lines_passed_over(const answers_file *file) {
    static const char *const KINDS[] = {[LINE_SEP] = "sep= line",
                                        [LINE_TITLE] = "title line",
                                        [LINE_COMMENT] = "comment",
                                        [LINE_HEADER] = "repeated header",
                                        [LINE_BLANK] = "blank row"};
    char *list = NULL;
    for (size_t kind = 0; kind < LINE_KINDS; kind++) {
        const size_t count = file->rows.passed_over[kind];
        if (count > 0) {
            append_text(&list, "%s%s %s%s", list ? ", " : "", count_text(count).text, KINDS[kind],
                        count > 1 ? "s" : "");
        }
    }
    if (list) {
        print_notice("--answers %s: passed over %s", file->subject->who.name, list);
    }
    free(list);
}

void answers_file_close(answers_file *file) {
    note_lines_passed_over(file); /* only now, so that any refusal is the only line */
    file->subject->close(file->subject);
    recording_free(&file->rows);
    free(file->domain_flags);
    free(file->subject_flags);
    free(file);
}
