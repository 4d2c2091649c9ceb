/* What must hold of the truth on any layout. The loop's index is the seed. */
#include "suite.h"

#include "model/domain.h"
#include "problems.h"

enum { SEEDS = 24, POINTS = 8192 };

/* Every other one has whole sizes, on which ties are common. */
static Problem seeded_problem(int seed) {
    Rng rng = rng_seeded((uint64_t)seed);
    Layout layout = {.flat = rng_one_in(&rng, 2)};
    layout.coords = (CoordsKind)rng_int(&rng, COORDS_AXIAL, COORDS_DOUBLED);
    const double unit = seed % 2 ? rng_log_uniform(&rng, 0.01, 100) : 1;
    if (seed % 3 == 0) {
        layout.size = unit * rng_int(&rng, 2, 64);
    } else {
        layout.width = unit * rng_int(&rng, 9, 64);
        layout.height = unit * rng_int(&rng, 9, 64);
        layout.side = unit * rng_int(&rng, 1, 8);
    }
    return hex_problem(seed % 4 < 2 ? &F32 : &F64, layout);
}

static Input battery_input(const Problem *problem, uint64_t index) {
    const Domain battery = domain_battery(POINTS, DEFAULT_RANGE);
    return domain_input(&battery, problem, index);
}

static Site site_named(const Problem *problem, Answer name) {
    Site cell = {0, 0};
    if (!layout_site(layout_of(problem), name, &cell)) {
        ck_abort_msg("no cell is named %d, %d", name.col, name.row);
    }
    return cell;
}

/* Depths come from the hexagons' outlines, and owners from a different method. */
START_TEST(every_point_has_one_owner) {
    const Problem problem = seeded_problem(_i);
    Oracle *oracle = oracle_new(&problem);
    for (uint64_t index = 0; index < POINTS; index++) {
        const Input point = battery_input(&problem, index);
        const Truth known = oracle_truth(oracle, &point);
        int touching = 0;
        for (int side = 0; side < HEX_SIDES; side++) {
            const Site next = site_neighbour(site_named(&problem, known.want), side);
            touching += oracle_depth(oracle, point, layout_name(layout_of(&problem), next)) == 0;
        }
        if (oracle_depth(oracle, point, known.want) != 0 || known.tie != (touching > 0) ||
            touching > 2) {
            ck_abort_msg("%a %a touches %d more", point.values[0], point.values[1], touching);
        }
    }
    oracle_free(oracle);
}
END_TEST

START_TEST(a_tie_goes_to_the_cell_on_its_right) {
    const Problem problem = seeded_problem(2 * _i);
    Oracle *oracle = oracle_new(&problem);
    int ties = 0;
    for (int x = -160; x < 160; x++) {
        for (int y = -160; y < 160; y++) {
            const Truth known = oracle_truth(oracle, &(Input){{(float)x / 2, (float)y / 2}});
            if (known.tie) {
                const Input nudged = {{(float)x / 2 + 0x1p-8F, (float)y / 2 + 0x1p-16F}};
                ck_assert(answers_equal(known.want, oracle_truth(oracle, &nudged).want));
                ties++;
            }
        }
    }
    ck_assert_int_gt(ties, 0);
    oracle_free(oracle);
}
END_TEST

START_TEST(a_centre_picks_its_own_cell) {
    const Problem problem = seeded_problem(_i);
    const HexShape shape = layout_shape(layout_of(&problem));
    Oracle *oracle = oracle_new(&problem);
    Rng rng = rng_seeded((uint64_t)_i);
    for (int turn = 0; turn < POINTS; turn++) {
        const int64_t q = rng_int(&rng, -100000, 100000);
        const int64_t r = rng_int(&rng, -100000, 100000);
        const Vector2 centre =
            layout_transpose(layout_of(&problem), (Vector2){shape.half_width * (double)(2 * q + r),
                                                            shape.pitch * (double)r});
        const Truth known = oracle_truth(oracle, &(Input){{(float)centre.x, (float)centre.y}});
        const Site found = site_named(&problem, known.want);
        if (known.tie || found.n != 2 * q + r || found.r != r) {
            ck_abort_msg("q %jd, r %jd", (intmax_t)q, (intmax_t)r);
        }
    }
    oracle_free(oracle);
}
END_TEST

START_TEST(mirrored_points_have_mirrored_cells) {
    const Problem problem = seeded_problem(_i);
    Oracle *oracle = oracle_new(&problem);
    for (uint64_t index = 0; index < POINTS; index++) {
        Input point = battery_input(&problem, index);
        const Truth known = oracle_truth(oracle, &point);
        const int axis = (int)(index % 2);
        point.values[axis] = -point.values[axis];
        const Truth mirrored = oracle_truth(oracle, &point);
        const Site cell = site_named(&problem, known.want);
        const Site image =
            axis == layout_of(&problem)->flat ? (Site){-cell.n, cell.r} : (Site){cell.n, -cell.r};
        if (known.tie != mirrored.tie ||
            (!known.tie &&
             !answers_equal(mirrored.want, layout_name(layout_of(&problem), image)))) {
            ck_abort_msg("%a %a", point.values[0], point.values[1]);
        }
    }
    oracle_free(oracle);
}
END_TEST

START_TEST(circles_ignore_order_and_direction) {
    const Problem problem = CIRCLES(0, 0, 60, 30);
    Domain battery = domain_battery(1 << 17, DEFAULT_RANGE);
    battery.hostile = true;
    Oracle *oracle = oracle_new(&problem);
    for (uint64_t index = 0; index < domain_points(&battery); index++) {
        const Input pair = domain_input(&battery, &problem, index);
        const double *values = pair.values;
        const Input images[] = {
            {{values[IN_BX], values[IN_BY], values[IN_BR], values[IN_AX], values[IN_AY],
              values[IN_AR]}},
            {{values[IN_AX], values[IN_AY], values[IN_BR], values[IN_BX], values[IN_BY],
              values[IN_AR]}},
            {{-values[IN_AY], values[IN_AX], values[IN_AR], -values[IN_BY], values[IN_BX],
              values[IN_BR]}},
        };
        const Truth known = oracle_truth(oracle, &pair);
        for (int i = 0; i < COUNT_OF_CASES(images); i++) {
            const Truth image = oracle_truth(oracle, &images[i]);
            if (image.want.col != known.want.col || image.tie != known.tie) {
                ck_abort_msg("index %ju, image %d", (uintmax_t)index, i);
            }
        }
    }
    oracle_free(oracle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_point_has_one_owner, 0, SEEDS);
    tcase_add_loop_test(tests, a_tie_goes_to_the_cell_on_its_right, 0, SEEDS / 2);
    tcase_add_loop_test(tests, a_centre_picks_its_own_cell, 0, SEEDS);
    tcase_add_loop_test(tests, mirrored_points_have_mirrored_cells, 0, SEEDS);
    tcase_add_test(tests, circles_ignore_order_and_direction);
}
