#include "kernels/swept/swept.h"
#include "sweep/plot_bins.h"

/* Every path is drawn this many radius sums long, with half as much room at each end. */
enum { PATH_LENGTH = 4, ROOM = PATH_LENGTH / 2, TIME_BINS = 100 };

static View scatter_view(const Problem *problem, const Domain *domain) {
    (void)problem, (void)domain;
    const double half_side = PATH_LENGTH / 2.0 + ROOM;
    const uint64_t bins = (uint64_t)2 * SCATTER_SIDE;
    return (View){
        bins, bins, {{-ROOM, -half_side}, {PATH_LENGTH + ROOM, half_side}}, .scale = "radii"};
}

/* B's place along A's path and across it. Past the ends, and across, it is in radius sums. */
static Vector2 scatter_position(const Problem *problem, const View *view, const Input *pair) {
    (void)problem, (void)view;
    const Flight flight = flight_of(pair);
    const double length = vector_length(flight.move);
    const Vector2 ahead =
        length > 0 ? (Vector2){flight.move.x / length, flight.move.y / length} : (Vector2){1, 0};
    const double time = length > 0 ? closest_time(flight) : flight.target.x > 0;
    const Vector2 offset = offset_at(flight, time);
    return (Vector2){PATH_LENGTH * time + dot(ahead, offset) / flight.reach,
                     cross(ahead, offset) / flight.reach};
}

static View fold_view(const Problem *problem) {
    (void)problem;
    return (View){TIME_BINS, 1, .extent = {{0, 0}, {1, 1}}};
}

static Vector2 fold_position(const Problem *problem, const Input *pair, Answer want) {
    (void)want;
    return (Vector2){input_is_valid(problem->kernel, pair) ? closest_time(flight_of(pair)) : NAN,
                     0};
}

static double starting_distance(const Input *pair) {
    return distance_at(flight_of(pair), 0);
}

static Vector2 zoom_middle(const Problem *problem, double *size) {
    const Flight flight = flight_of(&problem->fixed);
    const double *a = problem->fixed.values + MOVER_A;
    *size = flight.reach + fmax(fabs(flight.move.x), fabs(flight.move.y)) / 2;
    return (Vector2){a[MOVER_X] + flight.move.x / 2, a[MOVER_Y] + flight.move.y / 2};
}

const KernelPlot SWEPT_PLOT = {scatter_view,  scatter_position,  fold_view,
                               fold_position, starting_distance, zoom_middle};
