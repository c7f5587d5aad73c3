#include "gate/judging.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gate/bare_loops.h"
#include "gate/traits.h"
#include "report/ranking.h"

static const lp_figures *cost(lp_judging *self, const lp_entry *entry, const lp_entry *assumed)
{
    const lp_machine *machine = lp_gate_machine(self->options, entry->cpu);
    const lp_figures *figures = NULL;
    if (self->status == LP_OK)
        self->status =
            machine
                ? lp_entry_cost(self->arena, &self->coster, entry, machine, assumed, &figures, self->error)
                : LP_FAIL(self->error, LP_UNSUPPORTED, entry->location.file, entry->location.line,
                          "loop '%.200s' is for '%.80s', which is no built-in model: give its "
                          "file with --model",
                          entry->id, entry->cpu);
    return figures;
}

static int by_code(const void *left_item, const void *right_item)
{
    const lp_code_place *left = &(*(lp_entry *const *)left_item)->place,
                        *right = &(*(lp_entry *const *)right_item)->place;
    int order =
        lp_compare_names(left->count ? left->digests[0] : NULL, right->count ? right->digests[0] : NULL);
    return order ? order : left->region - right->region;
}

void lp_judging_prepare(lp_judging *self, lp_entries entries, lp_entries identical)
{
    lp_entry **sorted = lp_arena_copy(self->arena, identical.items, identical.count, sizeof(lp_entry *));
    qsort(sorted, identical.count, sizeof(lp_entry *), by_code);
    for (size_t i = 0; i < entries.count; i++) {
        lp_entry *entry = entries.items[i],
                 **twin = bsearch(&entry, sorted, identical.count, sizeof entry, by_code);
        if (identical.count > 0) {
            entry->assumptions = identical.items[0]->assumptions;
            entry->assumption_count = identical.items[0]->assumption_count;
        }
        if (twin && !entry->figures && lp_entries_are_identical(entry, *twin)) {
            entry->codes = (*twin)->codes;
            entry->figures = (*twin)->figures;
        }
    }
    if (self->status == LP_OK)
        self->status = lp_entries_open(self->arena, entries, self->error);
    /* The loops of one function share a costing. */
    sorted = lp_arena_copy(self->arena, entries.items, entries.count, sizeof(lp_entry *));
    qsort(sorted, entries.count, sizeof(lp_entry *), by_code);
    for (size_t i = 0; i < entries.count; i++)
        if (!sorted[i]->figures)
            sorted[i]->figures = cost(self, sorted[i], sorted[i]);
}

lp_difference *lp_judging_add(lp_judging *self, lp_outcome outcome, lp_entry *before, lp_entry *after)
{
    lp_difference *difference = LP_NEW(self->arena, lp_difference, 1);
    *difference = (lp_difference){outcome, .old_cycles = NAN, .new_cycles = NAN};
    if (before)
        lp_entries_add(self->arena, &difference->loops.before, before);
    if (after)
        lp_entries_add(self->arena, &difference->loops.after, after);
    const lp_entry *subject = lp_difference_subject(difference);
    *(after ? &difference->new_cycles : &difference->old_cycles) =
        subject->figures ? lp_figures_cycles_per_unit(subject->figures, LP_SMALL_DATA)
                         : subject->cycles_per_unit;
    return *LP_APPEND(self->arena, self->differences.items, self->differences.count) = difference;
}

static void put_costliest_first(lp_entries list)
{
    for (size_t i = 1; i < list.count; i++) {
        lp_entry *first = list.items[0], *other = list.items[i];
        if (other->is_marked != first->is_marked
                ? other->is_marked
                : other->figures->amounts[0].cycles > first->figures->amounts[0].cycles) {
            list.items[0] = other;
            list.items[i] = first;
        }
    }
}

/* What the newer loop assumes about its data holds for the older one too. */
static const lp_figures **figures_of(lp_judging *self, lp_entries list, const lp_entry *assumed)
{
    const lp_figures **figures = LP_NEW(self->arena, const lp_figures *, list.count);
    for (size_t i = 0; i < list.count; i++) {
        const lp_entry *entry = list.items[i];
        figures[i] = lp_assume_the_same(entry, assumed) ? entry->figures : cost(self, entry, assumed);
    }
    return figures;
}

/* Another release may know more about the same instructions. */
static bool has_same_code(const lp_entry *older, const lp_entry *newer)
{
    return strcmp(older->traits->context, newer->traits->context) == 0
               ? strcmp(older->traits->fingerprint, newer->traits->fingerprint) == 0
               : lp_name_set_has(&older->other_copies, newer->traits->fingerprint);
}

static lp_verdict verdict_on(lp_judging *self, lp_match loops)
{
    const lp_entry *older = loops.before.items[0], *newer = loops.after.items[0];
    const lp_figures **after = figures_of(self, loops.after, newer);
    bool is_unchanged = loops.before.count + loops.after.count == 2 && has_same_code(older, newer);
    const lp_figures **before = is_unchanged ? after : figures_of(self, loops.before, newer);
    if (self->status != LP_OK)
        return (lp_verdict){0};
    const lp_clauses *clauses = &newer->traits->clauses;
    lp_terms terms = {clauses->has_tolerance ? clauses->tolerance_percent : self->options->tolerance_percent,
                      newer->is_marked, loops.is_heir};
    return lp_verdict_of(self->arena, before, loops.before.count, after, loops.after.count, terms);
}

static void judge(lp_judging *self, lp_match loops)
{
    put_costliest_first(loops.before);
    put_costliest_first(loops.after);
    lp_entry *older = loops.before.items[0], *newer = loops.after.items[0];
    lp_verdict verdict = verdict_on(self, loops);
    bool is_renamed =
        loops.before.count + loops.after.count > 2 ||
        strcmp(lp_id_without_directories(older->id), lp_id_without_directories(newer->id)) != 0 ||
        (!lp_is_same_below_root(older->id, newer->id) && !lp_is_same_below_root(older->unit, newer->unit));
    lp_outcome outcome = verdict.outcome;
    /* Only the slowest of its copies was recorded. */
    if (outcome == LP_OUTCOME_FASTER && older->other_copies.count > 0)
        outcome = LP_OUTCOME_SAME;
    if (is_renamed && outcome != LP_OUTCOME_SLOWER)
        outcome = LP_OUTCOME_RENAMED;
    if (verdict.is_incomparable)
        outcome = LP_OUTCOME_GONE;
    lp_difference *difference = newer->difference = lp_judging_add(self, outcome, older, newer);
    difference->loops = loops;
    difference->verdict = lp_arena_copy(self->arena, &verdict, 1, sizeof verdict);
    difference->machine = lp_gate_machine(self->options, newer->cpu);
    difference->old_cycles = verdict.old_cycles;
    difference->new_cycles = verdict.new_cycles;
    difference->fails = outcome == LP_OUTCOME_SLOWER;
    if (verdict.is_incomparable) {
        difference->absence = LP_ABSENCE_NO_MEASURE;
        difference->fails = older->is_marked || self->options->is_strict;
    }
    difference->stays = !verdict.has_moved && loops.before.count + loops.after.count == 2 && !older->routine;
    for (size_t i = 0; i < loops.before.count; i++) {
        loops.before.items[i]->difference = difference;
        lp_entries_add(self->arena, &self->continued, loops.before.items[i]);
    }
    for (size_t i = 1; i < loops.after.count; i++) {
        loops.after.items[i]->difference = difference;
        lp_judging_add(self, outcome, NULL, loops.after.items[i])->judged_with = difference;
    }
}

/* The faster copies of a bare loop are held to the slowest that there was, for their calls. */
static void judge_other_copies(lp_judging *self, lp_match loops)
{
    const lp_entry *slowest = loops.after.items[0];
    for (lp_entry *copy = slowest->next_copy; copy && loops.after.count == 1; copy = copy->next_copy) {
        lp_match pair = {.before = loops.before};
        lp_entries_add(self->arena, &pair.after, copy);
        judge(self, pair);
        if (slowest->difference->fails || !copy->difference->fails) {
            copy->difference->judged_with = slowest->difference;
            copy->difference->fails = false;
        }
    }
}

static const lp_difference *whole_around(const lp_entry *entry)
{
    while ((entry = entry->traits->parent))
        if (entry->difference)
            return entry->difference->judged_with ? entry->difference->judged_with : entry->difference;
    return NULL;
}

static bool has_guessed_odds(const lp_figures *figures)
{
    for (size_t i = 0; i < figures->inner_loop_count; i++)
        if (figures->inner_loops[i].odds < LP_NEARLY_ALWAYS)
            return true;
    return false;
}

static bool is_trusted(const lp_verdict *verdict)
{
    const lp_figures *before = &verdict->before, *after = &verdict->after;
    return verdict->outcome == LP_OUTCOME_SLOWER ||
           (before->is_wholly_counted && after->is_wholly_counted && !has_guessed_odds(before) &&
            !has_guessed_odds(after)) ||
           (verdict->outcome == LP_OUTCOME_FASTER && !before->guesses_inner_trips &&
            !after->guesses_inner_trips);
}

/* The verdict on a nest speaks for the loops in it. But where its trips or odds are a guess, so is the weight
   of each, and one that is slower on its own counts. So does one that has a mark. */
static void defer_to_whole(lp_difference *part)
{
    const lp_entry *subject = part->loops.after.items[0], *outer = subject->traits->parent;
    while (outer && !outer->difference)
        outer = outer->traits->parent;
    if (subject->is_marked || !outer || part->judged_with)
        return;
    if (outer->difference != part)
        defer_to_whole(outer->difference);
    const lp_difference *whole =
        outer->difference->judged_with ? outer->difference->judged_with : outer->difference;
    if (part->fails && !part->verdict->is_rearranged && !is_trusted(whole->verdict) &&
        !is_trusted(outer->difference->verdict) &&
        part->verdict->before.is_counted == part->verdict->after.is_counted)
        return;
    part->judged_with = whole;
    if (part->fails && !whole->fails)
        part->outcome = LP_OUTCOME_SAME;
    part->fails = false;
}

static lp_match judge_matches(lp_judging *self, lp_match all, lp_reach reach)
{
    lp_matching matching = lp_entries_match(self->arena, all, reach);
    for (size_t i = 0; i < all.before.count; i++)
        all.before.items[i]->difference = NULL;
    for (size_t i = 0; i < matching.count && self->status == LP_OK; i++) {
        judge(self, matching.matches[i]);
        judge_other_copies(self, matching.matches[i]);
    }
    for (size_t i = 0; i < matching.count && self->status == LP_OK; i++)
        defer_to_whole(matching.matches[i].after.items[0]->difference);
    lp_match rest = {0};
    for (size_t i = 0; i < matching.rest.before.count; i++) {
        lp_entry *entry = matching.rest.before.items[i];
        if (entry->is_marked || !whole_around(entry))
            lp_entries_add(self->arena, &rest.before, entry);
    }
    for (size_t i = 0; i < matching.rest.after.count; i++) {
        lp_entry *entry = matching.rest.after.items[i];
        const lp_difference *whole = whole_around(entry);
        if (whole)
            lp_judging_add(self, whole->outcome, NULL, entry)->judged_with = whole;
        else
            lp_entries_add(self->arena, &rest.after, entry);
    }
    return rest;
}

void lp_judging_pair(lp_judging *self, lp_entry *older, lp_entry *newer)
{
    lp_match loops = {0};
    lp_entries_add(self->arena, &loops.before, older);
    lp_entries_add(self->arena, &loops.after, newer);
    judge(self, loops);
}

static lp_entries made_bare(lp_judging *self, lp_entries entries)
{
    lp_entries bare = self->status == LP_OK ? lp_bare_loops(self->arena, entries) : (lp_entries){0};
    lp_judging_prepare(self, bare, (lp_entries){0});
    return self->status == LP_OK ? lp_slowest_copies(self->arena, bare) : (lp_entries){0};
}

lp_match lp_judging_run(lp_judging *self, lp_match all, lp_reach reach)
{
    if (lp_has_bare_entry(all.before) || lp_has_bare_entry(all.after)) {
        all.before = made_bare(self, all.before);
        all.after = made_bare(self, all.after);
    }
    return self->status == LP_OK ? judge_matches(self, all, reach) : (lp_match){0};
}
