/* The entries of both sides while they are matched, in rounds that each group the unmatched ones by a key.
   Private to the files that match. */
#ifndef LP_GATE_MATCHER_H
#define LP_GATE_MATCHER_H

#include "gate/figures.h"
#include "gate/matching.h"
#include "gate/traits.h"

enum { BEFORE, AFTER, SIDE_COUNT };
enum { UNMATCHED = -1 };

typedef struct item {
    lp_entry *entry;
    int side;
    int match; /* an index, or UNMATCHED */
    struct item *parent;
    bool has_host_on_both_sides;
    bool is_spare;     /* another copy of its loop stands for it */
    bool is_fast_path; /* it is gone, and matched with the loop that takes over */
    const char *key;
} item;

typedef struct items {
    item **all;
    size_t count;
} items;

typedef struct matcher {
    lp_arena *arena;
    item *items;
    size_t count;
    items (*matches)[SIDE_COUNT];
    size_t match_count;
} matcher;

/* NULL for an item that takes no part in the round. */
typedef const char *key_maker(const matcher *self, const item *subject);
/* Gets the unmatched items of one key. */
typedef void settler(matcher *self, const items sides[SIDE_COUNT]);

static inline void add_item(lp_arena *arena, items *list, item *subject)
{
    *LP_APPEND(arena, list->all, list->count) = subject;
}

static inline items only(const items *list, size_t index)
{
    return (items){&list->all[index], 1};
}

/* matcher.c */
matcher lp_matcher_start(lp_arena *arena, lp_match all);
lp_matching lp_matcher_finish(lp_arena *arena, const matcher *self);
void lp_join(matcher *self, items before, items after);
void lp_pair_in_order(matcher *self, const items sides[SIDE_COUNT]);
void lp_run_round(matcher *self, key_maker *make_key, settler *settle);
/* The unmatched items that have a key, in its order. */
items lp_sort_unmatched(matcher *self, key_maker *make_key);
/* Takes the items of the first key off the list. */
void lp_take_group(items *keyed, items sides[SIDE_COUNT]);

/* sums.c: settlers for loops that were edited. */
void lp_sum_up(matcher *self, const items sides[SIDE_COUNT]);
void lp_settle_inner_loops(matcher *self, const items sides[SIDE_COUNT]);
/* The share of their arrays that the two have in common. */
double lp_kinship(const lp_arena *arena, items left, items right);

/* renaming.c */
const char *lp_host_of_outermost(const matcher *self, const item *subject);
void lp_match_renamed_functions(matcher *self);

/* leftovers.c */
void lp_match_leftovers(matcher *self);
void lp_match_heirs(matcher *self);

#endif
