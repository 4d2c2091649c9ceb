/* Takes the claim that rules out the most right answers, then the best among those that are left,
 * and so on. */
#include "diagnose/locate.h"

#include "diagnose/claims.h"
#include "diagnose/quantities.h"

enum { MOST_CLAIMS = 3 };

/* A claim is made only if failures that lay as the right answers do would meet it more rarely. */
#define MOST_CHANCE 1e-3

/* A less plain claim must leave at most this share of what a plainer one does. */
#define PLAINNESS 0.7

typedef struct {
    const Problem *problem;
    GPtrArray *failing; /* observations at distinct inputs */
    GPtrArray *right;   /* those that meet every claim so far */
    GString *claims;
} Survey;

typedef struct {
    const Quantity *quantity;
    Claim claim;
    double share; /* of the right answers that meet it */
} Finding;

static const Example *example_at(const GPtrArray *observations, size_t i) {
    return &((const Observation *)observations->pdata[i])->example;
}

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static int compare_inputs(const void *first, const void *second) {
    const double *a = (*(const Observation *const *)first)->example.sent.values;
    const double *b = (*(const Observation *const *)second)->example.sent.values;
    int order = 0;
    for (int column = 0; order == 0 && column < MAX_INPUTS; column++) {
        order = compare_numbers(&a[column], &b[column]);
    }
    return order;
}

static GPtrArray *distinct_observations(const Evidence *evidence, bool fails) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (size_t i = 0; i < evidence->count; i++) {
        Observation *observation = &evidence->observations[i];
        /* An answer that is excused by rounding tells nothing either way. */
        const bool is_right = answers_equal(observation->example.got, observation->example.want);
        if ((fails ? observation->fails : is_right) && !observation->is_extreme) {
            g_ptr_array_add(all, observation);
        }
    }
    g_ptr_array_sort(all, compare_inputs);
    GPtrArray *distinct = g_ptr_array_new();
    for (size_t i = 0; i < all->len; i++) {
        if (i == 0 || compare_inputs(&all->pdata[i - 1], &all->pdata[i]) != 0) {
            g_ptr_array_add(distinct, all->pdata[i]);
        }
    }
    return distinct;
}

static double *sorted_values(const Survey *survey, const Quantity *quantity,
                             const GPtrArray *observations) {
    double *values = g_new(double, observations->len);
    for (size_t i = 0; i < observations->len; i++) {
        values[i] = quantity->of(quantity, survey->problem, observations->pdata[i]);
    }
    qsort(values, observations->len, sizeof *values, compare_numbers);
    return values;
}

static double share_of_right(const Survey *survey, size_t count) {
    return (double)(count + 1) / (survey->right->len + 1);
}

static bool is_no_accident(const Survey *survey, double share, int constants) {
    return constants > 0 && share < 0.8 &&
           pow(share, (double)survey->failing->len - constants) < MOST_CHANCE;
}

static size_t count_meeting(const Claim *claim, Sorted sorted) {
    size_t count = 0;
    for (size_t i = 0; i < sorted.count; i++) {
        count += claim_holds(claim, sorted.values[i]);
    }
    return count;
}

static void consider(const Survey *survey, const Quantity *quantity, Finding *best) {
    g_autofree double *at_failures = sorted_values(survey, quantity, survey->failing);
    g_autofree double *at_right = sorted_values(survey, quantity, survey->right);
    const Sorted failing = {at_failures, survey->failing->len};
    const Sorted right = {at_right, survey->right->len};
    const struct {
        unsigned trait;
        Claim claim;
    } options[] = {{HAS_LINES, claim_lines(failing, NULL)},
                   {HAS_LINES, claim_lines(failing, floor)},
                   {HAS_LINES, claim_lines(failing, trunc)},
                   {HAS_RANGES, claim_range(failing, right)}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        const Claim *claim = &options[i].claim;
        if (quantity->traits & options[i].trait && claim->constants > 0 &&
            count_meeting(claim, failing) == failing.count) {
            const double share = share_of_right(survey, count_meeting(claim, right));
            if (is_no_accident(survey, share, claim->constants) &&
                (!best->quantity || share < PLAINNESS * best->share)) {
                *best = (Finding){quantity, *claim, share};
            }
        }
    }
}

static void state(Survey *survey, const char *claim, GPtrArray *still_right) {
    g_string_append_printf(survey->claims, "%s%s", survey->claims->len ? ", and " : "", claim);
    g_ptr_array_unref(survey->right);
    survey->right = still_right;
}

static bool state_best_claim(Survey *survey, const GArray *quantities) {
    Finding best = {0};
    for (size_t i = 0; survey->right->len > 0 && i < quantities->len; i++) {
        consider(survey, &g_array_index(quantities, Quantity, i), &best);
    }
    if (!best.quantity) {
        return false;
    }
    GPtrArray *kept = g_ptr_array_new();
    for (size_t i = 0; i < survey->right->len; i++) {
        void *observation = survey->right->pdata[i];
        if (claim_holds(&best.claim,
                        best.quantity->of(best.quantity, survey->problem, observation))) {
            g_ptr_array_add(kept, observation);
        }
    }
    state(survey, claim_text(&best.claim, best.quantity->name), kept);
    return true;
}

/* That the failures lie in one cell, or are all of hits or of misses. */
static void state_answer_due(Survey *survey) {
    const Answer due = example_at(survey->failing, 0)->want;
    for (size_t i = 0; i < survey->failing->len; i++) {
        if (!answers_equal(example_at(survey->failing, i)->want, due)) {
            return;
        }
    }
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (size_t i = 0; i < survey->right->len; i++) {
        if (answers_equal(example_at(survey->right, i)->want, due)) {
            g_ptr_array_add(kept, survey->right->pdata[i]);
        }
    }
    if (is_no_accident(survey, share_of_right(survey, kept->len), 1)) {
        const AnswerType type = survey->problem->kernel->answer_type;
        const char *lead = type == ANSWER_HIT ? "a " : (due.col == NO_CELL ? "" : "cell ");
        state(survey, intern_printf("%s%s is due", lead, answer_text(type, due).text),
              g_steal_pointer(&kept));
    }
}

static const char *place_text(const Evidence *evidence, bool has_all) {
    Survey survey = {&evidence->setup.problem, distinct_observations(evidence, true),
                     distinct_observations(evidence, false), g_string_new(NULL)};
    g_autoptr(GArray) quantities = list_quantities(survey.problem);
    bool may_say_more = survey.failing->len > 0;
    if (may_say_more) {
        state_answer_due(&survey);
    }
    for (int i = 0; may_say_more && i < MOST_CLAIMS; i++) {
        may_say_more = state_best_claim(&survey, quantities);
    }
    const char *basis = has_all ? "In this check"
                                : intern_printf("To judge by a sample of %s failures",
                                                count_text(survey.failing->len).text);
    bool has_extremes = false;
    for (size_t i = 0; i < evidence->count; i++) {
        has_extremes |= evidence->observations[i].fails && evidence->observations[i].is_extreme;
    }
    const char *text =
        survey.claims->len == 0
            ? ""
            : intern_printf(" %s%s, it is wrong only where %s.%s", basis,
                            has_extremes ? ", and but for invalid and huge inputs" : "",
                            survey.claims->str,
                            survey.right->len == 0 ? " No right answer was seen there." : "");
    g_ptr_array_unref(survey.failing);
    g_ptr_array_unref(survey.right);
    g_string_free(survey.claims, true);
    return text;
}

const char *locate_failures(Evidence *evidence) {
    const Tally *tally = evidence->tally;
    const uint64_t failures =
        tally->counts[COUNT_BEYOND] +
        (evidence->setup.promise.strict_ties ? tally->counts[COUNT_TIES_OTHER] : 0);
    const bool has_all = evidence_recall_failures(evidence) == failures && failures > 0 &&
                         tally->counts[COUNT_POINTS] == domain_points(&evidence->setup.domain) &&
                         evidence->setup.domain.kind != DOMAIN_AT;
    const char *count =
        failures > 0 && tally_judged(tally) > 1
            ? intern_printf(" It fails at %s of %s inputs.", count_text(failures).text,
                            count_text(tally_judged(tally)).text)
            : "";
    return intern_printf("%s%s", count, place_text(evidence, has_all));
}
