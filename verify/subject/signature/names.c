#include "subject/signature/names.h"

/* Longer names are cut, so that the patterns take no time. */
enum { LONGEST_NAME = 100 };

static const char *const PATTERNS[MEANINGS] = {
    [MEANS_RADIUS] = "radius|\\b(.?r|r[ab]|.?rad.?|rsqr?)\\b",
    [MEANS_DIAMETER] = "diam|\\b([ab]?d|d[ab]|dia)\\b",
    [MEANS_POINT] =
        "^(?!.*\\b[xyz]\\b).*\\b(pts?|points?|pos|position|pixel|coords?|coordinates|cent(er|re)|"
        "loc|location|mouse|event|vec|vector|xy)\\b",
    [MEANS_CENTRE] = "^(m ?)?(pos|position|cent(er|re)|loc|location)?$",
    [MEANS_SQUARE] = "\\b(r?sqr?|squared)\\b",
    [MEANS_MOTION] = "veloc|\\b([ab]?[dv]|[dv][ab]|vel|speed|delta|move|movement|motion|step|"
                     "displacement)\\b",
    [MEANS_SETTING] = "size|\\b(layout|orientation|origin|offset|width|height|radius|side|scale|"
                      "spacing|grid|map|camera|config|options|flat|pointy|prev|old|last)\\b",
    [MEANS_SIZE] = "^(m |hex |tile |cell |outer )?(size|radius)$",
    [MEANS_LENGTH] = "size|\\b(width|height|radius|side|scale|spacing|[whrs])\\b",
    [MEANS_OFFSET] = "\\b(origin|offset|margin|start)",
    [MEANS_TIME] = "\\b(dt|delta|time ?step)\\b",
    [MEANS_PICKER] =
        "\\b(pick|locate|at|under|(pixel|point|screen|world|pos|position|mouse) (to|2)|"
        "from (pixel|point|screen|world|pos|position))\\b",
    [MEANS_HIT_TEST] = "\\b(hit|colli|intersect|overlap|touch|swe)",
};

static const char *replaced(const char *pattern, const char *text, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    return intern(result);
}

/* Whether the second character begins a word, as in posX, XPos, r2 and c1x. */
static bool is_boundary(const char *pair) {
    return g_ascii_isdigit(pair[0]) != g_ascii_isdigit(pair[1]) ||
           (g_ascii_isupper(pair[1]) && (g_ascii_islower(pair[0]) || g_ascii_islower(pair[2])));
}

const char *name_words(const char *name) {
    g_autoptr(GString) words = g_string_new("");
    for (const char *next = name; *next && next < name + LONGEST_NAME; next++) {
        if (g_ascii_isalnum(*next) || (*next & 0x80)) {
            if (words->len > 0 && (g_ascii_ispunct(next[-1]) || is_boundary(next - 1))) {
                g_string_append_c(words, ' ');
            }
            g_string_append_c(words, g_ascii_tolower(*next));
        }
    }
    return intern(words->str);
}

bool words_mean(const char *words, Meaning meaning) {
    static GRegex *regexes[MEANINGS];
    if (g_once_init_enter(&regexes[meaning])) {
        g_once_init_leave(&regexes[meaning], g_regex_new(PATTERNS[meaning], G_REGEX_RAW, 0, NULL));
    }
    return g_regex_match(regexes[meaning], words, 0, NULL);
}

const char *shared_stem(const char *x_words, const char *other_words, char letter) {
    size_t same = 0;
    while (x_words[same] && x_words[same] == other_words[same]) {
        same++;
    }
    if (x_words[same] != 'x' || other_words[same] != letter ||
        !g_str_equal(x_words + same + 1, other_words + same + 1)) {
        return NULL;
    }
    g_autofree char *stem = g_strdup_printf("%.*s%s", (int)same, x_words, x_words + same + 1);
    return intern(g_strstrip(stem));
}

const char *owner_tag(const char *words) {
    return replaced("radius|diameter|cent(er|re)|position|velocity|rad|diam|pos|vel|"
                    "\\b[rdvpc](?=[ab]?\\b)|(?<=\\b[ab])[rdv]\\b| ",
                    words, "");
}

const char *plain_field_name(const char *name) {
    return replaced("^(get |m )?((map|hex|grid|tile|cell) ?)?| ", name_words(name), "");
}
