#include "kernels/hex/finder/samples.h"

Inquiry inquiry_new(const Problem *problem, double quantum, Subject *subject) {
    return (Inquiry){problem,
                     subject,
                     quantum,
                     rng_seeded(4),
                     g_array_new(false, true, sizeof(Sample)),
                     .outside = cell_answer(NO_CELL, NO_CELL)};
}

void inquiry_clear(Inquiry *inquiry) {
    g_array_unref(inquiry->samples);
}

static double pixel_shift(const Inquiry *inquiry) {
    return inquiry->problem->pixel_centres ? 0.5 : 0;
}

static double snapped(const Inquiry *inquiry, double number) {
    const double quantum = inquiry->quantum;
    number -= pixel_shift(inquiry);
    number = quantum > 0 ? quantum * floor(number / quantum + 0.5) : number;
    return inquiry->problem->precision->round(number) + pixel_shift(inquiry);
}

Vector2 inquiry_snap(const Inquiry *inquiry, Vector2 point) {
    return (Vector2){snapped(inquiry, point.x), snapped(inquiry, point.y)};
}

void inquiry_add(Inquiry *inquiry, Vector2 point) {
    /* A fit to nonsense may lead anywhere. */
    const double most = inquiry->subject->needs_integers ? 0x1p30 : 0x1p60;
    if (fabs(point.x) < most && fabs(point.y) < most) {
        g_array_append_vals(inquiry->samples, &(Sample){.point = inquiry_snap(inquiry, point)}, 1);
    }
}

static const char *failure_text(const Inquiry *inquiry, const Inputs *sent, SubjectError error) {
    if (error.index >= sent->count) {
        return error.message;
    }
    g_autofree char *input =
        input_text(inquiry->problem->kernel, sent->precision, input_at(sent, error.index));
    return intern_printf("%s\n  at %s, while its layout was being found", error.message, input);
}

Samples inquiry_ask(Inquiry *inquiry) {
    Sample *samples = &g_array_index(inquiry->samples, Sample, inquiry->answered);
    const size_t count = inquiry->samples->len - inquiry->answered;
    g_auto(Inputs) sent = inputs_new(inquiry->problem, count);
    g_auto(Answers) answers = answers_new(count);
    const double shift = pixel_shift(inquiry);
    for (; sent.count < count; sent.count++) {
        const Vector2 point = samples[sent.count].point;
        set_input(&sent, sent.count, (Input){{point.x - shift, point.y - shift}});
    }
    SubjectError error = {"it failed", NO_INDEX};
    if (!inquiry->failure && count > 0 &&
        !inquiry->subject->answer(inquiry->subject, 0, &sent, &answers, &error)) {
        inquiry->failure = failure_text(inquiry, &sent, error);
    }
    if (inquiry->failure) {
        g_array_set_size(inquiry->samples, (guint)inquiry->answered);
        return (Samples){NULL, NULL};
    }
    for (size_t i = 0; i < count; i++) {
        samples[i].got = answer_at(&answers, i);
    }
    inquiry->answered += count;
    return (Samples){samples, samples + count};
}

Samples inquiry_all(const Inquiry *inquiry) {
    const Sample *first = &g_array_index(inquiry->samples, Sample, 0);
    return (Samples){first, first + inquiry->answered};
}

bool is_outside_answer(const Inquiry *inquiry, Answer got) {
    return got.col == NO_CELL || got.row == NO_CELL || answers_equal(got, inquiry->outside);
}

bool is_telling_answer(const Inquiry *inquiry, Answer got) {
    bool is_telling = !is_outside_answer(inquiry, got);
    for (int way = 0; is_telling && way < NAME_DIRECTIONS; way++) {
        is_telling = name_along(got, way) < MIN(inquiry->limits[way], GREATEST_NAME);
    }
    return is_telling;
}
