#include "results/check_json.h"

#include "results/notes.h"
#include "results/results.h"

static void code_point(Codec *codec, const char *key, Vector2 *point) {
    double pair[] = {point->x, point->y};
    code_numbers(codec, key, pair, 2);
    *point = (Vector2){pair[0], pair[1]};
}

void code_domain(Codec *parent, Domain *domain) {
    static const char *const KINDS[] = {"grid",   "ulps",    "at",       "battery",
                                        "listed", "margins", "contract", NULL};
    Codec codec = code_object(parent, "domain");
    domain->kind = code_choice(&codec, "kind", KINDS, domain->kind);
    if (domain->kind == DOMAIN_AT) {
        code_point(&codec, "at", &domain->anchor);
        domain->width = domain->height = 1;
    } else if (domain_is_lattice(domain)) {
        code_count(&codec, "width", &domain->width);
        code_count(&codec, "height", &domain->height);
        code_point(&codec, domain->kind == DOMAIN_GRID ? "from" : "around", &domain->anchor);
    } else if (domain->kind != DOMAIN_CONTRACT) {
        code_count(&codec, "points", &domain->points);
    }
    if (domain->kind == DOMAIN_GRID) {
        code_number(&codec, "step", &domain->step);
    } else if (domain->kind == DOMAIN_LISTED) {
        code_text(&codec, "source", &domain->label);
    } else if (domain->kind == DOMAIN_BATTERY) {
        domain->battery = MAX(domain->battery, 1); /* release 0.1 did not record it */
        if (code_has(&codec, "battery", true)) {
            code_count(&codec, "battery", &domain->battery);
        }
        code_number(&codec, "range", &domain->range);
        code_number(&codec, "quantum", &domain->quantum);
        code_flag(&codec, "hostile", &domain->hostile);
    }
}

static void code_question(Codec *codec, Check *check, const Kernel *const kernels[]) {
    const char *kernel = is_decoding(codec) ? NULL : check->kernel->name;
    const char *precision = is_decoding(codec) ? NULL : check->precision->name;
    if (code_has(codec, "name", check->name)) {
        code_text(codec, "name", &check->name);
    }
    code_text(codec, "kernel", &kernel);
    code_text(codec, "impl", &check->info.name);
    code_text(codec, "input", &precision);
    if (is_decoding(codec)) {
        check->kernel = kernel_find(kernels, kernel);
        check->precision = precision_find(precision);
        code_require(codec, "kernel", check->kernel);
        code_require(codec, "input", check->precision);
    }
    code_object_text(codec, "layout", &check->layout);
    code_domain(codec, &check->domain);
    code_text_or_null(codec, "call", &check->info.call);
}

json_t *check_question(const Check *check) {
    Codec codec = {.node = json_object()};
    Check copy = *check;
    code_question(&codec, &copy, NULL);
    return codec.node;
}

static void code_subject(Codec *codec, Check *check) {
    SubjectInfo *info = &check->info;
    code_flag(codec, "built_in", &info->built_in);
    code_text_or_null(codec, "isa", &info->isa);
    code_text_or_null(codec, "same_bits", &info->same_bits);
    if (!info->built_in) {
        code_digest(codec, "fingerprint", &info->fingerprint);
    }
    if (code_has(codec, "layout_flags", info->found_flags)) {
        code_flag(codec, "layout_detected", &(bool){true});
        code_words(codec, "layout_flags", &info->found_flags);
    }
    if (code_has(codec, "layout_remark", info->found_remark)) {
        code_text(codec, "layout_remark", &info->found_remark);
    }
    if (code_has(codec, "expression", info->expression)) {
        code_text(codec, "expression", &info->expression);
    }
    Codec promise = code_object(codec, "promise");
    info->promise.kind = code_choice(&promise, "kind", PROMISE_NAMES, info->promise.kind);
    code_text(&promise, "text", &info->promise.text);
    if (check->domain.kind <
        DOMAIN_MARGINS) { /* those span many layouts, each with its own terms */
        code_real(&promise, "relative", &info->promise.relative);
        code_real(&promise, "absolute", &info->promise.absolute);
        code_real(&promise, "reach", &info->promise.reach);
    }
    code_flag(&promise, "strict_ties", &info->promise.strict_ties);
}

typedef enum { WITH_ANSWERS, WITH_REPLAY, WITH_DEPTH } ExampleDetail;

static void code_example(Codec *parent, const char *key, const Kernel *kernel, ExampleDetail detail,
                         Example *example) {
    Codec codec = code_object(parent, key);
    code_numbers(&codec, "input", example->sent.values, (size_t)kernel->input_count);
    code_answer(&codec, "got", kernel->answer_type, &example->got);
    code_answer(&codec, "want", kernel->answer_type, &example->want);
    if (detail >= WITH_DEPTH) {
        code_real(&codec, "depth", &example->depth);
        code_real(&codec, "allowed", &example->allowed);
        code_count(&codec, "index", &example->index);
    }
    if (detail >= WITH_REPLAY) {
        code_text(&codec, "replay", &example->replay);
    }
    if (code_has(&codec, "layout", example->layout)) {
        code_object_text(&codec, "layout", &example->layout);
    }
}

void code_tally_counts(Codec *codec, Tally *tally, CountKind first, CountKind end) {
    static const char *const KEYS[COUNT_KINDS] = {"points",
                                                  "skipped",
                                                  "wrong",
                                                  "beyond",
                                                  "ties",
                                                  "ties_other",
                                                  "hits",
                                                  "false_hits",
                                                  "false_misses",
                                                  "screen_points",
                                                  "screen_failed",
                                                  "cells_visited",
                                                  "off_map_outside",
                                                  "off_map_clamped",
                                                  "off_map_elsewhere"};
    for (CountKind kind = first; kind < end; kind++) {
        code_count(codec, KEYS[kind], &tally->counts[kind]);
    }
}

static void code_tally(Codec *codec, Check *check) {
    Tally *tally = &check->tally;
    code_tally_counts(codec, tally, COUNT_POINTS,
                      check->kernel->answer_type == ANSWER_HIT ? COUNT_SCREEN_POINTS : COUNT_HITS);
    code_real(codec, "max_depth", &tally->max_depth);
    code_real(codec, "max_share", &tally->max_share);
    code_digest(codec, "digest", &tally->digest);
    Codec examples = code_list(codec, "examples", &tally->example_count, MAX_EXAMPLES);
    for (size_t i = 0; i < tally->example_count; i++) {
        code_example(&examples, NULL, check->kernel, WITH_DEPTH, &tally->examples[i]);
    }
    check->has_known_failures = code_has(codec, "known_failures", check->has_known_failures);
    if (check->has_known_failures) {
        code_count(codec, "known_failures", &check->known_failures);
    }
    code_require(codec, "status",
                 check->status != STATUS_PASS ||
                     tally->counts[COUNT_BEYOND] <= check->known_failures);
    if (!code_has(codec, "breach", tally->has_breach || check->broken_contract)) {
        code_require(codec, "breach", check->status != STATUS_FAIL);
        code_text_or_null(codec, "breach", &(const char *){NULL});
    } else if (check->status == STATUS_PASS && check->known_failures == 0) {
        code_require(codec, "status", false);
    } else if (check->domain.kind == DOMAIN_CONTRACT) {
        Codec breach = code_object(codec, "breach");
        code_text(&breach, "message", &check->broken_contract);
        code_text(&breach, "replay", &check->command);
    } else {
        tally->has_breach = true;
        code_example(codec, "breach", check->kernel, WITH_DEPTH, &tally->breach);
    }
}

static void code_coverage(Codec *codec, Check *check) {
    code_flag(codec, "decisive", &check->tally.is_decisive);
    code_tally_counts(codec, &check->tally, COUNT_SCREEN_POINTS, COUNT_CELLS_VISITED);
    if (code_has(codec, "map_cells", check->map_cells > 0)) {
        code_count(codec, "map_cells", &check->map_cells);
        code_tally_counts(codec, &check->tally, COUNT_CELLS_VISITED, COUNT_KINDS);
    }
    check->has_only_answer = code_has(codec, "only_answer", check->has_only_answer);
    if (check->has_only_answer) {
        code_answer(codec, "only_answer", check->kernel->answer_type, &check->only_answer);
    }
    check->has_extent = code_has(codec, "extent", check->has_extent);
    if (check->has_extent) {
        code_numbers(codec, "extent", check->extent, G_N_ELEMENTS(check->extent));
    }
    if (!is_decoding(codec)) {
        g_autoptr(GPtrArray) notes = check_notes(check);
        Codec list = code_list(codec, "notes", NULL, SIZE_MAX);
        for (size_t i = 0; i < notes->len; i++) {
            code_text(&list, NULL, &(const char *){notes->pdata[i]});
        }
    }
}

static void code_causes(Codec *parent, Check *check) {
    Codec list = code_list(parent, "causes", &check->cause_count, MAX_CAUSES);
    for (Cause *cause = check->causes; cause < check->causes + check->cause_count; cause++) {
        Codec codec = code_object(&list, NULL);
        code_text(&codec, "id", &cause->id);
        code_text(&codec, "message", &cause->message);
        code_text(&codec, "fix", &cause->fix);
        code_example(&codec, "example", check->kernel, WITH_REPLAY, &cause->example);
        if (code_has(&codec, "command", cause->command)) {
            code_words(&codec, "flags", &cause->flags);
            code_words(&codec, "without", &cause->without);
            code_text(&codec, "command", &cause->command);
        }
    }
}

static void code_error(Codec *parent, Check *check) {
    Codec codec = code_object(parent, "error");
    code_text(&codec, "message", &check->error.message);
    if (code_has(&codec, "index", check->error.index != NO_INDEX)) {
        code_numbers(&codec, "input", check->error_example.sent.values,
                     (size_t)check->kernel->input_count);
        code_count(&codec, "index", &check->error.index);
        code_text(&codec, "replay", &check->error_example.replay);
    } else {
        check->error.index = NO_INDEX;
    }
}

void code_check(Codec *codec, Check *check, const Kernel *const kernels[]) {
    code_question(codec, check, kernels);
    if (!check->kernel || !check->precision) {
        return;
    }
    check->status = code_choice(codec, "status", STATUS_NAMES, check->status);
    code_text(codec, "command", &check->command);
    code_subject(codec, check);
    code_tally(codec, check);
    code_causes(codec, check);
    if (check->status == STATUS_SKIP) {
        code_text(codec, "reason", &check->info.skip_reason);
    } else if (check->status == STATUS_ERROR) {
        code_error(codec, check);
    }
    check->has_coverage = code_has(codec, "decisive", check->has_coverage);
    if (check->has_coverage) {
        code_coverage(codec, check);
    }
    check->has_answer = code_has(codec, "answer", check->has_answer);
    if (check->has_answer) {
        code_example(codec, "answer", check->kernel, WITH_ANSWERS, &check->answer);
    }
    if (check->domain.kind < DOMAIN_MARGINS) {
        code_count(codec, "sweep", &check->sweep);
    } else {
        check->sweep = NO_INDEX;
    }
    check->has_range = code_has(codec, "range", check->has_range);
    if (check->has_range) {
        Codec range = code_list(codec, "range", NULL, 2);
        code_count(&range, NULL, &check->range.first);
        code_count(&range, NULL, &check->range.end);
    }
}
