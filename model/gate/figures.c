#include "gate/figures.h"

#include <math.h>
#include <string.h>

#include "gate/digest.h"

double lp_figures_units(const lp_figures *figures, lp_data_size size)
{
    return figures->is_wholly_counted ? figures->amounts[size].inner_iterations
                                      : figures->amounts[size].iterations;
}

double lp_figures_cycles_per_unit(const lp_figures *figures, lp_data_size size)
{
    return figures->amounts[size].cycles / lp_figures_units(figures, size);
}

bool lp_trips_have_changed(const lp_figures *before, const lp_figures *after)
{
    const double clear_factor = 1.2;
    double factor =
        after->amounts[0].iterations / after->reach / (before->amounts[0].iterations / before->reach);
    return before->is_counted && after->is_counted && (factor > clear_factor || factor * clear_factor < 1);
}

bool lp_are_close(double left, double right)
{
    return fabs(left - right) <= LP_SAME_COUNT_SHARE * fmax(left, right);
}

bool lp_figures_grow(const lp_figures *figures)
{
    return figures->amounts[LP_LARGE_DATA].inner_iterations >
           figures->amounts[LP_SMALL_DATA].inner_iterations * (1 + LP_SAME_COUNT_SHARE);
}

bool lp_figures_have_same_text(const lp_figures *left, const lp_figures *right)
{
    return left->part_count > 0 && right->part_count > 0 &&
           lp_digests_agree(left->parts->text_digest, right->parts->text_digest);
}

const lp_event *lp_figures_find_call(const lp_figures *figures, const char *callee)
{
    for (size_t i = 0; i < figures->call_count; i++)
        if (strcmp(figures->calls[i].name, callee) == 0)
            return &figures->calls[i];
    return NULL;
}

void lp_event_add(lp_event *sum, lp_event event)
{
    if (event.runs > sum->runs)
        sum->location = event.location;
    sum->sure_depth = event.sure_depth > sum->sure_depth ? event.sure_depth : sum->sure_depth;
    sum->runs += event.runs;
    sum->cycles += event.cycles;
}

void lp_search_add(lp_search *sum, lp_search search)
{
    sum->count += search.count;
    sum->cycles += search.cycles;
    sum->step_cycles += search.step_cycles;
    sum->length = fmax(sum->length, search.length);
    sum->is_outermost |= search.is_outermost;
}

void lp_figures_add_call(lp_arena *arena, lp_figures *figures, lp_event call)
{
    call.name = call.name ? call.name : LP_INDIRECT_CALLEE;
    const lp_event *known = lp_figures_find_call(figures, call.name);
    if (known)
        lp_event_add(&figures->calls[known - figures->calls], call);
    else
        *LP_APPEND(arena, figures->calls, figures->call_count) = call;
}

/* Each part of a split loop passes over all the data, so bytes and their own iterations do not add up. */
lp_figures lp_figures_sum(lp_arena *arena, const lp_figures *const *members, size_t count)
{
    if (count == 1)
        return *members[0];
    lp_figures sum = {.is_counted = true, .is_wholly_counted = true, .is_innermost = true};
    for (size_t i = 0; i < count; i++) {
        const lp_figures *member = members[i];
        for (size_t size = 0; size < LP_DATA_SIZE_COUNT; size++) {
            lp_amount *total = &sum.amounts[size];
            const lp_amount *amount = &member->amounts[size];
            if (amount->cycles >= total->cycles)
                total->limit = amount->limit;
            total->cycles += amount->cycles;
            total->remote_cycles += amount->remote_cycles;
            total->inner_iterations += amount->inner_iterations;
            total->iterations = fmax(total->iterations, amount->iterations);
            total->machine_iterations = fmax(total->machine_iterations, amount->machine_iterations);
        }
        sum.covered = member->covered.bytes > sum.covered.bytes ? member->covered : sum.covered;
        sum.reach = fmax(sum.reach, member->reach);
        sum.total_reach += member->reach;
        sum.heat = fmax(sum.heat, member->heat);
        sum.sweeps_its_data |= member->sweeps_its_data;
        sum.grows_with_size |= member->grows_with_size;
        sum.has_logarithmic_count |= member->has_logarithmic_count;
        sum.steps_evenly |= member->steps_evenly;
        sum.follows_links |= member->follows_links;
        sum.guesses_inner_trips |= member->guesses_inner_trips;
        sum.rests_on_guesses |= member->rests_on_guesses;
        sum.fixed_share = fmax(sum.fixed_share, member->fixed_share);
        sum.branch_count += member->branch_count;
        sum.loop_count += member->loop_count;
        sum.way_count += member->way_count;
        sum.is_bare |= member->is_bare;
        sum.is_counted &= member->is_counted;
        sum.is_wholly_counted &= member->is_wholly_counted;
        sum.is_innermost &= member->is_innermost;
        sum.depends_on_sizes |= member->depends_on_sizes;
        sum.is_lower_bound |= member->is_lower_bound;
        sum.by_machine_iteration |= member->by_machine_iteration;
        for (size_t j = 0; j < member->call_count; j++)
            lp_figures_add_call(arena, &sum, member->calls[j]);
        lp_event_add(&sum.branches, member->branches);
        for (lp_search_kind kind = 0; kind < LP_SEARCH_KIND_COUNT; kind++)
            lp_search_add(&sum.searches[kind], member->searches[kind]);
        for (size_t j = 0; j < member->part_count; j++)
            *LP_APPEND(arena, sum.parts, sum.part_count) = member->parts[j];
        for (size_t j = 0; j < member->inner_loop_count; j++)
            *LP_APPEND(arena, sum.inner_loops, sum.inner_loop_count) = member->inner_loops[j];
    }
    return sum;
}
