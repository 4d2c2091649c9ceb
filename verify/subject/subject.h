/* The one interface through which a sweep meets any implementation. */
#ifndef HEXHIT_SUBJECT_SUBJECT_H
#define HEXHIT_SUBJECT_SUBJECT_H

#include "model/subject_info.h"

typedef struct Subject Subject;

/* Each kind of subject has this as the first member of its own struct. */
struct Subject {
    SubjectInfo info;

    /* The batch size that pays for a costly call; 0 for any. Batches may still be smaller. */
    size_t preferred_batch;

    /* It takes whole numbers only. */
    bool needs_integers;

    /* Has answers for its own domain alone, by index, so it cannot be asked for more. */
    bool is_recorded;

    /* Answers the inputs, or returns false and sets the error. Threads call it at once, each with
     * its own number, from 0 up to the sweep's thread count. */
    bool (*answer)(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                   SubjectError *error);

    /* Frees the subject itself too. NULL if g_free is all that it takes. */
    void (*close)(Subject *subject);
};

static inline void subject_close(void *opened) {
    Subject *subject = opened;
    if (subject->close) {
        subject->close(subject);
    } else {
        g_free(subject);
    }
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_close)

/* For use outside a sweep. False if it gave no answer. */
static inline bool subject_answer_one(Subject *subject, const Problem *problem, Input input,
                                      Answer *answer) {
    g_auto(Inputs) single = inputs_new(problem, 1);
    set_input(&single, single.count++, input);
    *answer = (Answer){{0, 0}};
    SubjectError error;
    return subject->answer(subject, 0, &single, &(Answers){{answer->outputs, answer->outputs + 1}},
                           &error);
}

#endif
