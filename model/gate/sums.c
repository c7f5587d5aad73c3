/* Which of the edited loops of a function or a nest do the same work as before, and are compared as a sum. */
#include <math.h>
#include <string.h>

#include "gate/matcher.h"
#include "report/ranking.h"

static const double dwarfing_factor = 1000;
/* GCC gives either way of a plain `if` at most two thirds. */
static const double optional_share = 0.75;

static const double least_kinship = 0.5;

static lp_name_set arrays_of(lp_arena *arena, items list)
{
    lp_name_set arrays = {0};
    for (size_t i = 0; i < list.count; i++)
        lp_name_set_add_all(arena, &arrays, &list.all[i]->entry->traits->arrays);
    lp_name_set_settle(&arrays);
    return arrays;
}

double lp_kinship(const lp_arena *arena, items left, items right)
{
    lp_arena scratch = lp_arena_like(arena);
    lp_name_set first = arrays_of(&scratch, left), second = arrays_of(&scratch, right);
    size_t shared = lp_name_sets_count_shared(&first, &second);
    lp_arena_release(&scratch);
    return shared ? (double)shared / (double)(first.count + second.count - shared) : 0;
}

static bool have_same_arrays(const item *left, const item *right)
{
    const lp_name_set *first = &left->entry->traits->arrays, *second = &right->entry->traits->arrays;
    return first->count == second->count && lp_name_sets_count_shared(first, second) == first->count;
}

static double most_iterations(items list)
{
    double most = 0;
    for (size_t i = 0; i < list.count; i++)
        most = fmax(most, list.all[i]->entry->figures->amounts[LP_LARGE_DATA].inner_iterations);
    return most;
}

/* As a remainder is beside its main loop. */
static bool is_dwarfed(items list, items other)
{
    return most_iterations(list) * dwarfing_factor < most_iterations(other);
}

static bool line_up(const items sides[SIDE_COUNT])
{
    bool agree = sides[BEFORE].count == sides[AFTER].count;
    for (size_t i = 0; agree && sides[BEFORE].count > 1 && i < sides[BEFORE].count; i++) {
        items older = only(&sides[BEFORE], i), newer = only(&sides[AFTER], i);
        agree = have_same_arrays(*older.all, *newer.all) && !is_dwarfed(older, newer) &&
                !is_dwarfed(newer, older);
    }
    return agree;
}

/* A loop was inserted or deleted if it has an array that the other side lacks. If two share that array, it
   only carries the work from one part of a split loop to the next. */
static items without_other_work(lp_arena *arena, items list, items other_side)
{
    lp_name_set others = arrays_of(arena, other_side);
    items kept = {0};
    for (size_t i = 0; i < list.count; i++) {
        const lp_name_set *arrays = &list.all[i]->entry->traits->arrays;
        bool is_other_work = false;
        for (size_t j = 0; j < arrays->count && !is_other_work; j++) {
            is_other_work = !lp_name_set_has(&others, arrays->names[j]);
            for (size_t k = 0; k < list.count && is_other_work; k++) {
                const lp_name_set *partners = &list.all[k]->entry->traits->arrays;
                is_other_work = k == i || !lp_name_set_has(partners, arrays->names[j]) ||
                                lp_name_sets_count_shared(arrays, &others) +
                                        lp_name_sets_count_shared(partners, &others) ==
                                    0;
            }
        }
        if (!is_other_work)
            add_item(arena, &kept, list.all[i]);
    }
    return kept.count > 0 ? kept : list;
}

static double greatest_reach(items list)
{
    double reach = 0;
    for (size_t i = 0; i < list.count; i++)
        reach = fmax(reach, list.all[i]->entry->figures->reach);
    return reach;
}

/* A further loop that only some calls come to, beside one that runs as often as before, is a new feature. */
static items without_options(lp_arena *arena, items newer, items older)
{
    double reach = greatest_reach(newer);
    if (newer.count <= older.count || reach < greatest_reach(older) * optional_share)
        return newer;
    items kept = {0};
    for (size_t i = 0; i < newer.count; i++)
        if (newer.all[i]->entry->figures->reach >= reach * optional_share ||
            is_dwarfed(only(&newer, i), newer))
            add_item(arena, &kept, newer.all[i]);
    return kept;
}

/* The bits of a number are no amount of data. */
static bool counts_its_data(const item *subject)
{
    return subject->entry->figures->is_counted && !subject->entry->figures->has_logarithmic_count;
}

/* Without a count only iterations can be compared, and those of different algorithms say nothing. */
static bool are_unrelated(const item *older, const item *newer)
{
    const lp_traits *first = older->entry->traits, *second = newer->entry->traits;
    return !counts_its_data(older) && !counts_its_data(newer) && !older->entry->is_marked &&
           lp_compare_names(first->function, second->function) != 0 &&
           first->arrays.count != second->arrays.count &&
           lp_name_sets_count_shared(&first->arrays, &second->arrays) == 0;
}

/* NULL unless one of them has clearly the most arrays in common with it. */
static item **closest_kin(const lp_arena *arena, item *subject, items others)
{
    item **closest = NULL;
    double most = least_kinship;
    for (size_t i = 0; i < others.count; i++) {
        double kinship = lp_kinship(arena, (items){&subject, 1}, only(&others, i));
        if (kinship >= most)
            closest = kinship > most ? &others.all[i] : NULL;
        most = fmax(most, kinship);
    }
    return closest;
}

static void pair_closest_kin(matcher *self, const items sides[SIDE_COUNT])
{
    for (size_t i = 0; i < sides[BEFORE].count; i++) {
        item **newer = closest_kin(self->arena, sides[BEFORE].all[i], sides[AFTER]);
        if (newer && closest_kin(self->arena, *newer, sides[BEFORE]) == &sides[BEFORE].all[i])
            lp_join(self, only(&sides[BEFORE], i), (items){newer, 1});
    }
}

/* Cycles add up only where the trips are counted. */
static bool can_be_summed(items list)
{
    for (size_t i = 0; i < list.count; i++)
        if (!list.all[i]->entry->is_marked && list.all[i]->entry->figures->rests_on_guesses &&
            !list.all[i]->entry->figures->is_wholly_counted)
            return false;
    return true;
}

void lp_sum_up(matcher *self, const items sides[SIDE_COUNT])
{
    if (sides[BEFORE].count + sides[AFTER].count == 2 && are_unrelated(*sides[BEFORE].all, *sides[AFTER].all))
        return;
    items kept[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++)
        kept[side] = without_other_work(self->arena, sides[side], sides[!side]);
    /* If that leaves a loop of one side without its partner, an edit gave it the new array. */
    bool is_balanced = kept[BEFORE].count == kept[AFTER].count;
    for (int side = 0; side < SIDE_COUNT && !is_balanced; side++)
        if (sides[side].count <= kept[!side].count)
            kept[side] = sides[side];
    /* Nor is the loop that does the bulk of the work another one, just because its array has a new name. */
    for (int side = 0; side < SIDE_COUNT; side++)
        if (is_dwarfed(kept[side], kept[!side]) && !is_dwarfed(sides[side], kept[!side]))
            kept[side] = sides[side];
    kept[AFTER] = without_options(self->arena, kept[AFTER], kept[BEFORE]);
    if (line_up(kept))
        lp_pair_in_order(self, kept);
    else if (kept[BEFORE].count > 1 && kept[AFTER].count > 1 &&
             !(can_be_summed(kept[BEFORE]) && can_be_summed(kept[AFTER])))
        pair_closest_kin(self, kept);
    else
        lp_join(self, kept[BEFORE], kept[AFTER]);
}

/* They hold no loop, and have counts. */
static bool are_plain(items list)
{
    for (size_t i = 0; i < list.count; i++)
        if (!list.all[i]->entry->figures->is_innermost || list.all[i]->entry->figures->rests_on_guesses)
            return false;
    return true;
}

/* Further loops without a count may do work that the loop around them did, so only the whole can judge them.
 */
void lp_settle_inner_loops(matcher *self, const items sides[SIDE_COUNT])
{
    if (line_up(sides))
        lp_pair_in_order(self, sides);
    else if (sides[AFTER].count < sides[BEFORE].count ||
             (are_plain(sides[BEFORE]) && are_plain(sides[AFTER])))
        lp_sum_up(self, sides);
    else
        pair_closest_kin(self, sides);
}
