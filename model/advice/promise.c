/* A gain is found for long runs over data in L1. Where the sizes are unknown, a program may have neither, so
   the promise is the least of three cases:

       a[i] += b[i], 4 wide    long runs in L1 4.0x; runs of 64 2.3x; data in L3 1.8x    ->  1.8x

   A case that leaves too little, as main memory would here, is ruled out by a condition for the user to
   check.
 */
#include "advice/promise.h"

#include <math.h>

#include "analysis/graph/kernel.h"
#include "analysis/memory/transfers.h"

/* A smaller gain is not worth a change, and the model's error may be all there is to it. */
static const double LEAST_PROMISE = 1.2;
/* A case that takes less than this from a gain is not told apart from it. */
static const double NOTABLE_LOSS = 1.07;
/* Every run fills and drains the pipeline. One that takes several iterations at once also passes the tests
   that choose its copy, and gathers its sums. */
static const double RUN_CYCLES = 10, ENTRY_CYCLES = 8;
/* So many steps of a reduction wait in the scheduler while the next run starts its own. */
static const double OVERLAPPED_TRIPS = 8;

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

static bool is_counted(const lp_loop *loop)
{
    return loop->expected.source_trips > 0 && !loop->expected.may_end_early;
}

static double gain_in_runs_of(const lp_loop *loop, lp_prospect prospect, double trips)
{
    int taken = lp_max(loop->source_iterations, 1);
    pace before = {taken, prospect.cycles / taken};
    pace after = {lp_max(prospect.taken_at_once, taken), before.cycles / prospect.gain};
    if (is_counted(loop) && prospect.has_its_ends) {
        before.taken_at_once = after.taken_at_once = 1;
    } else if (loop->chain_count > 0 && loop->chains[0].is_reduction &&
               loop->what_if.no_dependencies < prospect.cycles) {
        double free_cycles = fmax(loop->what_if.no_dependencies / taken, after.cycles);
        before.cycles -= (before.cycles - free_cycles) * fmin(OVERLAPPED_TRIPS * taken / trips, 1);
    }
    double single_cycles = before.cycles * fmin(lp_max(loop->input.provenance.vector_lanes, 1), taken);
    return run_cycles(before, trips, is_counted(loop), single_cycles) /
           run_cycles(after, trips, is_counted(loop), single_cycles);
}

/* The change leaves the transfers as the nest's costing found them. */
static double gain_with_data_in(const lp_loop *loop, lp_prospect prospect, lp_tier tier)
{
    const lp_expected *expected = &loop->expected;
    const double by_tier[LP_TIER_COUNT] = {0, expected->l2_cycles, expected->l3_cycles,
                                           expected->large_cycles};
    double whole_cycles = fmin(by_tier[tier], expected->large_cycles);
    return lp_cycles_with_other_core(whole_cycles, expected->cycles, prospect.cycles) /
           lp_cycles_with_other_core(whole_cycles, expected->cycles, prospect.cycles / prospect.gain);
}

/* For the shortest runs that keep `wanted_gain`. Any loop is taken to have a few iterations. */
static double promise_length(lp_arena *arena, const lp_loop *loop, lp_prospect prospect, double wanted_gain,
                             const char **condition)
{
    enum { FEW_TRIPS = 8, LONGEST_TRIPS = 4096 };
    if (is_counted(loop))
        return gain_in_runs_of(loop, prospect, loop->expected.source_trips);
    double most_trips = loop->expected.source_trips > 0 ? loop->expected.source_trips : LONGEST_TRIPS;
    double trips = fmin(FEW_TRIPS, most_trips);
    while (2 * trips <= most_trips && gain_in_runs_of(loop, prospect, trips) < wanted_gain)
        trips *= 2;
    if (prospect.taken_at_once > 0 || trips > FEW_TRIPS)
        *condition = lp_arena_printf(arena, "it runs at least %.0f iterations at a time", trips);
    return gain_in_runs_of(loop, prospect, trips);
}

static lp_tier farthest_tier(const lp_loop *loop, lp_prospect prospect, double wanted_gain)
{
    lp_tier tier = LP_TIER_DRAM;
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
    promise.large_gain =
        loop->expected.large_cycles > 0 ? gain_with_data_in(loop, prospect, LP_TIER_DRAM) : NAN;
    double gain = gain_with_data_in(loop, prospect, promise.tier);
    /* Longer runs are asked for until half of the gain is there, as a factor. */
    double wanted_gain = fmax(least_gain, fmin(sqrt(prospect.gain), gain / NOTABLE_LOSS));
    gain = fmin(gain, promise_length(arena, loop, prospect, wanted_gain, &promise.length));
    promise.gain = gain < least_gain ? 0 : gain * NOTABLE_LOSS > prospect.gain ? prospect.gain : gain;
    return promise;
}
