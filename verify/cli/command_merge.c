/* `merge`: joins the shards of one run. It holds two of them in memory at a time. */
#include "cli/commands.h"
#include "cli/outputs.h"
#include "kernels/kernels.h"
#include "results/out_folder.h"
#include "results/plot.h"

#include <inttypes.h>

enum { MOST_MISSING_NAMED = 20 };

/* Puts the source at its shard's place in `sources`, unless it does not belong with the first. */
static bool place_shard(GPtrArray *sources, const Results *first, const char *first_source,
                        const char *source, GError **error) {
    g_autoptr(Results) other = results_read(source, KERNELS, error);
    if (!other) {
        return false;
    }
    const Shard shard = other->shard;
    g_autoptr(GError) difference = NULL;
    if (shard.count == 0) {
        return fail(error, "%s is not a shard: it was made without --shard", source);
    }
    if (shard.count != sources->len) {
        return fail(error, "%s is shard %" PRIu64 "/%" PRIu64 ", but %s is one of %u", source,
                    shard.number, shard.count, first_source, sources->len);
    }
    if (!results_match(first, other, &difference)) {
        return fail(error, "%s is not of the same run as %s: %s", source, first_source,
                    difference->message);
    }
    const char *earlier = sources->pdata[shard.number - 1];
    sources->pdata[shard.number - 1] = (void *)source;
    return !earlier || fail(error, "shard %" PRIu64 "/%u is repeated: in %s and in %s",
                            shard.number, sources->len, earlier, source);
}

static bool is_complete(const GPtrArray *sources, GError **error) {
    g_autoptr(GString) named = g_string_new(NULL);
    size_t missing = 0;
    for (unsigned i = 0; i < sources->len; i++) {
        if (!sources->pdata[i] && ++missing <= MOST_MISSING_NAMED) {
            g_string_append_printf(named, "%s%u/%u", missing > 1 ? ", " : "", i + 1, sources->len);
        }
    }
    if (missing > MOST_MISSING_NAMED) {
        g_string_append_printf(named, " and %zu more", missing - MOST_MISSING_NAMED);
    }
    return missing == 0 || fail(error, "missing shard%s %s", plural(missing), named->str);
}

/* The operands, by their shards' numbers. */
static GPtrArray *sort_shards(const GPtrArray *operands, GError **error) {
    const bool has_any = operands->len > 0 || fail(error, "merge needs the folders of the shards");
    g_autoptr(Results) first = has_any ? results_read(operands->pdata[0], KERNELS, error) : NULL;
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_ptr_array_set_size(sources, first ? (int)first->shard.count : 0);
    bool is_valid = first;
    for (size_t i = 0; is_valid && i < operands->len; i++) {
        is_valid = place_shard(sources, first, operands->pdata[0], operands->pdata[i], error);
    }
    return is_valid && is_complete(sources, error) ? g_steal_pointer(&sources) : NULL;
}

/* In order, so that each shard's indices must begin where those before it end. */
static Results *merge_results(const GPtrArray *sources, GError **error) {
    g_autoptr(Results) whole = results_read(sources->pdata[0], KERNELS, error);
    for (unsigned i = 1; !*error && i < sources->len; i++) {
        g_autoptr(Results) next = results_read(sources->pdata[i], KERNELS, error);
        g_autoptr(GError) gap = NULL;
        if (next && !results_merge(whole, next, &gap)) {
            fail(error, "%s does not hold shard %u/%u: %s", (char *)sources->pdata[i], i + 1,
                 sources->len, gap->message);
        }
    }
    for (size_t i = 0; !*error && i < whole->checks->len; i++) {
        const Check *check = check_at(whole, i);
        const uint64_t points = domain_points(&check->domain);
        if (check->has_range && (check->range.first != 0 || check->range.end != points)) {
            fail(error,
                 "the shards cover the indices from %" PRIu64 " to %" PRIu64
                 ", and the domain has %" PRIu64,
                 check->range.first, check->range.end, points);
        }
    }
    return *error ? NULL : g_steal_pointer(&whole);
}

static Plot *read_plot(const char *path, GError **error) {
    g_autoptr(json_t) document = json_read_result(path, error);
    return document ? plot_decode(document, path, error) : NULL;
}

/* Of the sweep whose checks begin at `first`. */
static bool merge_plots(const Run *run, const GPtrArray *sources, size_t first, GError **error) {
    g_autoptr(Plot) whole = NULL;
    for (size_t i = 0; i < sources->len; i++) {
        g_autofree char *path = plot_path(sources->pdata[i], run->sweeps);
        g_autoptr(Plot) part = read_plot(path, error);
        if (!part || (whole && !plot_merge(whole, part, NULL))) {
            return fail(error, "%s is not of the same sweep as that of %s", path,
                        (char *)sources->pdata[0]);
        }
        whole = whole ? whole : g_steal_pointer(&part);
    }
    bool belongs = whole && whole->subject_count > 0 &&
                   first + whole->subject_count <= run->results->checks->len;
    for (size_t i = 0; belongs && i < whole->subject_count; i++) {
        belongs = whole->subjects[i].digest == check_at(run->results, first + i)->tally.digest;
    }
    return belongs ? plot_write(whole, run->folder, run->sweeps, error)
                   : fail(error,
                          "one shard's plots/%zu.json does not belong to the verify.json beside it",
                          run->sweeps);
}

int command_merge(const Request *request, GError **error) {
    g_autoptr(GPtrArray) sources = sort_shards(request->operands, error);
    Results *whole = sources ? merge_results(sources, error) : NULL;
    if (!whole) {
        return EXIT_BAD_INPUT;
    }
    g_auto(Run) run = run_of(request, whole);
    for (size_t i = 0; i < sources->len; i++) {
        whole->lacks_plots |= !g_file_test(sources->pdata[i], G_FILE_TEST_IS_DIR);
    }
    for (size_t i = 0; run.folder && !whole->lacks_plots && i < whole->checks->len; i++) {
        if (check_at(whole, i)->sweep == run.sweeps) {
            if (!merge_plots(&run, sources, i, error)) {
                return EXIT_BAD_INPUT;
            }
            run.sweeps++;
        }
    }
    return publish_results(&run, request, error);
}
