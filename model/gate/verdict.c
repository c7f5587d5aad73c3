#include "gate/verdict.h"

#include <math.h>

#include "gate/events.h"
#include "gate/rearranged.h"
#include "gate/same_guesses.h"
#include "gate/same_work.h"
#include "gate/searches.h"

/* GCC gives a path 10% if the source calls it unlikely. */
static const double cold_share = 0.15;

/* A gain with one size of data excuses a loss with the other only up to this many times as great. */
static const double trade_off_weight = 4;
/* Of the tolerance, for a figure that rests on guesses or on where GCC puts its moves. In real libraries,
   harmless edits move such figures by up to a quarter. */
static const double rough_factor = 5;
/* The other work may be far less than was guessed. */
static const double least_fixed_share = 0.05;

/* Of a callee that is unknown. */
static const double least_call_cycles = 10;

/* All rows of unknown length count as one. */
static const double row_bytes = 4096;

static double search_length(const lp_figures *before, const lp_figures *after)
{
    return lp_search_stops_halving(before, after)   ? after->searches[LP_SEARCH_STEPS].length
           : lp_search_stops_halving(after, before) ? before->searches[LP_SEARCH_STEPS].length
                                                    : 0;
}

/* Data of another size may lie in another cache. Then only what holds for small and large data counts. */
static bool has_other_data(const lp_verdict *self)
{
    const lp_figures *before = &self->before, *after = &self->after;
    return self->has_other_guess || before->depends_on_sizes != after->depends_on_sizes ||
           (self->basis != LP_BY_SIZES && (before->is_counted || after->is_counted));
}

static double longest_step_bytes(const lp_figures *figures)
{
    double bytes = 0;
    for (const lp_part *part = figures->parts; part < figures->parts + figures->part_count; part++)
        bytes = fmax(bytes, part->step.is_known ? part->step.bytes : row_bytes * (part->step.bytes > 0));
    return bytes;
}

/* What a search or a short copy finds in the caches depends on guesses about all the loops around it, which
   any edit moves. Its own part in that is only its step. */
static bool large_data_counts(const lp_verdict *self)
{
    const lp_figures *before = &self->before, *after = &self->after;
    /* Whether an address can be followed at all depends on the code around the loop. */
    double old_bytes = longest_step_bytes(before), new_bytes = longest_step_bytes(after);
    bool may_have_been_lost =
        old_bytes == 0 && (self->is_rearranged || (!after->is_counted && new_bytes < LP_LONG_STEP_BYTES));
    if (after->is_innermost && (may_have_been_lost || (self->is_rearranged && new_bytes <= old_bytes)))
        return false;
    bool has_other_step =
        !lp_are_close(old_bytes, new_bytes) && (new_bytes != row_bytes || lp_figures_grow(after));
    return (before->sweeps_its_data && after->sweeps_its_data) ||
           (has_other_step && !before->guesses_inner_trips && !after->guesses_inner_trips);
}

/* Which branches are taken to follow the data moves with the code around them. Beside a call whose time
   is unknown, one more may be nothing. */
static bool may_have_new_branch(const lp_verdict *self)
{
    return !self->before.is_lower_bound && (self->after.branch_count > self->before.branch_count ||
                                            (!self->is_rearranged && self->before.branches.runs == 0));
}

/* What the further branches on data add at worst, as a share of the older side's cycles. */
static double worst_branch_growth(const lp_verdict *self, lp_data_size size)
{
    double cycles = self->after.branches.cycles * self->event_scale - self->before.branches.cycles;
    return cycles / lp_figures_units(&self->before, LP_SMALL_DATA) /
           lp_figures_cycles_per_unit(&self->before, size);
}

/* Such a callee's cost is a product of guesses. Its loops are judged where they stand. */
static void keep_remote_cycles(const lp_figures *before, lp_figures *after)
{
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++) {
        const lp_amount *old = &before->amounts[size];
        lp_amount *new = &after->amounts[size];
        if (old->remote_cycles > 0 && new->remote_cycles > 0)
            new->cycles += old->remote_cycles *(new->iterations / old->iterations) - new->remote_cycles;
    }
}

static bool is_rough(const lp_verdict *self, bool is_sum)
{
    const lp_figures *before = &self->before, *after = &self->after;
    return self->is_rearranged || ((is_sum || self->basis == LP_BY_BYTES) && !after->is_counted) ||
           before->rests_on_guesses || after->rests_on_guesses ||
           (before->is_lower_bound && after->is_lower_bound);
}

/* Nothing says that a loop without a mark is hot, so a doubt goes in its favour. */
static double factor_without_mark(const lp_verdict *self)
{
    double share = self->after.fixed_share < 1 ? self->before.fixed_share : 1;
    double cycles = self->before.amounts[LP_SMALL_DATA].cycles;
    share *= cycles / (cycles + lp_unknown_call_runs(&self->before) * least_call_cycles);
    return round((self->is_rough ? rough_factor : 1) / fmax(share, least_fixed_share));
}

/* A hair more than the tolerance, for the rounding of two equal figures. */
static double margin_of(const lp_verdict *self)
{
    return 1 + self->tolerance_percent / 100 + 1e-6;
}

static lp_verdict without_comparison(lp_verdict self)
{
    self.is_incomparable = self.has_moved = true;
    self.scale = self.event_scale = 1;
    self.old_cycles = lp_figures_cycles_per_unit(&self.before, LP_SMALL_DATA);
    self.new_cycles = NAN;
    return self;
}

static lp_verdict verdict_on_searches(lp_verdict self)
{
    double growth = lp_cycles_with_searches(&self.after, self.search_length) /
                    lp_cycles_with_searches(&self.before, self.search_length);
    self.has_moved = true;
    self.scale = self.event_scale = 1;
    self.old_cycles = lp_figures_cycles_per_unit(&self.before, LP_SMALL_DATA);
    self.new_cycles = self.old_cycles * growth;
    self.exceeds_tolerance = growth > margin_of(&self) && !self.is_now_cold;
    self.outcome = self.exceeds_tolerance          ? LP_OUTCOME_SLOWER
                   : growth * margin_of(&self) < 1 ? LP_OUTCOME_FASTER
                                                   : LP_OUTCOME_SAME;
    return self;
}

lp_verdict lp_verdict_of(lp_arena *arena, const lp_figures *const *before, size_t before_count,
                         const lp_figures *const *after, size_t after_count, lp_terms terms)
{
    lp_verdict self = {.before = lp_figures_sum(arena, before, before_count),
                       .after = lp_figures_sum(arena, after, after_count),
                       .tolerance_percent = terms.tolerance_percent};
    bool is_marked = terms.is_marked, is_sum = before_count + after_count > 2;
    self.is_now_cold = self.after.heat < self.before.heat * cold_share;
    /* A search in an unedited loop is another loop's, which has a verdict of its own. */
    bool is_unedited = !is_marked && lp_figures_have_same_text(&self.before, &self.after);
    self.search_length = is_unedited ? 0 : search_length(&self.before, &self.after);
    if (self.search_length > 0)
        return verdict_on_searches(self);
    if (!lp_work_is_comparable(&self.before, &self.after, is_unedited))
        return without_comparison(self);
    self.after = lp_at_older_guesses(arena, &self.before, self.after);
    if (!is_marked)
        keep_remote_cycles(&self.before, &self.after);
    self.is_rearranged =
        !is_marked && self.after.unguarded.runs == 0 && lp_is_only_rearranged(&self.before, &self.after);
    double scales[LP_DATA_SIZE_COUNT], growths[LP_DATA_SIZE_COUNT];
    lp_equate_work(&self, is_sum, terms.is_heir, scales);
    if (!is_marked && before_count > 1 &&
        (after_count > 1 ? self.basis != LP_BY_SIZES : self.basis == LP_BY_BYTES && !self.after.is_counted))
        return without_comparison(self);
    double plain_margin = margin_of(&self);
    self.is_rough = is_rough(&self, is_sum);
    self.tolerance_percent *= is_marked ? 1 : factor_without_mark(&self);
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++)
        growths[size] = self.after.amounts[size].cycles * scales[size] / self.before.amounts[size].cycles;
    if (!large_data_counts(&self))
        growths[LP_LARGE_DATA] = growths[LP_SMALL_DATA];
    double margin = margin_of(&self);
    double most = fmax(growths[0], growths[1]), least = fmin(growths[0], growths[1]);
    bool needs_both = has_other_data(&self);
    bool is_slower = (needs_both ? least : most) > margin,
         is_faster = !self.has_other_guess && !(is_unedited && self.after.guesses_inner_trips) &&
                     (needs_both ? most : least) * margin < 1;
    is_faster &= !is_slower || most * pow(least, trade_off_weight) < 1;
    bool small_decides =
        is_slower ? growths[LP_SMALL_DATA] > margin : !is_faster || growths[LP_SMALL_DATA] * margin < 1;
    self.size = small_decides ? LP_SMALL_DATA : LP_LARGE_DATA;
    self.scale = scales[self.size];
    self.event_scale = scales[LP_SMALL_DATA];
    self.old_cycles = lp_figures_cycles_per_unit(&self.before, self.size);
    self.new_cycles = self.old_cycles * growths[self.size];

    self.is_trade_off = is_slower && is_faster;
    self.exceeds_tolerance = is_slower && !is_faster && !self.is_now_cold;
    self.has_new_branch =
        (is_marked || may_have_new_branch(&self)) &&
        lp_branches_have_grown(&self.before, &self.after, self.event_scale) &&
        growths[LP_SMALL_DATA] + worst_branch_growth(&self, LP_SMALL_DATA) > margin &&
        (!needs_both || growths[LP_LARGE_DATA] + worst_branch_growth(&self, LP_LARGE_DATA) > margin);
    /* At worst, the test that is gone nearly always spared it that loop. */
    self.has_lost_guard =
        growths[LP_SMALL_DATA] > plain_margin && self.after.unguarded.cycles * self.event_scale >
                                                     self.before.amounts[LP_SMALL_DATA].cycles * (margin - 1);
    bool adds_unknown_time = self.has_new_branch || self.has_lost_guard ||
                             lp_calls_have_grown(&self.before, &self.after, self.event_scale, is_marked);
    if (self.exceeds_tolerance || (adds_unknown_time && !self.is_now_cold))
        self.outcome = LP_OUTCOME_SLOWER;
    else if (is_faster && !is_slower)
        self.outcome = LP_OUTCOME_FASTER;
    else if (!is_slower && !self.is_now_cold && !(self.is_rearranged && self.after.fixed_share < 1))
        self.may_be_slower = (needs_both ? least : growths[LP_SMALL_DATA]) > plain_margin;
    self.has_other_callee =
        !adds_unknown_time && lp_callee_is_replaced(&self.before, &self.after, self.event_scale);
    self.has_moved = is_slower || is_faster || adds_unknown_time || self.has_other_callee ||
                     lp_branches_have_grown(&self.after, &self.before, 1 / self.event_scale) ||
                     lp_calls_have_grown(&self.after, &self.before, 1 / self.event_scale, is_marked);
    return self;
}
