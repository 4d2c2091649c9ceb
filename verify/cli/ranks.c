#include "cli/ranks.h"

#include "cli/terminal.h"
#include "model/digest.h"
#include "model/memory.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static int own_number = 0;
static int count = 1;

int rank_number(void) {
    return own_number;
}

int rank_count(void) {
    return count;
}

/* Open MPI sets the first, and MPICH and Slurm's PMI the second. PMIx tells only the rank. */
static bool may_be_one_of_several(void) {
    const char *size = getenv("OMPI_COMM_WORLD_SIZE");
    size = size ? size : getenv("PMI_SIZE");
    if (size || !getenv("PMIX_RANK")) {
        return size && strcmp(size, "1") != 0;
    }
    return g_strcmp0(getenv("SLURM_STEP_NUM_TASKS"), "1") != 0;
}

/* For a process that cannot reach the others. The first of a PMIx launch may be the only one. */
static bool has_unreachable_peers(void) {
    return may_be_one_of_several() && (getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMI_SIZE") ||
                                       g_strcmp0(getenv("PMIX_RANK"), "0") != 0);
}

#ifdef HEXHIT_HAS_MPI

#include <mpi.h>

/* An MPI call that fails ends the whole job by itself. */

static MPI_Comm team;
static bool is_started;

/* The first rank that was given the same text. */
static int find_team(const char *shard) {
    const uint64_t own = shard ? fingerprint_bytes(0, shard, strlen(shard)) : 0;
    uint64_t *all = allocate((size_t)count, sizeof own);
    MPI_Allgather(&own, 1, MPI_UINT64_T, all, 1, MPI_UINT64_T, MPI_COMM_WORLD);
    int first = 0;
    while (all[first] != own) {
        first++;
    }
    free(all);
    return first;
}

bool ranks_begin(bool shared, const char *shard) {
    if (!may_be_one_of_several()) {
        return true;
    }
    /* mpirun gives each rank a terminal, even when its own output goes to a file. */
    setenv("NO_COLOR", "1", true);
    const bool has_peers = has_unreachable_peers(); /* MPI_Init may change these variables */
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    is_started = true;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    if (count == 1 && !shard && has_peers) {
        refuse("the launcher is not of the MPI that this program was built with");
    }
    MPI_Comm_split(MPI_COMM_WORLD, find_team(shard), 0, &team);
    MPI_Comm_rank(team, &own_number);
    MPI_Comm_size(team, &count);
    count = shared ? count : 1;
    return shared || own_number == 0;
}

void ranks_wait(void) {
    if (is_started) {
        MPI_Barrier(MPI_COMM_WORLD);
    }
}

void ranks_end(void) {
    ranks_wait(); /* the first to end with a failure would cut the others short */
    if (is_started) {
        MPI_Finalize();
    }
}

static void send_json(const json_t *value, int to) {
    char *text = json_dumps(value, JSON_COMPACT);
    if (!text) {
        refuse("out of memory");
    }
    MPI_Send(text, (int)strlen(text), MPI_CHAR, to, 0, team);
    free(text);
}

static json_t *receive_json(int from) {
    MPI_Status status;
    int length = 0;
    MPI_Probe(from, 0, team, &status);
    MPI_Get_count(&status, MPI_CHAR, &length);
    char *text = allocate((size_t)length + 1, 1);
    MPI_Recv(text, length, MPI_CHAR, from, 0, team, MPI_STATUS_IGNORE);
    json_t *value = json_loads(text, 0, NULL);
    free(text);
    return value;
}

/* A binary tree: in each round, half of the ranks that are left hand over to the other half. */
void ranks_join(json_t *value, joiner *join) {
    for (int distance = 1; distance < count; distance *= 2) {
        if (own_number & distance) {
            send_json(value, own_number - distance);
            return;
        }
        if (own_number + distance < count) {
            json_t *other = receive_json(own_number + distance);
            const char *reason = join(value, other);
            if (reason) {
                refuse("rank %d differs from rank %d: %s", own_number + distance, own_number,
                       reason);
            }
            json_decref(other);
        }
    }
}

#else

bool ranks_begin(bool shared, const char *shard) {
    (void)shared;
    if (!shard && has_unreachable_peers()) {
        refuse("this build has no MPI: install libopenmpi-dev and build again, or use --shard");
    }
    return true;
}

void ranks_wait(void) {
}

void ranks_end(void) {
}

void ranks_join(json_t *value, joiner *join) {
    (void)value;
    (void)join;
}

#endif
