/* What a command line asks for. The flags are read once, here. */
#ifndef HEXHIT_OPTIONS_REQUEST_H
#define HEXHIT_OPTIONS_REQUEST_H

#include "model/gate_plan.h"
#include "subject/builtin.h"
#include "subject/user_code.h"
#include "support/flags.h"

enum { MAX_THREADS = 1024, MAX_SUBJECTS = 128 };

/* The flags that say where results go, and those that say what is to be checked and how. */
enum {
    GROUPS_OF_RESULTS = GROUP_OUT | GROUP_JUNIT | GROUP_JSON,
    GROUPS_OF_REQUESTS = GROUP_INPUT | GROUP_PROBLEM | GROUP_FIXED_INPUTS | GROUP_DOMAIN |
                         GROUP_IMPL | GROUP_USER_CODE | GROUP_CHECK_ONLY | GROUP_THREADS,
};

typedef struct {
    const char *name;  /* as it is typed, with the program */
    const char *intro; /* the usage and purpose, above the flags in --help */
    const char *examples;
    unsigned groups;
    const Kernel *kernel; /* if the command names it. Else, with GROUP_PROBLEM, an operand does */
    bool takes_operands;
} CommandSyntax;

typedef enum { SUBJECT_NAMED, SUBJECT_SOURCE, SUBJECT_COMMAND, SUBJECT_ANSWERS } SubjectKind;

typedef struct {
    SubjectKind kind; /* SUBJECT_NAMED is a built-in or a peer, which the command looks up */
    const char *text; /* as typed */
    SubjectInfo info; /* of the other kinds: a name that no other has, the flags and the promise */
    Source source;
} SubjectRequest;

/* Its texts are interned. */
typedef struct {
    bool printed_help; /* --help or --version was printed, and there is nothing more to do */
    GPtrArray *operands;

    /* These are set even if the command line is bad. */
    const char *out, *junit;
    Shard shard;

    const char *directory; /* where its files are read and its code runs; or NULL for here */
    bool json, verbose, all;
    bool has_threads; /* they were given */
    int threads;
    const char *against; /* the path of another build of the library; or NULL */
    double max_slowdown; /* in percent */
    const Precision *precision;
    GateLevel level;
    bool has_precision; /* it was given */

    /* With GROUP_PROBLEM. The benchmark may have no kernel, and then has none of these. Given a
     * kernel, it has a problem only with that kernel's flags or with the user's code. */
    const Kernel *kernel;
    bool has_problem;
    Problem problem;
    Domain domain; /* with GROUP_DOMAIN. With --answers it is DOMAIN_AT or DOMAIN_LISTED */

    SubjectRequest subjects[MAX_SUBJECTS];
    size_t subject_count;
    bool has_user_code; /* some subject is not SUBJECT_NAMED */
    bool has_promise;   /* --tolerance or --strict-ties was given */
    CallKind call;
    UserCodeOptions user_code;

    Flags flags; /* as they were typed, only so that a cause can repeat them */
} Request;

/* The two steps are apart so that a program can claim its outputs between them, whatever the first
 * one found. It reads argv, less its first word, and the outputs. The second reads the rest, with
 * any file that a flag names, and reports the first error of either. */
Request *request_parse(const CommandSyntax *syntax, int argc, char **argv);
bool request_resolve(Request *request, const CommandSyntax *syntax, GError **error);

/* A new request, as if these flags of its kernel had been typed: beside those that state its
 * problem, or in their place. NULL after an error. */
Request *request_with_flags(const Request *request, const GivenFlag added[], size_t count,
                            bool replaces, GError **error);

void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

#endif
