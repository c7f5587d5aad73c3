#include "gate/extent.h"

#include <math.h>

/* Any other step is a mean over guessed odds or guessed data. */
static bool is_whole(double step_bytes)
{
    return step_bytes == floor(step_bytes);
}

/* Where the trips are a guess, only the entry's own loop moves an address by a known amount. */
lp_extent lp_covered_extent(const lp_survey *self, bool own_level_only)
{
    const lp_expansion *expansion = self->expansion;
    const lp_access_plan *plan = &expansion->plan;
    lp_extent widest = {0};
    for (size_t i = 0; i < plan->touch_count; i++) {
        double bytes = 0, step_bytes = 0, element_bytes = expansion->origins[i].element_bytes;
        bool is_regular = self->holds[expansion->origins[i].scope] &&
                          (!own_level_only || expansion->origins[i].has_known_step);
        for (int sweep = plan->touches[i].sweep;
             is_regular && plan->sweeps[sweep].depth >= expansion->scopes[self->top].depth;
             sweep = plan->sweeps[sweep].parent) {
            const lp_motion *motion = &plan->touches[i].motions[plan->sweeps[sweep].depth];
            double trips = motion->steps > 0 ? fmin(motion->steps, plan->sweeps[sweep].trips)
                                             : plan->sweeps[sweep].trips;
            is_regular = !motion->is_irregular && (!own_level_only || is_whole(motion->stride_bytes));
            /* An outer step passes over all that the inner ones covered. */
            if ((!own_level_only || lp_survey_owns(self, (size_t)expansion->sweep_scopes[sweep])) &&
                fabs(motion->stride_bytes) * trips > bytes) {
                step_bytes = fabs(motion->stride_bytes);
                bytes = step_bytes * trips;
            }
        }
        element_bytes = element_bytes > 0 && is_whole(step_bytes / element_bytes) ? element_bytes : 0;
        if (is_regular && bytes > widest.bytes)
            widest = (lp_extent){bytes, element_bytes,
                                 .reads_members = plan->touches[i].size_bytes < element_bytes};
    }
    return widest;
}

/* In a source iteration of its loop; 0 if it is no whole number. */
static double step_bytes_of(const lp_expansion *expansion, size_t touch)
{
    const lp_scope *scope = &expansion->scopes[expansion->origins[touch].scope];
    double bytes = fabs(expansion->plan.touches[touch].motions[scope->depth].stride_bytes) /
                   fmax(lp_region_factor(expansion->machine, lp_scope_region(scope)), 1);
    return is_whole(bytes) ? bytes : 0;
}

lp_step lp_longest_step(const lp_survey *self, int scope)
{
    const lp_expansion *expansion = self->expansion;
    lp_step longest = {0};
    for (size_t i = 0; i < expansion->plan.touch_count; i++) {
        const lp_touch_origin *origin = &expansion->origins[i];
        double bytes = origin->scope == scope ? step_bytes_of(expansion, i) : 0;
        if (bytes > longest.bytes)
            longest = (lp_step){bytes, origin->has_known_step, origin->name, origin->statement->location};
    }
    return longest;
}

static double known_step_bytes_of(const lp_expansion *expansion, size_t touch)
{
    const lp_touch_origin *origin = &expansion->origins[touch];
    const lp_motion *motion = &expansion->plan.touches[touch].motions[expansion->scopes[origin->scope].depth];
    return origin->has_known_step && !motion->is_irregular ? step_bytes_of(expansion, touch) : 0;
}

double lp_shortest_known_step_bytes(const lp_survey *self, int scope)
{
    const lp_expansion *expansion = self->expansion;
    double shortest = 0;
    for (size_t i = 0; i < expansion->plan.touch_count; i++) {
        double bytes = expansion->origins[i].scope == scope ? known_step_bytes_of(expansion, i) : 0;
        if (bytes > 0 && (shortest == 0 || bytes < shortest))
            shortest = bytes;
    }
    return shortest;
}

void lp_find_steps(lp_arena *arena, const lp_survey *self, lp_figures *figures)
{
    const lp_expansion *expansion = self->expansion;
    for (size_t i = 0; i < expansion->plan.touch_count; i++) {
        const lp_touch_origin *origin = &expansion->origins[i];
        double bytes = lp_survey_owns(self, (size_t)origin->scope) ? known_step_bytes_of(expansion, i) : 0;
        if (bytes > 0 && origin->name)
            *LP_APPEND(arena, figures->steps, figures->step_count) =
                (lp_step){bytes, true, origin->name, origin->statement->location};
    }
    for (size_t i = 1; i < expansion->scope_count; i++)
        if (self->holds[i] && expansion->scopes[i].region > 0 && !self->has_inner_loop[i])
            figures->covered.passed_bytes +=
                lp_longest_step(self, (int)i).bytes * expansion->scopes[i].cost.iterations *
                fmax(lp_region_factor(expansion->machine, lp_scope_region(&expansion->scopes[i])), 1) /
                self->reach;
}

/* From the outermost counted loop around the entry inwards. */
bool lp_sweeps_its_data(const lp_survey *surveys)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA], *large = &surveys[LP_LARGE_DATA];
    /* The bounds of a special case in a loop without a count are guessed from guesses. */
    int outer = lp_whole_loop_of(small->expansion, small->tree->regions[small->top].parent);
    if (outer > 0 && small->reach < small->expansion->scopes[outer].cost.iterations / 2)
        return false;
    bool grows = false;
    for (size_t i = 1; i < small->expansion->scope_count; i++) {
        const lp_scope *scope = &small->expansion->scopes[i];
        bool is_around = i < small->tree->region_count &&
                         lp_region_is_within(small->tree->regions, small->entry->place.region, (int)i) &&
                         lp_region_is_within(small->tree->regions, (int)i, small->top);
        if (scope->region == 0 || lp_scope_region(scope)->is_part || (!small->holds[i] && !is_around))
            continue;
        if (lp_survey_owns(small, i) &&
            (lp_scope_region(scope)->may_end_early || !lp_scope_is_counted(small->expansion, (int)i)))
            return false;
        grows |= !lp_scope_region(scope)->may_end_early &&
                 lp_mean_trips(&large->expansion->scopes[i]) > lp_mean_trips(scope);
    }
    return grows;
}
