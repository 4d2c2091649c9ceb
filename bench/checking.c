#include "checking.h"

#include "fallback/count.h"
#include "io/text.h"
#include "model/memory.h"
#include "ratios.h"
#include "subject/builtin.h"
#include "sweep/sweep.h"
#include "user/user_code.h"

#include <stdlib.h>
#include <string.h>

/* The answers that a call left in its arrays, as a subject for the sweep. */
typedef struct {
    subject base;
    const dataset *data;
} written_answers;

static bool read_answers(subject *base, int thread, const inputs *sent, answers *given,
                         fault *failure) {
    (void)thread;
    (void)failure;
    const dataset *data = ((const written_answers *)base)->data;
    if (data->scene->kernel == KERNEL_HEX) {
        const answers all = {data->outputs[0], data->outputs[1]};
        memcpy(given->cols, all.cols + sent->first, sent->count * sizeof *all.cols);
        memcpy(given->rows, all.rows + sent->first, sent->count * sizeof *all.rows);
        return true;
    }
    const uint8_t *hits = data->outputs[0];
    for (size_t i = 0; i < sent->count; i++) {
        given->cols[i] = hits[sent->first + i];
    }
    return true;
}

static void reject(bench_case *one, verdict why, char *reason) {
    one->verdict = why;
    one->reason = reason;
}

/* Spells a list out as a flag per circle. False unless its indices ascend and are in range. */
static bool spread_list(const batch *job) {
    memset(job->hits, 0, job->n);
    for (size_t i = 0; i < *job->count; i++) {
        if (i >= job->n || job->indices[i] >= job->n ||
            (i > 0 && job->indices[i] <= job->indices[i - 1])) {
            return false;
        }
        job->hits[job->indices[i]] = 1;
    }
    return true;
}

static void append_input(char **text, kernel_kind kernel, input point) {
    for (int position = 0; position < input_width(kernel); position++) {
        append_text(text, "%s%s", position > 0 ? "," : "", float_text(point.of[position]).text);
    }
}

static char *describe_breach(const bench_case *one) {
    const uint64_t *counts = one->found.counts;
    const bool is_wrong = counts[COUNT_BEYOND] > 0;
    char *reason =
        format_text("%s of %s answers on %s %s, as at ",
                    count_text(counts[is_wrong ? COUNT_BEYOND : COUNT_TIES_OTHER]).text,
                    count_text(counts[COUNT_POINTS]).text, workload_name(one->kind),
                    is_wrong ? "are wrong beyond its tolerance" : "follow another tie convention");
    append_input(&reason, one->who->kernel, one->found.breach.sent);
    return reason;
}

static const scene *scene_of(const bench_case *one) {
    return one->who->user ? &one->where->scene : &one->where->plain;
}

static check sweep_points(const bench_case *one, subject *asked, int threads) {
    const domain points = domain_listed(&one->data->points, workload_name(one->kind));
    const sweep job = {.scene = scene_of(one),
                       .domain = &points,
                       .subjects = &asked,
                       .subject_count = 1,
                       .threads = threads};
    check result;
    sweep_run(&job, &result);
    return result;
}

/* The verifier's worker goes first, since it can find the input on which the code crashes or hangs.
 * The answers that count are the runner's: its loop may be vectorised, and round otherwise. */
static void ask_user_code(const bench_case *one, int threads) {
    user_code *user = one->who->user;
    if (user->failure) {
        return;
    }
    const double start = process_clock();
    const fault failure = sweep_points(one, user->worker, threads).fault;
    user->pace = (process_clock() - start) * threads / (double)one->points;
    if (failure.occurred) {
        char *message = format_text("%s", failure.message);
        if (failure.has_index) {
            append_text(&message, "\nThe input was ");
            append_input(&message, one->who->kernel,
                         input_at(one->who->kernel, &one->data->points, failure.index));
        }
        user_code_fail(user, message);
    }
    user_code_answer(user, one->data);
}

static void call_once(bench_case *one, int threads) {
    dataset_blank(one->data);
    if (one->who->user) {
        ask_user_code(one, threads);
    } else {
        case_run(one, 1);
    }
    one->bytes = working_set(one->who->kernel, one->kind, one->points, one->data->list_length);
    if (one->kind == LIST && !spread_list(&one->job)) {
        reject(one, VERDICT_BROKE_PROMISE, format_text("%s", "its indices are out of order"));
    }
}

static void check_answers(bench_case *one, dataset **data, int threads) {
    case_bind(one, dataset_for(data, &one->where->scene, one->kind, one->points, threads));
    written_answers written = {.base = {.who.built_in = true, .answer = read_answers},
                               .data = one->data};
    promise *made = &written.base.who.promise;
    char *refusal = contender_promise(one->who, scene_of(one), made);
    if (!refusal && isfinite(made->reach) &&
        reach_needed_by_all(scene_of(one), &one->data->points) > made->reach) {
        refusal = format_text("%s", "the points are beyond its reach");
    }
    if (refusal) {
        reject(one, VERDICT_SKIPPED, refusal);
        return;
    }
    call_once(one, threads);
    if (case_error(one) || one->who->role == ROLE_LIMIT) {
        return;
    }
    const check result = sweep_points(one, &written.base, threads);
    one->found = result.tally;
    const example *breach = &result.tally.breach;
    if (check_status(&result) == STATUS_FAIL && one->who->role == ROLE_PEER &&
        breach->depth <= float_rounding(scene_of(one), breach->sent)) {
        reject(one, VERDICT_SKIPPED,
               format_text("floats are too coarse for these cells so far out"));
    } else if (check_status(&result) == STATUS_FAIL) {
        reject(one, VERDICT_BROKE_PROMISE, describe_breach(one));
    }
}

double wrong_share(const tally *of) {
    const uint64_t judged = of->counts[COUNT_POINTS] - of->counts[COUNT_SKIPPED];
    return judged > 0 ? (double)of->counts[COUNT_WRONG] / (double)judged : NAN;
}

/* Float code is wrong on too few random points for a batch to show it. */
static void check_on_boundary(bench_case *one, dataset **data, int threads) {
    bench_case twin = {
        .who = one->who, .where = one->where, .kind = BOUNDARY, .points = one->points};
    check_answers(&twin, data, threads);
    one->boundary_wrong_share = wrong_share(&twin.found);
    if (twin.verdict == VERDICT_BROKE_PROMISE) {
        reject(one, twin.verdict, twin.reason);
    } else {
        free(twin.reason);
    }
}

void check_case(bench_case *one, dataset **data, int threads) {
    const contender *who = one->who;
    one->fallback_share = one->boundary_wrong_share = NAN;
    check_answers(one, data, threads);
    if (one->verdict != VERDICT_TIMED) {
        return;
    }
    if (who->impl && hexhit_impl_describe(who->impl).grade == HEXHIT_EXACT) {
        const size_t fallbacks =
            count_fallbacks(core_kernel(who->kernel), who->name, workload_way(one->kind), one->job);
        one->fallback_share = (double)fallbacks / (double)one->points;
    }
    if (one->kind == RANDOM && one->points == RANKED_POINTS && one->threads == 0) {
        check_on_boundary(one, data, threads);
    }
}
