/* The guesses of both sides are made the same for each inner loop that both have:

       before: if (a && b) do copy(8) while (more)     guessed: in 20% of the iterations, 8 trips
       after:  if (ready)  do copy(1) while (more)     guessed: 50%, 13 trips; taken as 20%, 64 trips */
#include "gate/same_guesses.h"

#include <math.h>

#include "gate/digest.h"
#include "report/ranking.h"

static bool have_same_text(const lp_inner_loop *left, const lp_inner_loop *right)
{
    return lp_digests_agree(left->text_digest, right->text_digest);
}

static const lp_inner_loop *find_text(const lp_figures *figures, const lp_inner_loop *wanted)
{
    for (size_t i = 0; i < figures->inner_loop_count; i++)
        if (have_same_text(&figures->inner_loops[i], wanted))
            return &figures->inner_loops[i];
    return NULL;
}

/* An edited loop keeps its id, unless another has been put before it. */
static const lp_inner_loop *predecessor_of(const lp_inner_loop *loop, const lp_figures *before,
                                           const lp_figures *after)
{
    const lp_inner_loop *found = find_text(before, loop);
    for (size_t i = 0; i < before->inner_loop_count && !found && loop->id; i++) {
        const lp_inner_loop *older = &before->inner_loops[i];
        if (lp_compare_names(older->id, loop->id) == 0 && !find_text(after, older))
            found = older;
    }
    return found;
}

/* The copies of one loop of the source. */
typedef struct guess {
    double count;
    double outer_count; /* the machine loops that hold them */
    double odds;        /* their sum */
    double trips;       /* their mean, like the next three */
    double bytes;
    double weight;
    double guard_count;
    bool has_guessed_trips;
    bool has_known_trips;
    bool has_unknown_step;
} guess;

static const lp_inner_loop *outer_of(const lp_inner_loop *loop)
{
    return loop->outer_distance ? loop - loop->outer_distance : NULL;
}

static bool is_first_copy_in_its_loop(const lp_figures *figures, const lp_inner_loop *copy)
{
    for (const lp_inner_loop *other = figures->inner_loops; other < copy; other++)
        if (other->is_main && outer_of(other) == outer_of(copy) && have_same_text(other, copy))
            return false;
    return true;
}

static guess guess_for(const lp_figures *figures, const lp_inner_loop *loop, lp_data_size size)
{
    guess sum = {0};
    for (const lp_inner_loop *copy = figures->inner_loops;
         copy < figures->inner_loops + figures->inner_loop_count; copy++) {
        if (!copy->is_main || (copy != loop && !have_same_text(copy, loop)))
            continue;
        sum.count++;
        sum.outer_count += is_first_copy_in_its_loop(figures, copy);
        sum.odds += copy->odds;
        sum.trips += copy->odds * copy->amounts[size].trips;
        sum.bytes += copy->odds * copy->amounts[size].trips * copy->step_bytes;
        sum.guard_count += copy->odds * copy->guard_count;
        sum.weight += copy->odds * copy->weight;
        sum.has_guessed_trips |= copy->has_guessed_trips;
        sum.has_known_trips |= copy->has_known_trips;
        sum.has_unknown_step |= copy->step_bytes == 0;
    }
    sum.trips /= sum.odds;
    sum.bytes /= sum.odds;
    sum.guard_count /= sum.odds;
    sum.weight /= sum.odds;
    return sum;
}

/* That turn the newer loop's amounts into those at the older one's guesses. */
typedef struct factors {
    double runs;
    double iterations;
    double work; /* for its iterations to be counted as the older loop's */
    bool has_lost_guard;
} factors;

static const factors unchanged = {1, 1, 1, false};

/* GCC's guess at one branch moves by less than the first. More than the second means that one side takes
   other ways round the outer loop for its iterations. */
static const double clear_rise = 1.6, absurd_rise = 16;

static double rise_of_odds(guess older, guess newer)
{
    return newer.odds / newer.outer_count / (older.odds / older.outer_count);
}

static bool has_lost_guard(guess older, guess newer)
{
    double rise = rise_of_odds(older, newer);
    return newer.guard_count < older.guard_count - 0.5 && rise > clear_rise && rise < absurd_rise;
}

static factors factors_between(guess older, guess newer, bool is_edited)
{
    if (!(older.trips > 0 && newer.trips > 0))
        return unchanged;
    double rise = older.odds / older.count > LP_NEARLY_ALWAYS ? 1 : rise_of_odds(older, newer);
    bool is_unguarded = has_lost_guard(older, newer);
    bool is_real = is_unguarded || (newer.odds / newer.count > LP_NEARLY_ALWAYS && rise > clear_rise);
    double runs = is_real ? 1 : 1 / rise, trips = 1, steps = 1;
    if (older.has_known_trips && newer.has_known_trips) {
        runs *= older.weight / newer.weight;
    } else if (!older.has_known_trips && !newer.has_known_trips &&
               (older.has_guessed_trips || newer.has_guessed_trips)) {
        trips = older.trips / newer.trips;
        /* Which addresses can be followed depends on the code around the loop. */
        if (is_edited && !older.has_unknown_step && !newer.has_unknown_step)
            steps = older.bytes / newer.bytes / trips;
    }
    return (factors){runs, runs * trips * steps, (is_real ? runs / rise : runs) * trips, is_unguarded};
}

/* Whether a branch is taken to follow the data depends on the code around its loop. */
static double share_of_branches_that_count(const lp_inner_loop *older, const lp_inner_loop *newer)
{
    if (!have_same_text(older, newer) || newer->branch_count > older->branch_count)
        return 1;
    return fmin(older->branches.runs / older->iterations / (newer->branches.runs / newer->iterations), 1);
}

lp_figures lp_at_older_guesses(const lp_arena *arena, const lp_figures *before, lp_figures after)
{
    lp_arena scratch = lp_arena_like(arena);
    double *iteration_factors = LP_NEW(&scratch, double, after.inner_loop_count);
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++)
        for (size_t i = 0; i < after.inner_loop_count; i++) {
            const lp_inner_loop *loop = &after.inner_loops[i], *older = predecessor_of(loop, before, &after);
            factors own = older ? factors_between(guess_for(before, older, size),
                                                  guess_for(&after, loop, size), !have_same_text(older, loop))
                                : unchanged;
            double outer = loop->outer_distance ? iteration_factors[i - loop->outer_distance] : 1;
            double factor = iteration_factors[i] = outer * own.iterations;
            const struct lp_inner_amount *amount = &loop->amounts[size];
            after.amounts[size].cycles += (amount->cycles - amount->ending_cycles) * (factor - 1) +
                                          amount->ending_cycles * (outer * own.runs - 1);
            after.amounts[size].remote_cycles += amount->remote_cycles * (factor - 1);
            after.amounts[size].inner_iterations += amount->inner_iterations * (outer * own.work - 1);
            if (size == LP_SMALL_DATA) {
                if (own.has_lost_guard)
                    lp_event_add(&after.unguarded,
                                 (lp_event){.runs = loop->iterations, amount->cycles, loop->location});
                double share = older ? share_of_branches_that_count(older, loop) : 1;
                after.branches.runs += loop->branches.runs * (factor * share - 1);
                after.branches.cycles += loop->branches.cycles * (factor * share - 1);
            }
        }
    lp_arena_release(&scratch);
    return after;
}
