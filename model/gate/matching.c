/* First, loops that are certainly the same pair up: by their name, their source text or their instructions.
   Whatever else a function had and has was edited, split, fused or swapped, and is compared as a sum:

       before              after
       A: t[i] = a[i]/k    A': b[i] = a[i]/k + 1      A + B against A'
       B: b[i] = t[i] + 1
       C: sum += c[i]      C: sum += c[i]             C against C
                           D: seen[j] = 0             new: it works on other data

   So a pair that is missed costs only detail. Last, the loops of a function that has none left are looked for
   in functions that had none, as after a renaming, and leftovers.c tries the loops that remain. */
#include "gate/matching.h"

#include <string.h>

#include "gate/matcher.h"

static void pair_if_as_many(matcher *self, const items sides[SIDE_COUNT])
{
    if (sides[BEFORE].count == sides[AFTER].count)
        lp_pair_in_order(self, sides);
}

/* A function that GCC begins or ceases to inline has more or fewer copies of its loops. Each is held to the
   slowest that there was. */
static void pair_with_slowest(matcher *self, const items sides[SIDE_COUNT])
{
    size_t slowest = 0;
    for (size_t i = 1; i < sides[BEFORE].count; i++)
        if (lp_figures_cycles_per_unit(sides[BEFORE].all[i]->entry->figures, LP_SMALL_DATA) >
            lp_figures_cycles_per_unit(sides[BEFORE].all[slowest]->entry->figures, LP_SMALL_DATA))
            slowest = i;
    for (size_t i = 0; i < sides[BEFORE].count; i++)
        sides[BEFORE].all[i]->is_spare = i != slowest;
    for (size_t i = 0; i < sides[AFTER].count; i++)
        lp_join(self, only(&sides[BEFORE], slowest), only(&sides[AFTER], i));
}

static bool are_copies_of_one_loop(items list)
{
    for (size_t i = 1; i < list.count; i++)
        if (strcmp(list.all[i]->entry->id, list.all[0]->entry->id) != 0)
            return false;
    return true;
}

/* The instances of a macro or a template have one text, and yet each has its own speed. */
static void pair_if_one_loop(matcher *self, const items sides[SIDE_COUNT])
{
    if (are_copies_of_one_loop(sides[BEFORE]) && are_copies_of_one_loop(sides[AFTER]))
        pair_with_slowest(self, sides);
}

static void pair_moved_copies(matcher *self, const items sides[SIDE_COUNT])
{
    if (strcmp(sides[BEFORE].all[0]->entry->traits->host, sides[AFTER].all[0]->entry->traits->host) != 0)
        pair_with_slowest(self, sides);
}

static const char *in_host(const matcher *self, const item *subject, const char *trait)
{
    return trait ? lp_arena_printf(self->arena, "%s\n%s", subject->entry->traits->host, trait) : NULL;
}

static const char *name_in_host(const matcher *self, const item *subject)
{
    return in_host(self, subject, subject->entry->traits->name);
}

static const char *text_and_code_in_host(const matcher *self, const item *subject)
{
    const lp_traits *traits = subject->entry->traits;
    const char *text =
        traits->text_digest ? traits->text_digest : lp_id_without_directories(subject->entry->id);
    return in_host(self, subject, lp_arena_printf(self->arena, "%s\n%s", traits->fingerprint, text));
}

static const char *text_in_host(const matcher *self, const item *subject)
{
    return in_host(self, subject, subject->entry->traits->text_digest);
}

static const char *code_in_host(const matcher *self, const item *subject)
{
    return in_host(self, subject, subject->entry->traits->fingerprint);
}

static const char *name_anywhere(const matcher *self, const item *subject)
{
    (void)self;
    return subject->entry->traits->name;
}

static const char *text_anywhere(const matcher *self, const item *subject)
{
    (void)self;
    return subject->entry->traits->text_digest;
}

static const char *code_anywhere(const matcher *self, const item *subject)
{
    (void)self;
    return subject->entry->traits->fingerprint;
}

static const char *id_anywhere(const matcher *self, const item *subject)
{
    (void)self;
    return subject->parent ? NULL : lp_id_without_directories(subject->entry->id);
}

static const char *host_of_marked(const matcher *self, const item *subject)
{
    (void)self;
    return subject->entry->is_marked ? subject->entry->traits->plain_host : NULL;
}

static const char *paired_parent(const matcher *self, const item *subject)
{
    int match = subject->parent ? subject->parent->match : UNMATCHED;
    return match != UNMATCHED && self->matches[match][BEFORE].count + self->matches[match][AFTER].count == 2
               ? lp_arena_printf(self->arena, "%d", match)
               : NULL;
}

/* A loop that stays as it was may take over the trips of one that is deleted, as the remainder of a loop that
   was unrolled by hand does. Then it belongs in the sum. */
static void dissolve_pairs_that_share_work(matcher *self)
{
    lp_name_set hosts = {0};
    for (const item *subject = self->items; subject < self->items + self->count; subject++)
        if (subject->match == UNMATCHED)
            lp_name_set_add(self->arena, &hosts, subject->entry->traits->plain_host);
    lp_name_set_settle(&hosts);
    for (size_t i = 0; i < self->match_count; i++) {
        item *older = self->matches[i][BEFORE].all[0], *newer = self->matches[i][AFTER].all[0];
        if (lp_name_set_has(&hosts, newer->entry->traits->plain_host) &&
            lp_trips_have_changed(older->entry->figures, newer->entry->figures)) {
            older->match = newer->match = UNMATCHED;
            self->matches[i][BEFORE].count = self->matches[i][AFTER].count = 0;
        }
    }
}

static void match_inner_loops(matcher *self)
{
    for (size_t count = 0; count < self->match_count;) {
        count = self->match_count;
        lp_run_round(self, paired_parent, lp_settle_inner_loops);
    }
}

lp_matching lp_entries_match(lp_arena *arena, lp_match all, lp_reach reach)
{
    lp_arena scratch = lp_arena_like(arena);
    matcher self = lp_matcher_start(&scratch, all);
    lp_run_round(&self, text_and_code_in_host, lp_pair_in_order);
    lp_run_round(&self, text_in_host, pair_if_as_many);
    lp_run_round(&self, code_in_host, lp_pair_in_order);
    dissolve_pairs_that_share_work(&self);
    lp_run_round(&self, name_in_host, pair_if_as_many);
    if (reach != LP_REACH_BUILD)
        lp_run_round(&self, lp_host_of_outermost, lp_sum_up);
    match_inner_loops(&self);
    lp_run_round(&self, name_anywhere, pair_with_slowest);
    if (reach != LP_REACH_FUNCTION) {
        lp_run_round(&self, code_anywhere, lp_pair_in_order);
        lp_run_round(&self, text_anywhere, pair_if_one_loop);
        lp_run_round(&self, id_anywhere, pair_moved_copies);
    }
    if (reach == LP_REACH_UNIT)
        lp_match_renamed_functions(&self);
    match_inner_loops(&self);
    lp_run_round(&self, host_of_marked, lp_sum_up);
    if (reach != LP_REACH_BUILD)
        lp_match_leftovers(&self);
    match_inner_loops(&self);
    if (reach != LP_REACH_BUILD)
        lp_match_heirs(&self);
    lp_matching result = lp_matcher_finish(arena, &self);
    lp_arena_release(&scratch);
    return result;
}
