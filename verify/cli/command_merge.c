/* `merge`: joins the shards of one run. It holds two of them in memory at a time. */
#include "cli/commands.h"
#include "cli/run.h"
#include "cli/terminal.h"
#include "io/document.h"
#include "io/merge_checks.h"
#include "io/merge_plots.h"
#include "model/memory.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_MISSING_NAMED = 20 };

typedef struct {
    json_t *document;
    size_t count;
    const char **sources; /* by shard number, from 1; NULL while that shard is missing */
} shard_set;

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static shard shard_of(const char *source, const json_t *document) {
    const json_t *pair = json_object_get(document, "shard");
    const json_int_t number = json_integer_value(json_array_get(pair, 0));
    const json_int_t count = json_integer_value(json_array_get(pair, 1));
    if (!pair) {
        refuse("%s is not a shard: it was made without --shard", source);
    }
    if (number < 1 || number > count || count > MAX_SHARDS) {
        refuse("%s is damaged: it has no valid \"shard\"", source);
    }
    return (shard){(uint64_t)number, (uint64_t)count};
}

static void add_shard(shard_set *all, const char *source, const char *first_source) {
    json_t *document = NULL;
    refuse_if(read_document(source, &document));
    const shard part = shard_of(source, document);
    if (!all->document) {
        *all = (shard_set){document, part.count, allocate(part.count + 1, sizeof(char *))};
        all->sources[part.number] = source;
        return;
    }
    if (part.count != all->count) {
        refuse("%s is shard %zu/%zu, but %s is one of %zu", source, (size_t)part.number,
               (size_t)part.count, first_source, all->count);
    }
    const char *reason = why_results_differ(all->document, document);
    if (reason) {
        refuse("%s is not of the same run as %s: %s", source, first_source, reason);
    }
    if (all->sources[part.number]) {
        refuse("shard %zu/%zu is repeated: in %s and in %s", (size_t)part.number,
               (size_t)part.count, all->sources[part.number], source);
    }
    all->sources[part.number] = source;
    json_decref(document);
}

static uint64_t points_of(const json_t *over) {
    if (member_is(over, "kind", "at")) {
        return 1;
    }
    const uint64_t points = member_count(over, "points");
    return points + (member_is_true(over, "hostile") ? (points + 15) / 16 : 0) +
           member_count(over, "width") * member_count(over, "height");
}

/* In order, so that each shard's indices must begin where those before it end. */
static void join_shards(shard_set *all) {
    json_decref(all->document);
    refuse_if(read_document(all->sources[1], &all->document));
    for (size_t number = 2; number <= all->count; number++) {
        json_t *next = NULL;
        refuse_if(read_document(all->sources[number], &next));
        const char *reason = why_ranges_part(all->document, next);
        if (reason) {
            refuse("%s does not hold shard %zu/%zu: %s", all->sources[number], number, all->count,
                   reason);
        }
        merge_checks(all->document, next);
        json_decref(next);
    }
    const json_t *checks = json_object_get(all->document, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        const json_t *range = json_object_get(entry, "range");
        const json_int_t first = json_integer_value(json_array_get(range, 0));
        const json_int_t end = json_integer_value(json_array_get(range, 1));
        const uint64_t points = points_of(json_object_get(entry, "domain"));
        if (range && (first != 0 || (uint64_t)end != points)) {
            refuse("the shards cover the indices from %lld to %lld, and the domain has %zu", first,
                   end, (size_t)points);
        }
    }
}

static void refuse_missing(const shard_set *all) {
    char *named = NULL;
    size_t missing = 0;
    for (size_t number = 1; number <= all->count; number++) {
        if (!all->sources[number] && ++missing <= MOST_MISSING_NAMED) {
            append_text(&named, "%s%zu/%zu", named ? ", " : "", number, all->count);
        }
    }
    if (missing > MOST_MISSING_NAMED) {
        append_text(&named, " and %zu more", missing - MOST_MISSING_NAMED);
    }
    if (named) {
        refuse("missing shard%s %s", missing == 1 ? "" : "s", named);
    }
}

/* Whether the plot data's digests are those of the checks from `first` on. */
static bool plots_belong(const json_t *data, const json_t *checks, size_t first) {
    const json_t *subjects = json_object_get(data, "subjects");
    bool belong = json_array_size(subjects) > 0;
    for (size_t i = 0; i < json_array_size(subjects); i++) {
        belong &= member_is(json_array_get(subjects, i), "digest",
                            member_text(json_array_get(checks, first + i), "digest"));
    }
    return belong;
}

static void join_next_sweep(run *current, const shard_set *all, size_t first_check) {
    json_t *whole = NULL;
    for (size_t number = 1; number <= all->count; number++) {
        char *path = plot_path(all->sources[number], current->sweeps);
        json_t *part = NULL;
        refuse_if(read_result_file(path, &part));
        if (whole && !merge_plots(whole, part)) {
            refuse("%s is not of the same sweep as that of %s", path, all->sources[1]);
        }
        whole = whole ? whole : json_incref(part);
        json_decref(part);
        free(path);
    }
    if (!plots_belong(whole, current->checks, first_check)) {
        refuse("one shard's plots/%zu.json does not belong to the verify.json beside it",
               current->sweeps);
    }
    run_add_plot(current, whole);
}

int command_merge(const arguments *given) {
    if (given->operand_count == 0) {
        refuse("merge needs the folders of the shards");
    }
    const char *out = option_value(given, OPT_OUT);
    shard_set all = {0};
    bool has_plots = true;
    for (size_t i = 0; i < given->operand_count; i++) {
        add_shard(&all, given->operands[i], given->operands[0]);
        has_plots &= is_folder(given->operands[i]);
    }
    refuse_missing(&all);
    join_shards(&all);
    json_object_del(all.document, "shard");
    json_object_del(all.document, "error");
    if (!has_plots) {
        json_object_set_new(all.document, "plots", json_false());
    }

    run current = run_resume(given, all.document);
    for (size_t i = 0; out && has_plots && i < json_array_size(current.checks); i++) {
        const json_t *sweep_number = json_object_get(json_array_get(current.checks, i), "sweep");
        if (sweep_number && (size_t)json_integer_value(sweep_number) == current.sweeps) {
            join_next_sweep(&current, &all, i);
        }
    }
    free((void *)all.sources);
    return run_finish(&current);
}
