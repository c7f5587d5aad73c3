/* Loops that no round has paired may still be part of a function's work:

       before          after
       f: A, B         f: B, and a call of h      h: A'       A against A'
       g: C            g: C, D over the same array            C against C + D
       k: E or F       k: F, which is slower                  E against F */
#include <string.h>

#include "gate/matcher.h"
#include "report/ranking.h"

/* Of the calls, for a loop to count as no option. Only a mark lets the doubt go against it. */
static const double usual_reach = 0.75, marked_reach = 0.51;
/* GCC's guess at the odds of one branch moves with any edit. */
static const double same_odds_share = 0.6;
/* Of another loop's iterations, for a loop to be a further pass over its data. */
static const double pass_share = 0.45;

/* Of the calls that came to a loop that is gone, for another to have taken over from it. */
static const double inherited_share = 0.25;
static const double fast_path_factor = 1.5;

static bool is_left_over(const item *subject)
{
    return subject->match == UNMATCHED && !subject->is_spare && !subject->parent && !subject->entry->bare;
}

static const lp_tree *tree_of(const item *subject)
{
    return subject->entry->codes[0]->tree;
}

/* A clone's symbol is its function's, a dot and more. */
static bool is_same_function(const char *symbol, const char *other)
{
    size_t length = strcspn(symbol, ".");
    return other && strcspn(other, ".") == length && strncmp(symbol, other, length) == 0;
}

/* Whether the first lies in a function that only its side has, and that the other loop's function calls about
   as often as it came to that loop. */
static bool is_helper_for(const item *helper, const item *loop)
{
    const lp_tree *tree = tree_of(helper);
    if (helper->has_host_on_both_sides || helper->side == loop->side)
        return false;
    for (const lp_caller *caller = tree->callers; caller < tree->callers + tree->caller_count; caller++)
        if (is_same_function(caller->symbol, tree_of(loop)->symbol) &&
            caller->odds >= loop->entry->figures->reach * same_odds_share)
            return true;
    return false;
}

static void match_with_helpers(matcher *self, items function)
{
    items sides[SIDE_COUNT] = {0};
    int side = function.all[0]->side;
    for (size_t i = 0; i < function.count; i++)
        if (is_left_over(function.all[i]))
            add_item(self->arena, &sides[side], function.all[i]);
    for (item *helper = self->items; helper < self->items + self->count; helper++) {
        bool serves = false;
        for (size_t i = 0; i < sides[side].count && is_left_over(helper); i++)
            serves |= is_helper_for(helper, sides[side].all[i]);
        if (serves)
            add_item(self->arena, &sides[!side], helper);
    }
    if (sides[!side].count > 0)
        lp_sum_up(self, sides);
}

static void add_to_match(matcher *self, size_t match, item *subject)
{
    items *members = &self->matches[match][subject->side], all = {0};
    for (size_t i = 0; i < members->count; i++)
        add_item(self->arena, &all, members->all[i]);
    add_item(self->arena, &all, subject);
    *members = all;
    subject->match = (int)match;
}

/* Cycles add up only where the trips are counted alike. */
static bool can_be_added(const item *subject, const item *member)
{
    const lp_figures *own = subject->entry->figures, *other = member->entry->figures;
    return !member->parent && own->is_wholly_counted && other->is_wholly_counted &&
           own->depends_on_sizes == other->depends_on_sizes;
}

/* The sum has lost a loop on this side, where its function has a helper. */
static bool fills_gap(const item *subject, const items sides[SIDE_COUNT])
{
    const item *opposite = sides[!subject->side].all[0];
    return sides[subject->side].count < sides[!subject->side].count && can_be_added(subject, opposite) &&
           is_helper_for(subject, opposite);
}

/* Of the symbols behind the values that are marked as used. One without a name goes by its index. */
static lp_name_set symbols_behind(lp_arena *arena, const lp_tree *tree, bool *is_used, bool only_pointers)
{
    lp_name_set names = {0};
    /* Operands stand before their results, so one pass from the end finds them all. */
    for (size_t i = tree->value_count; i-- > 0;) {
        const lp_value *value = &tree->values[i];
        if (is_used[i] && value->kind >= LP_VALUE_ADD)
            is_used[value->first] = is_used[value->second == LP_NONE ? value->first : value->second] = true;
        const lp_symbol *symbol =
            is_used[i] && value->kind == LP_VALUE_SYMBOL ? &tree->symbols[value->first] : NULL;
        if (symbol && (symbol->is_pointer || !only_pointers))
            lp_name_set_add(arena, &names,
                            symbol->name ? symbol->name : lp_arena_printf(arena, "%d", value->first));
    }
    lp_name_set_settle(&names);
    return names;
}

static lp_name_set sizes_of(lp_arena *arena, const item *subject)
{
    const lp_tree *tree = tree_of(subject);
    bool *is_used = LP_NEW(arena, bool, tree->value_count);
    for (int i = 1; (size_t)i < tree->region_count; i++)
        if (tree->regions[i].role == LP_ROLE_MAIN && tree->regions[i].trips != LP_NONE &&
            lp_entry_holds(subject->entry, i))
            is_used[tree->regions[i].trips] = true;
    return symbols_behind(arena, tree, is_used, false);
}

/* The source may reach one array by several names, as with the variable of a range `for`. */
static lp_name_set bases_of(lp_arena *arena, const item *subject)
{
    const lp_tree *tree = tree_of(subject);
    bool *is_used = LP_NEW(arena, bool, tree->value_count);
    for (const lp_array_access *access = tree->accesses; access < tree->accesses + tree->access_count;
         access++)
        is_used[access->address] |= lp_entry_holds(subject->entry, tree->blocks[access->block].region);
    return symbols_behind(arena, tree, is_used, true);
}

static bool are_among(lp_name_set arrays, lp_name_set others, bool one_is_enough)
{
    size_t shared_count = lp_name_sets_count_shared(&arrays, &others);
    return shared_count > 0 && (one_is_enough || shared_count == arrays.count);
}

/* Of two loops of one function. */
static bool has_same_data(const matcher *self, const item *pass, const item *bulk, bool is_marked)
{
    lp_arena scratch = lp_arena_like(self->arena);
    lp_name_set sizes = sizes_of(&scratch, pass);
    bool agree = (sizes.count == 0 || are_among(sizes, sizes_of(&scratch, bulk), false)) &&
                 (are_among(pass->entry->traits->arrays, bulk->entry->traits->arrays, is_marked) ||
                  are_among(bases_of(&scratch, pass), bases_of(&scratch, bulk), is_marked));
    lp_arena_release(&scratch);
    return agree;
}

/* Its work may have been done elsewhere before: by a callee, by a loop that is gone, or by another copy. */
static bool may_have_moved_here(const matcher *self, item *subject, const item *older)
{
    const lp_tree *old = tree_of(older);
    for (const lp_call *call = old->calls_made; call < old->calls_made + old->call_count; call++)
        if (lp_count_calls(tree_of(subject), call->symbol) < lp_count_calls(old, call->symbol))
            return true;
    const lp_traits *traits = subject->entry->traits;
    for (item *other = self->items; other < self->items + self->count && other->side == BEFORE; other++) {
        const lp_traits *others = other->entry->traits;
        bool is_in_host = strcmp(others->plain_host, traits->plain_host) == 0;
        if (!is_in_host && traits->text_digest &&
            lp_compare_names(traits->text_digest, others->text_digest) == 0)
            return true;
        if (is_left_over(other) &&
            (is_in_host || lp_kinship(self->arena, (items){&other, 1}, (items){&subject, 1}) > 0))
            return true;
    }
    return false;
}

static bool is_further_pass(const matcher *self, item *subject, const items sides[SIDE_COUNT])
{
    const item *older = sides[BEFORE].all[0], *first = sides[AFTER].all[0];
    if (subject->side != AFTER || tree_of(subject) != tree_of(first) || !can_be_added(subject, first) ||
        strcmp(older->entry->traits->plain_host, first->entry->traits->plain_host) != 0)
        return false;
    const lp_figures *pass = subject->entry->figures, *bulk = first->entry->figures;
    bool is_marked = subject->entry->is_marked && first->entry->is_marked;
    double least_reach = is_marked ? marked_reach : usual_reach;
    return pass->reach >= least_reach && bulk->reach >= least_reach &&
           pass->amounts[LP_LARGE_DATA].inner_iterations >=
               bulk->amounts[LP_LARGE_DATA].inner_iterations * pass_share &&
           has_same_data(self, subject, first, is_marked) && !may_have_moved_here(self, subject, older);
}

static double cycles_of_a_run(const item *subject)
{
    return subject->entry->figures->amounts[LP_SMALL_DATA].cycles / subject->entry->figures->reach;
}

/* How much more often the calls come to a loop that stood beside the one that is gone, over the same data. */
static double inherited_reach(const matcher *self, const item *gone, const items sides[SIDE_COUNT])
{
    if (sides[BEFORE].count != 1 || sides[AFTER].count != 1)
        return 0;
    const item *older = sides[BEFORE].all[0];
    if (older->parent != gone->parent || tree_of(older) != tree_of(gone) ||
        strcmp(older->entry->id, gone->entry->id) == 0 ||
        strcmp(older->entry->traits->plain_host, sides[AFTER].all[0]->entry->traits->plain_host) != 0)
        return 0;
    lp_arena scratch = lp_arena_like(self->arena);
    bool has_its_data = are_among(bases_of(&scratch, gone), bases_of(&scratch, older), false);
    lp_arena_release(&scratch);
    return has_its_data ? sides[AFTER].all[0]->entry->figures->reach - older->entry->figures->reach : 0;
}

/* The general loop that takes over from a fast path is held to that path's figure. */
static void find_heir(matcher *self, item *gone)
{
    items *heirs = NULL;
    double most_reach = gone->entry->figures->reach * inherited_share;
    for (size_t i = 0; i < self->match_count; i++) {
        double reach = inherited_reach(self, gone, self->matches[i]);
        if (reach > most_reach) {
            most_reach = reach;
            heirs = self->matches[i];
        }
    }
    if (!heirs || cycles_of_a_run(gone) * fast_path_factor > cycles_of_a_run(heirs[BEFORE].all[0]))
        return;
    gone->match = heirs[BEFORE].all[0]->match;
    gone->is_fast_path = true;
    heirs[BEFORE] = (items){0};
    add_item(self->arena, &heirs[BEFORE], gone);
}

/* Its work may as well have gone to a new loop, or to a callee. */
static bool has_new_neighbour(const matcher *self, const item *gone)
{
    for (const item *other = self->items; other < self->items + self->count; other++) {
        if (other->side != AFTER ||
            strcmp(other->entry->traits->plain_host, gone->entry->traits->plain_host) != 0)
            continue;
        const lp_tree *tree = tree_of(other);
        for (const lp_call *call = tree->calls_made; call < tree->calls_made + tree->call_count; call++)
            if (lp_count_calls(tree_of(gone), call->symbol) < lp_count_calls(tree, call->symbol))
                return true;
        if (other->match == UNMATCHED)
            return true;
    }
    return false;
}

void lp_match_heirs(matcher *self)
{
    for (item *gone = self->items; gone < self->items + self->count && gone->side == BEFORE; gone++)
        if (gone->match == UNMATCHED && !gone->is_spare && !gone->entry->bare && !gone->entry->is_marked &&
            !has_new_neighbour(self, gone))
            find_heir(self, gone);
}

void lp_match_leftovers(matcher *self)
{
    for (items keyed = lp_sort_unmatched(self, lp_host_of_outermost), sides[SIDE_COUNT]; keyed.count > 0;) {
        lp_take_group(&keyed, sides);
        for (int side = 0; side < SIDE_COUNT; side++)
            if (sides[side].count > 0)
                match_with_helpers(self, sides[side]);
    }
    for (item *subject = self->items; subject < self->items + self->count; subject++)
        for (size_t i = 0; is_left_over(subject) && i < self->match_count; i++)
            if (self->matches[i][AFTER].count > 0 &&
                (fills_gap(subject, self->matches[i]) || is_further_pass(self, subject, self->matches[i])))
                add_to_match(self, i, subject);
}
