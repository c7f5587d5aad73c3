#include "gate/fixed_work.h"

#include <math.h>

/* For each scope, whether it and the loops in it have constant trips, or few at any size, as in a small
 * array. */
static bool *find_fixed_scopes(lp_arena *arena, const lp_survey *surveys)
{
    const lp_expansion *expansion = surveys[LP_LARGE_DATA].expansion;
    bool *is_fixed = LP_NEW(arena, bool, expansion->scope_count);
    for (size_t i = 0; i < expansion->scope_count; i++) {
        const lp_scope *scope = &expansion->scopes[i];
        const lp_region *region = lp_scope_region(scope);
        is_fixed[i] = scope->region == 0 || scope->cost.trips_source == LP_SIZES_KNOWN ||
                      (region->typical_trips_source == LP_COUNT_ESTIMATE &&
                       region->typical_trips < surveys[LP_SMALL_DATA].expansion->options.unknown_size);
    }
    for (size_t i = expansion->scope_count; i-- > 1;)
        is_fixed[expansion->scopes[i].parent] &= is_fixed[i];
    return is_fixed;
}

/* For each node, whether one run of their region can pass both it and the given one. */
static bool *find_nodes_on_ways_through(lp_arena *arena, const lp_frame *frame, int region)
{
    const lp_shape *shape = &frame->prepared->shape;
    int outer = frame->tree->regions[region].parent, own = shape->block_count + region;
    const lp_indices *order = &shape->orders[outer];
    size_t count = frame->tree->block_count + frame->tree->region_count;
    bool *leads_to = lp_nodes_leading_to(arena, frame, outer, own), *follows = LP_NEW(arena, bool, count);
    follows[own] = true;
    for (const int *next = order->items; next < order->items + order->count; next++)
        for (size_t i = 0; i < shape->arcs_in[*next].count; i++)
            follows[*next] |= follows[shape->passages[shape->arcs_in[*next].items[i]].from_node];
    for (size_t i = 0; i < count; i++)
        follows[i] |= leads_to[i];
    return follows;
}

static double share_beside(lp_arena *arena, const lp_survey *survey, const bool *is_fixed)
{
    const lp_expansion *expansion = survey->expansion;
    const lp_tree *tree = survey->tree;
    int region = survey->entry->place.region, outer = tree->regions[region].parent;
    const bool *is_on_way = find_nodes_on_ways_through(arena, expansion->frames[0], region);
    double fixed_cycles = 0, other_cycles = 0;
    for (size_t i = 1; i < expansion->scope_count; i++) {
        const lp_scope *scope = &expansion->scopes[i];
        if (scope->parent != outer ||
            !is_on_way[scope->region == 0 ? (size_t)scope->frame->call->block : tree->block_count + i])
            continue;
        /* Guessed odds may make light of the other loops, but not of these. */
        if (is_fixed[i] && scope->region > 0)
            fixed_cycles += scope->cost.cycles / scope->cost.entries;
        else if (!is_fixed[i])
            other_cycles += scope->cost.cycles / expansion->scopes[outer].cost.iterations;
    }
    return fixed_cycles > 0 ? fixed_cycles / (fixed_cycles + other_cycles) : 1;
}

double lp_fixed_share(const lp_survey *surveys)
{
    const lp_survey *survey = &surveys[LP_SMALL_DATA];
    lp_arena scratch = lp_arena_like(survey->expansion->arena);
    const bool *is_fixed = find_fixed_scopes(&scratch, surveys);
    double share = is_fixed[survey->entry->place.region] ? share_beside(&scratch, survey, is_fixed) : 1;
    lp_arena_release(&scratch);
    return share;
}
