#include "subject/language.h"

/* In the order in which messages name them. */
#define EACH_LANGUAGE(X)                                                                           \
    X(C_LANGUAGE)                                                                                  \
    X(CPP_LANGUAGE)                                                                                \
    X(RUST_LANGUAGE)                                                                               \
    X(CSHARP_LANGUAGE)                                                                             \
    X(JAVA_LANGUAGE)                                                                               \
    X(JAVASCRIPT_LANGUAGE)                                                                         \
    X(TYPESCRIPT_LANGUAGE)                                                                         \
    X(PYTHON_LANGUAGE)                                                                             \
    X(LUA_LANGUAGE)                                                                                \
    X(LIBRARY_LANGUAGE)

#define DECLARATION(name) extern const Language name;
EACH_LANGUAGE(DECLARATION)

#define ADDRESS(name) &(name),
const Language *const LANGUAGES[] = {EACH_LANGUAGE(ADDRESS) NULL};
