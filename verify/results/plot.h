/* Plot data: errors binned by sums and maxima, so that it is bounded in size, merges in any order,
 * and still shows one wrong point in billions. There is one file per sweep, plots/N.json, where N
 * is the checks' "sweep". It is private between hexhit-verify and hexhit-report.
 *
 *   views       "map", "fold" and "profile", each {width, height, extent: [x0, y0, x1, y1]}.
 *               Bin (i, j) is number j * width + i. Number width * height holds what has no place
 *               in the view, such as NaN. Positions past the extent are in the border's bins.
 *               A lattice's map has the scale "lattice", with bin_side^2 points in a bin, and no
 *               extent. Each kernel's plot.c says what the other views show.
 *   domain      {bins, points, ties} over the map. A lattice's points are left at 0.
 *   sizes       {bins, points} over the profile: where anything was measured. It is left out of a
 *               lattice, and release 0.1 did not record it.
 *   disagreements  [a][b]: at how many points two subjects answered differently. One that skipped
 *               a point counts as right there.
 *   subjects    in the order of the sweep's checks: {impl, digest, map, fold, profile, zooms}.
 *               Each view lists its non-empty bins in parallel arrays: {bins, wrong, false_hits,
 *               ties_other, depth, allowed}. The last two are maxima, as strings of three digits.
 *               An array of zeros is left out. A subject whose three views equal an earlier one's
 *               has "same_as", that one's position, in their place.
 *     zooms     "cells", "pixels" and "floats", where there is one, around the check's first
 *               example: {layout, domain, command, runs}. The runs are in index order, and each
 *               is [length, outcome, tie, got, want].
 *               Outcomes: 0 right, 1 another convention, 2 wrong, 3 skipped. */
#ifndef HEXHIT_RESULTS_PLOT_H
#define HEXHIT_RESULTS_PLOT_H

#include "model/tally.h"
#include "results/json.h"

typedef enum { VIEW_MAP, VIEW_FOLD, VIEW_PROFILE, VIEW_COUNT } ViewKind;

typedef struct {
    uint64_t width, height;
    Box extent;        /* in the view's own coordinates */
    const char *scale; /* of a map; else NULL */
    uint64_t bin_side; /* of a lattice's map, in points; else 0 */
    double unit;       /* of the scale, if it has one; else 0 */
} View;

typedef enum {
    FIELD_WRONG,
    FIELD_FALSE_HITS,
    FIELD_TIES_OTHER,
    FIELD_DEPTH, /* this one and the next are maxima: the bits of doubles, which sort alike */
    FIELD_ALLOWED,
    FIELD_COUNT,
    FIELD_POINTS = 0, /* the domain's own bins have these two instead */
    FIELD_TIES
} Field;

typedef struct {
    uint64_t number;
    uint64_t fields[FIELD_COUNT];
} Bin;

typedef struct {
    const char *name;
    uint64_t digest;
    bool failed, has_worst;
    Example worst;            /* its depth and index */
    GArray *bins[VIEW_COUNT]; /* those that are not empty, in order */
    json_t *zooms;            /* around the worst; they are only passed on */
} SubjectPlot;

typedef struct {
    View views[VIEW_COUNT];
    GArray *domain_bins, *size_bins;
    size_t subject_count;
    SubjectPlot *subjects;
    uint64_t *disagreements; /* subject by subject */
} Plot;

Plot *plot_new(size_t subject_count);
void plot_free(Plot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plot, plot_free)

/* Adds another shard's. Fails unless the two have the same views and subjects. */
bool plot_merge(Plot *plot, const Plot *other, GError **error);

/* ---- plot_json.c ---- */

json_t *plot_encode(Plot *plot);
Plot *plot_decode(json_t *document, const char *source, GError **error);
bool plot_write(Plot *plot, const char *folder, size_t sweep_number, GError **error);

#endif
