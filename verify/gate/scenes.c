#include "gate/scenes.h"

#include "model/gate_plan.h"
#include "results/command.h"
#include "subject/builtin.h"
#include "support/guard_pages.h"

/* It is recorded as a part of the calling contract, under the name of its call. */
static void add_check(Run *run, const Kernel *kernel, const SceneCheck *found, size_t sharing) {
    const SceneGate *gate = kernel->gate->scenes;
    const Problem problem = kernel->gate->contract_problem(&F32, 0);
    g_autoptr(Subject) subject = builtin_open(found->impl, &problem, CALL_BATCH);
    SubjectInfo info = subject->info;
    info.call = gate->call;
    info.promise = (Promise){.kind = PROMISE_EXACT, .text = gate->promise};
    info.skip_reason = run->shard.number > 1 ? "it is counted in the first shard" : NULL;
    const Tally tally = {.counts[COUNT_POINTS] = found->points, .digest = found->digest};
    Check check =
        check_new(&problem, &(Domain){.kind = DOMAIN_CONTRACT}, &info, &tally, (SubjectError){0});
    check.layout = "{}";
    /* An order can differ only from another's, so the replay names no implementation. */
    check.command = VERIFY_PROGRAM " contract";
    check.broken_contract = found->breach;
    check.status = found->breach ? STATUS_FAIL : check.status;
    run_add_check(run, check, (IndexRange){0, 0}, sharing);
}

GArray *scene_checks_new(const Kernel *kernel, const char *const names[]) {
    GArray *chosen = g_array_new(false, false, sizeof(SceneCheck));
    const hexhit_impl *impl;
    for (size_t i = 0; (impl = builtin_at(kernel, i)); i++) {
        const hexhit_impl_info info = hexhit_impl_describe(impl);
        if (info.grade == HEXHIT_EXACT && info.runs_here &&
            (!names || g_strv_contains(names, info.name))) {
            g_array_append_val(chosen, ((SceneCheck){.impl = impl}));
        }
    }
    return chosen;
}

static void check_kernel(Run *run, const Kernel *kernel, const char *const names[]) {
    g_autoptr(GArray) chosen = scene_checks_new(kernel, names);
    if (chosen->len > 0 && run->shard.number <= 1) {
        begin_catching_faults();
        kernel->gate->scenes->check(&g_array_index(chosen, SceneCheck, 0), chosen->len);
        end_catching_faults();
    }
    for (size_t i = 0; i < chosen->len; i++) {
        add_check(run, kernel, &g_array_index(chosen, SceneCheck, i), chosen->len - i);
    }
}

void check_scene_calls(Run *run, const char *const names[]) {
    for (const Kernel *const *kernel = run->kernels; *kernel; kernel++) {
        if ((*kernel)->gate->scenes) {
            check_kernel(run, *kernel, names);
        }
    }
}
