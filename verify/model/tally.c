#include "model/tally.h"

static bool is_deeper(const example *a, const example *b) {
    return a->depth != b->depth ? a->depth > b->depth : a->index < b->index;
}

static void keep_example(tally *into, const example *one) {
    size_t place = into->example_count;
    for (; place > 0 && is_deeper(one, &into->examples[place - 1]); place--) {
        if (place < MAX_EXAMPLES) {
            into->examples[place] = into->examples[place - 1];
        }
    }
    if (place < MAX_EXAMPLES) {
        into->examples[place] = *one;
        into->example_count += into->example_count < MAX_EXAMPLES;
    }
}

static void keep_breach(tally *into, const example *one) {
    if (!into->has_breach || is_deeper(one, &into->breach)) {
        into->breach = *one;
        into->has_breach = true;
    }
}

bool is_on_screen(input sent) {
    bool is_on = true;
    for (int position = 0; position < MAX_INPUTS; position++) {
        is_on &= sent.of[position] >= 0 && sent.of[position] <= SCREEN_SIDE;
    }
    return is_on;
}

void tally_add(tally *into, kernel_kind kernel, const promise *made, outcome found,
               const example *one) {
    if (found == OUTCOME_OTHER_TIE) {
        into->counts[COUNT_TIES_OTHER]++;
        if (made->strict_ties) {
            into->counts[COUNT_SCREEN_FAILED] += is_on_screen(one->sent);
            keep_breach(into, one);
        }
        return;
    }
    into->counts[COUNT_WRONG]++;
    if (kernel == KERNEL_CIRCLE) {
        into->counts[one->want.col ? COUNT_FALSE_MISSES : COUNT_FALSE_HITS]++;
    }
    keep_example(into, one);
    if (one->depth != NO_DEPTH) {
        into->max_depth = fmax(into->max_depth, one->depth);
        into->max_share = fmax(into->max_share, one->allowed > 0 ? one->depth / one->allowed : 0);
    }
    if (made->kind != PROMISE_SPECIMEN && (one->depth == NO_DEPTH || one->depth > one->allowed)) {
        into->counts[COUNT_BEYOND]++;
        into->counts[COUNT_SCREEN_FAILED] += is_on_screen(one->sent);
        keep_breach(into, one);
    }
}

void tally_merge(tally *into, const tally *other) {
    for (int kind = 0; kind < COUNT_KINDS; kind++) {
        into->counts[kind] += other->counts[kind];
    }
    into->digest += other->digest;
    into->is_decisive |= other->is_decisive;
    into->max_depth = fmax(into->max_depth, other->max_depth);
    into->max_share = fmax(into->max_share, other->max_share);
    for (size_t i = 0; i < other->example_count; i++) {
        keep_example(into, &other->examples[i]);
    }
    if (other->has_breach) {
        keep_breach(into, &other->breach);
    }
}

status_kind tally_status(const tally *of, bool specimen) {
    if (of->counts[COUNT_POINTS] == of->counts[COUNT_SKIPPED]) {
        return STATUS_SKIP;
    }
    if (specimen) {
        return STATUS_SPECIMEN;
    }
    return of->has_breach ? STATUS_FAIL : STATUS_PASS;
}

const char *status_name(status_kind status) {
    static const char *const NAMES[] = {"pass", "fail", "skip", "specimen", "error"};
    return NAMES[status];
}
