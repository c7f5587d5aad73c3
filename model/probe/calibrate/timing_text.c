#include "probe/calibrate/timing_text.h"

#include <math.h>

static const char *operand_name(lp_arena *arena, int operand)
{
    static const char *const names[] = {"flags",           "mask",           "implicit",
                                        "second_implicit", "address_update", "any"};
    return operand < LP_OPERAND_FLAGS ? lp_arena_printf(arena, "%d", operand)
                                      : names[operand - LP_OPERAND_FLAGS];
}

void lp_write_latency(lp_bench *bench, const lp_timing *inherited, lp_chain_times times)
{
    lp_text_printf(&bench->timings, "  latency: %d\n", times.cycles);
    const char *key = "  latencies:\n";
    for (size_t i = 0; i < inherited->latency_count && times.cycles == inherited->latency_cycles; i++) {
        const lp_latency *exception = &inherited->latencies[i];
        if (exception->after_domain)
            continue;
        lp_text_printf(&bench->timings, "%s  - {from: %s, to: %s, cycles: %d}\n", key,
                       operand_name(bench->arena, exception->from), operand_name(bench->arena, exception->to),
                       exception->cycles);
        key = "";
    }
    if (times.other_cycles)
        lp_text_printf(&bench->timings, "%s  - {from: %s, cycles: %d}\n", key,
                       operand_name(bench->arena, times.other_operand), times.other_cycles);
}

/* Each port's set takes µops until the slots are used up; what is left over keeps it busy. */
void lp_write_usage(lp_bench *bench, const lp_port_usage *usage)
{
    lp_text uops = lp_text_create(bench->arena), busy = lp_text_create(bench->arena);
    double slots_left = usage->slots;
    for (size_t i = usage->count; i-- > 0;) {
        const lp_busy *use = &usage->uses[i];
        const char *set = lp_bench_spell(bench, use->resources);
        double count = bench->resources[__builtin_ctzll(use->resources)].is_port
                           ? fmin(slots_left, floor(use->cycles))
                           : 0;
        slots_left -= count;
        if (count > 0)
            lp_text_printf(&uops, "%s%s%s", uops.length ? " + " : "",
                           count > 1 ? lp_arena_printf(bench->arena, "%.0f*", count) : "", set);
        if (use->cycles > count)
            lp_text_printf(&busy, "%s%.4g*%s", busy.length ? " + " : "", use->cycles - count, set);
    }
    lp_text_printf(&bench->timings, "- uops: %s\n", uops.length ? uops.bytes : "none");
    if (busy.length > 0)
        lp_text_printf(&bench->timings, "  busy: %s\n", busy.bytes);
    if (slots_left > 0)
        lp_text_printf(&bench->timings, "  slots: %d\n", usage->slots);
}
