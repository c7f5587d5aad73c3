/* The parts of the text report that look across loops: the ranking, CPUs side by side, whole functions. */
#include "report/text/sections.h"

#include "record/fields.h"
#include "report/heading.h"
#include "report/sampled.h"
#include "report/source.h"
#include "report/summary.h"
#include "support/figure.h"
#include "support/printable.h"

enum { NAME_WIDTH = 30, FUNCTION_WIDTH = 40, OBJECT_WIDTH = 20, LEAST_HOST_WIDTH = 12, LISTED_BLOCKS = 12 };
enum { SHARE, COST, COUNT, FIGURE, LIMIT, VECTOR, GAIN, SAVING, CPU, NAME, PLACE, HOST, RANKING_COLUMNS };

static const char *name_cell(const lp_wording *wording, const lp_identity *identity)
{
    return lp_printable_cut(wording->arena, lp_say_name(wording, identity), NAME_WIDTH);
}

static bool counts_machine_iterations(const lp_wording *wording, const lp_loop *loop)
{
    return loop && !wording->is_assembly && loop->source_iterations <= 0;
}

static const char *figure_cell(const lp_wording *wording, const lp_loop *loop)
{
    const char *figure = lp_say_figure(wording, loop);
    return counts_machine_iterations(wording, loop) ? lp_arena_printf(wording->arena, "%s*", figure) : figure;
}

static void fill_ranking_row(lp_table *table, size_t row, const lp_wording *wording,
                             const lp_source_loop *group, double total_weight)
{
    lp_arena *arena = wording->arena;
    const lp_loop *lead = group->lead;
    if (group->cost_source || wording->is_sampled)
        lp_table_set(table, row, SHARE, lp_say_share(wording, group->weight / total_weight));
    if (wording->is_sampled && lp_saved_weight(group) > 0)
        lp_table_set_styled(table, row, SAVING, LP_STYLE_ADVICE,
                            lp_say_group_gain(arena, group, lp_say_share(wording, lp_saved_weight(group))));
    if (group->cost_source && !wording->is_sampled) {
        lp_table_set(table, row, COST, lp_figure_magnitude(arena, group->cost_cycles));
        lp_table_set_styled(table, row, COUNT, LP_STYLE_FAINT, lp_say_count_source(group->cost_source));
    }
    lp_table_set_styled(table, row, FIGURE, LP_STYLE_STRONG,
                        lead ? figure_cell(wording, lead) : lp_say_group_figure(wording, group));
    lp_table_set(table, row, LIMIT, lp_say_group_limit(group));
    lp_table_set(table, row, VECTOR, lead && lead->input.provenance.vectorized ? "yes" : "");
    if (group->gain > 1)
        lp_table_set_styled(table, row, GAIN, LP_STYLE_ADVICE,
                            lp_say_group_gain(arena, group, lp_figure_gain(arena, group->gain)));
    const char *name = name_cell(wording, group->identity);
    lp_table_set(table, row, NAME, lead ? name : lp_arena_printf(arena, "%s (outer)", name));
    /* Without debug information, every row would only repeat the binary's path. */
    if (!wording->is_assembly || group->identity->location.line > 0)
        lp_table_set(table, row, PLACE, lp_location_label(arena, &group->identity->location));
}

static void write_rest(const lp_page *page, const char *share, size_t count, const char *noun)
{
    if (count > 0)
        lp_text_printf(page->output, "  %5s  in %zu more %s%s\n", share, count, noun, count == 1 ? "" : "s");
}

void lp_write_ranking(const lp_page *page, const lp_wording *wording, const lp_record *record,
                      const lp_source_loop *groups, size_t count, size_t row_count, bool names_cpus)
{
    lp_column columns[RANKING_COLUMNS] = {{.title = "share", .alignment = LP_ALIGN_RIGHT},
                                          {.title = "cycles", .alignment = LP_ALIGN_RIGHT},
                                          {.title = "count"},
                                          {.title = "cyc/iter", .alignment = LP_ALIGN_RIGHT},
                                          {.title = "bound by"},
                                          {.title = "vector"},
                                          {.title = "gain", .alignment = LP_ALIGN_RIGHT},
                                          {.title = "saves", .alignment = LP_ALIGN_RIGHT},
                                          {.title = "cpu"},
                                          {.title = "loop"},
                                          {.title = "place"},
                                          {.title = wording->is_assembly ? "function" : "inlined into"}};
    lp_table table = lp_table_create(page, columns, RANKING_COLUMNS, row_count);
    double total_weight = lp_total_weight(record, groups, count), other_weight = record->filtered_weight;
    for (size_t i = row_count; i < count; i++)
        other_weight += groups[i].weight;
    bool has_machine_iterations = false, has_nests = false, has_unknown_sizes = false, has_ceilings = false;
    for (size_t row = 0; row < row_count; row++) {
        fill_ranking_row(&table, row, wording, &groups[row], total_weight);
        if (names_cpus)
            lp_table_set(&table, row, CPU, lp_printable(page->arena, groups[row].cpu));
        has_unknown_sizes |= !wording->is_assembly && groups[row].expected->large_cycles > 0;
        has_ceilings |= groups[row].gain_depends_on_size;
        has_nests |= groups[row].nest != NULL;
        has_machine_iterations |= counts_machine_iterations(wording, groups[row].lead);
    }
    size_t room = lp_table_room(&table);
    for (size_t row = 0; row < row_count && room >= LEAST_HOST_WIDTH; row++) {
        const lp_identity *identity = groups[row].identity;
        const char *host =
            lp_printable(page->arena, wording->is_assembly ? identity->function : identity->inlined_into);
        lp_table_set(&table, row, HOST, lp_printable_cut(page->arena, host, room));
    }
    lp_text_append(page->output, "\n");
    lp_page_paragraph(page, wording->is_sampled ? LP_STYLE_PLAIN : LP_STYLE_CAUTION,
                      lp_say_ranking_basis(page->arena, record));
    lp_table_write(page, &table);
    write_rest(page, lp_say_share(wording, other_weight / total_weight),
               count - row_count + record->filtered_count, "loop");
    if (columns[COST].width > 0)
        lp_page_write(page, LP_STYLE_FAINT,
                      "  cycles: in the profiled run, else in one call of the loop's function\n");
    if (has_unknown_sizes)
        lp_page_write(page, LP_STYLE_FAINT,
                      "  where sizes are unknown, the data is taken to be in L1; 'assume' gives one\n");
    if (columns[SAVING].width > 0)
        lp_page_write(page, LP_STYLE_FAINT,
                      "  saves: the share of the program that its best advice would save\n");
    if (has_ceilings)
        lp_page_write(page, LP_STYLE_FAINT,
                      "  <=: the gain depends on the size of the data, which is unknown\n");
    if (has_nests)
        lp_page_write(page, LP_STYLE_FAINT,
                      "  outer: its cyc/iter includes its inner loops, and its share does not\n");
    if (has_machine_iterations)
        lp_page_write(page, LP_STYLE_FAINT, "  *: for a machine iteration; source iterations are unknown\n");
}

void lp_write_unranked(const lp_page *page, const lp_wording *wording, const lp_profile *profile,
                       size_t most_rows)
{
    if (profile->elsewhere_count == 0)
        return;
    lp_column columns[] = {{.title = "share", .alignment = LP_ALIGN_RIGHT},
                           {.title = "function"},
                           {.title = "in"},
                           {.title = "why"}};
    size_t row_count = profile->elsewhere_count < most_rows ? profile->elsewhere_count : most_rows;
    lp_table table = lp_table_create(page, columns, LP_COUNT_OF(columns), row_count);
    for (size_t row = 0; row < row_count; row++) {
        lp_unranked_words words = lp_say_unranked(wording, &profile->elsewhere[row]);
        lp_table_set(&table, row, 0, lp_say_share(wording, profile->elsewhere[row].share));
        lp_table_set(&table, row, 1, lp_printable_cut(page->arena, words.function, FUNCTION_WIDTH));
        lp_table_set(&table, row, 2, lp_printable_cut(page->arena, words.object, OBJECT_WIDTH));
        lp_table_set_styled(&table, row, 3, LP_STYLE_FAINT, words.cause);
    }
    lp_page_heading(page, lp_arena_printf(page->arena, "Outside these loops: %s",
                                          lp_say_share(wording, lp_unranked_share(profile, 0))));
    lp_table_write(page, &table);
    write_rest(page, lp_say_share(wording, lp_unranked_share(profile, row_count)),
               profile->elsewhere_count - row_count, "place");
}

void lp_write_comparison(const lp_page *page, const lp_wording *wording, const lp_comparison *comparison)
{
    size_t column_count = 1 + 2 * comparison->cpu_count;
    lp_column *columns = LP_NEW(page->arena, lp_column, column_count);
    columns[0].title = "loop";
    for (size_t cpu = 0; cpu < comparison->cpu_count; cpu++) {
        columns[1 + 2 * cpu] = (lp_column){.title = lp_printable(page->arena, comparison->cpus[cpu]),
                                           .alignment = LP_ALIGN_RIGHT,
                                           .gap = " | "};
        columns[2 + 2 * cpu] = (lp_column){.title = "", .gap = " "};
    }
    lp_table table = lp_table_create(page, columns, column_count, comparison->row_count);
    for (size_t row = 0; row < comparison->row_count; row++) {
        for (size_t cpu = 0; cpu < comparison->cpu_count; cpu++) {
            const lp_loop *lead = comparison->leads[row * comparison->cpu_count + cpu];
            if (!lead)
                continue;
            lp_table_set(&table, row, 0, name_cell(wording, &lead->input.identity));
            lp_table_set_styled(&table, row, 1 + 2 * cpu, LP_STYLE_STRONG, figure_cell(wording, lead));
            lp_table_set(&table, row, 2 + 2 * cpu, lp_say_limit_kind(lead));
        }
    }
    lp_page_heading(page, "Cycles/iteration and bottleneck on each CPU");
    lp_table_write(page, &table);
}

void lp_write_changes(const lp_page *page, const lp_record *record)
{
    if (record->change_count == 0)
        return;
    lp_column columns[] = {{.title = "outcome"},
                           {.title = "was", .alignment = LP_ALIGN_RIGHT},
                           {.title = "now", .alignment = LP_ALIGN_RIGHT},
                           {.title = "", .alignment = LP_ALIGN_RIGHT},
                           {.title = "loop"}};
    size_t changed_count = 0;
    for (size_t i = 0; i < record->change_count; i++)
        changed_count += record->changes[i].outcome != LP_OUTCOME_SAME;
    lp_table table = lp_table_create(page, columns, LP_COUNT_OF(columns), changed_count);
    table.row_count = 0;
    for (const lp_change *change = record->changes; change < record->changes + record->change_count;
         change++) {
        if (change->outcome == LP_OUTCOME_SAME)
            continue;
        size_t row = table.row_count++;
        lp_style style = change->outcome == LP_OUTCOME_SLOWER   ? LP_STYLE_LIMIT
                         : change->outcome == LP_OUTCOME_FASTER ? LP_STYLE_ADVICE
                                                                : LP_STYLE_PLAIN;
        lp_table_set_styled(&table, row, 0, style, lp_outcome_names.names[change->outcome]);
        lp_table_set(&table, row, 1, lp_figure_cycles(page->arena, change->old_cycles));
        lp_table_set(&table, row, 2, lp_figure_cycles(page->arena, change->new_cycles));
        lp_table_set_styled(&table, row, 3, style,
                            lp_figure_change(page->arena, change->old_cycles, change->new_cycles));
        lp_table_set(&table, row, 4, lp_printable(page->arena, change->id));
    }
    lp_page_heading(page, lp_arena_printf(page->arena, "Against the baseline: %zu of %zu unchanged",
                                          record->change_count - table.row_count, record->change_count));
    if (table.row_count > 0)
        lp_table_write(page, &table);
}

static void write_blocks(const lp_page *page, const lp_function_estimate *function)
{
    lp_column columns[] = {{.title = "block"},
                           {.title = "cycles", .alignment = LP_ALIGN_RIGHT},
                           {.title = "runs", .alignment = LP_ALIGN_RIGHT},
                           {.title = "count"},
                           {.title = "share", .alignment = LP_ALIGN_RIGHT}};
    lp_table table = lp_table_create(page, columns, LP_COUNT_OF(columns), function->block_count);
    /* Of a long function, only the blocks that matter. */
    double least_share = function->block_count > LISTED_BLOCKS ? 0.01 : 0;
    table.row_count = 0;
    for (size_t i = 0; i < function->block_count; i++) {
        const lp_block_estimate *block = &function->blocks[i];
        double share = block->latency * block->weight / function->cycles;
        if (share < least_share)
            continue;
        size_t row = table.row_count++;
        lp_table_set(&table, row, 0,
                     block->label ? lp_printable(page->arena, block->label)
                                  : lp_figure_fixed(page->arena, (double)i, 0));
        lp_table_set(&table, row, 1, lp_figure_cycles(page->arena, block->latency));
        lp_table_set(&table, row, 2, lp_figure_magnitude(page->arena, block->weight));
        lp_table_set_styled(&table, row, 3, LP_STYLE_FAINT, lp_say_count_source(block->weight_source));
        lp_table_set(&table, row, 4, lp_figure_percent(page->arena, share));
    }
    if (table.row_count > 0)
        lp_table_write(page, &table);
    if (table.row_count < function->block_count)
        lp_text_printf(page->output, "  and %zu blocks of less than 1%% each\n",
                       function->block_count - table.row_count);
}

void lp_write_function(const lp_page *page, const lp_function_estimate *function)
{
    lp_text_append(page->output, "\n");
    lp_page_write(page, LP_STYLE_STRONG,
                  lp_arena_printf(page->arena, "function '%s'", lp_printable(page->arena, function->name)));
    lp_text_printf(page->output, ": %s", lp_say_function_cost(page->arena, function));
    if (function->throughput > 0 && !function->formula)
        lp_text_printf(page->output, "; throughput %.3g calls a cycle", function->throughput);
    lp_text_append(page->output, "\n");
    write_blocks(page, function);
    lp_text busy = lp_text_create(page->arena);
    for (size_t i = 0; i < function->unit_busy_count; i++) {
        if (function->unit_busy[i].cycles > 0) {
            lp_text_append(&busy, busy.length > 0 ? ", " : "");
            lp_text_append(&busy, lp_printable(page->arena, function->unit_busy[i].name));
            lp_text_append(&busy, " ");
            lp_text_append(&busy, lp_figure_magnitude(page->arena, function->unit_busy[i].cycles));
        }
    }
    lp_page_entry(page, LP_STYLE_FAINT, "busy cycles", busy.bytes);
}
