/* The guesses of both sides are made the same for each inner loop that both have:

       before: if (a && b) do copy(8) while (more)     guessed: in 20% of the iterations, 8 trips
       after:  if (ready)  do copy(1) while (more)     guessed: 50%, 13 trips; taken as 20%, 64 trips */
#include "gate/inner_loops.h"

#include <math.h>

#include "gate/digest.h"
#include "gate/extent.h"
#include "report/ranking.h"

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
                          .is_main = region->role == LP_ROLE_MAIN,
                          .has_known_trips = expansion->scopes[index].cost.trips_source != LP_SIZES_UNKNOWN,
                          .odds = guessed_odds(small, index, outer),
                          .weight = small->weights[index] / small->weights[outer],
                          .step_bytes = lp_shortest_known_step_bytes(large, index),
                          .amounts = {{.trips = weighted_trips(small, index, outer)},
                                      {.trips = weighted_trips(large, index, outer)}},
                          .iterations = machine_iterations_of(expansion, index) * small->weights[index]};
    /* Such a count is a distance between two guesses, or a length that is loaded anew for each run. */
    bool is_made_up = !lp_scope_is_counted(expansion, outer) &&
                      loop.amounts[LP_LARGE_DATA].trips <= loop.amounts[LP_SMALL_DATA].trips;
    loop.has_guessed_trips =
        is_made_up || !lp_scope_is_counted(expansion, index) || region->may_end_early || loop.weight < 1;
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
    double odds;  /* their sum */
    double trips; /* their mean, like the next two */
    double bytes;
    double weight;
    bool has_guessed_trips;
    bool has_known_trips;
    bool has_unknown_step;
} guess;

static guess guess_for(const lp_figures *figures, const lp_inner_loop *loop, lp_data_size size)
{
    guess sum = {0};
    for (const lp_inner_loop *copy = figures->inner_loops;
         copy < figures->inner_loops + figures->inner_loop_count; copy++) {
        if (!copy->is_main || (copy != loop && !have_same_text(copy, loop)))
            continue;
        sum.count++;
        sum.odds += copy->odds;
        sum.trips += copy->odds * copy->amounts[size].trips;
        sum.bytes += copy->odds * copy->amounts[size].trips * copy->step_bytes;
        sum.weight += copy->odds * copy->weight;
        sum.has_guessed_trips |= copy->has_guessed_trips;
        sum.has_known_trips |= copy->has_known_trips;
        sum.has_unknown_step |= copy->step_bytes == 0;
    }
    sum.trips /= sum.odds;
    sum.bytes /= sum.odds;
    sum.weight /= sum.odds;
    return sum;
}

/* That turn the newer loop's amounts into those at the older one's guesses. */
typedef struct factors {
    double runs;
    double iterations;
    double work; /* for its iterations to be counted as the older loop's */
} factors;

static factors factors_between(guess old, guess new)
{
    if (!(old.trips > 0 && new.trips > 0))
        return (factors){1, 1, 1};
    bool are_guarded = old.odds < old.count * LP_NEARLY_ALWAYS && new.odds < new.count *LP_NEARLY_ALWAYS;
    double runs = are_guarded ? old.odds / new.odds : 1;
    if (old.has_known_trips && new.has_known_trips)
        runs *= old.weight / new.weight;
    if (old.has_known_trips || new.has_known_trips || !(old.has_guessed_trips || new.has_guessed_trips))
        return (factors){runs, runs, runs};
    double work = runs * old.trips / new.trips;
    bool are_steps_known = !old.has_unknown_step && !new.has_unknown_step;
    return (factors){runs, are_steps_known ? runs * old.bytes / new.bytes : work, work};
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
            factors own = older
                              ? factors_between(guess_for(before, older, size), guess_for(&after, loop, size))
                              : (factors){1, 1, 1};
            double outer = loop->outer_distance ? iteration_factors[i - loop->outer_distance] : 1;
            double factor = iteration_factors[i] = outer * own.iterations;
            const struct lp_inner_amount *amount = &loop->amounts[size];
            after.amounts[size].cycles += (amount->cycles - amount->ending_cycles) * (factor - 1) +
                                          amount->ending_cycles * (outer * own.runs - 1);
            after.amounts[size].remote_cycles += amount->remote_cycles * (factor - 1);
            after.amounts[size].inner_iterations += amount->inner_iterations * (outer * own.work - 1);
            if (size == LP_SMALL_DATA) {
                double share = older ? share_of_branches_that_count(older, loop) : 1;
                after.branches.runs += loop->branches.runs * (factor * share - 1);
                after.branches.cycles += loop->branches.cycles * (factor * share - 1);
            }
        }
    lp_arena_release(&scratch);
    return after;
}
