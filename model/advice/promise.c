/* A gain is found for long runs over data in L1. Where the sizes are unknown, a program may have neither, so
   the promise is the least of three cases:

       a[i] += b[i], 4 wide    long runs in L1 4.0x; runs of 64 2.3x; data in L3 1.8x    ->  1.8x

   Main memory would leave too little here, so a condition rules it out. */
#include "advice/promise.h"

#include <math.h>

#include "advice/advice.h"
#include "analysis/graph/kernel.h"
#include "analysis/memory/transfers.h"

/* A smaller gain is not worth a change, and the model's error may be all there is to it. */
static const double LEAST_PROMISE = 1.2;
/* A case that takes less than this from a gain is not told apart from it. */
static const double NOTABLE_LOSS = 1.07;
/* Every run fills and drains the pipeline. One that takes several iterations at once also passes the tests
   that choose its copy, and gathers its sums. */
static const double RUN_CYCLES = 10, ENTRY_CYCLES = 8;
/* So many steps of a reduction wait in the scheduler while the next run starts its own. In a perfect nest
   nothing stands between two runs, and the whole window serves. */
static const double OVERLAPPED_TRIPS = 8, NESTED_OVERLAPPED_TRIPS = 32;

typedef struct pace {
    int taken_at_once;
    double cycles; /* for a source iteration */
} pace;

/* Of an unknown count, half a group is taken to be left over. */
static double run_cycles(pace loop, double trips, bool is_exact, double single_cycles)
{
    if (loop.taken_at_once <= 1)
        return RUN_CYCLES + trips * loop.cycles;
    double rest = is_exact || trips < loop.taken_at_once ? fmod(trips, loop.taken_at_once)
                                                         : (loop.taken_at_once - 1) / 2.0;
    return RUN_CYCLES + ENTRY_CYCLES + rest * single_cycles + (trips - rest) * loop.cycles;
}

/* 0 if unknown. A loop that the costing never reaches, or that GCC split, may still have a constant count. */
static double most_trips_of(const lp_loop *loop)
{
    const lp_provenance *facts = &loop->input.provenance;
    return loop->expected.source_trips > 0 || facts->trip_count_source != LP_COUNT_KNOWN
               ? loop->expected.source_trips
               : facts->trip_count * lp_max(loop->source_iterations, 1);
}

static bool is_counted(const lp_loop *loop)
{
    return most_trips_of(loop) > 0 && !loop->expected.may_end_early;
}

static double gain_in_runs_of(const lp_loop *loop, lp_prospect prospect, double trips)
{
    int taken = lp_max(loop->source_iterations, 1);
    bool is_nested = loop->input.provenance.swap != LP_SWAP_UNKNOWN;
    pace before = {taken, prospect.cycles / taken};
    pace after = {lp_max(prospect.taken_at_once, taken), before.cycles / prospect.gain};
    if (is_counted(loop) && loop->expected.source_trips > 0 && prospect.has_its_ends) {
        before.taken_at_once = after.taken_at_once = 1;
    } else if (loop->chain_count > 0 && (loop->chains[0].is_reduction || is_nested) &&
               loop->what_if.no_dependencies < prospect.cycles) {
        double free_cycles = fmax(loop->what_if.no_dependencies / taken, after.cycles);
        double overlapped_trips = is_nested ? NESTED_OVERLAPPED_TRIPS : OVERLAPPED_TRIPS;
        before.cycles -= (before.cycles - free_cycles) * fmin(overlapped_trips * taken / trips, 1);
    }
    double single_cycles = before.cycles * fmin(lp_max(loop->input.provenance.vector_lanes, 1), taken);
    return run_cycles(before, trips, is_counted(loop), single_cycles) /
           run_cycles(after, trips, is_counted(loop), single_cycles);
}

/* Only a loop of unknown length can outgrow a cache by itself. */
static double gain_with_data_in(const lp_loop *loop, lp_prospect prospect, lp_tier tier)
{
    if (prospect.changes_transfers)
        return prospect.gain;
    const lp_expected *expected = &loop->expected;
    const double walked[LP_TIER_COUNT] = {0, expected->walked_l2_cycles, expected->walked_l3_cycles,
                                          expected->walked_dram_cycles};
    double whole_cycles = is_counted(loop) ? fmin(walked[tier], expected->large_cycles) : walked[tier];
    whole_cycles = fmax(whole_cycles, tier == LP_TIER_DRAM ? expected->large_cycles : 0);
    return lp_cycles_with_other_core(whole_cycles, expected->cycles, prospect.cycles) /
           lp_cycles_with_other_core(whole_cycles, expected->cycles, prospect.cycles / prospect.gain);
}

/* For the shortest runs that keep `wanted_gain`. Only a loop that may end early can fall short of a few. */
static double promise_length(lp_arena *arena, const lp_loop *loop, lp_prospect prospect, double wanted_gain,
                             const char **condition)
{
    enum { FEW_TRIPS = 8, LONGEST_TRIPS = 4096 };
    if (is_counted(loop))
        return gain_in_runs_of(loop, prospect, most_trips_of(loop));
    double most_trips = most_trips_of(loop) > 0 ? most_trips_of(loop) : LONGEST_TRIPS;
    if (loop->expected.most_trips > 0)
        most_trips = fmin(most_trips, loop->expected.most_trips);
    double trips = fmin(FEW_TRIPS, most_trips);
    while (2 * trips <= most_trips && gain_in_runs_of(loop, prospect, trips) < wanted_gain)
        trips *= 2;
    if (prospect.taken_at_once > 0 || trips > FEW_TRIPS || lp_ends_on_data(loop))
        *condition = lp_arena_printf(arena, "it runs at least %.0f iterations at a time", trips);
    return gain_in_runs_of(loop, prospect, trips);
}

/* Main memory is also ruled out where it would hide nearly all of a large gain, and the caches would not. */
static lp_tier farthest_tier(const lp_loop *loop, lp_prospect prospect, double wanted_gain)
{
    double far_gain = gain_with_data_in(loop, prospect, LP_TIER_DRAM);
    bool hides_gain = far_gain < cbrt(prospect.gain) &&
                      far_gain * LEAST_PROMISE < gain_with_data_in(loop, prospect, LP_TIER_L3);
    lp_tier tier = hides_gain ? LP_TIER_L3 : LP_TIER_DRAM;
    while (tier > LP_TIER_L1 && gain_with_data_in(loop, prospect, tier) < wanted_gain)
        tier--;
    return tier;
}

lp_promise lp_promise_of(lp_arena *arena, const lp_loop *loop, lp_prospect prospect)
{
    static const char *const places[LP_TIER_COUNT] = {"its data stays in L1", "its data stays in L2",
                                                      "its data stays in the caches"};
    double least_gain = fmin(LEAST_PROMISE, prospect.gain / NOTABLE_LOSS);
    lp_promise promise = {.tier = farthest_tier(loop, prospect, least_gain)};
    promise.place = places[promise.tier];
    promise.large_gain = fmax(loop->expected.large_cycles, loop->expected.walked_dram_cycles) > 0
                             ? gain_with_data_in(loop, prospect, LP_TIER_DRAM)
                             : NAN;
    double gain = gain_with_data_in(loop, prospect, promise.tier);
    /* Longer runs are asked for until half of the gain is there, as a factor. */
    double wanted_gain = fmax(least_gain, fmin(sqrt(prospect.gain), gain / NOTABLE_LOSS));
    gain = fmin(gain, promise_length(arena, loop, prospect, wanted_gain, &promise.length));
    promise.gain = gain < least_gain ? 0 : gain * NOTABLE_LOSS > prospect.gain ? prospect.gain : gain;
    return promise;
}
