#include "sweep/sweep.h"

#include "sweep/chunk.h"

#include <omp.h>
#include <stdatomic.h>

/* A chunk's inputs, truth and answers stay in the second-level cache. */
enum { CHUNK_POINTS = 4096 };

/* Threads share one counter, so on a large domain each takes several chunks at a time. */
enum { TURNS_PER_THREAD = 256, MOST_CHUNKS_PER_TURN = 64 };

typedef struct {
    const Sweep *sweep;
    SweepResult *results;
    _Atomic uint64_t *failed_at; /* per subject: where the chunk begins, or NO_INDEX */
    size_t chunk_points;
    uint64_t turn_points, end;
    _Atomic uint64_t next, done;
    uint64_t reported;
} SharedWork;

static void report_progress(SharedWork *work) {
    const uint64_t done = work->done;
    if (work->sweep->advance) {
        work->sweep->advance(work->sweep->context, done - work->reported);
    }
    work->reported = done;
}

/* A chunk before the one at which a subject failed is still tried, and its error is kept instead.
 * So the error is the one that a single thread would have met. */
static bool has_failed_before(const SharedWork *work, size_t subject_number, uint64_t first) {
    return work->failed_at[subject_number] < first;
}

static bool all_have_failed_before(const SharedWork *work, uint64_t first) {
    bool have_failed = work->sweep->subject_count > 0;
    for (size_t i = 0; have_failed && i < work->sweep->subject_count; i++) {
        have_failed = has_failed_before(work, i, first);
    }
    return have_failed;
}

static void check_chunk(SharedWork *work, Chunk *chunk, uint64_t first, int thread,
                        Tally tallies[]) {
    for (size_t i = 0; i < work->sweep->subject_count; i++) {
        SubjectError error = {"it gave no reason", NO_INDEX};
        if (work->sweep->subjects[i]->info.skip_reason || has_failed_before(work, i, first) ||
            chunk_check(chunk, i, thread, &tallies[i], &error)) {
            continue;
        }
#pragma omp critical(hexhit_sweep)
        if (!has_failed_before(work, i, first)) {
            work->failed_at[i] = first;
            work->results[i].error = error;
        }
    }
    if (work->sweep->bins) {
        chunk_plot(chunk);
    }
}

static void run_thread(SharedWork *work, int thread) {
    const Sweep *sweep = work->sweep;
    Chunk *chunk = chunk_new(sweep, work->chunk_points);
    g_autofree Tally *tallies = g_new0(Tally, sweep->subject_count);
    for (uint64_t start; (start = atomic_fetch_add(&work->next, work->turn_points)) < work->end &&
                         !all_have_failed_before(work, start);) {
        const uint64_t end = MIN(start + work->turn_points, work->end);
        for (uint64_t first = start; first < end; first += work->chunk_points) {
            chunk_load(chunk, first, MIN(work->chunk_points, end - first));
            check_chunk(work, chunk, first, thread, tallies);
        }
        work->done += end - start;
        if (thread == 0) {
            report_progress(work);
        }
    }
#pragma omp critical(hexhit_sweep)
    for (size_t i = 0; i < sweep->subject_count; i++) {
        tally_merge(&work->results[i].tally, &tallies[i]);
    }
    chunk_free(chunk);
}

void sweep_run(const Sweep *sweep, SweepResult results[]) {
    const IndexRange range = shard_range(sweep->shard, domain_points(sweep->domain));
    const uint64_t points = range.end - range.first;
    SharedWork work = {sweep, results, g_new(_Atomic uint64_t, sweep->subject_count),
                       .end = range.end, .next = range.first};
    size_t batch = CHUNK_POINTS;
    for (size_t i = 0; i < sweep->subject_count; i++) {
        results[i] = (SweepResult){.error.index = NO_INDEX};
        atomic_init(&work.failed_at[i], NO_INDEX);
        batch = MAX(batch, sweep->subjects[i]->preferred_batch);
    }
    work.chunk_points = MIN(batch, points + 1);
    const uint64_t chunks = points / work.chunk_points + 1;
    const uint64_t threads = MIN((uint64_t)sweep->threads, chunks);
    work.turn_points =
        work.chunk_points * MIN(chunks / threads / TURNS_PER_THREAD + 1, MOST_CHUNKS_PER_TURN);

    if (threads == 1) {
        run_thread(&work, 0);
    } else {
#pragma omp parallel num_threads((int)threads) default(none) shared(work)
        run_thread(&work, omp_get_thread_num());
    }
    report_progress(&work);
    for (size_t i = 0; i < sweep->subject_count; i++) {
        if (results[i].error.message) {
            results[i].tally = (Tally){0};
        }
    }
    g_free((void *)work.failed_at);
}
