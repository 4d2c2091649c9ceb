/* hexhit-bench: plans the cases, checks them, times them, and reports. */
#include "checking.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "io/files.h"
#include "io/machine.h"
#include "model/memory.h"
#include "plan.h"
#include "subject/assistant.h"
#include "summary.h"
#include "timing.h"
#include "user/order.h"
#include "user/user_code.h"

#include <stdlib.h>

/* Nine digits tell any two counts of up to 2^24 points apart. */
enum { JSON_STYLE = JSON_INDENT(1) | JSON_REAL_PRECISION(9) };

static _Noreturn void refuse_as_skipped(const contender *who, const char *reason) {
    refuse("nothing to time: %s was skipped: %s", who->name, reason);
}

static _Noreturn void refuse_empty_plan(const request *asked) {
    for (const contender *who = asked->contenders; who; who = who->next) {
        if (who->is_named && who->unavailable) {
            refuse_as_skipped(who, who->unavailable);
        }
    }
    refuse("--benchmark_filter=%.80s matches no case (see --benchmark_list_tests%s)",
           asked->timer.filter, asked->wants_all ? "" : ", and --all");
}

static void check_cases(const request *asked, bench_case *cases, dataset **data) {
    double points = 0;
    for (const bench_case *one = cases; one; one = one->next) {
        points += (double)one->points;
    }
    progress bar = progress_start(points);
    bool all_skipped = true;
    for (bench_case *one = cases; one; one = one->next) {
        check_case(one, data, asked->threads);
        all_skipped &= one->verdict == VERDICT_SKIPPED;
        progress_advance(&bar, (double)one->points);
    }
    progress_clear(&bar);
    if (all_skipped) {
        refuse_as_skipped(cases->who, cases->reason);
    }
}

/* Returns the exit status. */
static int report_failures(const request *asked, const bench_case *cases) {
    int status = EXIT_PASSED;
    for (const bench_case *one = cases; one; one = one->next) {
        if (one->verdict == VERDICT_BROKE_PROMISE) {
            fprintf(stderr, "%s is not ranked: %s\n", one->name, one->reason);
            status = EXIT_CHECK_FAILED;
        }
    }
    for (const contender *who = asked->contenders; who; who = who->next) {
        if (who->user && who->user->failure) {
            fprintf(stderr, "%s %s\n", who->name, who->user->failure);
            status = EXIT_SUBJECT_FAILED;
        }
    }
    return status;
}

static int benchmark(const request *asked, bench_case *cases) {
    if (machine_is_emulated()) {
        refuse("this CPU is emulated, so its times would mean nothing");
    }
    const char *folder = option_value(&asked->given, OPT_OUT);
    char *path = folder ? result_path(folder, FILE_BENCH) : NULL;
    dataset *data = NULL;
    check_cases(asked, cases, &data);
    json_t *report = time_cases(asked, cases);
    datasets_free(data);

    /* The results are printed even if they cannot be stored. */
    char *problem = path ? write_json_file(path, FILE_BENCH, report, JSON_STYLE) : NULL;
    if (option_value(&asked->given, OPT_JSON) || asked->timer.prints_json) {
        json_dumpf(report, stdout, JSON_STYLE);
        putchar('\n');
    } else {
        print_tables(asked, cases, report);
    }
    close_output(EXIT_PASSED);
    json_decref(report);
    free(path);
    const int status = report_failures(asked, cases);
    refuse_if(problem);
    return status;
}

static int list_names(const bench_case *cases) {
    for (const bench_case *one = cases; one; one = one->next) {
        printf("%s" NAME_SUFFIX "\n", one->name);
    }
    return close_output(EXIT_PASSED);
}

int main(int argc, char **argv) {
    assist_if_asked(argc, argv);
    run_orders_if_asked(argc, argv);
    request asked;
    request_read(&asked, argc, argv);
    bench_case *cases = plan_cases(&asked);
    if (!cases) {
        refuse_empty_plan(&asked);
    }
    const int status = asked.timer.lists ? list_names(cases) : benchmark(&asked, cases);
    cases_free(cases);
    request_free(&asked);
    return status;
}
