/* The classes of loads and stores: how many a cycle, their slots and their latencies. If the rate of any
   class is not the parent's, all classes of its kind get new units for the cache's pipes, so that they still
   compete. */
#include <math.h>

#include "probe/calibrate/bench.h"

enum { CLASS_COUNT = 4, ACCESS_COUNT = 8 };
static const double rate_tolerance = 0.15;

static const struct {
    const char *bank;
    int bytes;
    const char *move, *reg;
} classes[CLASS_COUNT] = {{"general", 8, "mov", "rax"},
                          {"vector", 16, "movups", "xmm0"},
                          {"vector", 32, "vmovups", "ymm0"},
                          {"vector", 64, "vmovups", "zmm0"}};

typedef struct finding {
    const lp_access_timing *inherited; /* NULL if the class cannot be timed */
    double cycles;                     /* for each access */
    int slots;
} finding;

static const char *access_text(const lp_bench *bench, int index, bool is_store, const char *address)
{
    return is_store ? lp_arena_printf(bench->arena, "%s [%s], %s\n", classes[index].move, address,
                                      classes[index].reg)
                    : lp_arena_printf(bench->arena, "%s %s, [%s]\n", classes[index].move, classes[index].reg,
                                      address);
}

static const char *accesses_text(const lp_bench *bench, int index, bool is_store, int pitch_bytes)
{
    lp_text text = lp_text_create(bench->arena);
    for (int i = 0; i < ACCESS_COUNT; i++)
        lp_text_append(&text, access_text(bench, index, is_store,
                                          lp_arena_printf(bench->arena, "rsi + %d", i * pitch_bytes)));
    return text.bytes;
}

/* Gives whether any class differs from the parent's. */
static bool time_classes(lp_bench *bench, bool is_store, finding found[CLASS_COUNT])
{
    bool differs = false;
    for (int i = 0; i < CLASS_COUNT; i++) {
        const char *snippet = accesses_text(bench, i, is_store, classes[i].bytes);
        const lp_instruction *instruction = lp_bench_decode(bench, snippet);
        lp_form form;
        bool runs =
            lp_bench_find_form(bench, instruction, &form) || lp_bench_is_new(bench, instruction->extension);
        double cycles = runs ? lp_bench_time(bench, snippet) : NAN;
        found[i] = (finding){.cycles = cycles / ACCESS_COUNT,
                             .slots = lp_bench_count_slots(bench, snippet, ACCESS_COUNT, cycles)};
        if (found[i].slots == 0)
            continue;
        /* Only a wide access that goes in pieces takes more than one. */
        double piece_count = i > 1 ? round(found[i].cycles / found[1].cycles) : 1;
        found[i].slots = (int)fmax(1, fmin(found[i].slots, piece_count));
        found[i].inherited = lp_machine_find_access(bench->parent, &instruction->accesses[0]);
        differs |= !(fabs(lp_bench_predict(bench, snippet) / cycles - 1) <= rate_tolerance) ||
                   found[i].slots != found[i].inherited->issue_slots;
    }
    return differs && found[0].inherited;
}

static int rate(const finding *found)
{
    return (int)fmin(8, fmax(1, round(1 / found->cycles)));
}

static lp_resource_set first_members(lp_resource_set set, int count)
{
    while (lp_set_size(set) > count)
        set &= ~((lp_resource_set)1 << (63 - __builtin_clzll(set)));
    return set;
}

static const char *pipes_text(const lp_bench *bench, lp_resource_set pipes, const finding *found)
{
    return lp_arena_printf(bench->arena, "%.0f*%s", fmax(1, round(found->cycles)),
                           lp_bench_spell(bench, first_members(pipes, rate(found))));
}

static lp_resource_set address_ports(const finding *found)
{
    return found->inherited && found->inherited->address_uops_count ? found->inherited->address_uops[0].ports
                                                                    : 0;
}

static void write_class(lp_bench *bench, lp_text *section, int index, const lp_text *figures)
{
    if (figures->length == 0)
        return;
    lp_text_printf(section, "- bank: %s\n  bytes: %d\n%s  source: loopperf calibrate\n", classes[index].bank,
                   classes[index].bytes, figures->bytes);
    bench->summary.changed_count++;
}

/* A class that the parent lacks must be given whole. */
static void add_latency(lp_text *figures, const char *key, double cycles, int inherited, bool is_needed)
{
    if (!isnan(cycles) && fabs(cycles - inherited) > 0.6)
        lp_text_printf(figures, "  %s: %.0f  # was %d\n", key, fmax(1, round(cycles)), inherited);
    else if (is_needed)
        lp_text_printf(figures, "  %s: %d\n", key, inherited);
}

/* An index register keeps a core that renames memory from doing so. Gives the ports of loads. */
static lp_resource_set find_loads(lp_bench *bench)
{
    finding found[CLASS_COUNT];
    bool differs = time_classes(bench, false, found) && address_ports(found);
    lp_resource_set ports =
        lp_bench_widen(bench, address_ports(found), differs ? rate(found) : 0, "AGU", true);
    lp_resource_set pipes = lp_bench_widen(bench, 0, differs ? rate(found) : 0, "LOAD", false);
    for (int i = 0; i < CLASS_COUNT; i++) {
        const lp_access_timing *inherited = found[i].inherited;
        if (!inherited || (!differs && inherited->max_bytes != classes[i].bytes))
            continue;
        lp_text figures = lp_text_create(bench->arena);
        if (differs && pipes)
            lp_text_printf(&figures, "  slots: %d\n  uops: %d*%s\n  busy: %s\n", found[i].slots,
                           found[i].slots, lp_bench_spell(bench, ports), pipes_text(bench, pipes, &found[i]));
        const char *chain = lp_arena_printf(bench->arena, "%s%s", access_text(bench, i, true, "rsi + rdi"),
                                            access_text(bench, i, false, "rsi + rdi"));
        bool is_new = inherited->max_bytes != classes[i].bytes;
        double latency = i == 0 ? lp_bench_time(bench, "mov rax, [rsi + rax]\nand eax, 0") - 1 : NAN;
        double forwarding = lp_bench_time(bench, chain);
        add_latency(&figures, "latency", latency, inherited->latency_cycles, is_new);
        add_latency(&figures, "forwarding_latency", forwarding < 3 ? NAN : forwarding,
                    inherited->forwarding_latency_cycles, is_new);
        write_class(bench, &bench->loads, i, &figures);
    }
    return ports;
}

/* Whether a vector store's data leaves by a port that the parent shares with arithmetic, but this core does
 * not. */
static bool has_own_data_port(lp_bench *bench)
{
    const char *snippet = "movups [rsi], xmm0\nvpor xmm1, xmm0, xmm5\nvpor xmm2, xmm0, xmm5\n"
                          "vpor xmm3, xmm0, xmm5\nvpor xmm4, xmm0, xmm5\n";
    return bench->has_avx && lp_bench_time(bench, snippet) < 0.9 * lp_bench_predict(bench, snippet);
}

static void find_commits(lp_bench *bench, const finding found[CLASS_COUNT])
{
    double apart = ACCESS_COUNT / lp_bench_time(bench, accesses_text(bench, 0, true, 64));
    int widest_bytes = 0, paired_bytes = 0;
    for (int i = 0; i < CLASS_COUNT; i++) {
        widest_bytes = found[i].inherited && found[i].cycles < 1.5 ? classes[i].bytes : widest_bytes;
        paired_bytes = found[i].inherited && rate(&found[i]) > round(apart) ? classes[i].bytes : paired_bytes;
    }
    if (isnan(apart) || widest_bytes == 0)
        return;
    lp_bench_set_parameter(bench, "commits_per_cycle", apart);
    lp_bench_set_parameter(bench, "paired_commit_bytes", paired_bytes);
    if (widest_bytes > bench->parent->pipeline.commit_bytes)
        lp_bench_set_parameter(bench, "commit_bytes", widest_bytes);
}

static void find_stores(lp_bench *bench, lp_resource_set load_ports)
{
    finding found[CLASS_COUNT];
    bool differs = time_classes(bench, true, found) && address_ports(found);
    find_commits(bench, found);
    if (!differs)
        return;
    lp_resource_set ports = address_ports(found);
    ports =
        (ports & load_ports) == ports ? load_ports : lp_bench_widen(bench, ports, rate(found), "AGU", true);
    lp_resource_set pipes = lp_bench_widen(bench, 0, rate(found), "STORE", false), data_ports = 0,
                    old_data_ports = 0;
    bool is_apart = has_own_data_port(bench);
    for (int i = 0; i < CLASS_COUNT && pipes; i++) {
        const lp_access_timing *inherited = found[i].inherited;
        if (!inherited)
            continue;
        lp_text figures = lp_text_create(bench->arena);
        lp_text_printf(&figures, "  slots: %d\n  address_uops: %d*%s\n  busy: %s\n", found[i].slots,
                       found[i].slots, lp_bench_spell(bench, ports), pipes_text(bench, pipes, &found[i]));
        if (inherited->data_uops_count > 0 && inherited->data_uops[0].ports != old_data_ports) {
            old_data_ports = inherited->data_uops[0].ports;
            data_ports =
                lp_bench_widen(bench, i > 0 && is_apart ? 0 : old_data_ports, rate(&found[i]), "DATA", true);
        }
        if (inherited->data_uops_count > 0 && data_ports)
            lp_text_printf(&figures, "  data_uops: %d*%s\n", found[i].slots,
                           lp_bench_spell(bench, data_ports));
        write_class(bench, &bench->stores, i, &figures);
    }
}

/* A move to or from memory is nothing but its access. */
static void add_widest_moves(lp_bench *bench)
{
    if (!lp_bench_is_new(bench, "avx512f"))
        return;
    lp_bench_set_parameter(bench, "vector_bytes", classes[CLASS_COUNT - 1].bytes);
    lp_text_append(
        &bench->timings,
        "- uops: none\n  latency: 0\n  forms:\n"
        "    m128,x m256,y m512,z x,m128 y,m256 z,m512: vmovdqa32 vmovdqa64 vmovdqu8 vmovdqu16 vmovdqu32"
        " vmovdqu64\n"
        "    m512,z z,m512: vmovapd vmovaps vmovupd vmovups\n"
        "    z,m32: vbroadcastss vpbroadcastd\n    z,m64: vbroadcastsd vpbroadcastq\n");
}

void lp_calibrate_accesses(lp_bench *bench)
{
    add_widest_moves(bench);
    lp_bench_start_step(bench);
    lp_resource_set load_ports = find_loads(bench);
    lp_bench_start_step(bench);
    find_stores(bench, load_ports);
}
