#include "known_answers.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 512 };

typedef struct {
    FILE *file;
    char line[LONGEST_LINE];
    char *rest;
} table;

static void next_row(table *from) {
    from->rest = fgets(from->line, sizeof from->line, from->file);
    ck_assert_msg(from->rest, "a file of known answers ends early");
}

static void open_table(table *from, const char *path) {
    from->file = fopen(path, "r");
    ck_assert_msg(from->file, "cannot open %s", path);
    next_row(from);
}

static void close_table(table *from) {
    ck_assert_msg(fgetc(from->file) == EOF, "a file of known answers has rows left over");
    ck_assert_int_eq(fclose(from->file), 0);
}

static const char *next_text(table *from) {
    char *field = from->rest;
    from->rest += strcspn(field, ",\r\n");
    *from->rest++ = '\0';
    return field;
}

static double next_number(table *from) {
    return strtod(next_text(from), NULL);
}

static float next_input(table *from, double *unrounded) {
    *unrounded = next_number(from);
    return (float)*unrounded;
}

static void read_hexes(const char *path, known_hex *rows, size_t count) {
    table from;
    open_table(&from, path);
    for (known_hex *row = rows; row < rows + count; row++) {
        next_row(&from);
        row->size = next_number(&from);
        row->width = next_number(&from);
        row->height = next_number(&from);
        row->side = next_number(&from);
        row->flat = next_number(&from) != 0;
        row->origin_x = next_number(&from);
        row->origin_y = next_number(&from);
        (void)snprintf(row->coords, sizeof row->coords, "%s", next_text(&from));
        row->x = next_input(&from, &row->point[0]);
        row->y = next_input(&from, &row->point[1]);
        row->col = (int32_t)next_number(&from);
        row->row = (int32_t)next_number(&from);
        row->tie = next_number(&from) != 0;
    }
    close_table(&from);
}

static void read_circles(const char *path, known_circle *rows, size_t count) {
    table from;
    open_table(&from, path);
    for (known_circle *row = rows; row < rows + count; row++) {
        next_row(&from);
        row->ax = next_input(&from, &row->pair[0]);
        row->ay = next_input(&from, &row->pair[1]);
        row->ar = next_input(&from, &row->pair[2]);
        row->bx = next_input(&from, &row->pair[3]);
        row->by = next_input(&from, &row->pair[4]);
        row->br = next_input(&from, &row->pair[5]);
        row->hit = next_number(&from) != 0;
        row->tie = next_number(&from) != 0;
    }
    close_table(&from);
}

void read_known_hexes(known_hex rows[KNOWN_HEX_ROWS]) {
    read_hexes(KNOWN_ANSWERS "/hex.csv", rows, KNOWN_HEX_ROWS);
}

void read_known_hexes_f64(known_hex rows[KNOWN_HEX_F64_ROWS]) {
    read_hexes(KNOWN_ANSWERS "/hex-f64.csv", rows, KNOWN_HEX_F64_ROWS);
}

void read_known_circles(known_circle rows[KNOWN_CIRCLE_ROWS]) {
    read_circles(KNOWN_ANSWERS "/circle.csv", rows, KNOWN_CIRCLE_ROWS);
}

void read_known_circles_f64(known_circle rows[KNOWN_CIRCLE_F64_ROWS]) {
    read_circles(KNOWN_ANSWERS "/circle-f64.csv", rows, KNOWN_CIRCLE_F64_ROWS);
}

void read_known_swept(known_swept rows[KNOWN_SWEPT_ROWS]) {
    table from;
    open_table(&from, KNOWN_ANSWERS "/swept.csv");
    for (known_swept *row = rows; row < rows + KNOWN_SWEPT_ROWS; row++) {
        next_row(&from);
        for (size_t k = 0; k < sizeof row->pair / sizeof *row->pair; k++) {
            row->pair[k] = next_number(&from);
        }
        row->hit = next_number(&from) != 0;
        row->tie = next_number(&from) != 0;
        row->time = next_number(&from);
    }
    close_table(&from);
}
