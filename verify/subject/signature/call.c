#include "subject/signature/call.h"

#include "subject/signature/names.h"
#include "subject/signature/roles.h"

/* Records may hold each other, so both are bounded. */
enum { DEEPEST_RECORD = 6, LONGEST_CALL = 4000 };

/* What makes one overload or maker worse than another. */
enum {
    COST_F32 = 1,
    COST_INTEGER = 2,
    COST_RECORD = 2,
    COST_UNNAMED = 4,
    COST_LEFT_OUT = 32,
    COST_MADE_UP = COST_LEFT_OUT + 1, /* what is left out keeps its own default */
    COST_OFF_PLANE = -64, /* a Vector3 may have a maker without z, which would lose the plane */
    COST_STAND_IN = 1 << 10,
    COST_MISSING = 1 << 13,
    COST_IMPOSSIBLE = 1 << 24
};

/* What a record is made of, if not of so many inputs. */
enum { OF_ZEROS = 0, OF_SUGGESTIONS = 1 };

typedef struct {
    const Description *description;
    const CallStyle *style;
    GHashTable *best_makers[MOVER_WIDTH + 1]; /* for each width, by type; NULL if it has none */
    int depth;
} Writer;

/* A value that is being written, and the call of which it is a part. */
typedef struct {
    Call *call;
    const char *const *inputs;
    int width;
    const char *name; /* of the function's parameter that it goes to */
} Value;

static const char *write_record(Writer *self, const char *type, Value value);
static const Callable *best_maker(Writer *self, const char *type, int width);

static void add_cost(Call *call, int cost) {
    call->cost = MIN(call->cost + cost, COST_IMPOSSIBLE + (cost < 0 ? cost : 0));
}

static const char *fill_hole(const char *form, char hole, const char *text) {
    const char *place = strchr(form, hole);
    return place ? intern_printf("%.*s%s%s", (int)(place - form), form, text, place + 1) : form;
}

static const char *literal(const Writer *self, TypeKind kind, const char *number) {
    const bool is_whole = !strpbrk(number, ".e");
    const char *suffix = is_whole ? self->style->real_suffix : self->style->f32_suffix;
    const bool needs_suffix = kind == TYPE_F32 || (kind == TYPE_F64 && is_whole);
    return needs_suffix && suffix ? intern_printf("%s%s", number, suffix) : number;
}

/* For a parameter that takes no input: 0 in a circle, and else a value that is merely plausible. */
static const char *write_filler(Writer *self, const Parameter *parameter, Value value) {
    const TypeKind kind = type_kind(parameter->type);
    const bool is_suggestion = value.width == OF_SUGGESTIONS;
    value.width = is_suggestion ? OF_SUGGESTIONS : OF_ZEROS;
    value.name = *parameter->name && (!value.name || strlen(parameter->name) > 1) ? parameter->name
                                                                                  : value.name;
    const char *name = value.name ? value.name : "value";
    const char *words = name_words(name);
    value.call->is_guess = true;
    add_cost(value.call, COST_MADE_UP);
    if (kind == TYPE_RECORD && best_maker(self, parameter->type, value.width)) {
        return write_record(self, parameter->type, value);
    }
    if (kind == TYPE_BOOLEAN) {
        return "false";
    }
    if (!is_suggestion) {
        add_cost(value.call, is_number_type(kind) ? 0 : COST_IMPOSSIBLE);
        return literal(self, kind, "0");
    }
    if (words_mean(words, MEANS_TIME)) {
        return literal(self, kind, "1");
    }
    if (words_mean(words, MEANS_LENGTH) && (kind == TYPE_ANY || is_number_type(kind))) {
        const bool is_size = self->style->size && words_mean(words, MEANS_SIZE);
        return literal(self, kind, is_size ? self->style->size : "32");
    }
    return is_number_type(kind) ? literal(self, kind, words_mean(words, MEANS_OFFSET) ? "0" : "1")
                                : name;
}

static const char *write_stand_in(Value value) {
    g_autoptr(GString) text = g_string_new("hexhit.");
    g_string_append(text, value.width == POINT_WIDTH ? "point(" : "circle(");
    for (int i = 0; i < value.width; i++) {
        g_string_append_printf(text, "%s%s", value.inputs[i], i + 1 < value.width ? ", " : ")");
    }
    value.call->is_guess = true;
    add_cost(value.call, COST_STAND_IN);
    return intern(text->str);
}

static const char *write_input(Writer *self, const Parameter *parameter, Role role, Value value) {
    const TypeKind kind = type_kind(parameter->type);
    Call *call = value.call;
    if (role.kind == ROLE_OFF_PLANE) {
        call->is_in_space = true;
        add_cost(call, COST_OFF_PLANE);
        return literal(self, kind, "0");
    }
    const bool is_radius = role.first % value.width == CIRCLE_WIDTH - 1;
    value = (Value){call, value.inputs + role.first, role.width, value.name};
    if (role.width > 1) {
        return kind == TYPE_ANY ? write_stand_in(value)
                                : write_record(self, parameter->type, value);
    }
    const bool is_integer = is_integer_type(kind);
    call->takes_integers |= is_integer;
    call->narrows |= kind == TYPE_NARROW || (kind == TYPE_UNSIGNED && !is_radius);
    add_cost(call, (is_integer ? COST_INTEGER : 0) + (kind == TYPE_F32 ? COST_F32 : 0) +
                       (*parameter->name ? 0 : COST_UNNAMED));
    if (role.kind == ROLE_DIAMETER || role.kind == ROLE_SQUARE) {
        return intern_printf(g_str_equal(parameter->form, "%") ? "%s * %s" : "(%s * %s)",
                             role.kind == ROLE_SQUARE ? value.inputs[0]
                                                      : literal(self, TYPE_F64, "2"),
                             value.inputs[0]);
    }
    return value.inputs[0];
}

static bool must_be_written(const Writer *self, const Parameter *parameter) {
    return parameter->need == NEED_REQUIRED || parameter->need == NEED_GIVEN ||
           (parameter->need == NEED_UNSURE && self->style->asks_for_unsure);
}

static bool is_passed_by_name(const Parameter *parameter) {
    return strpbrk(parameter->form, "=\"") || strstr(parameter->form, ": ");
}

static void note_missing(Call *call, const char *name) {
    name = *name ? name : "a parameter without a name";
    call->missing = call->missing ? intern_printf("%.200s, %s", call->missing, name) : name;
    add_cost(call, COST_MISSING);
}

/* The callable's form, filled in. Parameters without a role are `filler`: OF_ZEROS or
 * OF_SUGGESTIONS. */
static const char *write_arguments(Writer *self, const Callable *callable, const Role roles[],
                                   Value value, int filler) {
    size_t end = callable->parameters->len;
    while (end > 0 && !roles[end - 1].kind &&
           !must_be_written(self, parameter_at(callable, end - 1))) {
        end--;
    }
    g_autoptr(GString) list = g_string_new("");
    for (size_t i = 0; i < callable->parameters->len && value.call->cost < COST_IMPOSSIBLE; i++) {
        const Parameter *parameter = parameter_at(callable, i);
        const char *text = "";
        if (roles[i].kind) {
            text = write_input(self, parameter, roles[i], value);
        } else if (!must_be_written(self, parameter) &&
                   (i >= end || is_passed_by_name(parameter))) {
            value.call->is_guess |= parameter->need == NEED_UNSURE || !callable->name;
            add_cost(value.call, COST_LEFT_OUT);
            continue;
        } else if (parameter->need != NEED_GIVEN) {
            if (filler == OF_SUGGESTIONS && !value.name) {
                note_missing(value.call, parameter->name);
            }
            text = write_filler(self, parameter, (Value){value.call, NULL, filler, value.name});
        }
        g_string_append_printf(list, "%s%s", list->len ? ", " : "",
                               fill_hole(parameter->form, '%', text));
        add_cost(value.call, list->len > LONGEST_CALL ? COST_IMPOSSIBLE : 0);
    }
    return fill_hole(callable->form, '%', list->str);
}

static Slot slot_of(Writer *self, const Parameter *parameter, int widest) {
    Slot slot = {name_words(parameter->name), type_kind(parameter->type), parameter->need, 0,
                 g_str_equal(parameter->type, OBJECT_TYPE)};
    static const int WIDTHS[] = {POINT_WIDTH, CIRCLE_WIDTH, MOVER_WIDTH};
    for (size_t i = 0; i < G_N_ELEMENTS(WIDTHS) && WIDTHS[i] <= widest; i++) {
        slot.widths |= best_maker(self, parameter->type, WIDTHS[i]) ? 1U << WIDTHS[i] : 0;
    }
    return slot;
}

/* A point holds nothing else, or a layout with an origin would pass for one. */
static bool is_only_point(const Slot slots[], const Role roles[], size_t count) {
    bool has_more = false;
    for (size_t i = 0; i < count; i++) {
        has_more |= roles[i].kind ? words_mean(slots[i].words, MEANS_SETTING)
                                  : words_mean(slots[i].words, MEANS_RADIUS) ||
                                        words_mean(slots[i].words, MEANS_SETTING) ||
                                        slots[i].need == NEED_REQUIRED;
    }
    return !has_more;
}

static const char *write_maker(Writer *self, const Callable *maker, Value value) {
    const size_t count = maker->parameters->len;
    Role roles[MAX_PARAMETERS] = {{0}};
    bool fits = count <= MAX_PARAMETERS;
    if (fits && value.width >= POINT_WIDTH) {
        Slot slots[MAX_PARAMETERS];
        for (size_t i = 0; i < count; i++) {
            slots[i] = slot_of(self, parameter_at(maker, i), value.width);
        }
        const Wanted wanted = {1, value.width, true, self->style->uses_xy_plane};
        fits = assign_roles(slots, count, wanted, roles) &&
               (value.width > POINT_WIDTH || is_only_point(slots, roles, count));
    }
    add_cost(value.call, fits ? COST_RECORD : COST_IMPOSSIBLE);
    return fits ? write_arguments(self, maker, roles, value,
                                  value.width == OF_SUGGESTIONS ? OF_SUGGESTIONS : OF_ZEROS)
                : "";
}

static const Callable *best_maker(Writer *self, const char *type, int width) {
    const GPtrArray *makers = g_hash_table_lookup(self->description->makers, type);
    GHashTable *known = self->best_makers[width];
    if (makers && self->depth < DEEPEST_RECORD && !g_hash_table_contains(known, type)) {
        g_hash_table_insert(known, (void *)type, NULL); /* so that it is not made of itself */
        Call best = {.cost = COST_IMPOSSIBLE / 2};
        self->depth++;
        for (size_t i = 0; i < makers->len; i++) {
            static const char *const INPUTS[MOVER_WIDTH] = {"x", "y", "r", "dx", "dy"};
            Call trial = {.function = makers->pdata[i]};
            write_maker(self, trial.function, (Value){&trial, INPUTS, width, NULL});
            best = trial.cost < best.cost ? trial : best;
        }
        self->depth--;
        g_hash_table_insert(known, (void *)type, (void *)best.function);
    }
    return g_hash_table_lookup(known, type);
}

static const char *write_record(Writer *self, const char *type, Value value) {
    const Callable *maker = best_maker(self, type, value.width);
    if (!maker || self->depth >= 2 * DEEPEST_RECORD) {
        add_cost(value.call, COST_IMPOSSIBLE);
        return "";
    }
    self->depth++;
    const char *text = write_maker(self, maker, value);
    self->depth--;
    return text;
}

/* A method's instance is a slot before its parameters. It takes inputs only if they do not. */
static bool assign_function(Writer *self, const Callable *function, Wanted wanted, Role roles[]) {
    Slot slots[1 + MAX_PARAMETERS];
    const size_t count = function->parameters->len;
    slots[0] = slot_of(self, &(Parameter){"", function->owner, NEED_REQUIRED, "%"}, wanted.width);
    for (size_t i = 0; i < count; i++) {
        slots[1 + i] = slot_of(self, parameter_at(function, i), wanted.width);
    }
    if (assign_roles(slots + 1, count, wanted, roles + 1) ||
        (slots[0].widths && assign_roles(slots, 1 + count, wanted, roles))) {
        return true;
    }
    memset(roles, 0, (1 + count) * sizeof(Role));
    for (int i = 0, next = 0; i < (int)count && next < wanted.bodies * wanted.width; i++) {
        const bool is_number = slots[1 + i].kind == TYPE_ANY || is_number_type(slots[1 + i].kind);
        if (is_number && slots[1 + i].need != NEED_GIVEN) {
            roles[1 + i] = (Role){ROLE_INPUTS, next++, 1};
        }
    }
    return false;
}

static void write_function(Writer *self, Call *call) {
    const Kernel *kernel = self->style->kernel;
    const Callable *function = call->function;
    const int bodies = MAX(__builtin_popcount(kernel->radius_columns), 1);
    const Wanted wanted = {bodies, kernel->input_count / bodies, false, self->style->uses_xy_plane};
    const Value value = {call, kernel->input_names, wanted.width, NULL};
    Role roles[1 + MAX_PARAMETERS] = {{0}};
    call->places_inputs = assign_function(self, function, wanted, roles);

    /* Beside a circle of some class, an untyped circle is of that class too. */
    Callable typed = *function;
    g_autoptr(GArray) parameters = typed.parameters = g_array_copy(function->parameters);
    call->is_plain = call->is_in_order = call->places_inputs && !*function->owner;
    for (int i = 0; i < (int)parameters->len; i++) {
        Parameter *parameter = &g_array_index(parameters, Parameter, i);
        const Role role = roles[1 + i];
        if (roles[0].kind && role.width == roles[0].width &&
            type_kind(parameter->type) == TYPE_ANY) {
            parameter->type = function->owner;
        }
        call->is_in_order &=
            !role.kind || (role.kind == ROLE_INPUTS && role.first == i && role.width == 1);
        call->is_plain &= call->is_in_order && (role.kind || parameter->need == NEED_GIVEN);
    }
    const char *instance = "";
    if (roles[0].kind) {
        instance =
            write_input(self, &(Parameter){"", function->owner, .form = "%"}, roles[0], value);
    } else if (*function->owner && best_maker(self, function->owner, OF_SUGGESTIONS)) {
        instance = call->instance =
            write_record(self, function->owner, (Value){call, NULL, OF_SUGGESTIONS, NULL});
        call->is_guess = true;
    } else if (*function->owner) {
        instance = "instance";
        note_missing(call, "the instance");
    }
    typed.form = fill_hole(function->form, '@', call->instance ? INSTANCE_NAME : instance);
    call->expression = write_arguments(self, &typed, roles + 1, value, OF_SUGGESTIONS);
    g_autoptr(GString) shown = g_string_new(call->expression);
    g_string_replace(shown, INSTANCE_NAME, instance, 1);
    call->shown = intern(shown->str);
}

Call write_call(const Description *description, const Callable *function, const CallStyle *style) {
    Writer self = {description, .style = style};
    Call call = {function, .shown = fill_hole(function->form, '%', "...")};
    for (size_t width = 0; width < G_N_ELEMENTS(self.best_makers); width++) {
        self.best_makers[width] = g_hash_table_new(NULL, NULL);
    }
    if (function->parameters->len <= MAX_PARAMETERS) {
        write_function(&self, &call);
    }
    for (size_t width = 0; width < G_N_ELEMENTS(self.best_makers); width++) {
        g_hash_table_unref(self.best_makers[width]);
    }
    call.places_inputs &= call.cost < COST_IMPOSSIBLE / 2;
    call.cost = call.places_inputs ? call.cost : COST_IMPOSSIBLE;
    return call;
}
