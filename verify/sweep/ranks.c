#include "sweep/ranks.h"

#include <stdlib.h>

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

/* The first rank that was given the same shard. */
static int find_team(Shard shard) {
    g_autofree Shard *shards = g_new(Shard, (size_t)count);
    MPI_Allgather(&shard, 2, MPI_UINT64_T, shards, 2, MPI_UINT64_T, MPI_COMM_WORLD);
    int first = 0;
    while (shards[first].number != shard.number || shards[first].count != shard.count) {
        first++;
    }
    return first;
}

bool ranks_begin(bool is_shared, Shard shard, GError **error) {
    if (!may_be_one_of_several()) {
        return true;
    }
    /* mpirun gives each rank a terminal, even when its own output goes to a file. */
    g_setenv("NO_COLOR", "1", true);
    const bool has_peers = has_unreachable_peers(); /* MPI_Init may change these variables */
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    is_started = true;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    if (count == 1 && shard.count == 0 && has_peers) {
        return fail(error, "the launcher is not of the MPI that this program was built with");
    }
    MPI_Comm_split(MPI_COMM_WORLD, find_team(shard), 0, &team);
    MPI_Comm_rank(team, &own_number);
    MPI_Comm_size(team, &count);
    count = is_shared ? count : 1;
    return true;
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

static void send_json(json_t *value, int rank) {
    g_autofree char *text = json_file_text(value, JSON_COMPACT);
    MPI_Send(text, (int)strlen(text), MPI_CHAR, rank, 0, team);
    json_decref(value);
}

static json_t *receive_json(int rank) {
    MPI_Status status;
    int length = 0;
    MPI_Probe(rank, 0, team, &status);
    MPI_Get_count(&status, MPI_CHAR, &length);
    g_autofree char *text = g_malloc((size_t)length);
    MPI_Recv(text, length, MPI_CHAR, rank, 0, team, MPI_STATUS_IGNORE);
    return json_loadb(text, (size_t)length, 0, NULL);
}

/* A binary tree: in each round, half of the ranks that are left hand over to the other half. */
bool ranks_reduce(void *value, Reduction reduction, GError **error) {
    for (int distance = 1; distance < count; distance *= 2) {
        if (own_number & distance) {
            send_json(reduction.encode(value), own_number - distance);
            break;
        }
        g_autoptr(json_t) next =
            own_number + distance < count ? receive_json(own_number + distance) : NULL;
        if (own_number + distance < count && !reduction.absorb(value, next, error)) {
            g_prefix_error(error, "rank %d differs from rank %d: ", own_number + distance,
                           own_number);
            return false;
        }
    }
    return true;
}

#else

bool ranks_begin(bool is_shared, Shard shard, GError **error) {
    (void)is_shared;
    return shard.count > 0 || !has_unreachable_peers() ||
           fail(error,
                "this build has no MPI: install libopenmpi-dev and build again, or use --shard");
}

void ranks_wait(void) {
}

void ranks_end(void) {
}

bool ranks_reduce(void *value, Reduction reduction, GError **error) {
    (void)value, (void)reduction, (void)error;
    return true;
}

#endif
