/* Faulty picks and hits, written as people write them, and a way to have them diagnosed. */
#ifndef HEXHIT_TESTS_MISTAKES_H
#define HEXHIT_TESTS_MISTAKES_H

#include "diagnose/diagnose.h"
#include "problems.h"
#include "sweep/sweep.h"

#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEST_BATTERY_POINTS = 1 << 15, MOST_POINTS_ASKED = 50000, MOST_BATCHES = 16 };

typedef struct Fake Fake;
typedef Answer FakeCode(const Fake *self, Input point);

struct Fake {
    Subject base;
    FakeCode *code;
    Layout own;      /* the layout that a pick really has */
    double constant; /* for the code to use as it likes */
    double (*whole)(double);
    FakeCode *inner; /* for code that wraps other code */

    const Setup *setup;
    size_t batches, points; /* since the sweep */
    size_t fails_at_batch;  /* 0 for never */
    size_t bad_inputs;      /* that a subject of its kind must not be sent */
};

static inline bool is_bad_input(const Fake *self, const Inputs *sent, size_t i) {
    const Problem *problem = &self->setup->problem;
    const Input input = input_at(sent, i);
    const Input row = self->base.is_recorded
                          ? domain_input(&self->setup->domain, problem, sent->first + i)
                          : input;
    bool is_bad = false;
    for (int position = 0; position < MAX_INPUTS; position++) {
        const double number = input.values[position];
        is_bad |= (self->base.needs_integers || problem->pixel_centres) && number != floor(number);
        is_bad |= number != row.values[position] && !isnan(number);
    }
    return is_bad;
}

static inline bool fake_answer(Subject *base, int thread, const Inputs *sent, Answers *given,
                               SubjectError *failure) {
    Fake *self = (Fake *)base;
    (void)thread;
    (void)failure;
    self->points += sent->count;
    for (size_t i = 0; i < sent->count; i++) {
        self->bad_inputs += is_bad_input(self, sent, i);
        set_answer(given, i, self->code(self, input_at(sent, i)));
    }
    return ++self->batches != self->fails_at_batch;
}

static inline Setup setup_of(Problem problem, Domain domain) {
    return (Setup){problem, domain, promise_of_rounding(problem.precision, false)};
}

static inline Domain small_battery(double quantum) {
    Domain battery = domain_battery(TEST_BATTERY_POINTS, DEFAULT_RANGE);
    battery.quantum = quantum;
    return battery;
}

static inline Tally swept(Fake *code, const Setup *setup) {
    Fake copy = *code;
    copy.base.info.promise = setup->promise;
    copy.base.answer = fake_answer;
    copy.setup = setup;
    copy.fails_at_batch = 0;
    Subject *all[] = {&copy.base};
    SweepResult result;
    sweep_run(&(Sweep){&setup->problem, &setup->domain, all, 1, .threads = 1}, &result);
    return result.tally;
}

/* An example must replay as a failure, with the answers that it states. */
static inline bool is_true_example(Fake *code, Setup setup, const Example *shown) {
    setup.problem = problem_around(&setup.problem, shown->sent);
    setup.domain = domain_at(&setup.problem, input_point(&setup.problem, &shown->sent));
    const Tally replayed = swept(code, &setup);
    return replayed.has_breach && answers_equal(replayed.breach.got, shown->got) &&
           answers_equal(replayed.breach.want, shown->want);
}

/* The ids, joined by '+'; "pass" if the check passes; and "(flags)" after a convention. */
typedef struct {
    char ids[128];
    char messages[1024];
    Setup passes;
    OtherCall other_call;
    Example shown;
} Verdict;

static inline void add_words(char *text, size_t size, const char *separator, const char *words) {
    const size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s", used ? separator : "", words);
}

/* Also asserts what must hold of every diagnosis. */
static inline Verdict judge(Fake code, Setup setup) {
    const Tally tally = swept(&code, &setup);
    if (!tally.has_breach) {
        return (Verdict){.ids = "pass"};
    }
    code.base.info.promise = setup.promise;
    code.base.answer = fake_answer;
    code.setup = &setup;
    Diagnosis diagnosis = diagnose(&setup.problem, &setup.domain, &code.base, &tally);
    Verdict result = {.passes = diagnosis.passes,
                      .other_call = diagnosis.other_call,
                      .shown = diagnosis.causes[0].example};
    for (size_t i = 0; i < diagnosis.count; i++) {
        add_words(result.ids, sizeof result.ids, "+", diagnosis.causes[i].id);
        add_words(result.messages, sizeof result.messages, " ", diagnosis.causes[i].message);
        ck_assert(is_true_example(&code, setup, &diagnosis.causes[i].example));
    }
    if (diagnosis.is_convention) {
        const bool passes = !swept(&code, &diagnosis.passes).has_breach;
        add_words(result.ids, sizeof result.ids, " ", passes ? "(flags)" : "(flags that fail)");
    }
    ck_assert_uint_eq(code.bad_inputs, 0);
    ck_assert_msg(code.base.is_recorded ||
                      (code.batches <= MOST_BATCHES && code.points <= MOST_POINTS_ASKED),
                  "%zu points in %zu batches", code.points, code.batches);
    return result;
}

#define assert_verdict(result, wanted)                                                             \
    do {                                                                                           \
        const Verdict seen = (result);                                                             \
        ck_assert_msg(strcmp(seen.ids, wanted) == 0, "%s, not %s: %s", seen.ids, wanted,           \
                      seen.messages);                                                              \
    } while (0)

#define assert_says(result, words)                                                                 \
    ck_assert_msg(strstr((result).messages, words), "no '%s' in: %s", words, (result).messages)

static inline uint64_t hash_of(Input point) {
    uint64_t hash = 0;
    for (int position = 0; position < CIRCLE_INPUTS; position++) {
        uint32_t bits;
        memcpy(&bits, &(float){(float)point.values[position]}, sizeof bits);
        hash = mix_bits(hash + bits + 1);
    }
    return hash;
}

/* To a signed number of this many bits. */
static inline int64_t wrapped(int64_t value, int bits) {
    const uint64_t half = UINT64_C(1) << (bits - 1);
    return (int64_t)(((uint64_t)value + half) & (2 * half - 1)) - (int64_t)half;
}

#endif
