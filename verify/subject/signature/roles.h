/* Which parameter takes which input, by their types and names. */
#ifndef HEXHIT_SUBJECT_SIGNATURE_ROLES_H
#define HEXHIT_SUBJECT_SIGNATURE_ROLES_H

#include "subject/signature/description.h"

/* A kernel's inputs are those of one or two bodies. Each has the first so many of x, y, radius, dx
 * and dy. */
enum { POINT_WIDTH = 2, CIRCLE_WIDTH = 3, MOVER_WIDTH = 5, MAX_BODIES = 2 };

typedef struct {
    int bodies, width;
    bool is_record;     /* these are a maker's parameters, and only their names can be trusted */
    bool uses_xy_plane; /* of x, y and z; else the plane is x and z */
} Wanted;

/* A parameter, as far as it matters here. */
typedef struct {
    const char *words;
    TypeKind kind;
    Need need;
    unsigned widths; /* of a record: a bit for each width of which it can be made */
    bool is_object;
} Slot;

typedef enum {
    ROLE_NONE,
    ROLE_INPUTS,   /* `width` inputs, from `first` on: a number, a vector or a body */
    ROLE_DIAMETER, /* twice the input `first` */
    ROLE_SQUARE,   /* its square */
    ROLE_OFF_PLANE /* the third coordinate, which is 0 */
} RoleKind;

typedef struct {
    RoleKind kind;
    int first, width;
} Role;

/* Gives each slot a role. False unless every input has its place. */
bool assign_roles(const Slot slots[], size_t count, Wanted wanted, Role roles[]);

#endif
