#include "gate/gate.h"

/* A bound that no depth came this close to has not been put to the test. */
static const double EXERCISED_SHARE = 0.01;

static void add_finding(GateSummary *gate, GateTotal *total, const char *id, const char *what) {
    const GateFinding finding = {id, total->kernel->name, total->info.name,
                                 intern_printf("%s %s%s %s", total->kernel->name, total->info.name,
                                               precision_flag(total->precision), what)};
    g_array_append_val(gate->findings, finding);
    total->status = STATUS_FAIL;
}

static GateTotal *total_for(GateSummary *gate, const Check *check) {
    for (size_t i = 0; i < gate->totals->len; i++) {
        GateTotal *total = &g_array_index(gate->totals, GateTotal, i);
        if (total->kernel == check->kernel && total->precision == check->precision &&
            g_str_equal(total->info.name, check->info.name)) {
            return total;
        }
    }
    const GateTotal total = {check->kernel, check->precision, .info = check->info};
    g_array_append_val(gate->totals, total);
    return &g_array_index(gate->totals, GateTotal, gate->totals->len - 1);
}

static void add_to_total(GateTotal *total, const Check *check) {
    total->status = MAX(total->status, check->status);
    total->checks += check->status != STATUS_SKIP;
    if (check->domain.kind != DOMAIN_CONTRACT) {
        total->info.promise = check->info.promise;
        if (check->status != STATUS_SKIP) {
            tally_merge(&total->tally, &check->tally);
        }
    }
}

/* Those that promise the same bits must have the same digest on the same domain. */
static void compare_same_bits(GateSummary *gate, GHashTable *firsts, const Check *check) {
    if (!check->info.same_bits || check->status == STATUS_SKIP ||
        check->domain.kind == DOMAIN_CONTRACT) {
        return;
    }
    const char *key = intern_printf("%s %s %s %zu", check->kernel->name, check->precision->name,
                                    check->info.same_bits, (size_t)check->sweep);
    const Check *first = g_hash_table_lookup(firsts, key);
    GateTotal *total = total_for(gate, check);
    if (!first) {
        g_hash_table_insert(firsts, (void *)key, (void *)check);
    } else if (first->tally.digest != check->tally.digest && !status_is_failure(total->status) &&
               !status_is_failure(first->status)) {
        add_finding(
            gate, total, "same-bits",
            intern_printf(
                "broke its promise: the same bits as %s\n  replay: %s --json\n  against: %s --json",
                first->info.name, check->command, first->command));
    }
}

/* These rules hold only of a whole gate. */
static void judge_total(GateSummary *gate, GateTotal *total) {
    const PromiseKind kind = total->info.promise.kind;
    if (total->tally.counts[COUNT_POINTS] == 0) {
        add_finding(gate, total, "never-checked",
                    "can run here, but no check of its answers took place");
    } else if (kind == PROMISE_SPECIMEN && total->tally.counts[COUNT_WRONG] == 0) {
        add_finding(gate, total, "specimen-right", "is a known mistake, but was wrong nowhere");
    } else if (kind == PROMISE_BOUND) {
        total->has_exercise = true;
        total->is_unexercised = total->tally.max_share < EXERCISED_SHARE;
    }
}

/* `exact` is in every sweep, so its checks count each point once. */
static bool counts_points(const Check *check) {
    return g_str_equal(check->info.name, "exact") && check->domain.kind != DOMAIN_CONTRACT &&
           (!check->info.call || g_str_equal(check->info.call, "alone"));
}

void gate_conclude(Results *results) {
    GateSummary *gate = &results->gate;
    for (size_t i = 0; i < results->checks->len; i++) {
        const Check *check = check_at(results, i);
        add_to_total(total_for(gate, check), check);
        gate->points += counts_points(check) ? check->tally.counts[COUNT_POINTS] : 0;
    }
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < results->checks->len; i++) {
        compare_same_bits(gate, firsts, check_at(results, i));
    }
    for (size_t i = 0; results->shard.count == 0 && !gate->stopped && i < gate->totals->len; i++) {
        GateTotal *total = &g_array_index(gate->totals, GateTotal, i);
        if (total->status != STATUS_SKIP) {
            judge_total(gate, total);
        }
    }
}
