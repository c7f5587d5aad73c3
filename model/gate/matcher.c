#include "gate/matcher.h"

#include <stdlib.h>
#include <string.h>

void lp_join(matcher *self, items before, items after)
{
    items *match = *LP_APPEND(self->arena, self->matches, self->match_count);
    match[BEFORE] = before;
    match[AFTER] = after;
    for (int side = 0; side < SIDE_COUNT; side++)
        for (size_t i = 0; i < match[side].count; i++)
            match[side].all[i]->match = (int)self->match_count - 1;
}

static int by_key(const void *left_item, const void *right_item)
{
    const item *left = *(item *const *)left_item, *right = *(item *const *)right_item;
    int order = strcmp(left->key, right->key);
    if (!order)
        order = left->side - right->side;
    if (!order)
        order = left->entry->traits->position - right->entry->traits->position;
    return order ? order : (left > right) - (left < right);
}

items lp_sort_unmatched(matcher *self, key_maker *make_key)
{
    items keyed = {0};
    for (item *subject = self->items; subject < self->items + self->count; subject++)
        if (subject->match == UNMATCHED && !subject->is_spare && (subject->key = make_key(self, subject)))
            add_item(self->arena, &keyed, subject);
    if (keyed.count > 1)
        qsort(keyed.all, keyed.count, sizeof(item *), by_key);
    return keyed;
}

void lp_take_group(items *keyed, items sides[SIDE_COUNT])
{
    const char *key = keyed->all[0]->key;
    for (int side = 0; side < SIDE_COUNT; side++) {
        sides[side] = (items){keyed->all, 0};
        for (; keyed->count > 0 && keyed->all[0]->side == side && strcmp(keyed->all[0]->key, key) == 0;
             keyed->all++, keyed->count--)
            sides[side].count++;
    }
}

void lp_run_round(matcher *self, key_maker *make_key, settler *settle)
{
    for (items keyed = lp_sort_unmatched(self, make_key), sides[SIDE_COUNT]; keyed.count > 0;) {
        lp_take_group(&keyed, sides);
        if (sides[BEFORE].count > 0 && sides[AFTER].count > 0)
            settle(self, sides);
    }
}

void lp_pair_in_order(matcher *self, const items sides[SIDE_COUNT])
{
    for (size_t i = 0; i < sides[BEFORE].count && i < sides[AFTER].count; i++)
        lp_join(self, only(&sides[BEFORE], i), only(&sides[AFTER], i));
}

static int by_address(const void *left_item, const void *right_item)
{
    const lp_entry *left = (*(item *const *)left_item)->entry, *right = (*(item *const *)right_item)->entry;
    return (left > right) - (left < right);
}

matcher lp_matcher_start(lp_arena *arena, lp_match all)
{
    matcher self = {arena, .count = all.before.count + all.after.count};
    self.items = LP_NEW(arena, item, self.count);
    item **sorted = LP_NEW(arena, item *, self.count);
    lp_name_set hosts[SIDE_COUNT] = {0};
    for (size_t i = 0; i < self.count; i++) {
        int side = i < all.before.count ? BEFORE : AFTER;
        lp_entry *entry = side == BEFORE ? all.before.items[i] : all.after.items[i - all.before.count];
        *(sorted[i] = &self.items[i]) = (item){.entry = entry, .side = side, .match = UNMATCHED};
        lp_name_set_add(arena, &hosts[side], entry->traits->plain_host);
    }
    lp_name_set_settle(&hosts[BEFORE]);
    lp_name_set_settle(&hosts[AFTER]);
    qsort(sorted, self.count, sizeof(item *), by_address);
    for (item *subject = self.items; subject < self.items + self.count; subject++) {
        const lp_traits *traits = subject->entry->traits;
        const item *wanted = &(item){.entry = traits->parent};
        item **parent = bsearch(&wanted, sorted, self.count, sizeof(item *), by_address);
        subject->parent = parent ? *parent : NULL;
        subject->has_host_on_both_sides = lp_name_set_has(&hosts[!subject->side], traits->plain_host);
    }
    return self;
}

static lp_entries entries_of(lp_arena *arena, items list)
{
    lp_entries entries = {0};
    for (size_t i = 0; i < list.count; i++)
        lp_entries_add(arena, &entries, list.all[i]->entry);
    return entries;
}

lp_matching lp_matcher_finish(lp_arena *arena, const matcher *self)
{
    lp_matching result = {0};
    for (size_t i = 0; i < self->match_count; i++)
        if (self->matches[i][AFTER].count > 0)
            *LP_APPEND(arena, result.matches, result.count) = (lp_match){
                entries_of(arena, self->matches[i][BEFORE]), entries_of(arena, self->matches[i][AFTER]),
                self->matches[i][BEFORE].all[0]->is_fast_path};
    for (const item *subject = self->items; subject < self->items + self->count; subject++)
        if (subject->match == UNMATCHED)
            lp_entries_add(arena, subject->side == BEFORE ? &result.rest.before : &result.rest.after,
                           subject->entry);
    return result;
}
