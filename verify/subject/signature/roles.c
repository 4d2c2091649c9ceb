#include "subject/signature/roles.h"

#include "subject/signature/names.h"

enum { RADIUS_OFFSET = 2, MOTION_OFFSET = 3, NO_SLOT = -1 };

typedef struct {
    const Slot *slots;
    int count;
    Wanted wanted;
    bool guesses; /* an untyped parameter may be taken for a vector or a body */
    Role *roles;
    const char *tags[MAX_BODIES];
    int whole; /* the bodies that are one parameter each */
} Assignment;

/* The parameters that hold a vector: one of its own, or numbers whose names differ in x and y. */
typedef struct {
    int x, y, z;
    const char *words;
} Vector;

static bool is_free(const Assignment *self, int slot) {
    return self->roles[slot].kind == ROLE_NONE && self->slots[slot].need != NEED_GIVEN;
}

static bool takes_number(const Assignment *self, int slot) {
    const TypeKind kind = self->slots[slot].kind;
    return is_free(self, slot) && !self->slots[slot].is_object &&
           (kind == TYPE_ANY || is_number_type(kind));
}

/* Whether it is the x or the y of a pair of numbers. */
static bool is_coordinate(const Assignment *self, int slot) {
    bool has_twin = false;
    for (int other = 0; other < self->count; other++) {
        has_twin |= shared_stem(self->slots[slot].words, self->slots[other].words, 'y') ||
                    shared_stem(self->slots[other].words, self->slots[slot].words, 'y');
    }
    return has_twin;
}

static bool takes_width(const Assignment *self, int slot, int width) {
    const Slot *own = &self->slots[slot];
    const bool is_named_number =
        words_mean(own->words, MEANS_RADIUS) ||
        (words_mean(own->words, MEANS_SETTING) && !words_mean(own->words, MEANS_POINT));
    return is_free(self, slot) &&
           (own->kind == TYPE_ANY ? self->guesses && !is_named_number && !is_coordinate(self, slot)
                                  : own->widths & 1U << width);
}

static int find_twin(const Assignment *self, int x, char letter) {
    for (int slot = 0; slot < self->count; slot++) {
        if (takes_number(self, slot) &&
            shared_stem(self->slots[x].words, self->slots[slot].words, letter)) {
            return slot;
        }
    }
    return NO_SLOT;
}

/* The vector that begins at this slot. Its `words` are NULL if there is none. */
static Vector vector_at(const Assignment *self, int slot) {
    const char *words = self->slots[slot].words;
    Vector vector = {slot, NO_SLOT, NO_SLOT, NULL};
    if (takes_number(self, slot)) {
        vector.y = find_twin(self, slot, 'y');
        vector.z = find_twin(self, slot, 'z');
    }
    if (vector.y != NO_SLOT) {
        vector.words = shared_stem(words, self->slots[vector.y].words, 'y');
        const bool has_z = vector.z != NO_SLOT &&
                           (self->wanted.is_record || self->slots[vector.z].need != NEED_OPTIONAL);
        vector.z = has_z ? vector.z : NO_SLOT;
    } else if (vector.z != NO_SLOT) {
        vector =
            (Vector){slot, vector.z, NO_SLOT, shared_stem(words, self->slots[vector.z].words, 'z')};
    } else if (takes_width(self, slot, POINT_WIDTH)) {
        vector.words = words;
    }
    return vector;
}

static void assign_vector(Assignment *self, Vector vector, int first) {
    self->roles[vector.x] = (Role){ROLE_INPUTS, first, vector.y == NO_SLOT ? POINT_WIDTH : 1};
    const bool is_upright = vector.z == NO_SLOT || self->wanted.uses_xy_plane;
    if (vector.y != NO_SLOT) {
        self->roles[is_upright ? vector.y : vector.z] = (Role){ROLE_INPUTS, first + 1, 1};
    }
    if (vector.z != NO_SLOT) {
        self->roles[is_upright ? vector.z : vector.y] = (Role){.kind = ROLE_OFF_PLANE};
    }
}

/* 0 if it cannot be a position. Of those that can, the first with the highest rank is taken. */
static int position_rank(const Assignment *self, Vector vector) {
    if (!vector.words) {
        return 0;
    }
    if (self->wanted.is_record && words_mean(vector.words, MEANS_CENTRE)) {
        return 5;
    }
    const bool is_other =
        words_mean(vector.words, MEANS_MOTION) ||
        (words_mean(vector.words, MEANS_SETTING) && !words_mean(vector.words, MEANS_POINT));
    if (is_other && vector.x > 0 && self->slots[vector.x].need == NEED_OPTIONAL) {
        return 0;
    }
    if (vector.y != NO_SLOT || self->slots[vector.x].kind != TYPE_ANY) {
        return is_other ? 1 : 4;
    }
    if (words_mean(vector.words, MEANS_POINT)) {
        return 3;
    }
    return is_other ? 1 : 2;
}

static bool assign_position(Assignment *self, int body) {
    Vector best = {0};
    for (int slot = 0; slot < self->count; slot++) {
        const Vector vector = vector_at(self, slot);
        best = position_rank(self, vector) > position_rank(self, best) ? vector : best;
    }
    if (best.words) {
        assign_vector(self, best, body * self->wanted.width);
        self->tags[body] = owner_tag(best.words);
    }
    return best.words;
}

static bool is_red(const Assignment *self, int slot) {
    return slot + 2 < self->count && g_str_equal(self->slots[slot].words, "r") &&
           g_str_equal(self->slots[slot + 1].words, "g") &&
           g_str_equal(self->slots[slot + 2].words, "b");
}

/* How a parameter of this name holds a radius. */
static RoleKind radius_kind(const char *words) {
    if (words_mean(words, MEANS_RADIUS)) {
        return words_mean(words, MEANS_SQUARE) ? ROLE_SQUARE : ROLE_INPUTS;
    }
    return words_mean(words, MEANS_DIAMETER) ? ROLE_DIAMETER : ROLE_INPUTS;
}

/* A name that says so is taken first, and one with the body's own tag before another. */
static int radius_rank(const Assignment *self, int slot, int body) {
    const Slot *own = &self->slots[slot];
    if (!takes_number(self, slot) || is_red(self, slot)) {
        return 0;
    }
    if (words_mean(own->words, MEANS_RADIUS) || words_mean(own->words, MEANS_DIAMETER)) {
        const bool is_plain = g_str_equal(own->words, "radius");
        return 2 + is_plain + 2 * (owner_tag(own->words) == self->tags[body]);
    }
    if (self->wanted.is_record) {
        return !*own->words || words_mean(own->words, MEANS_SIZE);
    }
    if (self->guesses && self->whole > 0) {
        return 0; /* (a, b, response) is two circles, and not a circle, a centre and a radius */
    }
    return own->need != NEED_OPTIONAL && !is_coordinate(self, slot) &&
           !words_mean(own->words, MEANS_MOTION) && !words_mean(own->words, MEANS_TIME);
}

static bool assign_radius(Assignment *self, int body) {
    int best = 0;
    for (int slot = 0; slot < self->count; slot++) {
        best = radius_rank(self, slot, body) > radius_rank(self, best, body) ? slot : best;
    }
    if (radius_rank(self, best, body) == 0) {
        return false;
    }
    /* A circle may keep its diameter or its squared radius too. */
    for (int slot = 0; slot < self->count; slot++) {
        const char *words = self->slots[slot].words;
        const RoleKind kind = radius_kind(words);
        const bool is_kept = self->wanted.is_record && takes_number(self, slot) &&
                             (kind == ROLE_SQUARE || g_str_equal(words, "diameter"));
        if (slot == best || is_kept) {
            self->roles[slot] = (Role){kind, body * self->wanted.width + RADIUS_OFFSET, 1};
        }
    }
    return true;
}

/* Only by its name: a second vector might as well be where the motion ends. */
static bool assign_motion(Assignment *self, int body) {
    Vector best = {0};
    for (int slot = 0; slot < self->count; slot++) {
        const Vector vector = vector_at(self, slot);
        if (vector.words && words_mean(vector.words, MEANS_MOTION) &&
            (!best.words || (owner_tag(vector.words) == self->tags[body] &&
                             owner_tag(best.words) != self->tags[body]))) {
            best = vector;
        }
    }
    if (best.words) {
        assign_vector(self, best, body * self->wanted.width + MOTION_OFFSET);
    }
    return best.words;
}

/* A parameter that is a whole circle. It holds the motion too, unless another does. */
static bool assign_body(Assignment *self, int body) {
    const int width = self->wanted.width;
    int slot = 0;
    while (slot < self->count && !takes_width(self, slot, CIRCLE_WIDTH)) {
        slot++;
    }
    if (slot == self->count) {
        return false;
    }
    const bool can_move = takes_width(self, slot, width);
    self->roles[slot] = (Role){ROLE_INPUTS, body * width, CIRCLE_WIDTH};
    self->tags[body] = owner_tag(self->slots[slot].words);
    if (width == CIRCLE_WIDTH || assign_motion(self, body)) {
        return true;
    }
    self->roles[slot].width = width;
    return can_move;
}

/* The first `whole` bodies are one parameter each, and the rest come in parts. */
static bool assign_parts(Assignment *self, int whole) {
    const Wanted wanted = self->wanted;
    memset(self->roles, 0, (size_t)self->count * sizeof(Role));
    self->whole = whole;
    bool is_complete = true;
    for (int body = 0; is_complete && body < wanted.bodies; body++) {
        is_complete = body < whole ? assign_body(self, body) : assign_position(self, body);
    }
    for (int body = whole; is_complete && body < wanted.bodies; body++) {
        is_complete = (wanted.width < MOVER_WIDTH || assign_motion(self, body)) &&
                      (wanted.width < CIRCLE_WIDTH || assign_radius(self, body));
    }
    return is_complete;
}

static bool assign_by_names(Assignment *self, bool guesses) {
    self->guesses = guesses;
    const int most_whole = self->wanted.width > POINT_WIDTH ? self->wanted.bodies : 0;
    for (int whole = 0; whole <= most_whole; whole++) {
        if (assign_parts(self, whole)) {
            return true;
        }
    }
    return false;
}

/* The inputs in their own order, where the names do not speak against it. */
static bool assign_by_position(Assignment *self) {
    const int inputs = self->wanted.bodies * self->wanted.width;
    self->guesses = false;
    memset(self->roles, 0, (size_t)self->count * sizeof(Role));
    bool fits = self->wanted.is_record ? self->count == inputs : self->count >= inputs;
    int positions = 0;
    for (int slot = 0; fits && slot < inputs; slot++) {
        const char *words = self->slots[slot].words;
        const bool is_no_number =
            inputs == POINT_WIDTH &&
            (self->slots[0].kind == TYPE_ANY || self->slots[slot].kind == TYPE_ANY) &&
            (words_mean(words, MEANS_POINT) || words_mean(words, MEANS_SETTING));
        fits = takes_number(self, slot) && (self->wanted.is_record ? !*words : !is_no_number);
        positions += position_rank(self, vector_at(self, slot)) > 1;
    }
    for (int slot = 0; fits && slot < inputs; slot++) {
        self->roles[slot] = (Role){ROLE_INPUTS, slot, 1};
    }
    return fits && positions <= self->wanted.bodies;
}

/* Where the names give each number the part that it has in the usual order, that order stands: the
 * `r` in (px, py, pr, x, y, r) is the second circle's, though its name fits the first as well. */
static void keep_usual_order(const Assignment *self) {
    const int width = self->wanted.width;
    const int inputs = self->wanted.bodies * width;
    bool is_usual = self->count >= inputs;
    for (int slot = 0; is_usual && slot < inputs; slot++) {
        is_usual = self->roles[slot].width == 1 && self->roles[slot].first % width == slot % width;
    }
    for (int slot = 0; is_usual && slot < inputs; slot++) {
        self->roles[slot].first = slot;
    }
}

bool assign_roles(const Slot slots[], size_t count, Wanted wanted, Role roles[]) {
    Assignment self = {slots, (int)count, wanted, .roles = roles};
    if (count > 0 && assign_by_names(&self, false)) {
        keep_usual_order(&self);
        return true;
    }
    return count > 0 && (assign_by_position(&self) || assign_by_names(&self, true));
}
