/* Which input goes where, for any language. */
#include "kernels/kernels.h"
#include "subject/signature/choice.h"
#include "suite.h"

static const char TYPES[] =
    "type\tV\nmaker\tV(%)\n"
    "parameter\tx\tf64\trequired\t%\nparameter\ty\tf64\trequired\t%\n"
    "type\tC\nmaker\tC(%)\n"
    "parameter\tcentre\tV\trequired\t%\nparameter\tr\tf64\trequired\t%\n"
    "type\tM\nmaker\tM(%)\n"
    "parameter\tvelocity\tV\trequired\t%\nparameter\tshape\tC\trequired\t%\n"
    "type\tLayout\nmaker\tLayout(%)\n"
    "parameter\torigin\tV\trequired\t%\nparameter\tsize\tf64\trequired\t%\n"
    "type\tE\nmaker\tE(%)\n"
    "parameter\ttarget\tV\trequired\t%\nparameter\tposition\tV\trequired\t%\n"
    "parameter\tr\tf64\trequired\t%\nparameter\tg\tf64\trequired\t%\n"
    "parameter\tb\tf64\trequired\t%\nparameter\tsize\tf64\trequired\t%\n"
    "type\tQ\nmaker\tQ(%)\nparameter\tp\tV\trequired\t%\n"
    "parameter\tradiusSquared\tf64\trequired\t%\nparameter\tr\tf64\trequired\t%\n"
    "type\tLoop\nmaker\tLoop(%)\nparameter\tnext\tLoop\trequired\t%\n";

/* A parameter is NAME, or NAME:TYPE. An error's text begins with "!", and is given in part. */
static const struct {
    const char *kernel, *parameters, *due;
} CASES[] = {
    {"hex", "a b", "f(x, y)"},
    {"hex", "p q", "f(x, y)"},
    {"hex", "u v", "f(x, y)"},
    {"hex", "left top", "f(x, y)"},
    {"hex", "mouseY mouseX", "f(y, x)"},
    {"hex", "ypos xpos", "f(y, x)"},
    {"hex", "x z", "f(x, y)"},
    {"hex", "x y z", "f(x, 0, y)"},
    {"hex", "e", "f(hexhit.point(x, y))"},
    {"hex", "layout p", "!f(layout, hexhit.point(x, y))"},
    {"hex", "pos hex_size", "!f(hexhit.point(x, y), 20)"},
    {"hex", "p size:f64", "!f(hexhit.point(x, y), 20)"},
    {"hex", "size x y", "!f(20, x, y)"},
    {"hex", "origin_x origin_y x y", "!f(origin_x, origin_y, x, y)"},
    {"hex", "origin:V p:V", "!f(V(0, 0), V(x, y))"},
    {"hex", "l:Layout p:V", "!f(Layout(V(0, 0), 20), V(x, y))"},
    {"hex", "l:Layout", "!does not show where x, y go"},
    {"hex", "l:Loop", "!does not show where x, y go"},
    {"circle", "p q r s t u", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "x y z u v w", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "x1 y1 z1 x2 y2 z2", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "bx by br ax ay ar", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "px py pr x y r", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "x y r cx cy radius", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "oldX oldY oldR x y r", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "x0 y0 x1 y1 a b", "f(ax, ay, bx, by, ar, br)"},
    {"circle", "r1 x1 y1 r2 x2 y2", "f(ar, ax, ay, br, bx, by)"},
    {"circle", "ballX ballY rockX rockY rockRadius ballRadius", "f(ax, ay, bx, by, br, ar)"},
    {"circle", "c1x c1y c1r c2x c2y c2r", "f(ax, ay, ar, bx, by, br)"},
    {"circle", "a b", "f(hexhit.circle(ax, ay, ar), hexhit.circle(bx, by, br))"},
    {"circle", "c1 r1 c2 r2", "f(hexhit.point(ax, ay), ar, hexhit.point(bx, by), br)"},
    {"circle", "a:V b:V rb:f32 ra:f32", "f(V(ax, ay), V(bx, by), br, ar)"},
    {"circle", "a:C b:C margin:f64", "!f(C(V(ax, ay), ar), C(V(bx, by), br), 0)"},
    {"circle", "a:M b:M", "f(M(V(0, 0), C(V(ax, ay), ar)), M(V(0, 0), C(V(bx, by), br)))"},
    {"circle", "a:E b:C", "f(E(V(0, 0), V(ax, ay), 0, 0, 0, ar), C(V(bx, by), br))"},
    {"circle", "a:Q b:Q", "f(Q(V(ax, ay), ar * ar, ar), Q(V(bx, by), br * br, br))"},
    {"circle", "a:V radiusSqA b:V radiusSqB", "f(V(ax, ay), ar * ar, V(bx, by), br * br)"},
    {"circle", "a:V ra:unsigned b:V rb:unsigned", "f(V(ax, ay), ar, V(bx, by), br)"},
    {"circle", "a:V ra:narrow b:V rb:narrow", "!cannot hold every input"},
    {"circle", "x1 y1 x2 y2 x3 y3", "!does not show"},
    {"circle", "a:V b:V radius:f64", "!does not show"},
    {"swept", "ax ay ar adx ady bx by br bdx bdy", "f(ax, ay, ar, adx, ady, bx, by, br, bdx, bdy)"},
    {"swept", "x1 y1 vx1 vy1 r1 x2 y2 vx2 vy2 r2", "f(ax, ay, adx, ady, ar, bx, by, bdx, bdy, br)"},
    {"swept", "a b", "f(hexhit.circle(ax, ay, ar, adx, ady), hexhit.circle(bx, by, br, bdx, bdy))"},
    {"swept", "a:C b:C va:V vb:V",
     "f(C(V(ax, ay), ar), C(V(bx, by), br), V(adx, ady), V(bdx, bdy))"},
    {"swept", "a:M b:M", "f(M(V(adx, ady), C(V(ax, ay), ar)), M(V(bdx, bdy), C(V(bx, by), br)))"},
    {"swept", "p1:V v1:V r1:f64 p2:V v2:V r2:f64",
     "f(V(ax, ay), V(adx, ady), ar, V(bx, by), V(bdx, bdy), br)"},
    {"swept", "a:M b:M dt:f64", "!br)), 1)"},
    {"swept", "a0:V a1:V ra:f64 b0:V b1:V rb:f64", "!does not show"},
    {"swept", "x0 y0 x1 y1 r x2 y2 x3 y3 s", "!does not show"},
};

static const char *outcome(const char *kernel, const char *text, const char *asked) {
    g_autoptr(Description) description = description_new();
    g_autoptr(GError) error = NULL;
    const CallStyle style = {kernel_find(KERNELS, kernel), .size = "20"};
    Call call;
    return description_parse(description, text, &error) &&
                   choose_call(description, "a.js", asked, &style, &call, &error)
               ? call.shown
               : intern(error->message);
}

START_TEST(inputs_go_by_types_and_names) {
    g_autoptr(GString) text = g_string_new("function\tf\tf(...)\tf(%)\tany\t\n");
    g_auto(GStrv) parameters = g_strsplit(CASES[_i].parameters, " ", -1);
    for (char **parameter = parameters; *parameter; parameter++) {
        const char *type = strchr(*parameter, ':') ? "" : "\tany";
        g_string_append_printf(text, "parameter\t%s%s\trequired\t%%\n",
                               g_strdelimit(*parameter, ":", '\t'), type);
    }
    const char *got = outcome(CASES[_i].kernel, g_string_append(text, TYPES)->str, "f");
    const char *due = CASES[_i].due;
    ck_assert_msg(*due == '!' ? g_str_has_prefix(got, "cannot") && strstr(got, due + 1)
                              : g_str_equal(got, due),
                  "%s gave %s", CASES[_i].parameters, got);
}
END_TEST

#define PICKER(name, type)                                                                         \
    "function\t" name "\t\t" name "<" type ">(%)\tany\t\n"                                         \
    "parameter\tx\t" type "\trequired\t%\nparameter\ty\t" type "\trequired\t%\n"

START_TEST(a_function_is_found_by_the_end_of_its_name) {
    const char *text = PICKER("A::at", "integer") PICKER("A::at", "f64") PICKER("A::at", "f32")
        PICKER("A::pick", "f64") PICKER("B::pick", "f64") PICKER("at", "f32");
    ck_assert_str_eq(outcome("hex", text, "A.at"), "A::at<f64>(x, y)");
    ck_assert_str_eq(outcome("hex", text, "at"), "at<f32>(x, y)");
    ck_assert_str_eq(outcome("hex", text, "pick"),
                     "has both A::pick and B::pick. Name one in full");
    ck_assert(g_str_has_prefix(outcome("hex", text, "ick"), "has no function ick"));
    ck_assert(strstr(outcome("hex", "parameter\tx\tany\trequired\t%", "f"), "cannot be read"));
}
END_TEST

START_TEST(a_likely_name_is_listed_from_among_thousands) {
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < 3000; i++) {
        g_string_append_printf(text, "function\tf%d\t\tf(%%)\tvoid\t\n", i);
    }
    g_string_append(text, PICKER("locate", "f64"));
    ck_assert(strstr(outcome("hex", text->str, "pick"), "first:\n  locate"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_likely_name_is_listed_from_among_thousands);
    tcase_add_loop_test(tests, inputs_go_by_types_and_names, 0, COUNT_OF_CASES(CASES));
    tcase_add_test(tests, a_function_is_found_by_the_end_of_its_name);
}
