/* Each level takes a time for its lines, the TLB for its misses, and the core for its work. They run side by
   side.

   `a[i] = 1.5 * b[i]` from Zen 3's L3, a line of each in an iteration: two lines at 2.5 cycles and a
   write-back at 0.4 make 5.4, and the core takes 2. Together they take 5.5. Only a chase adds its misses to
   the core's time. */
#include "analysis/memory/transfers.h"

#include <math.h>

enum { KILOBYTE = 1024, PAGE_TABLE_ENTRY_BYTES = 8 };
/* The data that streams past leaves page tables about this much of a cache. */
static const double table_share_of_cache = 0.25;

static double share(double percent)
{
    return percent / 100;
}

/* The queues between stages are short, so each stalls the others now and then, most when they are equally
   slow. Timed loops follow this norm: two equal stages take a quarter longer than either. */
static double side_by_side(double first, double second, double third)
{
    return cbrt(first * first * first + second * second * second + third * third * third);
}

static double stream_cycles(const lp_memory *memory, lp_tier tier, const lp_tier_figures *figures,
                            const lp_tier_traffic *found)
{
    double lines = found->streamed_lines;
    if (tier != LP_TIER_DRAM)
        return lines * figures->line_cycles;
    lines += found->allocated_lines * (share(memory->allocation_percent) - 1);
    /* The prefetcher runs only so far ahead in each stream, which is too little to fill the way to memory. */
    if (found->stream_count > 0)
        lines *= 1 + share(memory->lone_stream_percent) / fmax(found->stream_count, 1);
    return lines * figures->line_cycles;
}

/* Of the lines written back to a level, those that go no further. */
static double resting_lines(const lp_traffic *traffic, lp_tier tier)
{
    double passing = 0;
    for (int below = (int)tier + 1; below < LP_TIER_COUNT; below++)
        passing = fmax(passing, traffic->tiers[below].written_back_lines);
    return fmax(traffic->tiers[tier].written_back_lines - passing, 0);
}

/* A step of a whole number of lines that shares factors with the count of banks leaves some of them out. */
static double banks_reached(const lp_machine *machine, double step_bytes)
{
    double banks = machine->memory.bank_count, lines = fabs(step_bytes) / machine->pipeline.cache_line_bytes;
    for (; banks >= 2 && lines > 0 && fmod(lines, 2) == 0; lines /= 2)
        banks /= 2;
    return banks;
}

/* The oldest miss holds up retirement, so only those that fit in the reorder buffer behind it can join it. */
static double misses_in_window(const lp_machine *machine, lp_core_work core, double misses)
{
    double iterations = machine->pipeline.reorder_buffer_entries / fmax(core.issue_slots, 1);
    return fmin(machine->memory.misses_in_flight, 1 + iterations * misses);
}

static double independent_cycles(const lp_machine *machine, lp_core_work core, const lp_tier_figures *figures,
                                 const lp_tier_traffic *found)
{
    const lp_memory *memory = &machine->memory;
    double in_window = misses_in_window(machine, core, found->strided_lines + found->scattered_lines);
    double scattered = fmax(figures->line_cycles, figures->latency_cycles / in_window);
    double strided = fabs(found->step_bytes) <= memory->prefetched_step_bytes
                         ? fmax(figures->line_cycles, figures->latency_cycles / memory->misses_in_flight)
                         : scattered;
    if (found->strided_lines > 0)
        strided = fmax(strided, figures->bank_cycles / banks_reached(machine, found->step_bytes));
    return found->scattered_lines * scattered + found->strided_lines * strided;
}

/* By how much a walk is slower than one that finds its tables in L2. */
static double walk_stretch(const lp_machine *machine, double span_bytes)
{
    const lp_memory *memory = &machine->memory;
    double table_bytes = span_bytes / (memory->page_kilobytes * KILOBYTE) * PAGE_TABLE_ENTRY_BYTES;
    double extra_cycles = 0;
    lp_tier_figures above = lp_machine_tier(machine, LP_TIER_L2);
    for (lp_tier tier = LP_TIER_L3; tier < LP_TIER_COUNT; tier++) {
        lp_tier_figures figures = lp_machine_tier(machine, tier);
        double kept_bytes = table_share_of_cache * above.reach_bytes;
        if (figures.size_bytes == 0 || table_bytes <= kept_bytes)
            continue;
        extra_cycles += (1 - kept_bytes / table_bytes) * (figures.latency_cycles - above.latency_cycles);
        above = figures;
    }
    return 1 + fmax(extra_cycles, 0) / fmax(memory->page_walk_latency_cycles, 1);
}

typedef struct translation {
    double independent_cycles, chased_cycles;
} translation;

/* The TLB's misses are shared out among the accesses that jump about, by the lines that each fetches. */
static translation time_translation(const lp_machine *machine, const lp_traffic *traffic, lp_core_work core)
{
    const lp_memory *memory = &machine->memory;
    double chased = 0, jumping = 0;
    for (lp_tier tier = LP_TIER_L2; tier < LP_TIER_COUNT; tier++) {
        const lp_tier_traffic *found = &traffic->tiers[tier];
        chased += found->chased_lines;
        jumping += found->chased_lines + found->scattered_lines + found->strided_lines;
    }
    double chased_share = jumping > 0 ? chased / jumping : 0;
    double hits = fmax(traffic->tlb_misses - traffic->page_walks, 0);
    double walks =
        traffic->page_walks > 0 ? traffic->page_walks * walk_stretch(machine, traffic->span_bytes) : 0;
    double walk_cycles = fmax(memory->page_walk_interval_cycles,
                              jumping > 0 ? memory->page_walk_latency_cycles /
                                                misses_in_window(machine, core, traffic->page_walks)
                                          : 0);
    return (translation){
        (1 - chased_share) * (hits * memory->l2_tlb_interval_cycles + walks * walk_cycles),
        chased_share * (hits * memory->l2_tlb_latency_cycles + walks * memory->page_walk_latency_cycles)};
}

static lp_transfer_limit slowest_part(const lp_transfer_time *time)
{
    lp_transfer_limit slowest = LP_TRANSFER_LIMIT_L2;
    for (lp_transfer_limit part = slowest; part < LP_TRANSFER_LIMIT_COUNT; part++)
        if (time->part_cycles[part] > time->part_cycles[slowest])
            slowest = part;
    return slowest;
}

lp_transfer_time lp_time_transfers(const lp_machine *machine, const lp_traffic *traffic, lp_core_work core)
{
    const lp_memory *memory = &machine->memory;
    lp_transfer_time time = {core.cycles, LP_TRANSFER_LIMIT_CORE, {[LP_TRANSFER_LIMIT_CORE] = core.cycles}};
    double hit_cycles = lp_machine_tier(machine, LP_TIER_L1).latency_cycles;
    double slowest_cycles = 0, summed_cycles = 0, chased_cycles = 0;
    for (lp_tier tier = LP_TIER_L2; tier < LP_TIER_COUNT; tier++) {
        lp_tier_figures figures = lp_machine_tier(machine, tier);
        const lp_tier_traffic *found = &traffic->tiers[tier];
        double moving = stream_cycles(memory, tier, &figures, found) +
                        independent_cycles(machine, core, &figures, found) +
                        resting_lines(traffic, tier) * figures.write_back_cycles;
        double waiting = found->chased_lines * fmax(figures.latency_cycles - hit_cycles, 0);
        time.part_cycles[tier] = fmax(moving, waiting);
        slowest_cycles = fmax(slowest_cycles, moving);
        summed_cycles += moving;
        chased_cycles += waiting;
    }
    translation tlb = time_translation(machine, traffic, core);
    time.part_cycles[LP_TRANSFER_LIMIT_TLB] = fmax(tlb.independent_cycles, tlb.chased_cycles);
    chased_cycles += tlb.chased_cycles;

    double transfer_cycles =
        summed_cycles - share(memory->level_overlap_percent) * (summed_cycles - slowest_cycles);
    /* An L1 that cannot serve the core while it takes in a line holds up as many accesses as meet one. */
    transfer_cycles +=
        (1 - share(memory->access_overlap_percent)) * fmin(core.access_cycles, transfer_cycles);
    if (transfer_cycles > 0 || tlb.independent_cycles > 0)
        time.cycles = fmax(core.cycles, side_by_side(core.cycles, transfer_cycles, tlb.independent_cycles));
    double chain_cycles = core.chain_cycles > 0 ? core.chain_cycles : core.cycles;
    time.cycles = fmax(time.cycles, chased_cycles > 0 ? chain_cycles + chased_cycles : 0);
    if (fmax(fmax(transfer_cycles, tlb.independent_cycles), chased_cycles) > core.cycles)
        time.limit = slowest_part(&time);
    return time;
}

double lp_cycles_with_other_core(double cycles, double core_cycles, double other_cycles)
{
    return side_by_side(other_cycles, fmax(side_by_side(cycles, -core_cycles, 0), 0), 0);
}
