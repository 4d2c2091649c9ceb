#include "cli/gate/margins.h"

#include "io/check_json.h"
#include "model/memory.h"
#include "oracle/oracle.h"

#include <stdlib.h>

typedef struct {
    scene scene;
    vector2 point;
} probe;

static layout roll_layout(dice *with) {
    layout made = {.flat = roll_one_in(with, 2)};
    made.coords = (coords_kind)roll_whole(with, COORDS_AXIAL, COORDS_DOUBLED);
    const double length = roll_scale(with, 2, 1000);
    if (roll_one_in(with, 4)) {
        made.size = length;
        return made;
    }
    /* The margins are tightest where the slanted edges are steep. */
    made.side = length * (roll_one_in(with, 4) ? 0.5 : roll_between(with, 0.01, 0.4));
    const vector2 tile = layout_turn(&made, (vector2){length * roll_between(with, 0.5, 2), length});
    made.width = tile.x;
    made.height = tile.y;
    return made;
}

static answer owner_with_origin(scene in, vector2 point, double origin_x) {
    in.layout.origin_x = origin_x;
    oracle *judge = oracle_create(&in, ORACLE_ALL_TIERS);
    const truth known = oracle_truth(judge, (input){{(float)point.x, (float)point.y}});
    oracle_free(judge);
    return known.want;
}

/* Each pair of indices shares a layout and a point, and has the edge on either side of it. */
static probe probe_at(uint64_t index) {
    dice with = dice_from(index / 2);
    probe made = {.scene = {.kernel = KERNEL_HEX, .layout = roll_layout(&with)}};
    const layout *in = &made.scene.layout;
    const hex_shape shape = layout_shape(in);
    const vector2 cell = layout_turn(in, (vector2){2 * shape.half_width, 2 * shape.pitch});
    const double cells = roll_scale(&with, 4, 0x1p16);
    made.point.x = (float)(cell.x * cells * roll_between(&with, -1, 1));
    made.point.y = (float)(cell.y * cells * roll_between(&with, -1, 1));

    /* Moving the origin by a whole period must change the owner. */
    double near = cell.x / 4;
    double far = near + cell.x;
    const answer first = owner_with_origin(made.scene, made.point, near);
    while (nextafter(near, far) < far) {
        const double middle = (near + far) / 2;
        *(answers_equal(owner_with_origin(made.scene, made.point, middle), first) ? &near : &far) =
            middle;
    }
    /* Some keep their distance, to exercise the bounds of the code that works in double. */
    const double distance =
        roll_one_in(&with, 4) ? cell.x * roll_scale(&with, 0x1p-50, 0x1p-28) : 0;
    made.scene.layout.origin_x = index % 2 ? far + distance : near - distance;
    return made;
}

static subject_list open_lineup(const scene *in) {
    subject_list all = {.count = 0};
    for (size_t i = 0; i < builtin_count(KERNEL_HEX); i++) {
        const hexhit_impl *impl = hexhit_impl_at(HEXHIT_HEX, i);
        if (hexhit_impl_describe(impl).grade != HEXHIT_SPECIMEN) {
            subjects_add(&all, builtin_open(impl, in, CALL_BATCH));
        }
    }
    subjects_add(&all, builtin_open(builtin_find(KERNEL_HEX, "exact"), in, CALL_SINGLE));
    return all;
}

static void run_probe(uint64_t index, check scratch[], check totals[]) {
    const probe one = probe_at(index);
    const domain at = domain_at(one.point);
    subject_list subjects = open_lineup(&one.scene);
    sweep_run(&(sweep){&one.scene, &at, subjects.of, subjects.count, .threads = 1}, scratch);
    for (size_t i = 0; i < subjects.count; i++) {
        tally *found = &scratch[i].tally;
        found->examples[0].index = found->breach.index = index;
        found->digest *= mix_bits(index) | 1;
#pragma omp critical(hexhit_margins)
        tally_merge(&totals[i].tally, found);
    }
    subjects_close(&subjects);
}

/* Each example has a layout of its own. */
static void place_example(json_t *one, const identity *who) {
    if (json_is_object(one)) {
        const probe source = probe_at(member_count(one, "index"));
        const input point = {{(float)source.point.x, (float)source.point.y}};
        json_object_set_new(one, "layout", scene_json(&source.scene));
        json_object_set_new(one, "replay",
                            json_of_new_text(replay_command(&source.scene, point, who->flags)));
    }
}

void check_margins(run *current, uint64_t probes) {
    /* Every implementation takes this layout, so it names them all. */
    const scene regular = {.kernel = KERNEL_HEX, .layout.size = 1};
    subject_list named = open_lineup(&regular);
    const size_t count = named.count;
    check *totals = allocate(count, sizeof *totals);
    const index_range range = shard_range(current->shard, probes);

#pragma omp parallel num_threads(current->threads) default(none) shared(totals)                    \
    firstprivate(range, count)
    {
        check *scratch = allocate(count, sizeof *scratch);
#pragma omp for schedule(dynamic, 64)
        for (uint64_t index = range.first; index < range.end; index++) {
            run_probe(index, scratch, totals);
        }
        free(scratch);
    }

    const domain at = domain_at((vector2){0, 0});
    for (size_t i = 0; i < count; i++) {
        totals[i].who = &named.of[i]->who;
        json_t *entry = check_json(&regular, &at, &totals[i]);
        recast_check(
            entry, json_pack("{ssso}", "kind", "margins", "points", json_of_count(probes)),
            json_sprintf(VERIFY_PROGRAM " --level %s",
                         member_text(json_object_get(current->document, "gate"), "level")));
        const json_t *examples = json_object_get(entry, "examples");
        for (size_t j = 0; j < json_array_size(examples); j++) {
            place_example(json_array_get(examples, j), totals[i].who);
        }
        place_example(json_object_get(entry, "breach"), totals[i].who);
        run_add_check(current, entry, range, count - i);
    }
    free(totals);
    subjects_close(&named);
}
