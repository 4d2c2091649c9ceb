/* The cpuinfo library does not serve: it rewrites the CPU's name, under which results are saved,
 * and it cannot tell an emulator. */
#include "support/machine.h"

#include "build_info.h"
#include "support/text.h"

#include <sys/utsname.h>
#include <unistd.h>

/* "" if it cannot be read. */
static char *read_line(const char *path) {
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : g_strdup("");
}

/* NULL if /proc/cpuinfo has no such field. */
static const char *listed_field(const char *key) {
    g_autofree char *text = read_line("/proc/cpuinfo");
    const char *line = strstr(text, key);
    const char *value = line ? strchr(line, ':') : NULL;
    value = value ? value + strspn(value, ": \t") : NULL;
    return value ? intern_printf("%.*s", (int)strcspn(value, "\n"), value) : NULL;
}

/* The processor is asked directly: under an emulator, /proc/cpuinfo still shows the host. */
#if defined(__x86_64__)

#include <cpuid.h>

static void ask_cpu(unsigned leaf, unsigned words[4]) {
    unsigned found[4];
    __cpuid(leaf, found[0], found[1], found[2], found[3]);
    memcpy(words, found, sizeof found);
}

static Machine detect_cpu(void) {
    unsigned words[13] = {0};
    for (size_t part = 0; part < 3; part++) {
        ask_cpu(0x80000002 + (unsigned)part, words + 4 * part);
    }
    Machine machine = {.cpu = intern(g_strstrip((char *)words))};
#define FEATURE(name) __builtin_cpu_supports(name) ? " " name : ""
    machine.features = intern_printf("sse2%s%s%s%s%s%s%s%s", FEATURE("sse4.2"), FEATURE("avx"),
                                     FEATURE("avx2"), FEATURE("fma"), FEATURE("avx512f"),
                                     FEATURE("avx512dq"), FEATURE("avx512bw"), FEATURE("avx512vl"));
    ask_cpu(1, words);
    machine.family = (words[0] >> 8 & 15) + (words[0] >> 20 & 255);
    machine.model = (words[0] >> 4 & 15) | (words[0] >> 12 & 240);
    ask_cpu(0x40000000, words);
    const char *host = listed_field("model name");
    machine.emulated =
        memcmp(words + 1, "TCGTCGTCGTCG", 12) == 0 || !host || !strstr(host, machine.cpu);
    return machine;
}

#elif defined(__aarch64__)

#include <sys/auxv.h>

static Machine detect_cpu(void) {
    uint64_t id = 0;
    if (getauxval(AT_HWCAP) & HWCAP_CPUID) {
        __asm__("mrs %0, midr_el1" : "=r"(id));
    }
    Machine machine = {.family = id >> 24 & 255, .model = id >> 4 & 4095};
    machine.cpu = intern_printf("AArch64 %02x-%03x", (int)machine.family, (int)machine.model);
    machine.features = intern(getauxval(AT_HWCAP) & HWCAP_SVE ? "neon sve" : "neon");
    /* QEMU's default CPU has implementer 0, and another architecture's kernel lists none. */
    const char *implementer = listed_field("CPU implementer");
    machine.emulated = !implementer || g_str_equal(implementer, "0x00");
    return machine;
}

#else

static Machine detect_cpu(void) {
    const char *name = listed_field("model name");
    return (Machine){.cpu = intern(name ? name : "unknown"), .features = intern("")};
}

#endif

static char *cache_field(int index, const char *name) {
    g_autofree char *path =
        g_strdup_printf("/sys/devices/system/cpu/cpu0/cache/index%d/%s", index, name);
    return read_line(path);
}

Machine machine_detect(const char *isa, const char *version) {
    Machine machine = detect_cpu();
    for (int index = 0; index < 2 * CACHE_LEVELS; index++) {
        g_autofree char *type = cache_field(index, "type");
        g_autofree char *level = cache_field(index, "level");
        g_autofree char *kibibytes = cache_field(index, "size");
        if (*level >= '1' && *level < '1' + CACHE_LEVELS && !g_str_equal(type, "Instruction")) {
            machine.caches[*level - '1'] = 1024 * g_ascii_strtoull(kibibytes, NULL, 10);
        }
    }
    struct utsname system = {0};
    uname(&system);
    machine.architecture = intern(system.machine);
    machine.isa = intern(isa);
    machine.cores = (uint64_t)sysconf(_SC_NPROCESSORS_ONLN);
    machine.emulated |= g_strcmp0(g_getenv("HEXHIT_EMULATED"), "1") == 0;
    machine.compiler = intern(BUILD_COMPILER);
    machine.flags = intern(BUILD_FLAGS);
    machine.commit = intern(BUILD_COMMIT);
    machine.version = intern(version);
    return machine;
}

void flush_subnormals(bool is_on) {
#if defined(__x86_64__)
    const unsigned ftz_and_daz = 0x8040;
    __builtin_ia32_ldmxcsr((__builtin_ia32_stmxcsr() & ~ftz_and_daz) | (is_on ? ftz_and_daz : 0));
#elif defined(__aarch64__)
    const uint64_t fz = UINT64_C(1) << 24;
    uint64_t control = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0" : : "r"((control & ~fz) | (is_on ? fz : 0)) : "memory");
#else
    (void)is_on;
#endif
}
