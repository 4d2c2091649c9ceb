/* Calls every function of release 0.1.0. It is compiled against that release's header, and runs on
 * today's shared library. */
#include <hexhit/hexhit.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void expect(bool holds, const char *text) {
    if (!holds) {
        printf("false: %s\n", text);
        failures++;
    }
}

#define EXPECT(condition) expect(condition, #condition)
#define EXPECT_TEXT(text, wanted) expect((text) && strcmp(text, wanted) == 0, #text)

/* The library's own struct may outgrow the caller's, so each has a fence behind it. */
#define FENCE UINT64_C(0xA5A5A5A5A5A5A5A5)
#define FENCED(type)                                                                               \
    struct {                                                                                       \
        type value;                                                                                \
        uint64_t fence;                                                                            \
    }

static bool is_cell(hexhit_cell cell, int32_t col, int32_t row) {
    return cell.col == col && cell.row == row;
}

static void layouts(void) {
    FENCED(hexhit_layout) regular = {.fence = FENCE};
    EXPECT(hexhit_layout_regular(&regular.value, 32, 10, 20, HEXHIT_FLAT) == HEXHIT_OK);
    EXPECT(regular.fence == FENCE);
    EXPECT(is_cell(hexhit_pickf(&regular.value, 106, 20), 2, -1));

    FENCED(hexhit_layout) tile = {.fence = FENCE};
    hexhit_layout *layout = &tile.value;
    const unsigned flags[] = {0, HEXHIT_ODD, HEXHIT_EVEN, HEXHIT_DOUBLED};
    const int32_t cols[] = {-1, 0, 1, 1};
    for (int i = 0; i < 4; i++) {
        EXPECT(hexhit_layout_tile(layout, 12, 10, 4, 3, -2, flags[i]) == HEXHIT_OK);
        EXPECT(is_cell(hexhit_pickf(layout, 9, 19), cols[i], 3));
    }
    EXPECT(tile.fence == FENCE);
    EXPECT(is_cell(hexhit_pickf(layout, NAN, 0), HEXHIT_NO_CELL, HEXHIT_NO_CELL));

    FENCED(hexhit_point) centre = {.fence = FENCE};
    EXPECT(hexhit_centre(layout, (hexhit_cell){1, 3}, &centre.value) == HEXHIT_OK);
    EXPECT(centre.value.x == 9 && centre.value.y == 19 && centre.fence == FENCE);
    hexhit_point corners[6];
    EXPECT(hexhit_corners(layout, (hexhit_cell){1, 3}, corners) == HEXHIT_OK);
    EXPECT(corners[0].x == 9 && corners[0].y == 14 && corners[5].x == 3 && corners[5].y == 17);
    EXPECT(hexhit_distance(layout, (hexhit_cell){0, 0}, (hexhit_cell){7, 3}) == 5);
    EXPECT(hexhit_distance(layout, (hexhit_cell){0, 0}, (hexhit_cell){0, 1}) == -1);

    EXPECT(hexhit_centre(layout, (hexhit_cell){0, 1}, corners) == HEXHIT_BAD_CELL);
    EXPECT(hexhit_layout_regular(NULL, 1, 0, 0, 0) == HEXHIT_NULL_ARGUMENT);
    EXPECT(hexhit_layout_regular(layout, 0, 0, 0, 0) == HEXHIT_BAD_LENGTH);
    EXPECT(hexhit_layout_tile(layout, 12, 10, 10, 0, 0, 0) == HEXHIT_BAD_SIDE);
    EXPECT(hexhit_layout_regular(layout, 1, NAN, 0, 0) == HEXHIT_BAD_ORIGIN);
    EXPECT(hexhit_layout_regular(layout, 1, 0, 0, HEXHIT_ODD | HEXHIT_EVEN) == HEXHIT_BAD_FLAGS);
}

static void picks(void) {
    hexhit_layout layout;
    EXPECT(hexhit_layout_tile(&layout, 12, 10, 4, 0, 0, 0) == HEXHIT_OK);
    const float xs[] = {6, -18}; /* the first is on an edge */
    const float ys[] = {0, 7};
    int32_t cols[2][2] = {{0}};
    int32_t rows[2][2] = {{0}};
    const hexhit_impl *exact = hexhit_impl_find(HEXHIT_HEX, "exact");
    hexhit_pickf_batch(&layout, 2, xs, ys, cols[0], rows[0]);
    EXPECT(hexhit_pickf_batch_with(exact, &layout, 2, xs, ys, cols[1], rows[1]) == HEXHIT_OK);
    for (int i = 0; i < 2; i++) {
        EXPECT(cols[i][0] == 1 && rows[i][0] == 0 && cols[i][1] == -2 && rows[i][1] == 1);
    }
    hexhit_bound bound;
    const hexhit_impl *regular_only = hexhit_impl_find(HEXHIT_HEX, "cube-round");
    EXPECT(hexhit_impl_bound(regular_only, &layout, &bound) == HEXHIT_UNSUPPORTED_LAYOUT);
    const hexhit_impl *circle = hexhit_impl_find(HEXHIT_CIRCLE, "exact");
    EXPECT(hexhit_pickf_batch_with(circle, &layout, 2, xs, ys, cols[1], rows[1]) ==
           HEXHIT_WRONG_KERNEL);
}

static void hits(void) {
    EXPECT(hexhit_hitf(0, 0, 60, 54, 72, 30));
    EXPECT(!hexhit_hitf(0, 0, 4096, 1, 4096, 0));

    const float zeros[] = {0, 0, 0};
    const float ars[] = {60, 60, 60};
    const float xs[] = {54, 55, 1};
    const float ys[] = {72, 72, 2};
    const float rs[] = {30, 30, 3};
    const hexhit_impl *exact = hexhit_impl_find(HEXHIT_CIRCLE, "exact");
    uint8_t hit[2][3] = {{0}};
    hexhit_hitf_batch(3, zeros, zeros, ars, xs, ys, rs, hit[0]);
    EXPECT(hexhit_hitf_batch_with(exact, 3, zeros, zeros, ars, xs, ys, rs, hit[1]) == HEXHIT_OK);
    uint32_t found[2][3] = {{0}};
    size_t count[2] = {hexhit_hitf_list(0, 0, 60, 3, xs, ys, rs, found[0]), 0};
    EXPECT(hexhit_hitf_list_with(exact, 0, 0, 60, 3, xs, ys, rs, found[1], &count[1]) == HEXHIT_OK);
    for (int i = 0; i < 2; i++) {
        EXPECT(hit[i][0] == 1 && hit[i][1] == 0 && hit[i][2] == 1);
        EXPECT(count[i] == 2 && found[i][0] == 0 && found[i][1] == 2);
    }
    EXPECT(hexhit_hitf_list_with(exact, 0, 0, 60, SIZE_MAX, xs, ys, rs, found[1], count) ==
           HEXHIT_TOO_MANY);
}

static void implementations(void) {
    const hexhit_impl *exact = hexhit_impl_find(HEXHIT_CIRCLE, "exact");
    const hexhit_impl_info info = hexhit_impl_describe(exact);
    EXPECT(info.kernel == HEXHIT_CIRCLE && info.grade == HEXHIT_EXACT);
    EXPECT(*info.summary && *info.promise && !info.layouts && !info.is_variant && info.runs_here);
    EXPECT_TEXT(info.name, "exact");
    EXPECT_TEXT(info.same_bits, "exact");
    EXPECT_TEXT(info.isa, hexhit_isa());
    EXPECT(hexhit_impl_describe(hexhit_impl_find(HEXHIT_HEX, "rough")).grade == HEXHIT_SPECIMEN);
    EXPECT(hexhit_impl_describe(hexhit_impl_find(HEXHIT_HEX, "sqrt")).grade == HEXHIT_BOUNDED);

    FENCED(hexhit_bound) bound = {.fence = FENCE};
    EXPECT(hexhit_impl_bound(exact, NULL, &bound.value) == HEXHIT_OK && bound.fence == FENCE);
    EXPECT(bound.value.relative == 0 && bound.value.absolute == 0 && isinf(bound.value.reach));
    EXPECT(hexhit_impl_bound(hexhit_impl_find(HEXHIT_CIRCLE, "sqrt"), NULL, &bound.value) == 0);
    EXPECT(bound.value.relative > bound.value.absolute && isfinite(bound.value.reach));

    size_t elsewhere = 0;
    const hexhit_impl *impl = NULL;
    for (size_t i = 0; (impl = hexhit_impl_at(HEXHIT_CIRCLE, i)); i++) {
        const hexhit_impl_info listed = hexhit_impl_describe(impl);
        EXPECT(hexhit_impl_find(HEXHIT_CIRCLE, listed.name) == (listed.runs_here ? impl : NULL));
        const float zero = 0;
        uint8_t hit = 0;
        EXPECT(hexhit_hitf_batch_with(impl, 1, &zero, &zero, &zero, &zero, &zero, &zero, &hit) ==
               (listed.runs_here ? HEXHIT_OK : HEXHIT_UNSUPPORTED_CPU));
        elsewhere += !listed.runs_here;
    }
    EXPECT(elsewhere > 0);
}

int main(void) {
    layouts();
    picks();
    hits();
    implementations();
    EXPECT(strstr(hexhit_status_text(HEXHIT_BAD_SIDE), "side") != NULL);
    printf("%s\n", hexhit_version());
    return failures > 0;
}
