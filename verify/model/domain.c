#include "model/domain.h"

#include "model/battery.h"

Domain domain_grid(uint64_t width, uint64_t height, Vector2 first, double step) {
    return (Domain){DOMAIN_GRID, .width = width, .height = height, .anchor = first, .step = step};
}

Domain domain_ulps(const Problem *problem, uint64_t width, uint64_t height, Vector2 middle) {
    const Precision *precision = problem->precision;
    return (Domain){DOMAIN_ULPS, .width = width, .height = height,
                    .anchor = {precision->round(middle.x), precision->round(middle.y)}};
}

Domain domain_at(const Problem *problem, Vector2 point) {
    Domain domain = domain_ulps(problem, 1, 1, point);
    domain.kind = DOMAIN_AT;
    return domain;
}

Domain domain_battery(uint64_t points, double range) {
    return (Domain){DOMAIN_BATTERY, .points = points, .battery = LATEST_BATTERY, .range = range};
}

Domain domain_listed(const Inputs *listed, const char *label) {
    return (Domain){DOMAIN_LISTED, .points = listed->count, .listed = listed,
                    .label = intern(label)};
}

uint64_t domain_points(const Domain *domain) {
    return domain_is_lattice(domain)
               ? domain->width * domain->height
               : domain->points + (domain->hostile ? (domain->points + 15) / 16 : 0);
}

/* One axis of a lattice. */
typedef struct {
    double anchor;
    uint64_t length;
} Axis;

static void fill_axis(const Domain *domain, const Precision *precision, Axis axis, uint64_t first,
                      size_t count, void *column) {
    if (domain->kind == DOMAIN_GRID) {
        precision->fill_line(column, (int)count, axis.anchor, (double)first, domain->step);
    } else if (domain->kind == DOMAIN_ULPS) {
        const int64_t rank =
            precision->rank(axis.anchor) - (int64_t)(axis.length / 2) + (int64_t)first;
        for (size_t i = 0; i < count; i++) {
            column_set(precision, column, i, precision->from_rank(rank + (int64_t)i));
        }
    } else {
        column_set(precision, column, 0, axis.anchor);
    }
}

static bool axis_is_finite(const Domain *domain, const Precision *precision, Axis axis) {
    if (domain->kind == DOMAIN_ULPS) {
        const int64_t greatest = precision->rank(precision->greatest);
        const int64_t first = precision->rank(axis.anchor) - (int64_t)(axis.length / 2);
        return first >= -greatest && first + (int64_t)axis.length - 1 <= greatest;
    }
    return isfinite(precision->round(axis.anchor)) &&
           isfinite(precision->round(axis.anchor + (double)(axis.length - 1) * domain->step));
}

bool domain_is_finite(const Domain *domain, const Problem *problem) {
    return axis_is_finite(domain, problem->precision, (Axis){domain->anchor.x, domain->width}) &&
           axis_is_finite(domain, problem->precision, (Axis){domain->anchor.y, domain->height});
}

/* Doubling the part that is filled is quick for any size of element. */
static void repeat_first(const Inputs *inputs, int column) {
    char *bytes = inputs->columns[column];
    const size_t size = inputs->count * inputs->precision->size;
    for (size_t filled = inputs->precision->size; filled < size; filled *= 2) {
        memcpy(bytes + filled, bytes, MIN(filled, size - filled));
    }
}

static void fill_lattice(const Domain *domain, const Problem *problem, Inputs *inputs) {
    const int x = problem->kernel->x_column;
    uint64_t i = inputs->first % domain->width;
    uint64_t j = inputs->first / domain->width;
    for (size_t done = 0; done < inputs->count; i = 0, j++) {
        const Inputs row = inputs_slice(inputs, done, MIN(domain->width - i, inputs->count - done));
        fill_axis(domain, row.precision, (Axis){domain->anchor.x, domain->width}, i, row.count,
                  row.columns[x]);
        fill_axis(domain, row.precision, (Axis){domain->anchor.y, domain->height}, j, 1,
                  row.columns[x + 1]);
        repeat_first(&row, x + 1);
        done += row.count;
    }
    for (int column = 0; column < inputs->width; column++) {
        if (column != x && column != x + 1) {
            column_set(inputs->precision, inputs->columns[column], 0,
                       problem->fixed.values[column]);
            repeat_first(inputs, column);
        }
    }
}

void domain_fill(const Domain *domain, const Problem *problem, Inputs *inputs) {
    if (domain_is_lattice(domain)) {
        fill_lattice(domain, problem, inputs);
    } else if (domain->kind == DOMAIN_BATTERY) {
        battery_fill(domain, problem, inputs);
    } else {
        const Inputs rows = inputs_slice(domain->listed, inputs->first, inputs->count);
        for (int column = 0; column < rows.width; column++) {
            memcpy(inputs->columns[column], rows.columns[column],
                   rows.count * rows.precision->size);
        }
    }
}

Input domain_input(const Domain *domain, const Problem *problem, uint64_t index) {
    g_auto(Inputs) single = inputs_new(problem, 1);
    single.first = index;
    single.count = 1;
    domain_fill(domain, problem, &single);
    return input_at(&single, 0);
}

/* Rounding the exact share down makes the parts of a shard end where it does. */
static uint64_t shard_start(uint64_t earlier_shards, uint64_t count, uint64_t points) {
    return (uint64_t)(__extension__(unsigned __int128) points * earlier_shards / count);
}

IndexRange shard_range(Shard shard, uint64_t points) {
    if (shard.count == 0) {
        return (IndexRange){0, points};
    }
    return (IndexRange){shard_start(shard.number - 1, shard.count, points),
                        shard_start(shard.number, shard.count, points)};
}

Shard shard_within(Shard shard, uint64_t number, uint64_t count) {
    return shard.count == 0 ? (Shard){number, count}
                            : (Shard){(shard.number - 1) * count + number, shard.count * count};
}
