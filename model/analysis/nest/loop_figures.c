/* An innermost loop's figures where it stands. */
#include <math.h>

#include "analysis/nest/expansion.h"
#include "analysis/nest/figures.h"
#include "record/fields.h"

/* Starting and ending count once they change the figure by this share. Below it, a loop is a long one, and
   its figure does not move with every instruction around it. */
static const double SHORT_LOOP_SHARE = 0.1;
/* Advice that gains less where the loop stands is dropped. */
static const double LEAST_GAIN = 1.15;

/* A remainder in straight code is in no region, but the count before it was rounded down still holds it. */
static double whole_trips(const lp_tree_costs *costs, int index)
{
    const lp_region *region = &costs->tree->regions[index];
    lp_expansion *expansion = costs->usual.expansion;
    if (region->typical_trips_source == LP_COUNT_KNOWN)
        return region->typical_trips * fmax(region->outer_iterations, 1);
    if (region->trips == LP_NONE || expansion->scopes[index].stated_trips > 0 ||
        expansion->scopes[index].trips_vary)
        return 0;
    return floor(lp_evaluate_smoothly(expansion, expansion->frames[0], region->trips) *
                 lp_region_factor(costs->machine, region));
}

lp_source_cost lp_source_cost_of(const lp_tree_costs *costs, int index)
{
    const lp_tree *tree = costs->tree;
    const lp_indices *neighbours =
        &lp_scope_facts(&costs->usual.expansion->scopes[tree->regions[index].parent])->inner;
    lp_source_cost total = {0};
    double main_entries = 0;
    int main_region = index;
    for (const int *copy = neighbours->items; copy < neighbours->items + neighbours->count; copy++) {
        const lp_region_cost *cost = &costs->usual.regions[*copy];
        if (!lp_is_same_source_loop(tree, index, *copy))
            continue;
        total.cycles += cost->cycles + (cost->is_reached ? cost->set_up_cycles : 0);
        total.source_iterations += cost->source_iterations;
        total.entries = fmax(total.entries, cost->entries);
        lp_role role = tree->regions[*copy].role;
        main_entries += role == LP_ROLE_MAIN || role == LP_ROLE_FALLBACK ? cost->entries : 0;
        main_region = cost->source_iterations > costs->usual.regions[main_region].source_iterations
                          ? *copy
                          : main_region;
    }
    /* Copies are mostly alternatives, but one may also hand over to the next. */
    int parent = tree->regions[index].parent;
    double most_entries = costs->usual.regions[parent].iterations *
                          fmax(lp_region_factor(costs->machine, &tree->regions[parent]), 1);
    total.entries = fmax(total.entries, fmin(main_entries, most_entries));
    double rest = whole_trips(costs, main_region) - total.source_iterations / total.entries;
    if (rest > 0 && rest < lp_region_factor(costs->machine, &tree->regions[main_region]))
        total.source_iterations += rest * total.entries;
    return total;
}

bool lp_holds_guessed_trips(const lp_tree_costs *costs, int region)
{
    const lp_expansion *expansion = costs->usual.expansion;
    for (size_t index = (size_t)region + 1; index < expansion->scope_count; index++) {
        const lp_scope *scope = &expansion->scopes[index];
        /* A remainder is short, whatever its count. */
        lp_role role = lp_scope_region(scope)->role;
        if (!scope->cost.is_reached || scope->cost.trips_source != LP_SIZES_UNKNOWN ||
            lp_scope_region(scope)->is_part || role == LP_ROLE_PROLOGUE || role == LP_ROLE_EPILOGUE)
            continue;
        int outer = scope->parent;
        while (outer > region)
            outer = expansion->scopes[outer].parent;
        if (outer == region)
            return true;
    }
    return false;
}

/* With other inner counts, an iteration for large data is other work, and no figure to set beside this. */
void lp_add_large_figures(const lp_tree_costs *costs, int region, double scale, lp_expected *expected)
{
    const lp_expected *large = &costs->large.regions[region].expected;
    if (expected->sizes != LP_SIZES_UNKNOWN || !(large->memory_cycles > 0) ||
        lp_holds_guessed_trips(costs, region))
        return;
    expected->large_cycles = large->cycles * scale;
    expected->large_limit = large->limit;
    expected->memory_figures = large->memory_figures;
    expected->arrays = large->arrays;
    expected->array_count = large->array_count;
    expected->l2_cycles = large->l2_cycles * scale;
    expected->l3_cycles = large->l3_cycles * scale;
    expected->dram_cycles = large->dram_cycles * scale;
    expected->data_bytes = 0;
}

/* An unknown step is taken to reach a new line each time. */
static double walked_cycles(const lp_tree_costs *costs, int index, const lp_expected *expected, lp_tier tier)
{
    double line_bytes = costs->machine->pipeline.cache_line_bytes;
    double iterations = fmax(lp_region_factor(costs->machine, &costs->tree->regions[index]), 1);
    lp_traffic traffic = {0};
    const lp_expected *large = &costs->large.regions[index].expected;
    for (const lp_array_use *use = large->arrays; use < large->arrays + large->array_count; use++) {
        double lines = iterations * (use->step_bytes > 0 ? fmin(use->step_bytes / line_bytes, 1) : 1);
        traffic.tiers[tier].streamed_lines += lines;
        traffic.tiers[tier].stream_count++;
        for (lp_tier passed = LP_TIER_L2; passed <= tier && use->is_written; passed++)
            traffic.tiers[passed].written_back_lines += lines;
    }
    lp_core_work core = costs->large.regions[index].core;
    core.cycles = expected->cycles;
    return lp_time_transfers(costs->machine, &traffic, core).cycles;
}

/* The costing for large data shares its elements among all unknown sizes and makes unknown steps huge. So it
   cannot say what a cache would cost, nor what happens if the innermost loop of a deep nest is the long one.
 */
static void add_walked_figures(const lp_tree_costs *costs, int index, lp_expected *expected)
{
    if (expected->sizes != LP_SIZES_UNKNOWN || costs->tree->regions[index].has_load_latency ||
        costs->large.regions[index].expected.array_count == 0)
        return;
    expected->walked_l2_cycles = walked_cycles(costs, index, expected, LP_TIER_L2);
    expected->walked_l3_cycles = walked_cycles(costs, index, expected, LP_TIER_L3);
    expected->walked_dram_cycles = walked_cycles(costs, index, expected, LP_TIER_DRAM);
}

static void shift(lp_expected *expected, double cycles)
{
    double *const figures[] = {&expected->cycles, &expected->worst_cycles, &expected->l2_cycles,
                               &expected->l3_cycles, &expected->dram_cycles};
    for (size_t i = 0; i < LP_COUNT_OF(figures); i++)
        *figures[i] += *figures[i] > 0 ? cycles : 0;
    expected->trip_cycles += cycles;
}

/* A short loop's figure has its set-up, remainder and exit shared among its iterations. */
static void count_ends(const lp_tree_costs *costs, const lp_loop *loop, lp_expected *expected)
{
    int index = loop->input.region;
    const lp_region_cost *cost = &costs->usual.regions[index];
    const lp_region *region = &costs->tree->regions[index];
    lp_source_cost whole = lp_source_cost_of(costs, index);
    double long_cycles = expected->cycles - expected->trip_cycles;
    bool is_counted = cost->trips_source != LP_SIZES_UNKNOWN && cost->is_reached &&
                      region->role == LP_ROLE_MAIN && whole.source_iterations > 0 && !region->is_part;
    double short_cycles =
        is_counted ? whole.cycles / whole.source_iterations * lp_region_factor(costs->machine, region)
                   : long_cycles;
    bool is_short = fabs(short_cycles - long_cycles) >= SHORT_LOOP_SHARE * long_cycles;
    shift(expected, (is_short ? short_cycles : long_cycles) - expected->cycles);
    expected->trip_cycles = is_short ? expected->trip_cycles : 0;
    expected->source_trips =
        is_counted ? whole.source_iterations / whole.entries / fmax(region->outer_iterations, 1) : 0;
    bool has_bound =
        !is_counted && region->role == LP_ROLE_MAIN && region->typical_trips_source == LP_COUNT_ESTIMATE;
    expected->most_trips = has_bound ? region->typical_trips : 0;
    if (expected->trip_cycles > long_cycles)
        expected->limit = LP_LIMIT_TRIPS;
    else if (expected->limit == LP_LIMIT_TRIPS)
        expected->limit = LP_LIMIT_CORE;
}

static const lp_region_cost *copy_with_role(const lp_tree_costs *costs, int index, lp_role role)
{
    for (int copy = 1; copy < (int)costs->tree->region_count; copy++)
        if (costs->tree->regions[copy].role == role && lp_is_same_source_loop(costs->tree, index, copy) &&
            costs->usual.expansion->frames[0]->prepared->shape.is_innermost[copy])
            return &costs->usual.regions[copy];
    return NULL;
}

/* One row of a matrix may take the fallback, and all others the main copy. That is NULL if GCC unrolled it.
 */
static bool runs_instead(const lp_region_cost *fallback, const lp_region_cost *main)
{
    return fallback->is_reached && (!main || fmax(fallback->source_iterations, fallback->iterations) >
                                                 fmax(main->source_iterations, main->iterations));
}

static const char *version_of(const lp_tree_costs *costs, int index)
{
    const lp_region *region = &costs->tree->regions[index];
    const lp_region_cost *own = &costs->usual.regions[index];
    if (region->role == LP_ROLE_FALLBACK)
        return runs_instead(own, copy_with_role(costs, index, LP_ROLE_MAIN))
                   ? "the sizes or the arrays' places rule the main copy out"
                   : NULL;
    const lp_region_cost *fallback =
        region->role == LP_ROLE_MAIN ? copy_with_role(costs, index, LP_ROLE_FALLBACK) : NULL;
    if (!fallback || runs_instead(fallback, own))
        return NULL;
    return region->needs_unit_stride ? "its strides are 1"
                                     : "what it stores is not loaded again within a vector's length";
}

/* The slots that are lost to memory and to mispredictions thin out the others. */
static void restate_shares(const lp_expected *expected, lp_loop *loop)
{
    double added_cycles = expected->memory_cycles + expected->branch_cycles;
    lp_topdown *shares = &loop->topdown;
    double guessed_cycles = expected->worst_cycles > 0 ? expected->worst_cycles - expected->cycles : 0;
    double total_cycles = loop->cycles + added_cycles + guessed_cycles;
    if (!(shares->bad_speculation < 1) || !(total_cycles > 0))
        return;
    double kept = loop->cycles / total_cycles / (1 - shares->bad_speculation);
    *shares = (lp_topdown){kept * shares->retiring,
                           kept * shares->front_end,
                           (expected->branch_cycles + guessed_cycles) / total_cycles,
                           kept * shares->memory + expected->memory_cycles / total_cycles,
                           kept * shares->core_dependency,
                           kept * shares->core_ports};
}

static double restated(const lp_tree_costs *costs, const lp_loop *loop, double core_cycles)
{
    const lp_region_cost *cost = &costs->usual.regions[loop->input.region];
    double cycles =
        lp_cycles_with_core(costs->machine, cost, core_cycles * cost->steady_cycles / loop->cycles);
    return fmax(cycles + loop->expected.cycles - cost->expected.cycles,
                fmin(core_cycles, loop->expected.cycles * core_cycles / loop->cycles));
}

static void restate_changes(const lp_tree_costs *costs, lp_loop *loop)
{
    const double rounding = 1e-9;
    if (fabs(loop->expected.cycles - loop->cycles) <= rounding * loop->cycles)
        return;
    double *const figures[] = {&loop->what_if.no_dependencies, &loop->what_if.l1_loads,
                               &loop->what_if.unlimited_ports, &loop->what_if.wider_front_end};
    for (size_t i = 0; i < LP_COUNT_OF(figures); i++)
        *figures[i] = restated(costs, loop, *figures[i]);
    loop->what_if.l1_loads -= loop->expected.memory_cycles;
    size_t kept = 0;
    for (size_t i = 0; i < loop->advice_count; i++) {
        lp_advice advice = loop->advice[i];
        advice.cycles = restated(costs, loop, advice.cycles);
        advice.gain = loop->expected.cycles / advice.cycles;
        if (advice.gain >= LEAST_GAIN)
            loop->advice[kept++] = advice;
    }
    loop->advice_count = kept;
}

/* The vector loop saves something in each source iteration, and pays once for its set-up and for half a
   vector of remainder. Where GCC kept no scalar copy, one is taken to cost as much as one vector's work. */
static int break_even_iterations(const lp_tree_costs *costs, const lp_loop *vector)
{
    const lp_provenance *provenance = &vector->input.provenance;
    const lp_region_cost *cost = &costs->usual.regions[vector->input.region];
    if (!provenance->vectorized || provenance->role != LP_ROLE_MAIN || vector->source_iterations < 2 ||
        vector->lower_bound || !cost->is_reached)
        return 0;
    double scalar_cycles = vector->cycles * fmax(provenance->vector_lanes, 1) / provenance->source_iterations;
    double remainder_cycles = 0;
    for (int index = 1; index < (int)costs->tree->region_count; index++) {
        const lp_region *copy = &costs->tree->regions[index];
        int factor = lp_region_factor(costs->machine, copy);
        if (index == vector->input.region || factor == 0 ||
            !lp_is_same_source_loop(costs->tree, vector->input.region, index))
            continue;
        double cycles = costs->usual.regions[index].steady_cycles / factor;
        scalar_cycles = copy->vector_lanes ? scalar_cycles : cycles;
        if (copy->role == LP_ROLE_EPILOGUE || copy->role == LP_ROLE_PROLOGUE)
            remainder_cycles = fmax(remainder_cycles, cycles * (vector->source_iterations - 1) / 2);
    }
    double count = (cost->set_up_cycles / cost->entries + remainder_cycles) /
                   (scalar_cycles - vector->cycles_per_source_iteration);
    return count >= 0 && count < INT32_MAX ? (int)fmax(ceil(count), vector->source_iterations) : 0;
}

/* Its own analysis knows of more that is left out than the tree does, such as a part that GCC split off. */
static bool leaves_out_more_than_calls(const lp_loop *loop)
{
    for (const lp_caveat *caveat = loop->caveats; caveat < loop->caveats + loop->caveat_count; caveat++) {
        bool is_call = false;
        for (size_t i = 0; i < loop->expected.call_count && caveat->instruction >= 0; i++)
            is_call |= loop->expected.calls[i].instruction == caveat->instruction;
        if (caveat->kind == LP_CAVEAT_LOWER_BOUND && !is_call)
            return true;
    }
    return false;
}

void lp_place_loop(lp_arena *arena, const lp_tree_costs *costs, lp_loop *loop)
{
    int index = loop->input.region;
    const lp_region_cost *cost = &costs->usual.regions[index];
    lp_expected expected = cost->expected;
    count_ends(costs, loop, &expected);
    lp_add_large_figures(costs, index, 1, &expected);
    add_walked_figures(costs, index, &expected);
    double per = loop->input.identity.clauses.per;
    expected.cycles_per_unit =
        loop->source_iterations > 0 ? expected.cycles / loop->source_iterations / (per > 0 ? per : 1) : NAN;
    expected.version = version_of(costs, index);
    lp_fields_copy(arena, &lp_expected_fields, &expected, &loop->expected);
    loop->expected.lower_bound |= leaves_out_more_than_calls(loop);

    lp_provenance *counts = &loop->input.provenance;
    counts->trip_count = cost->iterations / cost->entries;
    counts->trip_count_source = lp_trips_origin(cost);
    counts->executions = lp_runs_in_all(costs->tree, cost, cost->iterations, &counts->executions_source);
    /* A profile counts the source loop, and cannot tell which of its copies ran. */
    if (expected.version && counts->executions_source == LP_COUNT_PROFILE)
        counts->trip_count_source = counts->executions_source = LP_COUNT_ESTIMATE;
    loop->function_share = cost->is_reached ? cost->cycles / costs->usual.regions[0].cycles : 0;
    loop->break_even_iterations = break_even_iterations(costs, loop);
    restate_shares(&loop->expected, loop);
    restate_changes(costs, loop);
}
