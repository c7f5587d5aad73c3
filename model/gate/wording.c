#include "gate/wording.h"

#include <math.h>
#include <string.h>

#include "gate/causes.h"
#include "gate/traits.h"
#include "report/verdict.h"
#include "support/figure.h"
#include "support/printable.h"

enum { LISTED_NAME_LIMIT = 4, MOST_DECIMALS = 4 };

const char *lp_say_cycles_beside(lp_arena *arena, double cycles, double other_cycles)
{
    const char *brief = lp_figure_many_cycles(arena, cycles);
    if (cycles >= 1000)
        return round(cycles) == round(other_cycles) ||
                       strcmp(brief, lp_figure_many_cycles(arena, other_cycles)) != 0
                   ? brief
                   : lp_figure_fixed(arena, cycles, 0);
    int decimals = fmin(cycles, other_cycles) < 0.1 ? 3 : 2;
    while (decimals < MOST_DECIMALS && cycles != other_cycles &&
           strcmp(lp_figure_fixed(arena, cycles, decimals), lp_figure_fixed(arena, other_cycles, decimals)) ==
               0)
        decimals++;
    return lp_figure_fixed(arena, cycles, decimals);
}

const char *lp_say_names(lp_arena *arena, const char *const *names, size_t count)
{
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < count && i < LISTED_NAME_LIMIT; i++)
        lp_text_printf(&text, "%s'%s'",
                       i == 0           ? ""
                       : i + 1 == count ? " and "
                                        : ", ",
                       lp_printable(arena, names[i]));
    if (count > LISTED_NAME_LIMIT)
        lp_text_printf(&text, " and %zu more", count - LISTED_NAME_LIMIT);
    return text.bytes;
}

const char *lp_say_counted(lp_arena *arena, size_t count, const char *noun)
{
    return lp_arena_printf(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

bool lp_difference_may_be_slower(const lp_difference *difference)
{
    return !difference->judged_with && difference->verdict && difference->verdict->may_be_slower;
}

const char *lp_difference_caveat(lp_arena *arena, const lp_difference *difference)
{
    const lp_verdict *verdict = difference->verdict;
    if (difference->judged_with)
        return lp_printable(arena, lp_arena_printf(arena, "judged with '%s'",
                                                   lp_difference_subject(difference->judged_with)->id));
    if (!verdict)
        return NULL;
    const lp_figures *before = &verdict->before, *after = &verdict->after;
    if (verdict->is_incomparable && before->grows_with_size == after->grows_with_size)
        return "nothing relates the trips of the old and the new code";
    if (verdict->is_incomparable)
        return lp_arena_printf(arena,
                               "the %s loop's trips grow with a size and the %s one's are unknown, so an "
                               "iteration is no measure of their work",
                               before->grows_with_size ? "old" : "new",
                               before->grows_with_size ? "new" : "old");
    if (verdict->may_be_slower)
        return lp_arena_printf(arena, "%s, so without a mark it fails beyond %s%%",
                               verdict->is_rough ? "its figure is rough"
                                                 : "its trips are few beside the loops around it",
                               lp_figure_short(arena, verdict->tolerance_percent));
    if (verdict->is_now_cold)
        return "it is now on a cold path";
    if (verdict->is_trade_off)
        return verdict->size == LP_SMALL_DATA
                   ? "a trade-off: it is slower with small data, and faster with large"
                   : "a trade-off: it is slower with large data, and faster with small";
    if (verdict->search_length > 0)
        return lp_arena_printf(arena,
                               "the new figure is for an old iteration's share of a search in %.0f elements",
                               verdict->search_length);
    if (verdict->has_other_guess)
        return "the trips of its inner loops are guessed differently now";
    if (verdict->basis == LP_BY_BYTES)
        return "the trips cannot be related, so the new figure is for the bytes that an old iteration "
               "covered";
    if (before->by_machine_iteration || after->by_machine_iteration)
        return "machine iterations are compared, as the source iterations are unknown";
    if (verdict->basis == LP_BY_ITERATIONS && before->is_counted && after->is_counted)
        return "its data has another size, so iterations are compared";
    if (before->is_lower_bound && after->is_lower_bound)
        return "both figures leave out a cost that is unknown";
    if (before->is_lower_bound || after->is_lower_bound)
        return after->is_lower_bound ? "the new figure leaves out a cost that is unknown"
                                     : "the old figure left out a cost that is unknown";
    return NULL;
}

const char *lp_difference_explanation(lp_arena *arena, const lp_difference *difference)
{
    lp_phrases causes = lp_difference_causes(arena, difference);
    const char *caveat = lp_difference_caveat(arena, difference);
    if (caveat)
        *LP_APPEND(arena, causes.items, causes.count) = caveat;
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < causes.count; i++)
        lp_text_printf(&text, "%s%s", i > 0 ? "; " : "", causes.items[i]);
    return text.bytes;
}

const char *lp_difference_unit(const lp_difference *difference)
{
    const lp_entry *subject =
        difference->verdict ? difference->loops.before.items[0] : lp_difference_subject(difference);
    const lp_figures *figures = difference->verdict ? &difference->verdict->before : subject->figures;
    if (!figures || (subject->traits->clauses.per > 0 && subject->traits->clauses.per != 1))
        return "unit";
    if (figures->by_machine_iteration)
        return "machine iteration";
    return figures->is_wholly_counted && !figures->is_innermost ? "inner iteration" : "iteration";
}

const char *lp_difference_data(const lp_difference *difference)
{
    const lp_verdict *verdict = difference->verdict;
    return verdict && verdict->size == LP_LARGE_DATA ? " with large data" : "";
}

bool lp_difference_is_incomparable(const lp_difference *difference)
{
    return difference->absence == LP_ABSENCE_NO_FIGURE || difference->absence == LP_ABSENCE_NO_MODEL ||
           difference->absence == LP_ABSENCE_NO_MEASURE;
}

const char *lp_difference_percent(lp_arena *arena, const lp_difference *difference)
{
    double percent = (difference->new_cycles / difference->old_cycles - 1) * 100;
    if (!isfinite(percent))
        return "";
    int decimals = fabs(percent) < 10 && percent != 0;
    return lp_arena_printf(arena, "%s%s%%", percent > 0 ? "+" : "",
                           lp_figure_fixed(arena, percent, decimals));
}

/* "0.25 -> 3.00 cycles/iteration on znver1" */
static const char *say_figures(lp_arena *arena, const lp_difference *difference)
{
    double old = difference->old_cycles, new = difference->new_cycles;
    lp_text text = lp_text_create(arena);
    if (!isnan(old))
        lp_text_printf(&text, "%s%s", lp_say_cycles_beside(arena, old, new), isnan(new) ? "" : " -> ");
    if (!isnan(new))
        lp_text_append(&text, lp_say_cycles_beside(arena, new, old));
    lp_text_printf(&text, " cycles/%s on %s%s", lp_difference_unit(difference),
                   lp_difference_subject(difference)->cpu, lp_difference_data(difference));
    return text.bytes;
}

static const char *say_outcome(const lp_difference *difference)
{
    if (lp_difference_may_be_slower(difference))
        return "may be slower";
    switch (difference->outcome) {
    case LP_OUTCOME_SLOWER:
        if (!difference->verdict || difference->verdict->exceeds_tolerance)
            return "is slower";
        if (difference->verdict->has_lost_guard)
            return "has lost a shortcut, whose gain is unknown";
        return difference->verdict->has_new_branch ? "has a new branch, whose time is unknown"
                                                   : "has a new call, whose time is unknown";
    case LP_OUTCOME_FASTER:
        return "is faster";
    case LP_OUTCOME_GONE:
        return difference->absence == LP_ABSENCE_NO_MODEL     ? "cannot be checked"
               : difference->absence == LP_ABSENCE_NO_MEASURE ? "is not comparable"
                                                              : "is gone";
    case LP_OUTCOME_RENAMED:
        return "has a new identity";
    case LP_OUTCOME_SAME:
        return difference->verdict &&
                       (difference->verdict->is_trade_off || difference->verdict->is_now_cold ||
                        difference->verdict->has_other_callee)
                   ? "has changed"
                   : "is no slower";
    default:
        return "has no baseline";
    }
}

lp_finding lp_difference_finding(lp_arena *arena, const lp_difference *difference)
{
    const lp_entry *subject = lp_difference_subject(difference);
    const lp_identity *identity = difference->missing ? &difference->missing->identity : subject->identity;
    lp_text text = lp_text_create(arena);
    lp_text_printf(
        &text, "%s %s: %s%s",
        lp_say_loop(&(lp_wording){.arena = arena}, identity ? identity : &(lp_identity){.id = subject->id}),
        say_outcome(difference),
        difference->loops.after.count > 0 && !lp_difference_is_incomparable(difference) ? "" : "it took ",
        say_figures(arena, difference));
    const char *percent = lp_difference_percent(arena, difference);
    if (difference->fails && difference->verdict && difference->verdict->exceeds_tolerance)
        lp_text_printf(&text, " (%s%stolerance %s%%)", percent, *percent ? ", " : "",
                       lp_figure_short(arena, difference->verdict->tolerance_percent));
    else if ((difference->outcome == LP_OUTCOME_FASTER || lp_difference_may_be_slower(difference)) &&
             *percent)
        lp_text_printf(&text, " (%s)", percent);
    const char *reasons = lp_difference_explanation(arena, difference);
    if (*reasons)
        lp_text_printf(&text, "; %s", reasons);
    return (lp_finding){.kind = LP_FINDING_REGRESSION,
                        .severity = difference->fails ? LP_SEVERITY_WARNING : LP_SEVERITY_NOTE,
                        .id = identity ? identity->id : subject->id,
                        .location = identity ? lp_finding_place(identity) : subject->location,
                        .text = lp_printable(arena, text.bytes)};
}
