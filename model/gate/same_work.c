/* Both sides are costed at the same sizes, so as a rule their cycles compare as they are:

       for (i = 0; i < n; i += 8) x |= word(p + i);       n / 8 trips over n bytes
       for (i = 0; i < n; i++) x |= p[i];                 n trips over n bytes: slower

   If the data has grown too, or the trips are a guess, the newer side is scaled to the older one's bytes or
   iterations. */
#include "gate/same_work.h"

#include <math.h>
#include <string.h>

/* The odds that a call comes to a loop are no part of its cost. But loops that are the branches of one `if`
   share the calls of the loop that they replace. */
static double odds_scale(const lp_verdict *self, bool is_sum)
{
    double scale = self->before.reach / self->after.reach;
    if (!is_sum)
        return scale;
    /* The same holds if they become one loop with the `if` inside. */
    const double guard_factor = 1.25;
    double total_scale = self->before.total_reach / self->after.reach;
    if (self->after.total_reach == 0 && total_scale < guard_factor && total_scale * guard_factor > 1)
        return total_scale;
    return lp_are_close(self->before.amounts[0].inner_iterations, self->after.amounts[0].inner_iterations)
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

/* A loop without a count may take one trip where the other takes a million. They can be compared only if both
   pass over their data, be it an array or a list. */
static bool lacks_measure(const lp_figures *counted, const lp_figures *other)
{
    return counted->grows_with_size && !other->grows_with_size && !other->is_counted &&
           !(counted->steps_evenly && other->steps_evenly) &&
           !(counted->sweeps_its_data && other->follows_links) && !lp_figures_have_same_text(counted, other);
}

/* Where a coroutine jumps into its loops, GCC's layout decides which of its ways count as going round. */
static bool is_tangled(const lp_figures *figures)
{
    for (const lp_part *part = figures->parts; part < figures->parts + figures->part_count; part++)
        if (!part->text_digest)
            return !figures->is_counted && figures->rests_on_guesses;
    return false;
}

bool lp_work_is_comparable(const lp_figures *before, const lp_figures *after, bool is_unedited)
{
    return !lacks_measure(before, after) && !lacks_measure(after, before) &&
           (!is_unedited || is_tangled(before) == is_tangled(after));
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
    /* Extents over guessed trips or strides can differ by far more than any two steps do. */
    const double step_factor_limit = 4096;
    if (!(bytes * step_factor_limit > iterations && bytes < iterations * step_factor_limit))
        bytes = 0;
    if (!before->is_counted || !after->is_counted) {
        /* Nothing shows whether a bare loop with a longer step has fewer trips. */
        bool trusts_steps = !before->is_bare || before->by_machine_iteration || after->by_machine_iteration;
        return bytes > 0 && !lp_are_close(bytes, iterations) && trusts_steps &&
                       !have_same_steps(before, after)
                   ? LP_BY_BYTES
                   : LP_BY_ITERATIONS;
    }
    bool is_same_data = bytes > 0 ? lp_are_close(bytes, 1)
                                  : before->depends_on_sizes == after->depends_on_sizes &&
                                        lp_figures_grow(before) == lp_figures_grow(after);
    is_same_data |= before->covered.passed_bytes > 0 &&
                    lp_are_close(before->covered.passed_bytes, after->covered.passed_bytes);
    /* The widest array of a split loop may be the buffer between its parts. */
    is_same_data |= before->total_reach + after->total_reach > 0 &&
                    lp_are_close(before->amounts[LP_LARGE_DATA].iterations,
                                 odds * after->amounts[LP_LARGE_DATA].iterations);
    if (is_same_data || lp_are_close(iterations, 1))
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
    return !lp_are_close(old->inner_iterations / old->iterations, new->inner_iterations / new->iterations);
}

/* How many times the older side's work the newer does. */
static double work_ratio(const lp_verdict *self, lp_data_size size, double odds)
{
    double iterations = odds * iteration_ratio(self, size);
    double ratio = self->basis == LP_BY_ITERATIONS || lp_are_close(iterations, 1) ? iterations : 1;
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

void lp_equate_work(lp_verdict *self, bool is_sum, bool has_same_sizes, double scales[LP_DATA_SIZE_COUNT])
{
    double odds = odds_scale(self, is_sum);
    self->has_other_guess = has_other_guess(self);
    self->basis = has_same_sizes && self->before.is_counted && self->after.is_counted
                      ? LP_BY_SIZES
                      : choose_basis(self, odds);
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++)
        scales[size] = odds / greatest_work_ratio(self, size, odds);
}
