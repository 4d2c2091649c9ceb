/* The DWARF of a compiled file. It has what the compiler knows of C, C++ and Rust: every
 * name and type, after macros and templates. */
#ifndef HEXHIT_SUBJECT_DEBUG_INFO_DEBUG_INFO_H
#define HEXHIT_SUBJECT_DEBUG_INFO_DEBUG_INFO_H

#include "support/error.h"
#include "support/text.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

/* The name under which a Rust file is compiled. No name that is given out has it. */
#define RUST_CRATE "hexhit_file"

/* Its `addr` is NULL if there is none, as for the type void. */
typedef Dwarf_Die Entry;

typedef enum { SYNTAX_C, SYNTAX_CPP, SYNTAX_RUST } Syntax;

typedef struct {
    Syntax syntax;
    Dwfl *session;
    GHashTable *parents;     /* from an entry's address to an Entry */
    GHashTable *definitions; /* from the address of a function's declaration to an Entry */
    GArray *functions;       /* their definitions */
    Entry probe;             /* the type of the variable hexhit_probe */
} DebugInfo;

/* It closes the descriptor. */
DebugInfo *debug_info_open(int object_fd, Syntax syntax, GError **error);
void debug_info_free(DebugInfo *info);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DebugInfo, debug_info_free)

int entry_tag(Entry entry);
bool entry_has(Entry entry, unsigned attribute);
Dwarf_Word entry_number(Entry entry, unsigned attribute); /* 0 if it has none */
const char *entry_name(Entry entry);                      /* interned; "" if it has none */
Entry entry_type(Entry entry);
Entry entry_import(Entry entry); /* what it names, if it is a `using` line */

/* Without typedefs and qualifiers. */
Entry bare_type(Entry type);
bool is_record(Entry bare);

Entry first_child(Entry entry);
Entry next_sibling(Entry entry);
#define EACH_CHILD(child, parent)                                                                  \
    for (Entry child = first_child(parent); (child).addr; (child) = next_sibling(child))

/* The class, namespace or function in which it is declared. */
Entry entry_scope(const DebugInfo *info, Entry entry);
const char *qualified_name(const DebugInfo *info, Entry entry);

/* As source code would have it. */
const char *type_spelling(const DebugInfo *info, Entry type);

/* A new array of Entry: a record's fields, with those of its bases and nameless members. */
GArray *record_fields(Entry record);

#endif
