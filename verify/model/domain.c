#include "model/domain.h"

#include "model/battery.h"
#include "model/floats.h"

domain domain_grid(uint64_t width, uint64_t height, vector2 from, double step) {
    return (domain){
        .kind = DOMAIN_GRID, .width = width, .height = height, .anchor = from, .step = step};
}

domain domain_ulps(uint64_t width, uint64_t height, vector2 around) {
    return (domain){.kind = DOMAIN_ULPS,
                    .width = width,
                    .height = height,
                    .anchor = {(float)around.x, (float)around.y}};
}

domain domain_at(vector2 point) {
    return (domain){
        .kind = DOMAIN_AT, .width = 1, .height = 1, .anchor = {(float)point.x, (float)point.y}};
}

domain domain_battery(uint64_t points, double range) {
    return (domain){.kind = DOMAIN_BATTERY,
                    .battery = LATEST_BATTERY,
                    .battery_points = points,
                    .range = range};
}

domain domain_listed(const inputs *listed, const char *label) {
    return (domain){.kind = DOMAIN_LISTED, .listed = listed, .label = label};
}

uint64_t domain_points(const domain *of) {
    switch (of->kind) {
    case DOMAIN_BATTERY:
        return of->battery_points + (of->hostile ? (of->battery_points + 15) / 16 : 0);
    case DOMAIN_LISTED:
        return of->listed->count;
    default:
        return of->width * of->height;
    }
}

/* One axis of a lattice. */
typedef struct {
    double anchor;
    uint64_t length;
} axis;

static int64_t first_rank(axis along) {
    return float_rank((float)along.anchor) - (int64_t)(along.length / 2);
}

static void fill_axis(const domain *of, axis along, uint64_t first, int count, float *into) {
    if (of->kind == DOMAIN_GRID) {
        const double step = of->step;
        for (int i = 0; i < count; i++) {
            into[i] = (float)(along.anchor + ((double)first + i) * step);
        }
    } else if (of->kind == DOMAIN_ULPS) {
        const int64_t rank = first_rank(along) + (int64_t)first;
        for (int i = 0; i < count; i++) {
            into[i] = float_of_rank(rank + i);
        }
    } else {
        into[0] = (float)along.anchor;
    }
}

static bool axis_is_finite(const domain *of, axis along) {
    if (of->kind == DOMAIN_ULPS) {
        int64_t first = first_rank(along);
        return first >= -GREATEST_RANK && first + (int64_t)along.length - 1 <= GREATEST_RANK;
    }
    float last;
    fill_axis(of, along, along.length - 1, 1, &last);
    return isfinite((float)along.anchor) && isfinite(last);
}

bool domain_is_finite(const domain *of) {
    return axis_is_finite(of, (axis){of->anchor.x, of->width}) &&
           axis_is_finite(of, (axis){of->anchor.y, of->height});
}

static void fill_constant(float *into, size_t count, float value) {
    for (size_t i = 0; i < count; i++) {
        into[i] = value;
    }
}

static void fill_lattice(const domain *of, const scene *in, inputs *into) {
    const int x = moving_x(in->kernel);
    uint64_t column = into->first % of->width;
    uint64_t row = into->first / of->width;
    for (size_t done = 0; done < into->count; column = 0, row++) {
        size_t left = into->count - done;
        size_t length = of->width - column < left ? (size_t)(of->width - column) : left;
        float y;
        fill_axis(of, (axis){of->anchor.x, of->width}, column, (int)length, into->of[x] + done);
        fill_axis(of, (axis){of->anchor.y, of->height}, row, 1, &y);
        fill_constant(into->of[x + 1] + done, length, y);
        done += length;
    }
    const input fixed = scene_input(in, 0, 0);
    for (int position = 0; position < input_width(in->kernel); position++) {
        if (position != x && position != x + 1) {
            fill_constant(into->of[position], into->count, fixed.of[position]);
        }
    }
}

void domain_fill(const domain *of, const scene *in, inputs *into) {
    if (domain_is_lattice(of)) {
        fill_lattice(of, in, into);
    } else if (of->kind == DOMAIN_BATTERY) {
        battery_fill(of, in, into);
    } else {
        for (int position = 0; position < input_width(in->kernel); position++) {
            memcpy(into->of[position], of->listed->of[position] + into->first,
                   into->count * sizeof(float));
        }
    }
}

input domain_input(const domain *of, const scene *in, uint64_t index) {
    input one = {{0}};
    inputs view = inputs_of_one(&one);
    view.first = index;
    domain_fill(of, in, &view);
    return one;
}
