/* Who is to be checked, under what name, and against what. */
#include "options/flag_table.h"
#include "support/error.h"

enum { LONGEST_COMMAND_NAME = 40, USUAL_TIMEOUT = 10 };

typedef enum { BASE_NAME, WITH_FUNCTION, AS_TYPED } NameDetail;

static const char *name_with(const SubjectRequest *subject, NameDetail detail) {
    const char *name = subject->kind == SUBJECT_SOURCE && detail == BASE_NAME ? subject->source.path
                                                                              : subject->text;
    if (subject->kind == SUBJECT_COMMAND) {
        size_t length = MIN(strcspn(name, "\n"), LONGEST_COMMAND_NAME);
        while (length > 0 && (name[length] & 0xC0) == 0x80) { /* inside a UTF-8 character */
            length--;
        }
        name = intern_printf("%.*s%s", (int)length, name, name[length] ? "..." : "");
    } else if (detail != AS_TYPED && strrchr(name, '/')) {
        name = strrchr(name, '/') + 1;
    }
    return name;
}

static bool is_ambiguous(const Request *request, const SubjectRequest *subject, NameDetail detail) {
    size_t namesakes = 0;
    for (size_t i = 0; i < request->subject_count; i++) {
        namesakes +=
            g_str_equal(name_with(&request->subjects[i], detail), name_with(subject, detail));
    }
    return namesakes > 1;
}

/* Each gets the shortest name that no other has. Those that still look alike are numbered. */
static void name_subjects(Request *request) {
    const char *shown[MAX_SUBJECTS];
    for (size_t i = 0; i < request->subject_count; i++) {
        SubjectRequest *subject = &request->subjects[i];
        NameDetail detail = BASE_NAME;
        while (detail < AS_TYPED && is_ambiguous(request, subject, detail)) {
            detail++;
        }
        g_autofree char *printable = printable_text(name_with(subject, detail), "");
        shown[i] = intern(printable);
        size_t number = 1;
        for (size_t earlier = 0; earlier < i; earlier++) {
            number += shown[earlier] == shown[i];
        }
        subject->info.name = number > 1 ? intern_printf("%s (%zu)", shown[i], number) : shown[i];
    }
}

/* The flag that names it, and those that bear on it. */
static const char *selecting_flags(const Flags *flags, const GivenFlag *naming,
                                   const char *expression, const Flag *companion) {
    const Flag *const others[] = {companion, FLAG(TOLERANCE), FLAG(STRICT_TIES), FLAG(TIMEOUT),
                                  FLAG(DIRECTORY)};
    g_autoptr(GString) words = g_string_new(NULL);
    append_flag(words, naming->flag, naming->text);
    if (expression) {
        append_flag(words, FLAG(EXPR), expression);
    }
    for (size_t i = companion ? 0 : 1; i < G_N_ELEMENTS(others); i++) {
        if (flag_text(flags, others[i])) {
            append_flag(words, others[i], flag_text(flags, others[i]));
        }
    }
    return intern(words->str);
}

static Promise read_promise(Request *request) {
    Flags *flags = &request->flags;
    const bool strict_ties = flag_text(flags, FLAG(STRICT_TIES));
    double tolerance = 0;
    const bool has_tolerance =
        flag_numbers(flags, FLAG(TOLERANCE), &tolerance, 1) &&
        (tolerance >= 0 || flag_reject(flags, FLAG(TOLERANCE), "a depth of 0 or more"));
    request->has_promise = has_tolerance || strict_ties;
    return has_tolerance ? promise_of_tolerance(tolerance, strict_ties)
                         : promise_of_rounding(request->precision, strict_ties);
}

/* The --expr between this subject's flag and the next one's; or NULL. */
static const char *read_expression(Flags *flags, const GivenFlag *naming, bool takes_one) {
    const char *expression = NULL;
    for (const GivenFlag *given = naming ? naming + 1 : flags->given;
         given < flags->given + flags->count && !(given->flag->traits & FLAG_REPEATS); given++) {
        if (given->flag == FLAG(EXPR) && (expression || !takes_one)) {
            fail(&flags->error, "each --expr needs its own --impl before it, with a source file");
        }
        expression = given->flag == FLAG(EXPR) ? given->text : expression;
    }
    return expression;
}

static const char *size_text(const Flags *flags) {
    for (const GivenFlag *given = flags->given; given < flags->given + flags->count; given++) {
        if (g_str_equal(given->flag->name, "size")) {
            return given->text;
        }
    }
    return NULL;
}

/* Returns the flag that goes with a subject of its kind, or NULL. */
static const Flag *read_subject(Request *request, const CommandSyntax *syntax,
                                const GivenFlag *given, SubjectRequest *subject) {
    *subject = (SubjectRequest){SUBJECT_NAMED, .text = given->text};
    if (given->flag != FLAG(IMPL)) {
        subject->kind = given->flag == FLAG(EXEC) ? SUBJECT_COMMAND : SUBJECT_ANSWERS;
        /* A command leaves out f32, but a file would not be sure to be read so again. */
        const Flag *file_flag = request->precision == &F32 ? FLAG(INPUT) : NULL;
        return given->flag == FLAG(EXEC) ? FLAG(PREFIX) : file_flag;
    }
    if (!(syntax->groups & GROUP_USER_CODE) || !names_source(given->text)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    if (!request->kernel) {
        fail(&request->flags.error, "your code needs a kernel (see `%s --help`)", syntax->name);
    } else if (!source_parse(given->text, request->kernel, &subject->source, &error)) {
        fail(&request->flags.error, "--impl %s: %s", given->text, error->message);
    } else {
        subject->kind = SUBJECT_SOURCE;
        return source_takes_cflags(&subject->source) ? FLAG(CFLAGS) : NULL;
    }
    return NULL;
}

void read_subjects(Request *request, const CommandSyntax *syntax) {
    Flags *flags = &request->flags;
    int call = CALL_BATCH;
    if (flag_choice(flags, FLAG(CALL), CALL_NAMES, &call) && call == CALL_LIST &&
        !request->kernel->calls->list) {
        fail(&flags->error, "--call list: %s has no list call", request->kernel->name);
    }
    request->call = (CallKind)call;
    const Promise promise = read_promise(request);
    request->user_code =
        (UserCodeOptions){USUAL_TIMEOUT, request->threads, flag_text(flags, FLAG(CFLAGS)),
                          flag_text(flags, FLAG(PREFIX)), size_text(flags)};
    flag_positive(flags, FLAG(TIMEOUT), &request->user_code.timeout);
    bool compiles = false;
    read_expression(flags, NULL, false);
    for (const GivenFlag *given = flags->given; given < flags->given + flags->count; given++) {
        const bool names_subject = given->flag->traits & FLAG_REPEATS;
        if (names_subject &&
            (request->subject_count < MAX_SUBJECTS ||
             fail(&flags->error, "a run checks at most %d implementations", MAX_SUBJECTS))) {
            SubjectRequest *subject = &request->subjects[request->subject_count++];
            const Flag *companion = read_subject(request, syntax, given, subject);
            const char *expression = subject->source.expression = read_expression(
                flags, given,
                subject->kind == SUBJECT_SOURCE && source_takes_expression(&subject->source));
            subject->info = (SubjectInfo){
                .flags = selecting_flags(flags, given, expression, companion), .promise = promise};
            request->has_user_code |= subject->kind != SUBJECT_NAMED;
            compiles |= companion == FLAG(CFLAGS);
        }
    }
    name_subjects(request);
    if (request->user_code.cflags && !compiles &&
        (request->has_user_code || !(syntax->groups & GROUP_BENCH))) {
        fail(&flags->error, "--cflags needs --impl with a file that is compiled");
    }
    flag_needs(flags, FLAG(PREFIX), FLAG(EXEC));
}
