/* A table of the changed loops, then each one's instruction diff, folded. */
#include "gate/diff_summary.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "gate/wording.h"
#include "record/fields.h"
#include "support/printable.h"

enum { TABLE_LIMIT_BYTES = 30000, PAGE_LIMIT_BYTES = 64000 };

/* Users' text stays text, in Markdown and in the HTML around it: entities work in both. */
static void append_text(lp_text *output, const char *text)
{
    text = lp_printable(output->arena, text);
    for (const char *at = text; *at; at++) {
        bool is_in_word =
            *at == '_' && at > text && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
        if (strchr("\\`*_[]<>|&~$@#", *at) && !is_in_word)
            lp_text_printf(output, "&#%d;", *at);
        else
            lp_text_append_bytes(output, at, 1);
    }
}

static void append_cycles(lp_text *row, double cycles, double other_cycles)
{
    lp_text_printf(row, " | %s", isnan(cycles) ? "" : lp_say_cycles_beside(row->arena, cycles, other_cycles));
}

static void write_row(lp_text *row, const lp_difference *difference)
{
    const lp_entry *subject = lp_difference_subject(difference);
    lp_location place =
        difference->missing ? lp_finding_place(&difference->missing->identity) : subject->location;
    const char *emphasis = difference->fails ? "**" : "";
    lp_text_printf(row, "| %s%s%s | ", emphasis,
                   lp_difference_is_incomparable(difference) ? "not comparable"
                   : lp_difference_may_be_slower(difference) ? "may be slower"
                                                             : lp_outcome_names.names[difference->outcome],
                   emphasis);
    append_text(row, subject->copy ? lp_arena_printf(row->arena, "%s in %s", subject->id, subject->copy)
                                   : subject->id);
    lp_text_append(row, " | ");
    append_text(row,
                lp_arena_printf(row->arena, "%s:%d", place.file ? place.file : subject->unit, place.line));
    append_cycles(row, difference->old_cycles, difference->new_cycles);
    append_cycles(row, difference->new_cycles, difference->old_cycles);
    lp_text_append(row, " | ");
    append_text(row, lp_arena_printf(row->arena, "cycles/%s on %s%s", lp_difference_unit(difference),
                                     subject->cpu, lp_difference_data(difference)));
    lp_text_printf(row, " | %s | ", lp_difference_percent(row->arena, difference));
    append_text(row, lp_difference_explanation(row->arena, difference));
    lp_text_append(row, " |\n");
}

static void write_listing(lp_text *part, const lp_difference *difference)
{
    lp_listing_diff excerpt = lp_difference_excerpt(part->arena, difference);
    if (excerpt.count == 0)
        return;
    const lp_entry *subject = lp_difference_subject(difference);
    lp_text_append(part, "\n<details><summary>");
    append_text(part, lp_arena_printf(part->arena, "%s on %s", subject->id, subject->cpu));
    lp_text_append(part, "</summary>\n\n```diff\n");
    /* From the fifth column, no text can close the fence. */
    for (size_t i = 0; i < excerpt.count; i++)
        lp_text_printf(part, "%c   %s\n", excerpt.lines[i].sign, excerpt.lines[i].text);
    lp_text_append(part, "```\n\n</details>\n");
}

static void write_budget(lp_text *item, const lp_finding *finding)
{
    lp_text_append(item, "- **budget** ");
    append_text(item,
                lp_arena_printf(item->arena, "%s:%d: %s", lp_printable(item->arena, finding->location.file),
                                finding->location.line, finding->text));
    lp_text_append(item, "\n");
}

/* Gives 1 if there is no room. Either way the part is empty afterwards. */
static size_t move_if_room(lp_text *output, lp_text *part, size_t limit_bytes)
{
    bool is_left_out = part->length > 0 && output->length + part->length > limit_bytes;
    if (!is_left_out)
        lp_text_append_bytes(output, part->bytes, part->length);
    lp_arena_release(part->arena);
    *part = lp_text_create(part->arena);
    return is_left_out;
}

void lp_diff_write_markdown(lp_text *output, const lp_diff *diff)
{
    lp_text_printf(output, "### loopperf: %s\n\n%s.\n", lp_diff_fails(diff) ? "failed" : "passed",
                   lp_diff_summary(output->arena, diff));
    lp_arena scratch = lp_arena_like(output->arena);
    lp_text part = lp_text_create(&scratch);
    size_t count, left_out = 0;
    const lp_difference **shown = lp_diff_shown(output->arena, diff, &count);
    lp_text_append(output, diff->budgets.count > 0 ? "\n" : "");
    for (size_t i = 0; i < diff->budgets.count; i++) {
        write_budget(&part, &diff->budgets.items[i]);
        left_out += move_if_room(output, &part, TABLE_LIMIT_BYTES / 2);
    }
    if (count > 0)
        lp_text_append(output, "\n| | loop | place | old | new | unit | change | why |\n"
                               "| --- | --- | --- | ---: | ---: | --- | ---: | --- |\n");
    for (size_t i = 0; i < count; i++) {
        write_row(&part, shown[i]);
        left_out += move_if_room(output, &part, TABLE_LIMIT_BYTES);
    }
    /* Nothing can end an indented block but a new line, and a printable text has none. */
    if (lp_diff_has_regression(diff) && diff->accepting_command)
        lp_text_printf(output,
                       "\nTo accept this, build and run the following, then commit the baseline:\n\n    %s\n",
                       lp_printable(output->arena, diff->accepting_command));
    for (size_t i = 0; i < count; i++) {
        write_listing(&part, shown[i]);
        left_out += move_if_room(output, &part, PAGE_LIMIT_BYTES);
    }
    if (left_out > 0)
        lp_text_printf(output,
                       "\n%zu rows and listings did not fit in a comment; `--format text` shows all.\n",
                       left_out);
    lp_arena_release(&scratch);
}
