/* Both sides are costed at the same sizes, so as a rule their cycles compare as they are:

       for (i = 0; i < n; i += 8) x |= word(p + i);       n / 8 trips over n bytes
       for (i = 0; i < n; i++) x |= p[i];                 n trips over n bytes: slower

   If the data has grown too, or the trips are a guess, the newer side is scaled to the older one's bytes or
   iterations. */
#include "gate/verdict.h"

#include <math.h>
#include <string.h>

#include "gate/digest.h"
#include "gate/events.h"
#include "gate/inner_loops.h"
#include "gate/rearranged.h"
#include "gate/searches.h"

/* Counts that differ by less, as by a remainder or a border, are the same. */
static const double same_count_share = 0.03;
/* GCC gives a path 10% if the source calls it unlikely. */
static const double cold_share = 0.15;

/* A gain with one size of data excuses a loss with the other only up to this many times as great. */
static const double trade_off_weight = 4;
/* Of the tolerance, for a figure that rests on guesses or on where GCC puts its moves. In real libraries,
   harmless edits move such figures by up to a quarter. */
static const double rough_factor = 5;
/* The other work may be far less than was guessed. */
static const double least_fixed_share = 0.05;

/* All rows of unknown length count as one. */
static const double row_bytes = 4096;

static bool are_close(double left, double right)
{
    return fabs(left - right) <= same_count_share * fmax(left, right);
}

/* The odds that a call comes to a loop are no part of its cost. But loops that are the branches of one `if`
   share the calls of the loop that they replace. */
static double odds_scale(const lp_verdict *self, bool is_sum)
{
    double scale = self->before.reach / self->after.reach;
    if (!is_sum)
        return scale;
    return are_close(self->before.amounts[0].inner_iterations, self->after.amounts[0].inner_iterations)
               ? 1
               : fmin(scale, 1);
}

static double iteration_ratio(const lp_verdict *self, lp_data_size size)
{
    const lp_figures *before = &self->before, *after = &self->after;
    const lp_amount *old = &before->amounts[size], *new = &after->amounts[size];
    if (before->is_wholly_counted && after->is_wholly_counted)
        return new->inner_iterations / old->inner_iterations;
    bool are_counted = before->is_counted && after->is_counted;
    return !are_counted && (before->by_machine_iteration || after->by_machine_iteration)
               ? new->machine_iterations / old->machine_iterations
               : new->iterations / old->iterations;
}

/* 0 if it is unknown. Wider elements are no more data, but words may stand for the bytes of a buffer. */
static double byte_ratio(const lp_verdict *self)
{
    const lp_extent *old = &self->before.covered, *new = &self->after.covered;
    double ratio = old->bytes > 0 ? new->bytes / old->bytes : 0;
    double least_bytes = fmin(old->element_bytes, new->element_bytes);
    return least_bytes > 1 || (least_bytes > 0 && (old->reads_members || new->reads_members))
               ? ratio * old->element_bytes / new->element_bytes
               : ratio;
}

static bool have_same_text(const lp_figures *left, const lp_figures *right)
{
    return left->part_count > 0 && right->part_count > 0 &&
           lp_digests_agree(left->parts->text_digest, right->parts->text_digest);
}

/* A loop without a count may take one trip where the other takes a million. They can be compared only if both
   pass over their data, be it an array or a list. */
static bool lacks_measure(const lp_figures *counted, const lp_figures *other)
{
    return counted->grows_with_size && !other->grows_with_size && !other->is_counted &&
           !(counted->steps_evenly && other->steps_evenly) &&
           !(counted->sweeps_its_data && other->follows_links) && !have_same_text(counted, other);
}

/* Where a coroutine jumps into its loops, GCC's layout decides which of its ways count as going round. */
static bool is_tangled(const lp_figures *figures)
{
    for (const lp_part *part = figures->parts; part < figures->parts + figures->part_count; part++)
        if (!part->text_digest)
            return !figures->is_counted && figures->rests_on_guesses;
    return false;
}

static double search_length(const lp_figures *before, const lp_figures *after)
{
    return lp_search_stops_halving(before, after)   ? after->searches[LP_SEARCH_STEPS].length
           : lp_search_stops_halving(after, before) ? before->searches[LP_SEARCH_STEPS].length
                                                    : 0;
}

static double longest_step_of(const lp_figures *figures, const char *array)
{
    double bytes = 0;
    for (const lp_step *step = figures->steps; step < figures->steps + figures->step_count; step++)
        bytes = strcmp(step->array, array) == 0 ? fmax(bytes, step->bytes) : bytes;
    return bytes;
}

/* Whether an address can be followed depends on the code around the loop, so the widest array of one side may
   be unknown on the other. */
static bool have_same_steps(const lp_figures *before, const lp_figures *after)
{
    bool shares_one = false;
    for (const lp_step *step = before->steps; step < before->steps + before->step_count; step++) {
        double bytes = longest_step_of(after, step->array);
        if (bytes > 0 && bytes != longest_step_of(before, step->array))
            return false;
        shares_one |= bytes > 0;
    }
    return shares_one;
}

static lp_basis choose_basis(const lp_verdict *self, double odds)
{
    const lp_figures *before = &self->before, *after = &self->after;
    double bytes = byte_ratio(self), iterations = odds * iteration_ratio(self, LP_LARGE_DATA);
    if (!before->is_counted || !after->is_counted) {
        /* Nothing shows whether a bare loop with a longer step has fewer trips. */
        bool trusts_steps = !before->is_bare || before->by_machine_iteration || after->by_machine_iteration;
        /* Extents over guessed trips can differ by far more than any two steps do. */
        const double step_factor_limit = 4096;
        bool are_steps = bytes * step_factor_limit > iterations && bytes < iterations * step_factor_limit;
        return are_steps && !are_close(bytes, iterations) && trusts_steps && !have_same_steps(before, after)
                   ? LP_BY_BYTES
                   : LP_BY_ITERATIONS;
    }
    bool is_same_data = bytes > 0 ? are_close(bytes, 1) : before->depends_on_sizes == after->depends_on_sizes;
    is_same_data |= before->covered.passed_bytes > 0 &&
                    are_close(before->covered.passed_bytes, after->covered.passed_bytes);
    if (is_same_data || are_close(iterations, 1))
        return LP_BY_SIZES;
    return bytes > iterations ? LP_BY_BYTES : LP_BY_ITERATIONS;
}

/* The guess at the inner loops' trips has changed, so the sides do other amounts of work in an iteration. */
static bool has_other_guess(const lp_verdict *self)
{
    const lp_figures *before = &self->before, *after = &self->after;
    if (before->is_innermost || after->is_innermost ||
        (before->is_wholly_counted && after->is_wholly_counted) ||
        !(before->guesses_inner_trips || after->guesses_inner_trips) ||
        (after->loop_count > before->loop_count && after->way_count > before->way_count))
        return false;
    const lp_amount *old = &before->amounts[LP_SMALL_DATA], *new = &after->amounts[LP_SMALL_DATA];
    return !are_close(old->inner_iterations / old->iterations, new->inner_iterations / new->iterations);
}

/* How many times the older side's work the newer does. */
static double work_ratio(const lp_verdict *self, lp_data_size size, double odds)
{
    double iterations = odds * iteration_ratio(self, size);
    double ratio = self->basis == LP_BY_ITERATIONS || are_close(iterations, 1) ? iterations : 1;
    if (self->basis == LP_BY_BYTES)
        ratio = byte_ratio(self) * iteration_ratio(self, size) / iteration_ratio(self, LP_LARGE_DATA);
    return ratio;
}

/* The same by the measure of work that favours the newer side most. */
static double greatest_work_ratio(const lp_verdict *self, lp_data_size size, double odds)
{
    double ratio = work_ratio(self, size, odds), iterations = odds * iteration_ratio(self, size);
    if (!self->has_other_guess)
        return ratio;
    double inner = self->after.amounts[size].inner_iterations / self->before.amounts[size].inner_iterations;
    return fmax(fmax(ratio, iterations), odds * inner);
}

/* Data of another size may lie in another cache. Then only what holds for small and large data counts. */
static bool has_other_data(const lp_verdict *self)
{
    const lp_figures *before = &self->before, *after = &self->after;
    return self->has_other_guess || before->depends_on_sizes != after->depends_on_sizes ||
           (self->basis != LP_BY_SIZES && (before->is_counted || after->is_counted));
}

static bool grows_inside(const lp_figures *figures)
{
    return figures->amounts[LP_LARGE_DATA].inner_iterations >
           figures->amounts[LP_SMALL_DATA].inner_iterations * (1 + same_count_share);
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
    const double line_bytes = 64;
    /* Whether an address can be followed at all depends on the code around the loop. */
    double old_bytes = longest_step_bytes(before), new_bytes = longest_step_bytes(after);
    bool may_have_been_lost =
        old_bytes == 0 && (self->is_rearranged || (!after->is_counted && new_bytes < line_bytes));
    if (after->is_innermost && (may_have_been_lost || (self->is_rearranged && new_bytes <= old_bytes)))
        return false;
    bool has_other_step = !are_close(old_bytes, new_bytes) && (new_bytes != row_bytes || grows_inside(after));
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
            new->cycles += old->remote_cycles *new->iterations / old->iterations - new->remote_cycles;
    }
}

static bool is_rough(const lp_verdict *self)
{
    const lp_figures *before = &self->before, *after = &self->after;
    return self->is_rearranged || (self->basis == LP_BY_BYTES && !after->is_counted) ||
           before->rests_on_guesses || after->rests_on_guesses ||
           (before->is_lower_bound && after->is_lower_bound);
}

/* Nothing says that a loop without a mark is hot, so a doubt goes in its favour. */
static double factor_without_mark(const lp_verdict *self)
{
    double share = self->after.fixed_share < 1 ? self->before.fixed_share : 1;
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
                         const lp_figures *const *after, size_t after_count, double tolerance_percent,
                         bool is_marked)
{
    lp_verdict self = {.before = lp_figures_sum(arena, before, before_count),
                       .after = lp_figures_sum(arena, after, after_count),
                       .tolerance_percent = tolerance_percent};
    self.is_now_cold = self.after.heat < self.before.heat * cold_share;
    /* A search in an unedited loop is another loop's, which has a verdict of its own. */
    bool is_unedited = !is_marked && have_same_text(&self.before, &self.after);
    self.search_length = is_unedited ? 0 : search_length(&self.before, &self.after);
    if (self.search_length > 0)
        return verdict_on_searches(self);
    if (lacks_measure(&self.before, &self.after) || lacks_measure(&self.after, &self.before) ||
        (is_unedited && is_tangled(&self.before) != is_tangled(&self.after)))
        return without_comparison(self);
    self.after = lp_at_older_guesses(arena, &self.before, self.after);
    if (!is_marked)
        keep_remote_cycles(&self.before, &self.after);
    self.is_rearranged = !is_marked && lp_is_only_rearranged(&self.before, &self.after);
    double odds = odds_scale(&self, before_count + after_count > 2);
    double scales[LP_DATA_SIZE_COUNT], growths[LP_DATA_SIZE_COUNT];
    self.has_other_guess = has_other_guess(&self);
    self.basis = choose_basis(&self, odds);
    if (!is_marked && before_count > 1 && after_count > 1 && self.basis != LP_BY_SIZES)
        return without_comparison(self);
    double plain_margin = margin_of(&self);
    self.is_rough = is_rough(&self);
    self.tolerance_percent *= is_marked ? 1 : factor_without_mark(&self);
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++) {
        scales[size] = odds / greatest_work_ratio(&self, size, odds);
        growths[size] = self.after.amounts[size].cycles * scales[size] / self.before.amounts[size].cycles;
    }
    if (!large_data_counts(&self))
        growths[LP_LARGE_DATA] = growths[LP_SMALL_DATA];
    double margin = margin_of(&self);
    double most = fmax(growths[0], growths[1]), least = fmin(growths[0], growths[1]);
    bool needs_both = has_other_data(&self);
    bool is_slower = (needs_both ? least : most) > margin,
         is_faster = !self.has_other_guess && (needs_both ? most : least) * margin < 1;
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
    bool adds_unknown_time =
        self.has_new_branch || lp_calls_have_grown(&self.before, &self.after, self.event_scale, is_marked);
    if (self.exceeds_tolerance || (adds_unknown_time && !self.is_now_cold))
        self.outcome = LP_OUTCOME_SLOWER;
    else if (is_faster && !is_slower)
        self.outcome = LP_OUTCOME_FASTER;
    else if (!is_slower && !self.is_now_cold)
        self.may_be_slower = (needs_both ? least : growths[LP_SMALL_DATA]) > plain_margin;
    self.has_other_callee =
        !adds_unknown_time && lp_callee_is_replaced(&self.before, &self.after, self.event_scale);
    self.has_moved = is_slower || is_faster || adds_unknown_time || self.has_other_callee ||
                     lp_branches_have_grown(&self.after, &self.before, 1 / self.event_scale) ||
                     lp_calls_have_grown(&self.after, &self.before, 1 / self.event_scale, is_marked);
    return self;
}
