#include "diagnose/other_call.h"

#include "diagnose/causes.h"

typedef struct {
    Subject base;
    Subject *inner;
    const Problem *problem;
    const OtherCall *call;
} CalledSubject;

static bool answer(Subject *base, int thread, const Inputs *inputs, Answers *answers,
                   SubjectError *error) {
    const CalledSubject *self = (CalledSubject *)base;
    g_auto(Inputs) passed = inputs_new(self->problem, inputs->count);
    for (; passed.count < inputs->count; passed.count++) {
        const Input input = input_at(inputs, passed.count);
        Input other = {{0}};
        for (int column = 0; column < inputs->width; column++) {
            other.values[column] =
                (self->call->is_doubled[column] ? 2 : 1) * input.values[self->call->source[column]];
        }
        set_input(&passed, passed.count, other);
    }
    return self->inner->answer(self->inner, thread, &passed, answers, error);
}

static gboolean append_replacement(const GMatchInfo *match, GString *text, void *context) {
    const CalledSubject *self = context;
    const Kernel *kernel = self->problem->kernel;
    g_autofree char *found = g_match_info_fetch(match, 0);
    for (int column = 0; column < kernel->input_count; column++) {
        if (g_str_equal(found, kernel->input_names[column])) {
            const char *source = kernel->input_names[self->call->source[column]];
            g_string_append(text, self->call->is_doubled[column] ? intern_printf("(2 * %s)", source)
                                                                 : source);
            return false;
        }
    }
    g_string_append(text, found);
    return false;
}

/* A member, a key or a named parameter may have an input's name. Each is matched together with its
 * punctuation, and so stays. */
static const char *rewritten(const char *expression, CalledSubject *called) {
    g_autoptr(GRegex) words = g_regex_new(
        "(\\.|->)\\w+|[{(,]\\s*\\w+\\s*(:|=(?!=))|\"[^\"]*\"|'[^']*'|\\w+", G_REGEX_RAW, 0, NULL);
    g_autofree char *text =
        g_regex_replace_eval(words, expression, -1, 0, 0, append_replacement, called, NULL);
    return intern(text);
}

void suggest_call(Diagnosis *diagnosis, const Evidence *evidence, const OtherCall *call) {
    const char *expression = NULL;
    if (!expression) {
        return;
    }
    CalledSubject called = {*evidence->subject, evidence->subject, &evidence->setup.problem, call};
    called.base.answer = answer;
    Evidence trial = *evidence;
    trial.subject = &called.base;
    suggest_setup(diagnosis, &trial, &evidence->setup.problem);
    diagnosis->expression = diagnosis->is_convention ? rewritten(expression, &called) : NULL;
}
