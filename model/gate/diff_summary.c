#include "gate/diff_summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gate/causes.h"
#include "gate/stored_input.h"
#include "gate/wording.h"
#include "report/ranking.h"
#include "support/printable.h"

enum { CONTEXT_LINES = 3 };

static const struct {
    lp_outcome outcome;
    const char *words;
} gravest_first[] = {
    {LP_OUTCOME_SLOWER, "slower"},
    {LP_OUTCOME_GONE, "gone"},
    {LP_OUTCOME_OTHER_CPU, "recorded only for other CPUs"},
    {LP_OUTCOME_FASTER, "faster"},
    {LP_OUTCOME_NEW, "new"},
    {LP_OUTCOME_RENAMED, "renamed"},
    {LP_OUTCOME_SAME, "within tolerance"},
};

size_t lp_diff_count(const lp_diff *diff, lp_outcome outcome)
{
    size_t count = 0;
    for (size_t i = 0; i < diff->differences.count; i++)
        count += diff->differences.items[i]->outcome == outcome && !diff->differences.items[i]->judged_with;
    return count;
}

bool lp_diff_has_regression(const lp_diff *diff)
{
    for (size_t i = 0; i < diff->differences.count; i++)
        if (diff->differences.items[i]->fails)
            return true;
    return false;
}

bool lp_diff_fails(const lp_diff *diff)
{
    return diff->budgets.count > 0 || lp_diff_has_regression(diff);
}

static void add_part(lp_text *text, size_t count, const char *before, const char *after)
{
    if (count > 0)
        lp_text_printf(text, "%s%zu %s", text->length > 0 ? before : "", count, after);
}

const char *lp_diff_summary(lp_arena *arena, const lp_diff *diff)
{
    size_t incomparable_count = 0, inexact_count = 0, trade_off_count = 0, doubtful_count = 0;
    for (size_t i = 0; i < diff->differences.count; i++) {
        const lp_difference *difference = diff->differences.items[i];
        const lp_verdict *verdict = difference->judged_with ? NULL : difference->verdict;
        incomparable_count += !difference->judged_with && lp_difference_is_incomparable(difference);
        inexact_count += verdict && (verdict->before.is_lower_bound || verdict->after.is_lower_bound);
        trade_off_count += verdict && verdict->is_trade_off && difference->outcome == LP_OUTCOME_SAME;
        doubtful_count += lp_difference_may_be_slower(difference);
    }
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < LP_COUNT_OF(gravest_first); i++) {
        lp_outcome outcome = gravest_first[i].outcome;
        size_t apart = outcome == LP_OUTCOME_GONE   ? incomparable_count
                       : outcome == LP_OUTCOME_SAME ? trade_off_count
                                                    : 0;
        add_part(&text, lp_diff_count(diff, outcome) - apart, ", ", gravest_first[i].words);
        add_part(&text, apart, ", ", outcome == LP_OUTCOME_GONE ? "not comparable" : "with a trade-off");
    }
    if (text.length == 0)
        lp_text_append(&text, "no loops");
    add_part(&text, diff->budgets.count, "; ", diff->budgets.count == 1 ? "broken budget" : "broken budgets");
    add_part(&text, doubtful_count, "; ", "may be slower");
    add_part(&text, inexact_count, "; ", "compared without some of their cost");
    add_part(&text, diff->differences.skipped_count, "; ", "for other CPUs not compared");
    return text.bytes;
}

static int gravity(const lp_difference *difference)
{
    int place = 0;
    while (gravest_first[place].outcome != difference->outcome)
        place++;
    return difference->fails ? place : place + (int)LP_COUNT_OF(gravest_first);
}

static double size_of_change(const lp_difference *difference)
{
    double size = fabs(log(difference->new_cycles / difference->old_cycles));
    return isnan(size) ? 0 : size;
}

static int by_gravity(const void *left_item, const void *right_item)
{
    const lp_difference *left = *(const lp_difference *const *)left_item;
    const lp_difference *right = *(const lp_difference *const *)right_item;
    int order = gravity(left) - gravity(right);
    if (!order)
        order =
            (size_of_change(left) < size_of_change(right)) - (size_of_change(left) > size_of_change(right));
    if (!order)
        order = strcmp(lp_difference_subject(left)->id, lp_difference_subject(right)->id);
    return order ? order : lp_entry_order(lp_difference_subject(left), lp_difference_subject(right));
}

/* As for a header's loop in one unit after another. */
static bool is_repeat(const lp_difference *first, const lp_difference *second)
{
    const lp_entry *left = lp_difference_subject(first), *right = lp_difference_subject(second);
    return first->outcome == second->outcome && first->verdict &&
           size_of_change(first) == size_of_change(second) && lp_entries_are_one_loop(left, right) &&
           strcmp(left->cpu, right->cpu) == 0 && lp_compare_names(left->copy, right->copy) == 0 &&
           lp_compare_names(left->object, right->object) == 0;
}

const lp_difference **lp_diff_shown(lp_arena *arena, const lp_diff *diff, size_t *count)
{
    const lp_difference **shown = LP_NEW(arena, const lp_difference *, diff->differences.count);
    size_t all = 0;
    for (size_t i = 0; i < diff->differences.count; i++) {
        const lp_difference *difference = diff->differences.items[i];
        bool is_news = difference->outcome != LP_OUTCOME_SAME || lp_verdict_is_news(difference->verdict);
        if (!difference->judged_with && (diff->shows_all || is_news))
            shown[all++] = difference;
    }
    qsort(shown, all, sizeof *shown, by_gravity);
    *count = 0;
    for (size_t i = 0; i < all; i++)
        if (*count == 0 || !is_repeat(shown[*count - 1], shown[i]))
            shown[(*count)++] = shown[i];
    return shown;
}

lp_listing_diff lp_difference_listing(lp_arena *arena, const lp_difference *difference)
{
    const lp_part *before, *after;
    if (!lp_most_changed_parts(difference->verdict, &before, &after))
        return (lp_listing_diff){0};
    lp_body old = lp_stored_body(arena, &before->input.body), new = lp_stored_body(arena, &after->input.body);
    lp_listing_diff listing = lp_bodies_diff(arena, &old, &new);
    return listing.has_changes ? listing : (lp_listing_diff){0};
}

static bool is_near_change(const lp_listing_diff *listing, size_t index)
{
    for (size_t i = index > CONTEXT_LINES ? index - CONTEXT_LINES : 0;
         i <= index + CONTEXT_LINES && i < listing->count; i++)
        if (listing->lines[i].sign != ' ')
            return true;
    return false;
}

lp_listing_diff lp_difference_excerpt(lp_arena *arena, const lp_difference *difference)
{
    lp_listing_diff whole = lp_difference_listing(arena, difference);
    lp_listing_diff excerpt = {LP_NEW(arena, lp_diff_line, whole.count), 0, whole.has_changes};
    for (size_t i = 0; i < whole.count; i++) {
        if (is_near_change(&whole, i))
            excerpt.lines[excerpt.count++] =
                (lp_diff_line){whole.lines[i].sign, lp_printable(arena, whole.lines[i].text)};
        else if (i == 0 || is_near_change(&whole, i - 1))
            excerpt.lines[excerpt.count++] = (lp_diff_line){' ', "..."};
    }
    return excerpt;
}
