#include "results/plot.h"

#include "results/codec.h"
#include "results/out_folder.h"

/* More than a run has. Their disagreements take room by the square of their number. */
enum { MOST_SUBJECTS = 1024 };

static const char *const VIEW_KEYS[VIEW_COUNT] = {"map", "fold", "profile"};

static void code_view(Codec codec, View *view) {
    code_count(&codec, "width", &view->width);
    code_count(&codec, "height", &view->height);
    if (code_has(&codec, "bin_side", view->bin_side > 0)) {
        code_count(&codec, "bin_side", &view->bin_side);
    } else {
        Codec extent = code_list(&codec, "extent", NULL, 4);
        code_real(&extent, NULL, &view->extent.least.x);
        code_real(&extent, NULL, &view->extent.least.y);
        code_real(&extent, NULL, &view->extent.most.x);
        code_real(&extent, NULL, &view->extent.most.y);
    }
    if (code_has(&codec, "scale", view->scale)) {
        code_text(&codec, "scale", &view->scale);
    }
    if (code_has(&codec, "unit", view->unit > 0)) {
        code_real(&codec, "unit", &view->unit);
    }
}

static void code_maximum(Codec *list, uint64_t *bits) {
    double value;
    memcpy(&value, bits, sizeof value);
    if (is_decoding(list)) {
        code_number(list, NULL, &value);
        memcpy(bits, &value, sizeof value);
    } else {
        json_array_append_new(list->node, json_sprintf("%.3g", value));
    }
}

/* `keys` ends in NULL. */
static void code_bins(Codec codec, const char *const keys[], bool omits_zeros, GArray *array) {
    size_t count = array->len;
    Codec numbers = code_list(&codec, "bins", &count, SIZE_MAX);
    g_array_set_size(array, (guint)count);
    for (size_t i = 0; i < count; i++) {
        code_count(&numbers, NULL, &g_array_index(array, Bin, i).number);
    }
    for (int field = 0; keys[field]; field++) {
        bool is_used = !omits_zeros;
        for (size_t i = 0; !is_used && i < count; i++) {
            is_used = g_array_index(array, Bin, i).fields[field] > 0;
        }
        if (!code_has(&codec, keys[field], is_used)) {
            continue;
        }
        Codec values = code_list(&codec, keys[field], NULL, count);
        for (size_t i = 0; i < count; i++) {
            uint64_t *value = &g_array_index(array, Bin, i).fields[field];
            field < FIELD_DEPTH ? code_count(&values, NULL, value) : code_maximum(&values, value);
        }
    }
}

static void code_subject(Codec codec, Plot *plot, size_t position) {
    static const char *const KEYS[] = {"wrong", "false_hits", "ties_other",
                                       "depth", "allowed",    NULL};
    SubjectPlot *subject = &plot->subjects[position];
    code_text(&codec, "impl", &subject->name);
    code_digest(&codec, "digest", &subject->digest);
    const Codec zooms = code_object(&codec, "zooms");
    if (is_decoding(&codec)) {
        subject->zooms = json_incref(zooms.node);
    } else {
        json_object_update(zooms.node, subject->zooms);
    }
    if (code_has(&codec, "failed", subject->failed)) {
        code_flag(&codec, "failed", &subject->failed);
    }
    subject->has_worst = code_has(&codec, "worst", subject->has_worst);
    if (subject->has_worst) {
        Codec worst = code_object(&codec, "worst");
        code_number(&worst, "depth", &subject->worst.depth);
        code_count(&worst, "index", &subject->worst.index);
    }
    uint64_t twin = position;
    if (code_has(&codec, "same_as", false)) {
        code_count(&codec, "same_as", &twin);
        code_require(&codec, "same_as", twin < position);
    }
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        if (twin < position) {
            g_array_unref(subject->bins[kind]);
            subject->bins[kind] = g_array_ref(plot->subjects[twin].bins[kind]);
        } else {
            code_bins(code_object(&codec, VIEW_KEYS[kind]), KEYS, true, subject->bins[kind]);
        }
    }
}

/* own_files.c knows the file by its first two keys. */
static void code_plot(Codec *codec, Plot *plot) {
    code_count(codec, "format", &(uint64_t){RESULT_FORMAT});
    Codec views = code_object(codec, "views");
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        code_view(code_object(&views, VIEW_KEYS[kind]), &plot->views[kind]);
    }
    code_bins(code_object(codec, "domain"), (const char *[]){"points", "ties", NULL}, false,
              plot->domain_bins);
    if (code_has(codec, "sizes", plot->size_bins->len > 0)) {
        code_bins(code_object(codec, "sizes"), (const char *[]){"points", NULL}, false,
                  plot->size_bins);
    }
    const size_t count = plot->subject_count;
    Codec rows = code_list(codec, "disagreements", NULL, count);
    Codec subjects = code_list(codec, "subjects", NULL, count);
    for (size_t a = 0; a < count; a++) {
        code_subject(code_object(&subjects, NULL), plot, a);
        Codec row = code_list(&rows, NULL, NULL, count);
        for (size_t b = 0; b < count; b++) {
            code_count(&row, NULL, &plot->disagreements[a * count + b]);
        }
    }
}

/* Variants often answer alike. Views are compared as they are written, with their maxima rounded.
 */
static void share_equal_views(const json_t *subjects) {
    for (size_t later = json_array_size(subjects); later-- > 0;) {
        json_t *subject = json_array_get(subjects, later);
        bool is_equal = false;
        for (size_t first = 0; first < later && !is_equal; first++) {
            is_equal = true;
            for (int kind = 0; is_equal && kind < VIEW_COUNT; kind++) {
                is_equal =
                    json_equal(json_object_get(subject, VIEW_KEYS[kind]),
                               json_object_get(json_array_get(subjects, first), VIEW_KEYS[kind]));
            }
            for (int kind = 0; is_equal && kind < VIEW_COUNT; kind++) {
                json_object_del(subject, VIEW_KEYS[kind]);
                json_object_set_new(subject, "same_as", json_integer((json_int_t)first));
            }
        }
    }
}

json_t *plot_encode(Plot *plot) {
    Codec codec = {.node = json_object()};
    code_plot(&codec, plot);
    share_equal_views(json_object_get(codec.node, "subjects"));
    return codec.node;
}

Plot *plot_decode(json_t *document, const char *source, GError **error) {
    const char *bad_key = NULL;
    Codec codec = {document, .bad_key = &bad_key};
    size_t count = 0;
    code_list(&codec, "subjects", &count, MOST_SUBJECTS);
    g_autoptr(Plot) plot = plot_new(count);
    code_plot(&codec, plot);
    if (bad_key) {
        fail(error, "%s is damaged: it has no valid \"%s\"", source, bad_key);
    }
    return bad_key ? NULL : g_steal_pointer(&plot);
}

bool plot_write(Plot *plot, const char *folder, size_t sweep_number, GError **error) {
    g_autoptr(json_t) document = plot_encode(plot);
    g_autofree char *path = plot_path(folder, sweep_number);
    g_autofree char *text = json_file_text(document, JSON_COMPACT);
    return own_file_write(path, FILE_PLOT, text, error);
}
