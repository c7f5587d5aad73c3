#include "gate/events.h"

#include <math.h>
#include <string.h>

/* These are runs for an iteration of the older loop. The call that sets errno after a square root is rare. */
static const double rare_runs = 0.01;
/* GCC's guess for a branch moves with harmless edits, as from a third to a half. Growth must pass that. */
static const double clear_extra_runs = 0.3;
static const double least_factor = 1.1;
static const double clear_factor = 4;

static bool has_grown(double old_runs, double new_runs)
{
    return new_runs > old_runs * clear_factor + rare_runs ||
           (new_runs > old_runs + clear_extra_runs && new_runs > old_runs * least_factor);
}

/* A bare loop does not tell which of its callees are known. */
static bool is_unknown_and_only_in(const lp_figures *figures, const lp_event *call, const lp_figures *other)
{
    return isnan(call->cycles) && !figures->is_bare && strcmp(call->name, LP_INDIRECT_CALLEE) != 0 &&
           !lp_figures_find_call(other, call->name);
}

static double runs_only_in(const lp_figures *figures, const lp_figures *other)
{
    double runs = 0;
    for (const lp_event *call = figures->calls; call < figures->calls + figures->call_count; call++)
        runs += is_unknown_and_only_in(figures, call, other) ? call->runs : 0;
    return runs;
}

/* Unknown callees with new names share the runs of those that are gone, as after a renaming. */
static double former_runs(const lp_figures *before, const lp_figures *after, const lp_event *call)
{
    if (is_unknown_and_only_in(after, call, before))
        return runs_only_in(before, after) * call->runs / runs_only_in(after, before);
    const lp_event *old = lp_figures_find_call(before, call->name);
    return old ? old->runs : 0;
}

bool lp_call_has_grown(const lp_figures *before, const lp_figures *after, const lp_event *call, double scale)
{
    double iterations = before->amounts[0].iterations;
    return isnan(call->cycles) &&
           has_grown(former_runs(before, after, call) / iterations, call->runs * scale / iterations);
}

double lp_unknown_call_runs(const lp_figures *figures)
{
    double runs = 0;
    for (size_t i = 0; i < figures->call_count; i++)
        runs += isnan(figures->calls[i].cycles) ? figures->calls[i].runs : 0;
    return runs;
}

/* How often an old callee is reached by branches on data, or by loops without a count, is a guess. */
static bool is_surely_more(const lp_figures *before, const lp_figures *after, const lp_event *call)
{
    const lp_event *old = lp_figures_find_call(before, call->name);
    return !old || !after->rests_on_guesses || call->sure_depth > old->sure_depth ||
           (call->sure_depth > 0 && !after->guesses_inner_trips && old->runs > 0 &&
            call->runs / after->amounts[0].iterations >=
                old->runs / before->amounts[0].iterations + LP_NEARLY_ALWAYS);
}

/* A call may do the work of an inner loop that is gone. Among calls that are made no more often than before,
   a new one is news only if each iteration makes it. */
bool lp_calls_have_grown(const lp_figures *before, const lp_figures *after, double scale, bool trusts_guesses)
{
    if (after->loop_count < before->loop_count)
        return false;
    double iterations = before->amounts[0].iterations;
    bool are_more =
        lp_unknown_call_runs(after) * scale > lp_unknown_call_runs(before) * (1 + LP_SAME_COUNT_SHARE);
    for (size_t i = 0; i < after->call_count; i++)
        if (lp_call_has_grown(before, after, &after->calls[i], scale) &&
            (trusts_guesses || is_surely_more(before, after, &after->calls[i])) &&
            (are_more || after->calls[i].runs * scale > iterations * LP_NEARLY_ALWAYS))
            return true;
    return false;
}

/* A loop that is full of such branches has them moved and copied by any edit, so there one more is no news.
 */
bool lp_branches_have_grown(const lp_figures *before, const lp_figures *after, double scale)
{
    double iterations = lp_figures_units(before, LP_SMALL_DATA);
    double old_runs = before->branches.runs / iterations,
           new_runs = after->branches.runs * scale / iterations;
    return new_runs > old_runs * 1.5 + clear_extra_runs;
}

bool lp_callee_is_replaced(const lp_figures *before, const lp_figures *after, double scale)
{
    double telling_runs = before->amounts[LP_SMALL_DATA].iterations * rare_runs;
    return runs_only_in(before, after) > telling_runs && runs_only_in(after, before) * scale > telling_runs;
}
