#include "gate/searches.h"

#include <math.h>

#include "gate/survey.h"
#include "gate/traits.h"

/* What the accesses of one loop do. */
typedef struct walk {
    bool halves;
    bool steps;
    bool follows_links;
    bool stores;
} walk;

static walk walk_of(const lp_expansion *expansion, int scope)
{
    walk found = {0};
    for (size_t i = 0; i < expansion->plan.touch_count; i++) {
        const lp_touch_origin *origin = &expansion->origins[i];
        const lp_nest_access *touch = &expansion->plan.touches[i];
        if (lp_whole_loop_of(expansion, origin->scope) != scope)
            continue;
        const lp_motion *motion = &touch->motions[expansion->scopes[origin->scope].depth];
        found.halves |= origin->halves;
        found.steps |= !motion->is_irregular && motion->stride_bytes != 0;
        found.follows_links |= touch->is_chased;
        found.stores |= touch->is_store;
    }
    return found;
}

/* Its count is a logarithm, and what it has loaded decides where it looks next. */
static bool halves_its_step(const lp_scope *scope)
{
    const lp_tree *tree = scope->frame->tree;
    if (!lp_has_logarithmic_count(tree, scope->region))
        return false;
    for (const lp_array_access *access = tree->accesses; access < tree->accesses + tree->access_count;
         access++)
        if (lp_region_is_within(tree->regions, tree->blocks[access->block].region, scope->region) &&
            scope->frame->dependences[access->address].data >> scope->depth & 1)
            return true;
    return false;
}

static bool holds_another_loop(const lp_survey *self, int index)
{
    const lp_expansion *expansion = self->expansion;
    for (size_t i = (size_t)index + 1; self->has_inner_loop[index] && i < expansion->scope_count; i++)
        if (self->holds[i] && lp_whole_loop_of(expansion, expansion->scopes[i].parent) == index &&
            !lp_scope_region(&expansion->scopes[i])->is_part)
            return true;
    return false;
}

static lp_search search_at(const lp_survey *self, int index, lp_search_kind kind)
{
    const lp_expansion *expansion = self->expansion;
    const lp_scope *scope = &expansion->scopes[index];
    const lp_region *region = lp_scope_region(scope);
    bool is_counted = lp_scope_is_counted(expansion, index);
    double steps = lp_mean_trips(scope) * lp_scope_facts(scope)->part_trips *
                   lp_region_advance(expansion->machine, region);
    /* It leaves out what the loop pays once for each run. */
    double cycles = scope->cost.cycles - scope->cost.expected.trip_cycles * scope->cost.iterations;
    /* On average, a search finds what it looks for half way. */
    double visited_share = kind == LP_SEARCH_STEPS && (region->may_end_early || !is_counted) ? 0.5 : 1;
    double weight_around = self->holds[scope->parent] ? self->weights[scope->parent] : 1;
    return (lp_search){.count = 1,
                       .cycles = cycles * self->weights[index],
                       .step_cycles = cycles * weight_around / steps * visited_share,
                       .length = is_counted && scope->cost.trips_source != LP_SIZES_UNKNOWN
                                     ? steps
                                     : expansion->options.unknown_size,
                       .is_outermost = lp_survey_owns(self, (size_t)index)};
}

void lp_find_searches(const lp_survey *surveys, lp_figures *figures)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA];
    for (int i = 1; (size_t)i < small->expansion->scope_count; i++) {
        const lp_scope *scope = &small->expansion->scopes[i];
        const lp_region *region = lp_scope_region(scope);
        if (!small->holds[i] || scope->region == 0 || region->is_part || region->role != LP_ROLE_MAIN)
            continue;
        /* The engine follows the addresses only with large data. */
        walk found = walk_of(surveys[LP_LARGE_DATA].expansion, i);
        figures->follows_links |= lp_survey_owns(small, (size_t)i) && found.follows_links && !found.halves;
        bool halves = region->trips == LP_NONE ? found.halves : halves_its_step(scope);
        if (found.stores || !(halves || found.steps) || holds_another_loop(small, i))
            continue;
        lp_search_kind kind = halves ? LP_SEARCH_HALVES : LP_SEARCH_STEPS;
        lp_search_add(&figures->searches[kind], search_at(small, i, kind));
    }
}

bool lp_search_stops_halving(const lp_figures *halving, const lp_figures *stepping)
{
    /* In a great nest, small loops come into sight and go out of it with any edit. */
    const double telling_share = 0.1;
    return halving->searches[LP_SEARCH_HALVES].cycles >
               halving->amounts[LP_SMALL_DATA].cycles * telling_share &&
           halving->searches[LP_SEARCH_HALVES].count > stepping->searches[LP_SEARCH_HALVES].count &&
           halving->searches[LP_SEARCH_STEPS].count < stepping->searches[LP_SEARCH_STEPS].count;
}

double lp_cycles_with_searches(const lp_figures *figures, double length)
{
    const lp_search *halving = &figures->searches[LP_SEARCH_HALVES],
                    *stepping = &figures->searches[LP_SEARCH_STEPS];
    const lp_amount *amount = &figures->amounts[LP_SMALL_DATA];
    double cycles = fmax(amount->cycles - halving->cycles - stepping->cycles, 0) +
                    halving->step_cycles * log2(length + 1) + stepping->step_cycles * length;
    return cycles / (halving->is_outermost || stepping->is_outermost ? figures->reach : amount->iterations);
}
