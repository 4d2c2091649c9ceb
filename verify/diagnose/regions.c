#include "diagnose/regions.h"

double below_zero(const Problem *problem, Input point) {
    const Vector2 moving = input_point(problem, &point);
    return -fmin(fmin(point.values[0], point.values[1]), fmin(moving.x, moving.y)) /
           feature_size(problem);
}

bool region_holds(const Region *region, const Problem *problem, Input point) {
    /* Code that cuts its inputs to whole numbers can reach a limit a little early. */
    return region->measure(problem, point) <= fmax(region->limit - 3, 0);
}

bool region_borders(const Region *region, const Problem *problem, Input point) {
    const double stretch = region->needs_model ? 1.05 * LOOSEST_MEASURE : 1.05;
    return region->measure(problem, point) <= (region->limit > 0 ? stretch * region->limit : 4);
}
