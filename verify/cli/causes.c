#include "cli/causes.h"

#include "cli/causes_flags.h"
#include "io/describe.h"

static json_t *cause_json(const scene *in, const identity *who, const cause *named) {
    const example *one = &named->shown;
    return json_pack("{sssssss{sosososo}}", "id", named->id, "message", named->message, "fix",
                     named->fix, "example", "input", input_json(in->kernel, one->sent), "got",
                     answer_json(in->kernel, one->got), "want",
                     answer_json(in->kernel, layout_due(&in->layout, one->want)), "replay",
                     json_of_new_text(replay_command(in, one->sent, who->flags)));
}

static bool wants_cause(const run *current, const check *result) {
    if (check_status(result) == STATUS_SPECIMEN) {
        return result->tally.example_count > 0 && option_value(current->given, OPT_IMPL) &&
               !json_object_get(current->document, "gate");
    }
    return check_status(result) == STATUS_FAIL && !result->who->built_in;
}

void add_causes(const run *current, json_t *entry, const sweep *job, size_t which,
                const check *result) {
    if (!wants_cause(current, result)) {
        return;
    }
    diagnosis made = diagnose(job->scene, job->domain, job->subjects[which], &result->tally);
    const terms failed = {*job->scene, *job->domain, result->who->promise};
    for (size_t i = 0; i < made.count; i++) {
        json_t *named = cause_json(job->scene, result->who, &made.causes[i]);
        if (made.is_convention) {
            json_object_update_new(
                named, passing_flags_json(current->given, result->who, &failed, &made.passes));
        }
        json_array_append_new(json_object_get(entry, "causes"), named);
    }
    diagnosis_free(&made);
}
