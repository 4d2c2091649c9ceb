/* Wraps an expression of C or C++ in a batch call. It is compiled right after the user's file, in
 * one unit with it, so their function may be static and can be inlined. Every name here has a
 * prefix, because their macros are in force, and the C is C89, because their -std is.
 *
 * These macros are defined before it:
 *   HEXHIT_EXPRESSION, HEXHIT_BATCH  what gives the answer, and the name of the batch function
 *   HEXHIT_NUMBER                    the type of the numbers that are sent
 *   HEXHIT_ANSWERS_CELL              1 if the answer is a cell, and 0 if it is a hit
 *   HEXHIT_INPUTS(F)                 F(name) for each input, with commas between
 *   HEXHIT_INSTANCE                  if there is one: what makes hexhit_instance
 *   HEXHIT_HAS_OUTPUTS               if the expression sets `col` and `row`
 *   HEXHIT_IS_NONE, _COL and _ROW    else, once the type of hexhit_probe is known: how to read it
 */

/* No header is included: old code defines its own uint64_t, and not always as the header does. */
typedef __SIZE_TYPE__ hexhit_size;

#define HEXHIT_NO_CELL (-2147483647 - 1)
#define HEXHIT_COLUMN(name) const HEXHIT_NUMBER *hexhit_column_##name
#define HEXHIT_VALUE(name) name = hexhit_column_##name[hexhit_i]

#ifdef __cplusplus
#define HEXHIT_AUTO auto
extern "C" {
#else
#define HEXHIT_AUTO __extension__ __auto_type
#endif

/* A cell whose numbers are not whole, or too great, is left here for the worker to tell of. */
__attribute__((visibility("default"))) double hexhit_bad_cell[2];

__attribute__((visibility("default"))) void HEXHIT_BATCH(hexhit_size hexhit_n,
                                                         HEXHIT_INPUTS(HEXHIT_COLUMN),
#if HEXHIT_ANSWERS_CELL
                                                         int *hexhit_cols, int *hexhit_rows);
#else
                                                         unsigned char *hexhit_hits);
#endif

#ifdef __cplusplus
}

/* For a parameter that is a pointer, or a reference that is not const. */
namespace hexhit {
template <class hexhit_type> hexhit_type &lvalue(hexhit_type &&hexhit_temporary) {
    return static_cast<hexhit_type &>(hexhit_temporary);
}
} /* namespace hexhit */
#endif

#ifdef HEXHIT_INSTANCE
#define HEXHIT_SETUP static auto &&hexhit_instance = HEXHIT_INSTANCE;
#else
#define HEXHIT_SETUP
#endif

#if !HEXHIT_ANSWERS_CELL

void HEXHIT_BATCH(hexhit_size hexhit_n, HEXHIT_INPUTS(HEXHIT_COLUMN), unsigned char *hexhit_hits) {
    HEXHIT_SETUP
    hexhit_size hexhit_i;
    for (hexhit_i = 0; hexhit_i < hexhit_n; hexhit_i++) {
        HEXHIT_NUMBER HEXHIT_INPUTS(HEXHIT_VALUE); /* NOLINT(*-isolate-declaration) */
        hexhit_hits[hexhit_i] = (HEXHIT_EXPRESSION) ? 1 : 0;
    }
}

#else

#ifdef HEXHIT_IS_NONE
static __inline__ int hexhit_is_whole(double hexhit_number) {
    return hexhit_number >= HEXHIT_NO_CELL && hexhit_number < -(double)HEXHIT_NO_CELL &&
           (int)hexhit_number == hexhit_number;
}

static __inline__ void hexhit_store(double hexhit_col, double hexhit_row, int *hexhit_cols,
                                    int *hexhit_rows) {
    if (hexhit_is_whole(hexhit_col) && hexhit_is_whole(hexhit_row)) {
        *hexhit_cols = (int)hexhit_col;
        *hexhit_rows = (int)hexhit_row;
    } else {
        hexhit_bad_cell[0] = hexhit_col;
        hexhit_bad_cell[1] = hexhit_row;
    }
}
#endif

void HEXHIT_BATCH(hexhit_size hexhit_n, HEXHIT_INPUTS(HEXHIT_COLUMN), int *hexhit_cols,
                  int *hexhit_rows) {
    HEXHIT_SETUP
    hexhit_size hexhit_i;
    for (hexhit_i = 0; hexhit_i < hexhit_n; hexhit_i++) {
        HEXHIT_NUMBER HEXHIT_INPUTS(HEXHIT_VALUE); /* NOLINT(*-isolate-declaration) */
#ifdef HEXHIT_HAS_OUTPUTS
        int col = HEXHIT_NO_CELL;                  /* left alone, they mean "no cell" */
        int row = HEXHIT_NO_CELL;
        (void)(HEXHIT_EXPRESSION);
        hexhit_cols[hexhit_i] = col;
        hexhit_rows[hexhit_i] = row;
#else
        HEXHIT_AUTO hexhit_probe = (HEXHIT_EXPRESSION);
#ifdef HEXHIT_IS_NONE
        const int hexhit_is_none = HEXHIT_IS_NONE;
        hexhit_store(hexhit_is_none ? HEXHIT_NO_CELL : (double)HEXHIT_COL,
                     hexhit_is_none ? HEXHIT_NO_CELL : (double)HEXHIT_ROW, hexhit_cols + hexhit_i,
                     hexhit_rows + hexhit_i);
#endif
#endif
    }
}

#endif
