#include "results/command.h"

#include "model/battery.h"
#include "model/kernel_flags.h"

#include <inttypes.h>

static void append_point(GString *command, const char *flag, Vector2 point,
                         double (*round)(double)) {
    g_string_append_printf(command, " %s %s,%s", flag, shortest_text(point.x, round).text,
                           shortest_text(point.y, round).text);
}

static void append_battery(GString *command, const Problem *problem, const Domain *domain) {
    if (domain->battery != LATEST_BATTERY) {
        g_string_append_printf(command, " --battery %" PRIu64, domain->battery);
    }
    if (domain->points != DEFAULT_BATTERY_POINTS) {
        g_string_append_printf(command, " --points %" PRIu64, domain->points);
    }
    if (domain->range != problem->kernel->battery->default_range(domain, problem)) {
        g_string_append_printf(command, " --range %s", double_text(domain->range).text);
    }
    if (domain->quantum > 0) {
        g_string_append_printf(command, " --quantum %s", double_text(domain->quantum).text);
    }
    g_string_append(command, domain->hostile ? " --hostile" : "");
}

static void append_domain(GString *command, const Problem *problem, const Domain *domain) {
    if (domain->kind == DOMAIN_GRID) {
        g_string_append_printf(command, " --grid %" PRIu64 "x%" PRIu64, domain->width,
                               domain->height);
        if (domain->anchor.x != 0 || domain->anchor.y != 0) {
            append_point(command, "--from", domain->anchor, NULL);
        }
        if (domain->step != 1) {
            g_string_append_printf(command, " --step %s", double_text(domain->step).text);
        }
    } else if (domain->kind == DOMAIN_ULPS) {
        g_string_append_printf(command, " --ulps %" PRIu64 "x%" PRIu64, domain->width,
                               domain->height);
        append_point(command, "--around", domain->anchor, problem->precision->round);
    } else if (domain->kind == DOMAIN_AT) {
        append_point(command, "--at", domain->anchor, problem->precision->round);
    } else if (domain->kind == DOMAIN_BATTERY) {
        append_battery(command, problem, domain);
    }
}

const char *check_command(const Problem *problem, const Domain *domain, const char *subject_flags) {
    g_autoptr(GString) command = g_string_new(VERIFY_PROGRAM " ");
    g_string_append(command, problem->kernel->name);
    problem->kernel->flags->append(command, problem, domain);
    g_string_append(command, precision_flag(problem->precision));
    append_domain(command, problem, domain);
    /* Recorded answers are the domain and the subject at once. */
    const bool adds_file = domain->flags && !strstr(subject_flags, domain->flags);
    return intern_printf("%s%s%s", command->str, adds_file ? domain->flags : "", subject_flags);
}

void set_replay(Example *example, const Problem *problem, const char *subject_flags) {
    const Problem placed = problem_around(problem, example->sent);
    const Domain point = domain_at(problem, input_point(problem, &example->sent));
    example->replay = check_command(&placed, &point, subject_flags);
}
