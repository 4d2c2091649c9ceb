/* Swept tests as people write them, right and wrong. Define REAL as double for doubles. */
#include <math.h>
#include <stdbool.h>

#ifndef REAL
#define REAL float
#endif
#define ROOT(value) ((REAL)sqrt((double)(value)))

typedef struct {
    REAL px, py, vx, vy, reach;
} Motion;

/* Defines a function of the ten inputs. Its `answer` may use them, and `m`. */
#define TEST(name, answer)                                                                         \
    bool name(REAL ax, REAL ay, REAL ar, REAL adx, REAL ady, REAL bx, REAL by, REAL br, REAL bdx,  \
              REAL bdy) {                                                                          \
        const Motion m = {bx - ax, by - ay, bdx - adx, bdy - ady, ar + br};                        \
        return answer;                                                                             \
    }

static REAL a_of(Motion m) {
    return m.vx * m.vx + m.vy * m.vy;
}

static REAL b_of(Motion m) {
    return 2 * (m.px * m.vx + m.py * m.vy);
}

static REAL c_of(Motion m) {
    return m.px * m.px + m.py * m.py - m.reach * m.reach;
}

static REAL discriminant(Motion m) {
    return b_of(m) * b_of(m) - 4 * a_of(m) * c_of(m);
}

static REAL root(Motion m, REAL sign) {
    return (-b_of(m) + sign * ROOT(discriminant(m))) / (2 * a_of(m));
}

static bool touches_at(Motion m, REAL t) {
    const REAL x = m.px + t * m.vx;
    const REAL y = m.py + t * m.vy;
    return x * x + y * y <= m.reach * m.reach;
}

static REAL nearest(Motion m) {
    return a_of(m) > 0 ? -b_of(m) / (2 * a_of(m)) : 0;
}

static REAL clamp(REAL t) {
    return t < 0 ? 0 : t > 1 ? 1 : t;
}

static bool in_step(REAL t) {
    return t >= 0 && t <= 1;
}

static bool approach(Motion m) {
    return touches_at(m, clamp(nearest(m)));
}

static bool first_root(Motion m) {
    return c_of(m) <= 0 || (b_of(m) < 0 && discriminant(m) >= 0 && root(m, -1) <= 1);
}

static bool ray_cast(Motion m) {
    const REAL length = ROOT(a_of(m));
    const REAL ahead = -(m.px * (m.vx / length) + m.py * (m.vy / length));
    return c_of(m) <= 0 || (ahead > 0 && ahead - ROOT(ahead * ahead - c_of(m)) <= length);
}

static bool substeps(Motion m, int first, int last, int steps) {
    /* Only those next to the closest approach can matter, and a test must not take long. */
    const int middle = (int)(clamp(nearest(m)) * (REAL)steps);
    bool touches = false;
    for (int i = middle - 1; i <= middle + 1; i++) {
        touches |= i >= first && i <= last && touches_at(m, (REAL)i / (REAL)steps);
    }
    return touches;
}

static bool steps_of(Motion m, REAL length) {
    const int steps = 1 + (int)fmin(ROOT(a_of(m)) / length, 1e6);
    return substeps(m, 0, steps, steps);
}

static Motion with_reach(Motion m, REAL reach) {
    m.reach = reach;
    return m;
}

static Motion with_motion(Motion m, REAL vx, REAL vy) {
    return (Motion){m.px, m.py, vx, vy, m.reach};
}

static bool meet_at(REAL t, const REAL a[4], const REAL b[4], REAL reach) {
    const double x = (a[0] + t * a[2]) - (b[0] + t * b[2]);
    const double y = (a[1] + t * a[3]) - (b[1] + t * b[3]);
    return (REAL)hypot(x, y) <= reach;
}

TEST(right_by_approach, approach(m))
TEST(right_by_first_root, first_root(m))
TEST(right_by_both_roots, a_of(m) == 0 ? c_of(m) <= 0 : root(m, -1) <= 1 && root(m, 1) >= 0)
TEST(right_by_ray_cast, ray_cast(m))
TEST(right_by_positions,
     meet_at(clamp(nearest(m)), (REAL[]){ax, ay, adx, ady}, (REAL[]){bx, by, bdx, bdy}, m.reach))
TEST(right_by_least_value,
     c_of(m) + clamp(nearest(m)) * (b_of(m) + clamp(nearest(m)) * a_of(m)) <= 0)

TEST(both_ends, touches_at(m, 0) || touches_at(m, 1))
TEST(end_alone, touches_at(m, 1))
TEST(start_alone, touches_at(m, 0))
TEST(substeps_8, substeps(m, 0, 8, 8))
TEST(substeps_10_after_start, substeps(m, 1, 10, 10))
TEST(substeps_64_before_end, substeps(m, 0, 63, 64))
TEST(substeps_1000, substeps(m, 0, 1000, 1000))
TEST(substeps_4096, substeps(m, 0, 4096, 4096))
TEST(steps_of_a_radius, steps_of(m, m.reach))
TEST(steps_of_a_tenth_radius, steps_of(m, m.reach / 10))
TEST(steps_of_a_unit, steps_of(m, 1))
TEST(uneven_steps,
     touches_at(m, 0) || touches_at(m, 0.1F) || touches_at(m, 0.7F) || touches_at(m, 1))

TEST(whole_line, touches_at(m, nearest(m)))
TEST(discriminant_alone, discriminant(m) >= 0)
TEST(ray, touches_at(m, (REAL)fmax(nearest(m), 0)))
TEST(ray_by_root, c_of(m) <= 0 || root(m, -1) >= 0)
TEST(ray_behind, touches_at(m, (REAL)fmin(nearest(m), 1)))
TEST(no_end_caps, in_step(nearest(m)) && touches_at(m, nearest(m)))

TEST(first_root_in_step, in_step(root(m, -1)))
TEST(first_root_or_rest, a_of(m) == 0 ? c_of(m) <= 0 : in_step(root(m, -1)))
TEST(either_root_in_step, in_step(root(m, -1)) || in_step(root(m, 1)))
TEST(closing_only, b_of(m) < 0 && first_root(m))

TEST(one_radius, approach(with_reach(m, ar)))
TEST(squares_summed, first_root(with_reach(m, ROOT(ar *ar + br * br))))
TEST(with_margin, approach(with_reach(m, m.reach + 0.5F)))
TEST(nine_tenths, first_root(with_reach(m, m.reach * 0.9F)))
TEST(ray_with_one_radius, touches_at(with_reach(m, br), (REAL)fmax(nearest(m), 0)))

TEST(b_at_rest, approach(with_motion(m, -adx, -ady)))
TEST(motions_added, first_root(with_motion(m, -adx - bdx, -ady - bdy)))
TEST(backwards, approach(with_motion(m, -m.vx, -m.vy)))

TEST(divides_by_zero, touches_at(m, clamp(-b_of(m) / (2 * a_of(m)))))
TEST(hits_at_rest, discriminant(m) >= 0 && !(root(m, -1) > 1) && !(root(m, 1) < 0))
TEST(ignores_slow, a_of(m) < 1e-8F ? c_of(m) <= 0 : approach(m))
TEST(misses_slow, a_of(m) >= 1e-8F && first_root(m))
TEST(stray_misses, approach(m) && fmod(fabs((double)ax), 1) < 0.9)
