/* Away from zero, no float lies close enough to an edge to test a filter that works in double. So
 * each probe is a layout of its own: it picks a point first, then moves the origin until an edge
 * passes within a double's last bit of it. A filter that is sure of such a point is wrong for one
 * of the two origins on either side. */
#include "kernels/hex/hex.h"
#include "model/rng.h"

static Layout random_layout(Rng *rng) {
    Layout layout = {.flat = rng_one_in(rng, 2)};
    layout.coords = (CoordsKind)rng_int(rng, COORDS_AXIAL, COORDS_DOUBLED);
    const double length = rng_log_uniform(rng, 2, 1000);
    if (rng_one_in(rng, 4)) {
        layout.size = length;
        return layout;
    }
    /* The margins are tightest where the slanted edges are steep. */
    layout.side = length * (rng_one_in(rng, 4) ? 0.5 : rng_uniform(rng, 0.01, 0.4));
    const Vector2 tile =
        layout_transpose(&layout, (Vector2){length * rng_uniform(rng, 0.5, 2), length});
    layout.width = tile.x;
    layout.height = tile.y;
    return layout;
}

static Problem probe_with_origin(const Precision *precision, Layout layout, Vector2 point,
                                 double origin_x) {
    layout.origin_x = origin_x;
    Problem problem = hex_problem(precision, layout);
    problem.fixed = input_rounded(&problem, problem_input(&problem, point));
    return problem;
}

static Answer owner_of(Problem probe) {
    g_autoptr(Oracle) oracle = oracle_new(&probe);
    return oracle_truth(oracle, &probe.fixed).want;
}

/* Each pair of indices shares a layout and a point, and has the edge on either side of it. */
Problem hex_margin_probe(const Precision *precision, uint64_t index) {
    Rng rng = rng_seeded(index / 2);
    const Layout layout = random_layout(&rng);
    const HexShape shape = layout_shape(&layout);
    const Vector2 period =
        layout_transpose(&layout, (Vector2){2 * shape.half_width, 2 * shape.pitch});
    const double cells = rng_log_uniform(&rng, 4, 0x1p16);
    Vector2 point = {period.x * cells * rng_uniform(&rng, -1, 1), 0};
    point.y = period.y * cells * rng_uniform(&rng, -1, 1);

    /* Moving the origin by a whole period must change the owner. */
    double low = period.x / 4;
    double high = low + period.x;
    const Answer first = owner_of(probe_with_origin(precision, layout, point, low));
    while (nextafter(low, high) < high) {
        const double middle = (low + high) / 2;
        *(answers_equal(owner_of(probe_with_origin(precision, layout, point, middle)), first)
              ? &low
              : &high) = middle;
    }
    /* Some keep their distance, to exercise the bounds of the code that works in double. */
    const double distance =
        rng_one_in(&rng, 4) ? period.x * rng_log_uniform(&rng, 0x1p-50, 0x1p-28) : 0;
    return probe_with_origin(precision, layout, point,
                             index % 2 ? high + distance : low - distance);
}
