#include "gate/inner_loops.h"

#include <math.h>

#include "gate/extent.h"

/* Of its source loop, with every way round it. */
static double machine_iterations_of(const lp_expansion *expansion, int scope)
{
    double iterations = expansion->scopes[scope].cost.iterations;
    for (size_t i = (size_t)scope + 1; i < expansion->scope_count; i++)
        if (lp_whole_loop_of(expansion, (int)i) == scope)
            iterations += expansion->scopes[i].cost.iterations - expansion->scopes[i].cost.entries;
    return iterations;
}

/* A profile's odds are no guess. */
static double guessed_odds(const lp_survey *survey, int index, int outer)
{
    const lp_scope *scopes = survey->expansion->scopes;
    bool is_guess = false;
    for (int around = index; around != outer && around > 0;) {
        around = scopes[around].parent;
        is_guess |= scopes[around].used_odds || lp_scope_region(&scopes[around])->is_part;
    }
    return is_guess && isnan(survey->tree->calls)
               ? scopes[index].cost.entries / machine_iterations_of(survey->expansion, outer)
               : 1;
}

/* Whether the block has a way that misses the node, by a condition that the sizes do not settle. */
static bool is_guard(const lp_frame *frame, int block, const bool *leads_to_node)
{
    const lp_shape *shape = &frame->prepared->shape;
    if (lp_node_region(shape, block) != LP_NONE || frame->tree->blocks[block].condition != LP_NONE)
        return false;
    for (size_t i = 0; i < shape->arcs_out[block].count; i++) {
        const lp_passage *passage = &shape->passages[shape->arcs_out[block].items[i]];
        if (passage->region != frame->tree->blocks[block].region || passage->goes_back ||
            !leads_to_node[passage->to_node])
            return true;
    }
    return false;
}

/* On the way with the most, from the start of their region to a node. */
static int guards_in_region(const lp_expansion *expansion, const lp_frame *frame, int region, int node)
{
    const lp_shape *shape = &frame->prepared->shape;
    const lp_indices *order = &shape->orders[region];
    lp_arena scratch = lp_arena_like(expansion->arena);
    const bool *leads_to_node = lp_nodes_leading_to(&scratch, frame, region, node);
    int *counts = LP_NEW(&scratch, int, frame->tree->block_count + frame->tree->region_count);
    for (const int *next = order->items; next < order->items + order->count; next++)
        for (size_t i = 0; i < shape->arcs_in[*next].count; i++) {
            int from = shape->passages[shape->arcs_in[*next].items[i]].from_node;
            int count = counts[from] + is_guard(frame, from, leads_to_node);
            counts[*next] = count > counts[*next] ? count : counts[*next];
        }
    int count = counts[node];
    lp_arena_release(&scratch);
    return count;
}

static int count_guards(const lp_expansion *expansion, int index, int outer)
{
    int count = 0;
    for (; index != outer && index > 0; index = expansion->scopes[index].parent) {
        const lp_scope *scope = &expansion->scopes[index], *around = &expansion->scopes[scope->parent];
        int node = scope->region == 0 ? scope->frame->call->block
                                      : (int)scope->frame->tree->block_count + scope->region;
        count += guards_in_region(expansion, around->frame, around->region, node);
    }
    return count;
}

static double weighted_trips(const lp_survey *survey, int index, int outer)
{
    double trips =
        machine_iterations_of(survey->expansion, index) / survey->expansion->scopes[index].cost.entries;
    return trips * lp_survey_units(survey, (size_t)index) * survey->weights[index] / survey->weights[outer];
}

static lp_inner_loop inner_loop_at(const lp_survey *surveys, int index)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA], *large = &surveys[LP_LARGE_DATA];
    const lp_expansion *expansion = small->expansion;
    const lp_region *region = lp_scope_region(&expansion->scopes[index]);
    int outer = lp_whole_loop_of(expansion, lp_loop_around(expansion, index));
    lp_inner_loop loop = {.id = region->identity.id,
                          .text_digest = region->text_digest,
                          .location = region->identity.location,
                          .is_main = region->role == LP_ROLE_MAIN,
                          .has_known_trips = expansion->scopes[index].cost.trips_source != LP_SIZES_UNKNOWN,
                          .odds = guessed_odds(small, index, outer),
                          .guard_count = count_guards(expansion, index, outer),
                          .weight = small->weights[index] / small->weights[outer],
                          .step_bytes =
                              small->has_inner_loop[index] ? 0 : lp_shortest_known_step_bytes(large, index),
                          .amounts = {{.trips = weighted_trips(small, index, outer)},
                                      {.trips = weighted_trips(large, index, outer)}},
                          .iterations = machine_iterations_of(expansion, index) * small->weights[index]};
    /* Such a count is a distance between two guesses, or a length that is loaded anew for each run. */
    bool is_made_up = !lp_scope_is_counted(expansion, outer) &&
                      loop.amounts[LP_LARGE_DATA].trips <= loop.amounts[LP_SMALL_DATA].trips;
    loop.has_guessed_trips = is_made_up || lp_scope_is_search(expansion, index) || loop.weight < 1;
    return loop;
}

static void add_scope(lp_inner_loop *loop, const lp_survey *surveys, size_t index)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA];
    loop->branch_count += lp_scope_branch_count(&small->expansion->scopes[index]);
    lp_event_add(&loop->branches, lp_survey_branches(small, index));
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++) {
        const lp_survey *survey = &surveys[size];
        const lp_scope *scope = &survey->expansion->scopes[index];
        double share = survey->holds[index] * small->reach / survey->reach;
        struct lp_inner_amount *amount = &loop->amounts[size];
        amount->cycles += lp_survey_cycles(survey, index) * share;
        amount->remote_cycles += lp_survey_remote_cycles(survey, index) * share;
        if (scope->region > 0)
            amount->ending_cycles += lp_survey_ending_cycles(survey, index) * share;
        if (scope->region > 0 && !survey->has_inner_loop[index])
            amount->inner_iterations +=
                scope->cost.iterations * survey->weights[index] * share * lp_survey_units(survey, index);
    }
}

void lp_find_inner_loops(lp_arena *arena, const lp_survey *surveys, lp_figures *figures)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA];
    const lp_expansion *expansion = small->expansion;
    lp_arena scratch = lp_arena_like(arena);
    /* For each scope, the place of the inner loop that has its cost, from 1; else 0. */
    size_t *places = LP_NEW(&scratch, size_t, expansion->scope_count);
    for (size_t i = 1; i < expansion->scope_count; i++) {
        const lp_scope *scope = &expansion->scopes[i];
        if (!small->holds[i] || lp_survey_owns(small, i))
            continue;
        size_t outer_place = places[i] = places[scope->parent];
        if (scope->region > 0 && !lp_scope_region(scope)->is_part) {
            lp_inner_loop loop = inner_loop_at(surveys, (int)i);
            places[i] = figures->inner_loop_count + 1;
            loop.outer_distance = outer_place ? places[i] - outer_place : 0;
            *LP_APPEND(arena, figures->inner_loops, figures->inner_loop_count) = loop;
        }
        if (places[i])
            add_scope(&figures->inner_loops[places[i] - 1], surveys, i);
    }
    lp_arena_release(&scratch);
}
