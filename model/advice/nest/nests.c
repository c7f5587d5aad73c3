/* Advice that needs the loop's surroundings: its sizes, the loops around and beside it, and its callees. It
   is given while the costing of the function is at hand, so that an experiment only repeats the part that it
   changes. */
#include <math.h>
#include <stdlib.h>

#include "advice/advice.h"
#include "advice/nest/trial.h"
#include "advice/promise.h"
#include "analysis/nest/figures.h"
#include "analysis/nest/results.h"
#include "record/fields.h"

/* The memory model is less exact than the core's. */
static const double LEAST_GAIN = 1.3;

typedef struct advisor {
    lp_arena *arena;
    lp_sources sources;
} advisor;

static int by_gain(const void *left, const void *right)
{
    const lp_advice *first = left, *second = right;
    if (first->promised_gain != second->promised_gain)
        return first->promised_gain < second->promised_gain ? 1 : -1;
    return first->gain != second->gain ? (first->gain < second->gain ? 1 : -1)
                                       : (int)first->kind - (int)second->kind;
}

static void keep(advisor *self, lp_loop *loop, const lp_advice *advice)
{
    lp_advice *all = LP_NEW(self->arena, lp_advice, loop->advice_count + 1);
    for (size_t i = 0; i < loop->advice_count; i++)
        all[i] = loop->advice[i];
    lp_fields_copy(self->arena, &lp_advice_fields, advice, &all[loop->advice_count]);
    qsort(all, loop->advice_count + 1, sizeof *all, by_gain);
    loop->advice = all;
    loop->advice_count += loop->advice_count < LP_ADVICE_LIMIT;
}

static bool try_remedy(advisor *self, const lp_function_cost *cost, lp_loop *loop, lp_advice_kind kind,
                       lp_nest_remedy *remedy)
{
    lp_arena scratch = lp_arena_like(self->arena);
    lp_nest_trial trial = {&scratch,
                           &self->sources,
                           loop,
                           cost->expansion,
                           &cost->expansion->scopes[loop->input.region],
                           .advice = {.kind = kind, .instruction = -1}};
    lp_advice *advice = &trial.advice;
    advice->promised_gain = advice->gain = remedy(&trial);
    bool pays = advice->gain >= LEAST_GAIN && isfinite(advice->gain);
    if (pays) {
        advice->needs_large_data = cost->expansion->options.is_large;
        advice->cycles =
            (advice->needs_large_data ? loop->expected.large_cycles : loop->expected.cycles) / advice->gain;
        keep(self, loop, advice);
    }
    lp_arena_release(&scratch);
    return pays;
}

/* A swap is the least work, and leaves the others nothing to gain. Of the many loops that only `all` selects,
   few ever see large data, so without sizes those get nothing else. */
static void advise_on_memory(advisor *self, const lp_tree_costs *costs, lp_loop *loop)
{
    bool is_large = loop->expected.large_cycles > 0;
    const lp_function_cost *cost = is_large ? &costs->large : &costs->usual;
    const lp_expected *expected = &cost->regions[loop->input.region].expected;
    if (!(expected->memory_cycles > 0) || try_remedy(self, cost, loop, LP_ADVICE_SWAP, lp_try_swapping) ||
        (is_large && loop->input.identity.is_only_among_all) ||
        (expected->cycles - expected->memory_cycles) * LEAST_GAIN > expected->cycles)
        return;
    try_remedy(self, cost, loop, LP_ADVICE_TILE, lp_try_tiling);
    try_remedy(self, cost, loop, LP_ADVICE_PAD, lp_try_padding);
    try_remedy(self, cost, loop, LP_ADVICE_PACK, lp_try_packing);
    try_remedy(self, cost, loop, LP_ADVICE_FUSE, lp_try_fusing);
}

/* Of the many loops that only `all` selects, few keep data of unknown size in L1. Wider vectors that wait for
   memory were timed at 0.8x, so those are no bet for such a loop at all. */
static lp_tier nearest_tier(const lp_loop *loop, const lp_advice *advice)
{
    if (!loop->input.identity.is_only_among_all)
        return LP_TIER_L1;
    return advice->kind == LP_ADVICE_WIDER_VECTORS ? LP_TIER_DRAM : LP_TIER_L2;
}

static void make_promises(advisor *self, lp_loop *loop)
{
    size_t kept = 0;
    for (lp_advice *advice = loop->advice; advice < loop->advice + loop->advice_count; advice++) {
        lp_promise promise = lp_promise_of(
            self->arena, loop,
            (lp_prospect){advice->gain, loop->expected.cycles, .taken_at_once = advice->taken_at_once});
        advice->promised_gain = promise.gain;
        advice->large_gain = isnan(promise.large_gain) ? 0 : promise.large_gain;
        advice->change = lp_say_provided(self->arena, advice->change, promise.length);
        advice->change = lp_say_provided(self->arena, advice->change, promise.place);
        if (promise.gain > 0 && promise.tier >= nearest_tier(loop, advice))
            loop->advice[kept++] = *advice;
    }
    loop->advice_count = kept;
    if (kept > 1)
        qsort(loop->advice, kept, sizeof *loop->advice, by_gain);
}

static void advise(void *context, const lp_tree_costs *costs, lp_loop *loop)
{
    advisor *self = context;
    if (loop->input.provenance.role != LP_ROLE_MAIN || loop->unknown_instructions > 0)
        return;
    bool is_whole = !loop->expected.lower_bound && costs->usual.regions[loop->input.region].is_reached;
    for (size_t i = 0; i < loop->advice_count; i++)
        lp_advice_offer_edit(self->arena, &self->sources, loop, &loop->advice[i]);
    if (is_whole) {
        try_remedy(self, &costs->usual, loop, LP_ADVICE_BRANCH_FREE, lp_try_selecting);
        try_remedy(self, &costs->usual, loop, LP_ADVICE_INLINE, lp_try_inlining);
        try_remedy(self, &costs->usual, loop, LP_ADVICE_MICROCODE, lp_try_plain_moves);
        try_remedy(self, &costs->usual, loop, LP_ADVICE_VECTOR_MATHS, lp_try_vector_maths);
    }
    make_promises(self, loop);
    if (is_whole && costs->usual.expansion->scopes[loop->input.region].depth <= LP_SWEEP_DEPTH_LIMIT)
        advise_on_memory(self, costs, loop);
}

void lp_record_cost_and_advise(lp_arena *arena, lp_record *record, const lp_machine *machine,
                               lp_costing *costing)
{
    lp_arena scratch = lp_arena_like(arena);
    advisor self = {arena, .sources = {.arena = &scratch}};
    lp_record_cost_visiting(arena, record, machine, costing, advise, &self);
    lp_arena_release(&scratch);
}
