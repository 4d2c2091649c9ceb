/* `list`: the built-in implementations, their promises, and what runs here. */
#include "cli/commands.h"
#include "kernels/kernels.h"
#include "results/check.h"
#include "results/json.h"
#include "support/terminal.h"

static json_t *implementation_json(const Kernel *kernel, const hexhit_impl *impl) {
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    return json_pack("{ssssssssssss?ss?ss?sbsb}", "kernel", kernel->name, "impl", info.name,
                     "summary", info.summary, "kind", PROMISE_NAMES[info.grade], "promise",
                     info.promise, "promise_f64", hexhit_impl_promise_f64(impl), "layouts",
                     info.layouts, "isa", info.isa, "variant", info.is_variant, "runs_here",
                     info.runs_here);
}

static void print_implementation(const Kernel *kernel, const hexhit_impl *impl) {
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    print_tinted(info.runs_here ? TINT_NONE : TINT_FAINT, "%-7s%-14s", kernel->name, info.name);
    if (info.is_variant) {
        print_tinted(info.runs_here ? TINT_GOOD : TINT_FAINT, "%s",
                     info.runs_here ? "runs here" : "not for this CPU");
    } else {
        printf("%s%s%s\n%21spromise: %s", info.summary, info.layouts ? "; " : "",
               info.layouts ? info.layouts : "", "", info.promise);
        const char *for_doubles = hexhit_impl_promise_f64(impl);
        printf("\n%21sdoubles: %s", "", for_doubles ? for_doubles : "not taken");
    }
    putchar('\n');
}

int command_list(const Request *request, GError **error) {
    (void)error;
    g_autoptr(json_t) document = json_pack(
        "{sisos[]}", "format", RESULT_FORMAT, "machine",
        json_from_machine(machine_detect(hexhit_isa(), hexhit_version())), "implementations");
    for (const Kernel *const *kernel = KERNELS; *kernel; kernel++) {
        for (size_t i = 0; builtin_at(*kernel, i); i++) {
            if (request->json) {
                json_array_append_new(json_object_get(document, "implementations"),
                                      implementation_json(*kernel, builtin_at(*kernel, i)));
            } else {
                print_implementation(*kernel, builtin_at(*kernel, i));
            }
        }
    }
    if (request->json) {
        g_autofree char *text = json_file_text(document, JSON_INDENT(1));
        fputs(text, stdout);
    } else {
        printf("\n`simd` and `exact` use %s here. Depth is a wrong answer's distance from being "
               "right.\n",
               hexhit_isa());
        for (const Kernel *const *kernel = KERNELS; *kernel; kernel++) {
            puts((*kernel)->bound_terms);
        }
    }
    return EXIT_PASSED;
}
