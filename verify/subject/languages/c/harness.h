/* Wraps the user's C or C++ function in a batch call. It is compiled right after their file, in one
 * unit with it, so the function may be static and can be inlined. Every name here has a prefix,
 * because their macros are in force, and the C is C89, because their -std is.
 *
 * These macros are defined before it:
 *   HEXHIT_FUNCTION, HEXHIT_BATCH  the names of their function, and of the batch function
 *   HEXHIT_NUMBER                  the type of the numbers that are sent
 *   HEXHIT_ANSWERS_CELL            1 if the answer is a cell, and 0 if it is a hit
 *   HEXHIT_INPUTS(F, T)            F(T, name) for each input, with commas between */

/* No header is included: old code defines its own uint64_t, and not always as the header does. */
typedef __SIZE_TYPE__ hexhit_size;

/* For HEXHIT_INPUTS. */
#define HEXHIT_TYPE(T, name) T
#define HEXHIT_ZERO(T, name) 0
#define HEXHIT_COLUMN(T, name) const T *name
#define HEXHIT_VALUE(T, name) ((T)(name)[hexhit_i])

#if HEXHIT_ANSWERS_CELL
#define HEXHIT_LIST(F, T, Output) HEXHIT_INPUTS(F, T), Output, Output
#else
#define HEXHIT_LIST(F, T, Output) HEXHIT_INPUTS(F, T)
#endif
#define HEXHIT_PARAMETERS(T, Output) HEXHIT_LIST(HEXHIT_TYPE, T, Output)

/* hexhit_input is the type of the function's inputs. Any other signature fails to compile. */
#ifdef __cplusplus

#define HEXHIT_EXPORT extern "C" __attribute__((visibility("default")))

/* How the function takes its inputs and its outputs. */
template <class hexhit_type> struct hexhit_by_pointer {
    using hexhit_input = hexhit_type;
    static int *hexhit_output(int &hexhit_place) {
        return &hexhit_place;
    }
};
template <class hexhit_type> struct hexhit_by_reference {
    using hexhit_input = hexhit_type;
    static int &hexhit_output(int &hexhit_place) {
        return hexhit_place;
    }
};

/* Among overloads, the one with the highest rank is taken. Further parameters need defaults. */
template <int hexhit_n> struct hexhit_rank : hexhit_rank<hexhit_n - 1> {};
template <> struct hexhit_rank<0> {};
#define HEXHIT_FORM(form, T, Output, rank)                                                         \
    template <class hexhit_result>                                                                 \
    hexhit_by_##form<T> hexhit_form_of(hexhit_result (*)(HEXHIT_PARAMETERS(T, Output)),            \
                                       hexhit_rank<(rank) + 10>);                                  \
    template <class hexhit_result, class... hexhit_more>                                           \
    hexhit_by_##form<T> hexhit_form_of(                                                            \
        hexhit_result (*)(HEXHIT_PARAMETERS(T, Output), hexhit_more...), hexhit_rank<rank>)
#define HEXHIT_ACCEPT(T, rank)                                                                     \
    HEXHIT_FORM(pointer, T, int *, 2 * (rank) + 1);                                                \
    HEXHIT_FORM(reference, T, int &, 2 * (rank))
HEXHIT_ACCEPT(double, 4);
HEXHIT_ACCEPT(float, 3);
HEXHIT_ACCEPT(int, 2);
HEXHIT_ACCEPT(long, 1);
HEXHIT_ACCEPT(long long, 0);
using hexhit_form = decltype(hexhit_form_of(HEXHIT_FUNCTION, hexhit_rank<19>()));
using hexhit_input = hexhit_form::hexhit_input;
#define HEXHIT_OUTPUT(place) hexhit_form::hexhit_output(place)

#else

#define HEXHIT_EXPORT extern __attribute__((visibility("default")))

/* Without this, a function that is only `inline` has no code of its own to call. */
extern __typeof__(HEXHIT_FUNCTION) HEXHIT_FUNCTION; /* NOLINT(*-redundant-declaration) */

typedef __typeof__(HEXHIT_FUNCTION(HEXHIT_LIST(HEXHIT_ZERO, int, 0))) hexhit_result;
#define HEXHIT_ACCEPT(T) hexhit_result (*)(HEXHIT_PARAMETERS(T, int *)) : (T)0
typedef __typeof__(__extension__ _Generic(
    HEXHIT_FUNCTION, HEXHIT_ACCEPT(double), HEXHIT_ACCEPT(float), HEXHIT_ACCEPT(int),
    HEXHIT_ACCEPT(long), HEXHIT_ACCEPT(long long))) hexhit_input;
#define HEXHIT_OUTPUT(place) &(place)

#endif

HEXHIT_EXPORT int hexhit_takes_integers(void) {
    return (hexhit_input)0.5 == 0 ? 1 : 0;
}

#define HEXHIT_COLUMNS HEXHIT_INPUTS(HEXHIT_COLUMN, HEXHIT_NUMBER)
#define HEXHIT_VALUES HEXHIT_INPUTS(HEXHIT_VALUE, hexhit_input)

#if HEXHIT_ANSWERS_CELL

HEXHIT_EXPORT void HEXHIT_BATCH(hexhit_size hexhit_n, HEXHIT_COLUMNS, int *hexhit_cols,
                                int *hexhit_rows) {
    hexhit_size hexhit_i;
    for (hexhit_i = 0; hexhit_i < hexhit_n; hexhit_i++) {
        int hexhit_col = -2147483647 - 1; /* left alone, they mean "no cell" */
        int hexhit_row = hexhit_col;
        (void)HEXHIT_FUNCTION(HEXHIT_VALUES, HEXHIT_OUTPUT(hexhit_col), HEXHIT_OUTPUT(hexhit_row));
        hexhit_cols[hexhit_i] = hexhit_col;
        hexhit_rows[hexhit_i] = hexhit_row;
    }
}

#else

HEXHIT_EXPORT void HEXHIT_BATCH(hexhit_size hexhit_n, HEXHIT_COLUMNS, unsigned char *hexhit_hits) {
    hexhit_size hexhit_i;
    for (hexhit_i = 0; hexhit_i < hexhit_n; hexhit_i++) {
        hexhit_hits[hexhit_i] = HEXHIT_FUNCTION(HEXHIT_VALUES) ? 1 : 0;
    }
}

#endif
