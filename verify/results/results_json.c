#include "results/results.h"

#include "results/check_json.h"
#include "results/out_folder.h"

static void code_machine(Codec *codec, Machine *machine) {
    static const char *const LEVELS[CACHE_LEVELS] = {"L1", "L2", "L3", "L4"};
    code_text(codec, "cpu", &machine->cpu);
    code_count(codec, "family", &machine->family);
    code_count(codec, "model", &machine->model);
    code_words(codec, "features", &machine->features);
    code_text(codec, "architecture", &machine->architecture);
    code_text(codec, "isa", &machine->isa);
    code_count(codec, "cores", &machine->cores);
    Codec caches = code_object(codec, "caches");
    for (int level = 0; level < CACHE_LEVELS; level++) {
        if (code_has(&caches, LEVELS[level], machine->caches[level] > 0)) {
            code_count(&caches, LEVELS[level], &machine->caches[level]);
        }
    }
    code_flag(codec, "emulated", &machine->emulated);
    code_text(codec, "compiler", &machine->compiler);
    code_text(codec, "flags", &machine->flags);
    code_text(codec, "commit", &machine->commit);
    code_text(codec, "version", &machine->version);
}

json_t *json_from_machine(Machine machine) {
    Codec codec = {.node = json_object()};
    code_machine(&codec, &machine);
    return codec.node;
}

static void encode_total(Codec codec, GateTotal total) {
    code_text(&codec, "kernel", &(const char *){total.kernel->name});
    code_text(&codec, "impl", &total.info.name);
    code_text_or_null(&codec, "isa", &total.info.isa);
    code_choice(&codec, "status", STATUS_NAMES, total.status);
    code_choice(&codec, "kind", PROMISE_NAMES, total.info.promise.kind);
    code_count(&codec, "checks", &total.checks);
    if (total.checks == 0) {
        code_text(&codec, "reason", &total.info.skip_reason);
        return;
    }
    code_tally_counts(&codec, &total.tally, COUNT_POINTS, COUNT_TIES);
    code_real(&codec, "max_share", &total.tally.max_share);
    if (total.has_exercise) {
        code_flag(&codec, "unexercised", &total.is_unexercised);
    }
}

static void code_gate(Codec codec, GateSummary *gate) {
    code_text(&codec, "level", &gate->level);
    if (code_has(&codec, "stopped", gate->stopped)) {
        code_text(&codec, "stopped", &gate->stopped);
    }
    if (is_decoding(&codec)) {
        return;
    }
    code_count(&codec, "points", &gate->points);
    for (const Precision *const *precision = PRECISIONS; *precision; precision++) {
        const char *key = *precision == &F32
                              ? "implementations"
                              : intern_printf("implementations_%s", (*precision)->name);
        Codec totals = code_list(&codec, key, NULL, SIZE_MAX);
        for (size_t i = 0; i < gate->totals->len; i++) {
            const GateTotal total = g_array_index(gate->totals, GateTotal, i);
            if (total.precision == *precision) {
                encode_total(code_object(&totals, NULL), total);
            }
        }
    }
    Codec findings = code_list(&codec, "findings", NULL, SIZE_MAX);
    for (size_t i = 0; i < gate->findings->len; i++) {
        GateFinding finding = g_array_index(gate->findings, GateFinding, i);
        Codec item = code_object(&findings, NULL);
        code_text(&item, "id", &finding.id);
        code_text(&item, "kernel", &finding.kernel);
        code_text(&item, "impl", &finding.name);
        code_text(&item, "message", &finding.message);
    }
}

/* own_files.c knows the file by its first three keys. */
static void code_header(Codec *codec, Results *results) {
    code_count(codec, "format", &(uint64_t){RESULT_FORMAT});
    code_flag(codec, "passed", &results->passed);
    Codec machine = code_object(codec, "machine");
    code_machine(&machine, &results->machine);
    if (code_has(codec, "date", results->date)) {
        code_text(codec, "date", &results->date);
    } else {
        results->date = NULL;
    }
    if (results->error) {
        code_text(codec, "error", &results->error);
    }
    if (code_has(codec, "shard", results->shard.count > 0)) {
        Shard *shard = &results->shard;
        Codec pair = code_list(codec, "shard", NULL, 2);
        code_count(&pair, NULL, &shard->number);
        code_count(&pair, NULL, &shard->count);
        code_require(codec, "shard",
                     shard->number >= 1 && shard->number <= shard->count &&
                         shard->count <= MAX_SHARDS);
    }
    if (results->lacks_plots) {
        code_flag(codec, "plots", &(bool){false});
    }
    if (code_has(codec, "gate", results->gate.level)) {
        code_gate(code_object(codec, "gate"), &results->gate);
    }
}

json_t *results_encode(const Results *results) {
    Codec codec = {.node = json_object()};
    Results copy = *results;
    code_header(&codec, &copy);
    Codec list = code_list(&codec, "checks", NULL, SIZE_MAX);
    for (size_t i = 0; i < results->checks->len; i++) {
        Codec item = code_object(&list, NULL);
        Check check = *check_at(results, i);
        code_check(&item, &check, NULL);
    }
    return codec.node;
}

Results *results_decode(json_t *document, const char *source, const Kernel *const kernels[],
                        GError **error) {
    const char *bad_key = NULL;
    Codec codec = {document, .bad_key = &bad_key};
    g_autoptr(Results) results = results_new();
    size_t count = 0;
    Codec list = code_list(&codec, "checks", &count, SIZE_MAX);
    if (bad_key) {
        fail(error, "%s is not a result of hexhit-verify: it has no \"checks\"", source);
    }
    for (size_t i = 0; !bad_key && i < count; i++) {
        Codec item = code_object(&list, NULL);
        g_array_set_size(results->checks, (guint)i + 1);
        code_check(&item, check_at(results, i), kernels);
        if (bad_key) {
            fail(error, "%s is damaged: check %zu has no valid \"%s\"", source, i + 1, bad_key);
        }
    }
    code_header(&codec, results);
    if (bad_key) {
        fail(error, "%s is damaged: it has no valid \"%s\"", source, bad_key);
    }
    return bad_key ? NULL : g_steal_pointer(&results);
}

Results *results_read(const char *place, const Kernel *const kernels[], GError **error) {
    g_autofree char *path = g_file_test(place, G_FILE_TEST_IS_REGULAR)
                                ? g_strdup(place)
                                : result_path(place, FILE_VERIFY);
    g_autoptr(json_t) document = json_read_result(path, error);
    g_autoptr(Results) results = document ? results_decode(document, path, kernels, error) : NULL;
    return results && (results->checks->len > 0 ||
                       fail(error, "%s is damaged: it has no checks", path))
               ? g_steal_pointer(&results)
               : NULL;
}
