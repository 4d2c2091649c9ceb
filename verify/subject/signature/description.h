/* What a language says of the functions in the user's file. Its texts are interned.
 *
 * A form is source text in which % is a hole. That of a function or maker takes the forms of its
 * parameters, with commas between, and a parameter's takes its value. In a method's form, @ is the
 * instance. So `@.overlaps(%)`, `new Vector2(%)` and `(float)%` are forms, and the planner needs to
 * know no language. A parameter whose form holds =, " or ": " is passed by name.
 *
 * A worker sends a description as lines of fields, with tabs between:
 *
 *   function   NAME  SIGNATURE  FORM  RESULT  OWNER
 *   type       NAME
 *   maker      FORM                      a way to make the type above it; the better ones first
 *   parameter  NAME  TYPE  NEED  FORM    of the function or maker above it */
#ifndef HEXHIT_SUBJECT_SIGNATURE_DESCRIPTION_H
#define HEXHIT_SUBJECT_SIGNATURE_DESCRIPTION_H

#include "support/error.h"
#include "support/text.h"

enum { MAX_PARAMETERS = 64, MAX_DESCRIPTION = 4 << 20 };

/* A type's name is one of these, or else it is a record: a struct, class, tuple or array. */
typedef enum {
    TYPE_ANY, /* the language does not say */
    TYPE_F64,
    TYPE_F32,
    TYPE_INTEGER,
    TYPE_UNSIGNED, /* of 32 bits or more, so it holds any radius */
    TYPE_NARROW,   /* any other integer that cannot hold every input */
    TYPE_BOOLEAN,
    TYPE_VOID,
    TYPE_OTHER,
    TYPE_RECORD
} TypeKind;

#define TYPE_NAMES                                                                                 \
    ((const char *const[]){"any", "f64", "f32", "integer", "unsigned", "narrow", "boolean",        \
                           "void", "other", NULL})

/* A type of TYPE_ANY that is known to be no number, as an interface of TypeScript is. */
#define OBJECT_TYPE "object"

TypeKind type_kind(const char *type);

static inline bool is_number_type(TypeKind kind) {
    return kind >= TYPE_F64 && kind <= TYPE_NARROW;
}

static inline bool is_integer_type(TypeKind kind) {
    return kind >= TYPE_INTEGER && kind <= TYPE_NARROW;
}

typedef enum {
    NEED_REQUIRED,
    NEED_OPTIONAL, /* it has a default */
    NEED_UNSURE,   /* it may be left out, but might be missed, as in JavaScript */
    NEED_GIVEN,    /* an output: its form has no hole, and is always written */
} Need;

typedef struct {
    const char *name; /* "" if it has none, as in a tuple */
    const char *type;
    Need need;
    const char *form;
} Parameter;

/* A function, or a maker, which has only a form and parameters. */
typedef struct {
    const char *name;      /* in full, such as Grid.pick; overloads have the same */
    const char *signature; /* for people */
    const char *form;
    const char *result; /* a type */
    const char *owner;  /* the type of a method's instance; else "" */
    GArray *parameters;
} Callable;

typedef struct {
    GPtrArray *functions;
    GHashTable *makers; /* from a record's name to an array of Callable */
} Description;

Description *description_new(void);
void description_free(Description *description);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Description, description_free)

/* Each of these returns a copy that the description owns, for parameters to be added to. */
Callable *description_add_function(Description *description, Callable function);
Callable *description_add_maker(Description *description, const char *type, const char *form);

static inline void add_parameter(Callable *callable, Parameter parameter) {
    g_array_append_val(callable->parameters, parameter);
}

static inline const Parameter *parameter_at(const Callable *callable, size_t index) {
    return &g_array_index(callable->parameters, Parameter, index);
}

/* Adds what a worker sent. */
bool description_parse(Description *description, const char *text, GError **error);

#endif
