/* The benchmark's descriptor of a kernel. All that is particular to one is reached through it, and
 * lives in kernels/NAME/. */
#ifndef HEXHIT_BENCH_BENCH_KERNEL_H
#define HEXHIT_BENCH_BENCH_KERNEL_H

#include "batch.h"
#include "model/pair_set.h"
#include "model/problem.h"
#include "model/rng.h"
#include "peers/peers.h"

typedef enum {
    RANDOM,
    PIXELS,
    BOUNDARY,
    SINGLE,
    LIST,
    WORKLOAD_COUNT,
    NEAR_BOUNDARY, /* only checked, never timed */
    PAIRS          /* see pairs.h */
} Workload;

#define WORKLOAD_NAMES                                                                             \
    ((const char *const[]){"random", "pixels", "boundary", "single",                               \
                           "list", [NEAR_BOUNDARY] = "points near a boundary", "pairs"})

/* Batch sizes. */
enum {
    L1_POINTS = 512,
    CACHED_POINTS = 1024, /* for inputs that are twice as wide */
    SMALL_POINTS = 2048,
    L2_POINTS = 8192,
    RANKED_POINTS = 65536, /* too many for a branch predictor to learn */
    MEMORY_POINTS = 1 << 24
};

/* Points are drawn from a square that reaches this far from its middle, unless there is a map. */
enum { HALF_SQUARE = 2048 };

typedef struct BenchProblem {
    const struct BenchKernel *kernel;
    const char *label; /* in a case's name; NULL for the kernel's usual problem */
    bool is_secondary; /* timed only for the ratios and under --all, and never on threads */
    int scene;         /* its index, if the problem is for PAIRS */
    Problem stated;    /* in the conventions of the user's code */
    Problem plain;     /* without them, as the built-ins and peers answer */
    Box area;          /* that points are drawn from */
    hexhit_layout layout;
    const struct BenchProblem *on_floats; /* for doubles that are timed beside floats; else NULL */

    double peer_reach;            /* the greatest magnitude that the peers take */
    const char *peer_skip_reason; /* NULL if they take the problem */
} BenchProblem;

/* The table of ratios is in this order, and then in that of the kernels. The first topic is
 * not for floats. */
typedef enum {
    TOPIC_DOUBLES,
    TOPIC_CACHE,
    TOPIC_MEMORY,
    TOPIC_HARD_POINTS,
    TOPIC_SINGLE
} RatioTopic;

typedef struct {
    const char *target;
    Workload workload;
} RatioTerm;

/* A ratio of times by which `exact` is judged. The default run holds the cases that it needs. */
typedef struct {
    RatioTopic topic;
    int problem; /* its index among the kernel's */
    size_t points;
    RatioTerm numerator, denominator;
} Ratio;

typedef enum {
    ROLE_BUILT_IN,
    ROLE_PEER,
    ROLE_LIMIT, /* moves the bytes, and answers nothing */
    ROLE_USER
} Role;

/* A peer that is compiled for each instruction set. */
typedef struct {
    const char *name;
    Role role;
    const BatchCalls *variants[PEER_ISA_COUNT][PRECISION_COUNT];
} VectorPeer;

typedef struct {
    const char *name;
    const BatchCalls *calls[PRECISION_COUNT]; /* all NULL if its library was not installed */
} OptionalPeer;

/* A kernel's search for all pairs, on floats. Scene 0 is even, and the peers take only that one. */
typedef struct {
    int columns; /* the numbers that make one shape */

    /* Returns the scene's name, or NULL just past the last. *large is the most shapes to time. */
    const char *(*describe_scene)(int scene, size_t *large);

    /* Returns the true pairs too. */
    PairSet (*fill)(int scene, Inputs *inputs);

    size_t (*workspace)(size_t points);
    BatchFunction *library; /* by the batch's `impl`, which is exact */
    EntryPoint entry;       /* the same, in a loaded build */
    const char *workspace_symbol;
    const OptionalPeer *peers; /* their `whole` is the search. Times are given against the first */
} BenchPairs;

/* Each size of a scene is this many times the last. The even scene has three, and the others two.
 */
enum { SCENE_GROWTH = 10 };

enum { MAX_PROBLEMS = 4 };

/* Each list in it ends with an entry of zeros. */
typedef struct BenchKernel {
    const Kernel *kernel;

    /* Fills the problems to time, all but their `kernel`, `layout` and `on_floats`, and returns
     * their count, which is the same in each precision. `stated` is the one that flags gave, in
     * that precision, or NULL. */
    int (*make_problems)(const Precision *precision, const Problem *stated,
                         BenchProblem problems[MAX_PROBLEMS]);

    /* Never for SINGLE or NEAR_BOUNDARY, whose points come from others. The caller rounds the
     * result. */
    Input (*draw_input)(const BenchProblem *problem, Workload workload, Rng *rng);

    /* The same calls in the build that is timed, and in the one that counts fallbacks. */
    const LibraryCalls *library[PRECISION_COUNT], *counting_library[PRECISION_COUNT];

    /* A layout is opaque, so a loaded build must make its own. NULL if the kernel has none. */
    bool (*make_layout)(AnyFunction *(*find)(void *build, const char *symbol), void *build,
                        const Problem *problem, hexhit_layout *layout);

    const BatchCalls *textbook[PRECISION_COUNT];
    const VectorPeer *vector_peers;
    const OptionalPeer *optional_peers;                      /* may be NULL */
    void (*bind_peer)(const Problem *problem, Batch *batch); /* adapts a batch; may be NULL */

    const Ratio *ratios;
    const BenchPairs *pairs; /* may be NULL */
} BenchKernel;

/* The list ends in NULL. */
extern const BenchKernel *const BENCH_KERNELS[];

static inline int precision_index(const Precision *precision) {
    return precision == &F32 ? FLOATS : DOUBLES;
}

/* The first part of a case's name: the kernel's name, with "-f64" for doubles. It is interned. */
static inline const char *kernel_title(const BenchKernel *kernel, const Precision *precision) {
    const char *name = kernel->kernel->name;
    return precision == &F32 ? name : intern_printf("%s-%s", name, precision->name);
}

static inline const char *problem_kernel_title(const BenchProblem *problem) {
    return kernel_title(problem->kernel, problem->stated.precision);
}

/* A uniform number of the problem's precision, which is whole for PIXELS. */
static inline double draw_value(const BenchProblem *problem, Workload workload, Rng *rng,
                                double least, double most) {
    const double value = rng_uniform(rng, least, most);
    return problem->stated.precision->round(workload == PIXELS ? floor(value) : value);
}

#endif
