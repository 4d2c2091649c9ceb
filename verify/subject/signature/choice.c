#include "subject/signature/choice.h"

#include "subject/signature/names.h"
#include "subject/signature/roles.h"

enum { MOST_LISTED = 20, MOST_CONSIDERED = 2000 };

static const char *dotted(const char *name) {
    g_autoptr(GString) text = g_string_new(name);
    g_string_replace(text, "::", ".", 0);
    return intern(g_strdelimit(text->str, ":", '.'));
}

bool names_function(const char *asked, const char *full_name) {
    return g_str_has_suffix(intern_printf(".%s", dotted(full_name)),
                            intern_printf(".%s", dotted(asked)));
}

static bool result_fits(const Call *call, const Kernel *kernel) {
    const TypeKind kind = type_kind(call->function->result);
    if (kernel->answer_type == ANSWER_HIT) {
        /* A real number is more likely a distance or a time. Release 0.1 took it for a hit. */
        return kind == TYPE_ANY || kind == TYPE_BOOLEAN || is_integer_type(kind) ||
               (kind != TYPE_VOID && kind != TYPE_RECORD && call->is_plain &&
                kernel->input_count <= MAX_BODIES * CIRCLE_WIDTH);
    }
    bool has_outputs = false;
    for (size_t i = 0; i < call->function->parameters->len; i++) {
        has_outputs |= parameter_at(call->function, i)->need == NEED_GIVEN;
    }
    return has_outputs || kind == TYPE_ANY || kind == TYPE_OTHER || kind == TYPE_RECORD;
}

static bool has_likely_name(const Callable *function, const Kernel *kernel) {
    const Meaning meaning = kernel->answer_type == ANSWER_CELL ? MEANS_PICKER : MEANS_HIT_TEST;
    return words_mean(name_words(function->name), meaning);
}

/* 0 if it can hardly be the function that the user has in mind. */
static int likelihood(const Call *call, const Kernel *kernel) {
    const bool fits = call->places_inputs && result_fits(call, kernel);
    return (fits ? 2 + !call->missing : 0) + (has_likely_name(call->function, kernel) ? 2 : 0);
}

static bool fail_on_name(const Description *description, const char *asked, const CallStyle *style,
                         GError **error) {
    enum { HIGHEST_LIKELIHOOD = 5 };
    const size_t count = description->functions->len;
    g_autofree int *likelihoods = g_new0(int, count);
    /* Past the limit, as many again are considered for their names' sake. */
    for (size_t i = 0, tried = 0; i < count && tried < (size_t)2 * MOST_CONSIDERED; i++) {
        const Callable *function = description->functions->pdata[i];
        if (i < MOST_CONSIDERED || has_likely_name(function, style->kernel)) {
            const Call call = write_call(description, function, style);
            likelihoods[i] = likelihood(&call, style->kernel);
            tried++;
        }
    }
    g_autoptr(GString) list = g_string_new("");
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (int level = HIGHEST_LIKELIHOOD; level > 0 || (level == 0 && list->len == 0); level--) {
        for (size_t i = 0; i < count && g_hash_table_size(listed) < MOST_LISTED; i++) {
            const Callable *function = description->functions->pdata[i];
            if (likelihoods[i] == level && g_hash_table_add(listed, (void *)function->name)) {
                g_string_append_printf(list, "\n  %.100s    %.150s", function->name,
                                       function->signature);
            }
        }
    }
    return fail(error, "has no function %s%s%s", asked,
                list->len ? ". Name one as FILE:FUNCTION, or give the call with --expr. The likely "
                            "ones come first:"
                          : ". A macro, a lambda or a generic function needs --expr",
                list->str);
}

static const char *flags_to_paste(const char *path, const Call *call, const char *ending) {
    g_autofree char *file = shell_word(path);
    g_autofree char *expression = shell_word(intern_printf("%s%s", call->shown, ending));
    return intern_printf("\n  --impl %s --expr %s%s", file, expression,
                         call->takes_integers ? " --quantum 1" : "");
}

const char *call_advice(const Description *description, const char *path, const CallStyle *style,
                        const Call *call) {
    CallStyle asking = *style;
    asking.asks_for_unsure = true;
    const Call fuller = write_call(description, call->function, &asking);
    const char *advice =
        fuller.missing
            ? intern_printf("Give the call with your own value for %s, as in:", fuller.missing)
            : "To call it in another way, edit this:";
    return intern_printf("Its signature is %s. %s%s", call->function->signature, advice,
                         flags_to_paste(path, fuller.places_inputs ? &fuller : call, ""));
}

bool fail_on_result(const char *path, const CallStyle *style, const Call *call, GError **error) {
    const bool is_hit = style->kernel->answer_type == ANSWER_HIT;
    const bool is_number = is_hit && is_number_type(type_kind(call->function->result));
    return fail(error, "cannot be called: %s does not return a %s. Edit this so that it does:%s",
                call->function->signature, is_hit ? "boolean" : "column and a row",
                flags_to_paste(path, call, is_number ? " >= 0" : ""));
}

static bool check_call(const Description *description, const char *path, const CallStyle *style,
                       const Call *call, GError **error) {
    const Kernel *kernel = style->kernel;
    const char *signature = call->function->signature;
    if (!call->places_inputs) {
        g_autoptr(GString) inputs = g_string_new(kernel->input_names[0]);
        for (int column = 1; column < kernel->input_count; column++) {
            g_string_append_printf(inputs, ", %s", kernel->input_names[column]);
        }
        return fail(error,
                    "cannot be called: the signature %s does not show where %s go. Edit this:%s",
                    signature, inputs->str, flags_to_paste(path, call, ""));
    }
    if (!result_fits(call, kernel)) {
        return fail_on_result(path, style, call, error);
    }
    if (call->missing) {
        return fail(error, "cannot be called without more values.\n%s",
                    call_advice(description, path, style, call));
    }
    return !call->narrows ||
           fail(error,
                "cannot be called: %s takes integers that cannot hold every input. Choose a "
                "--grid that they can, and call it with:%s",
                signature, flags_to_paste(path, call, ""));
}

bool choose_call(const Description *description, const char *path, const char *asked,
                 const CallStyle *style, Call *call, GError **error) {
    const GPtrArray *functions = description->functions;
    bool has_full_name = false;
    for (size_t i = 0; i < functions->len; i++) {
        has_full_name |= names_function(((Callable *)functions->pdata[i])->name, asked) &&
                         names_function(asked, ((Callable *)functions->pdata[i])->name);
    }
    *call = (Call){0};
    const char *rival = NULL; /* another function of that name, which could be called as well */
    bool is_usable = false;
    for (size_t i = 0, tried = 0; i < functions->len && tried < MOST_CONSIDERED; i++) {
        const Callable *function = functions->pdata[i];
        if (!names_function(asked, function->name) ||
            (has_full_name && !names_function(function->name, asked))) {
            continue;
        }
        tried++;
        const Call other = write_call(description, function, style);
        const bool fits = other.places_inputs && result_fits(&other, style->kernel);
        if (fits && is_usable && function->name != call->function->name) {
            rival = function->name;
        } else if (!call->function || (fits != is_usable ? fits : other.cost < call->cost)) {
            *call = other;
            is_usable = fits;
        }
    }
    if (!call->function) {
        return fail_on_name(description, asked, style, error);
    }
    if (rival) {
        return fail(error, "has both %s and %s. Name one in full", call->function->name, rival);
    }
    return check_call(description, path, style, call, error);
}
