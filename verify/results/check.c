#include "results/check.h"

#include "model/battery.h"
#include "model/kernel_flags.h"
#include "results/codec.h"
#include "results/command.h"

Status tally_status(const Tally *tally, const Promise *promise) {
    if (tally_judged(tally) == 0) {
        return STATUS_SKIP;
    }
    if (promise->kind == PROMISE_SPECIMEN) {
        return STATUS_SPECIMEN;
    }
    return tally->has_breach ? STATUS_FAIL : STATUS_PASS;
}

static const char *promise_text(const Promise *promise, const Precision *precision) {
    const char *ties = promise->strict_ties ? ", and the owner at ties" : "";
    if (promise->kind == PROMISE_ROUNDING) {
        return intern_printf("depth within %s rounding (2^%d of the greatest input, and at most "
                             "1/32 of the shape)%s",
                             precision->type, ilogb(promise->relative), ties);
    }
    return promise->text
               ? promise->text
               : intern_printf("depth <= %s%s", double_text(promise->absolute).text, ties);
}

static const char *why_all_were_skipped(const Problem *problem, const Promise *promise) {
    if (problem->map_cells == 0) {
        return "no point is within its reach";
    }
    return promise->reach < INFINITY ? "no point is both within its reach and on the map"
                                     : "no point is on the map";
}

Check check_new(const Problem *problem, const Domain *domain, const SubjectInfo *info,
                const Tally *tally, SubjectError error) {
    Check check = {problem->kernel,
                   problem->precision,
                   object_text(problem->kernel->flags->to_json(problem)),
                   *domain,
                   check_command(problem, domain, info->flags),
                   *info,
                   .status = error.message ? STATUS_ERROR : tally_status(tally, &info->promise),
                   .tally = *tally,
                   .error = error,
                   .sweep = NO_INDEX,
                   .has_coverage = !info->built_in,
                   .map_cells = problem->map_cells};
    check.info.promise.text = promise_text(&info->promise, problem->precision);
    check.tally.max_share = fmin(tally->max_share, 1e300);
    if (!info->skip_reason) {
        check.info.skip_reason = why_all_were_skipped(problem, &info->promise);
    }
    for (size_t i = 0; i < tally->example_count; i++) {
        set_replay(&check.tally.examples[i], problem, info->flags);
    }
    if (tally->has_breach) {
        set_replay(&check.tally.breach, problem, info->flags);
    }
    if (error.message && error.index != NO_INDEX) {
        check.error_example.sent = domain_input(domain, problem, error.index);
        set_replay(&check.error_example, problem, info->flags);
    }
    check.has_extent = check.has_coverage && domain->kind == DOMAIN_BATTERY;
    if (check.has_extent) {
        const Box box = battery_box(domain, problem);
        memcpy(check.extent, (double[]){box.least.x, box.least.y, box.most.x, box.most.y},
               sizeof check.extent);
    }
    return check;
}

uint64_t check_failures(const Check *check) {
    const uint64_t *counts = check->tally.counts;
    return counts[COUNT_BEYOND] + (check->info.promise.strict_ties ? counts[COUNT_TIES_OTHER] : 0);
}

void check_allow_failures(Check *check, uint64_t known_failures) {
    check->has_known_failures = true;
    check->known_failures = known_failures;
    const uint64_t failures = check_failures(check);
    if (check->status == STATUS_FAIL && failures > 0 && failures <= known_failures) {
        check->status = STATUS_PASS;
    }
}

const char *check_title(const Check *check) {
    return intern_printf("%s%s %s", check->name ? intern_printf("[%s] ", check->name) : "",
                         check->kernel->name, check->info.name);
}

/* The example that its cause was found from; or NULL. */
static const Example *leading_example(const Tally *tally) {
    if (tally->has_breach) {
        return &tally->breach;
    }
    return tally->example_count > 0 ? tally->examples : NULL;
}

/* Whether its status, reason, error and causes stand for both. */
static bool outranks(const Check *first, const Check *second) {
    if (first->status != second->status) {
        return first->status > second->status;
    }
    if (first->status == STATUS_ERROR) {
        return first->error.index < second->error.index;
    }
    const Example *own = leading_example(&first->tally);
    const Example *others = leading_example(&second->tally);
    return own && (!others || example_ranks_before(own, others));
}

static void merge_only_answers(Check *merged, const Check *first, const Check *second) {
    const Check *full = first->tally.counts[COUNT_POINTS] > 0 ? first : second;
    const Check *other = second->tally.counts[COUNT_POINTS] > 0 ? second : first;
    merged->only_answer = full->only_answer;
    merged->has_only_answer = full->has_only_answer && other->has_only_answer &&
                              answers_equal(full->only_answer, other->only_answer);
}

void check_merge(Check *check, const Check *next) {
    const bool is_next_first = outranks(next, check);
    Check merged = is_next_first ? *next : *check;
    const Check *other = is_next_first ? check : next;
    if (merged.status != STATUS_ERROR) { /* which has no counts */
        tally_merge(&merged.tally, &other->tally);
        merged.answer = other->has_answer ? other->answer : merged.answer;
        merged.has_answer |= other->has_answer;
        merge_only_answers(&merged, check, next);
    }
    merged.range = (IndexRange){check->range.first, next->range.end};
    merged.seconds = check->seconds;
    *check = merged;
}
