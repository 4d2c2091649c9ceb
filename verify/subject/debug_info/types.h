/* Describes the types of C, C++ and Rust, with the ways to make each. */
#ifndef HEXHIT_SUBJECT_DEBUG_INFO_TYPES_H
#define HEXHIT_SUBJECT_DEBUG_INFO_TYPES_H

#include "model/precision.h"
#include "subject/debug_info/debug_info.h"
#include "subject/signature/description.h"

typedef struct {
    const DebugInfo *info;
    const Precision *precision; /* of the inputs */
    Description *description;
    GHashTable *described; /* the names of records */
    int depth;
} Describer;

/* Its name in the description, to which a record's makers are added. */
const char *describe_type(Describer *self, Entry type);

/* One that is given a value: a pointer or a reference gets that of a temporary. */
Parameter describe_parameter(Describer *self, Entry parameter, Need need);

/* Whether it is a parameter, and not `this`. */
bool is_own_parameter(Entry entry);

/* What a pointer or a reference leads to; or none. */
Entry pointee(Entry type);

size_t array_length(Entry bare); /* 1 if it is no array */

#endif
