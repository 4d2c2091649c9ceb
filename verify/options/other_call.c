#include "options/other_call.h"

#include "diagnose/causes.h"
#include "subject/language.h"

typedef struct {
    const Kernel *kernel;
    const OtherCall *call;
    const char *two; /* as the language multiplies a real number by it */
} Rewriting;

static gboolean append_replacement(const GMatchInfo *match, GString *text, void *context) {
    const Rewriting *self = context;
    g_autofree char *found = g_match_info_fetch(match, 0);
    const char *replacement = found;
    for (int column = 0; column < self->kernel->input_count; column++) {
        if (g_str_equal(found, self->kernel->input_names[column])) {
            const char *name = self->kernel->input_names[self->call->source[column]];
            replacement =
                self->call->is_doubled[column] ? intern_printf("(%s * %s)", self->two, name) : name;
        }
    }
    g_string_append(text, replacement);
    return false;
}

/* A member, a key or a named parameter may have an input's name. Each is matched together with its
 * punctuation, and so stays. */
static const char *rewritten(const char *expression, Rewriting rewriting) {
    g_autoptr(GRegex) words = g_regex_new(
        "(\\.|->)\\w+|[{(,]\\s*\\w+\\s*(:|=(?!=))|\"\\w+\"|'\\w+'|\\w+", G_REGEX_RAW, 0, NULL);
    g_autofree char *text =
        g_regex_replace_eval(words, expression, -1, 0, 0, append_replacement, &rewriting, NULL);
    return intern(text);
}

bool try_other_call(Diagnosis *diagnosis, const Request *request, const SubjectInfo *info,
                    const Setup *failed, Source *source) {
    const SubjectRequest *asked = request->subjects;
    const SubjectRequest *end = asked + request->subject_count;
    while (asked < end && !(asked->kind == SUBJECT_SOURCE && asked->info.name == info->name)) {
        asked++;
    }
    if (!diagnosis->has_other_call || !info->expression || asked == end) {
        return false;
    }
    *source = asked->source;
    const char *suffix = source->language->real_suffix;
    source->expression =
        rewritten(info->expression, (Rewriting){failed->problem.kernel, &diagnosis->other_call,
                                                intern_printf("2%s", suffix ? suffix : "")});
    g_autoptr(Subject) subject =
        worker_subject_open(&failed->problem, source, asked->info, &request->user_code);
    try_setup(diagnosis, *failed, subject);
    return diagnosis->is_convention;
}
