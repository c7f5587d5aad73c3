#include "report/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* More would not fit side by side; the others are still ranked. */
enum { COMPARED_CPU_LIMIT = 32 };

int lp_compare_names(const char *left, const char *right)
{
    if (left == right)
        return 0;
    return left && right ? strcmp(left, right) : !!left - !!right;
}

const char *lp_source_id(const lp_identity *identity)
{
    return identity->source_id ? identity->source_id : identity->id;
}

static double sampled_share(double share)
{
    return share > 0 ? share : 0;
}

static bool leads_over(const lp_loop *loop, const lp_loop *other, bool is_sampled)
{
    if (is_sampled && sampled_share(loop->profile_share) != sampled_share(other->profile_share))
        return sampled_share(loop->profile_share) > sampled_share(other->profile_share);
    lp_role role = loop->input.provenance.role, other_role = other->input.provenance.role;
    /* Known sizes may rule the main loop out. */
    if ((loop->function_share > 0) != (other->function_share > 0))
        return loop->function_share > 0;
    if (role != other_role)
        return role == LP_ROLE_MAIN;
    if (isnan(loop->expected.cycles_per_unit) != isnan(other->expected.cycles_per_unit))
        return isnan(other->expected.cycles_per_unit);
    return isnan(loop->expected.cycles_per_unit)
               ? loop->expected.cycles > other->expected.cycles
               : loop->expected.cycles_per_unit > other->expected.cycles_per_unit;
}

bool lp_is_unreached(const lp_loop *loop)
{
    return loop->input.tree && loop->function_share == 0 && !(loop->profile_share > 0);
}

static double without_ranked_calls(const lp_expected *expected, double cycles)
{
    /* Less of a vast callee's cycles is left by rounding alone. */
    const double least_share = 1e-6;
    double rest = cycles;
    for (size_t i = 0; i < expected->call_count; i++)
        rest -= expected->calls[i].has_loops ? expected->calls[i].cycles : 0;
    return rest > least_share * cycles ? rest : 0;
}

static double cost_of(const lp_loop *loop, lp_count_source *source)
{
    const lp_provenance *counts = &loop->input.provenance;
    *source = counts->executions_source ? counts->executions_source : counts->trip_count_source;
    double runs = counts->executions_source ? counts->executions : *source ? counts->trip_count : 1;
    return fmax(without_ranked_calls(&loop->expected, loop->expected.cycles) * runs, 0);
}

double lp_promised_gain(const lp_advice *advice)
{
    return advice->promised_gain > 0 ? advice->promised_gain
           : advice->large_gain > 0  ? fmin(advice->large_gain, advice->gain)
                                     : advice->gain;
}

bool lp_depends_on_size(const lp_advice *advice)
{
    const double notable_gain = 1.15;
    return advice->needs_large_data ||
           (advice->large_gain > 0 && advice->large_gain * notable_gain <= lp_promised_gain(advice));
}

static void add_loop(lp_source_loop *group, const lp_loop *loop, bool is_sampled)
{
    lp_count_source source;
    double cycles = cost_of(loop, &source);
    group->cost_cycles += cycles;
    group->weight += is_sampled ? sampled_share(loop->profile_share) : source ? cycles : 0;
    if (!group->lead || leads_over(loop, group->lead, is_sampled)) {
        group->lead = loop;
        group->identity = &loop->input.identity;
        group->cpu = loop->cpu;
        group->expected = &loop->expected;
        group->cost_source = source;
        group->gain = loop->advice_count > 0 ? fmax(lp_promised_gain(&loop->advice[0]), 1) : 1;
        group->gain_depends_on_size = group->gain > 1 && lp_depends_on_size(&loop->advice[0]);
    }
    group->loop_count++;
}

static int by_record_order(const lp_source_loop *left, const lp_source_loop *right)
{
    return (left->position > right->position) - (left->position < right->position);
}

static int descending(double left, double right)
{
    return (left < right) - (left > right);
}

static int by_cost(const void *left_item, const void *right_item)
{
    const lp_source_loop *left = left_item, *right = right_item;
    int order = descending(left->weight, right->weight);
    order = order ? order : descending(left->cost_cycles, right->cost_cycles);
    return order ? order : by_record_order(left, right);
}

double lp_saved_weight(const lp_source_loop *group)
{
    return group->weight * (1 - 1 / group->gain);
}

double lp_total_weight(const lp_record *record, const lp_source_loop *groups, size_t count)
{
    double total = record->filtered_weight;
    for (size_t i = 0; i < count; i++)
        total += groups[i].weight;
    return record->profile.file ? 1 : total;
}

static int by_gain(const void *left_item, const void *right_item)
{
    const lp_source_loop *left = left_item, *right = right_item;
    int order = descending(lp_saved_weight(left), lp_saved_weight(right));
    if (order == 0 && !left->cost_source && !right->cost_source)
        order =
            descending(left->cost_cycles * (1 - 1 / left->gain), right->cost_cycles * (1 - 1 / right->gain));
    return order ? order : by_cost(left, right);
}

static bool belongs_to(const lp_loop *loop, const lp_source_loop *group)
{
    return lp_compare_names(loop->input.identity.id, group->identity->id) == 0 &&
           lp_compare_names(loop->cpu, group->cpu) == 0;
}

static lp_source_loop *put_in_order(lp_source_loop *groups, size_t count, lp_order order)
{
    for (size_t i = 0; i < count; i++)
        groups[i].position = i;
    if (order != LP_ORDER_RECORD)
        qsort(groups, count, sizeof *groups, order == LP_ORDER_GAIN ? by_gain : by_cost);
    return groups;
}

static lp_source_loop *gather(lp_arena *arena, const lp_record *record, bool is_sampled, size_t *count)
{
    lp_source_loop *groups = LP_NEW(arena, lp_source_loop, record->loop_count);
    *count = 0;
    for (size_t i = 0; i < record->loop_count; i++) {
        const lp_loop *loop = &record->loops[i];
        if (i == 0 || !belongs_to(loop, &groups[*count - 1]))
            groups[(*count)++].loops = loop;
        add_loop(&groups[*count - 1], loop, is_sampled);
    }
    return groups;
}

lp_source_loop *lp_record_rank(lp_arena *arena, const lp_record *record, lp_order order, size_t *count)
{
    lp_source_loop *groups = gather(arena, record, false, count);
    return put_in_order(groups, *count, order);
}

static lp_source_loop group_of_nest(const lp_nest *nest, bool is_sampled)
{
    double cycles =
        without_ranked_calls(&nest->expected, nest->own_cycles) * nest->trip_count * nest->entries;
    bool is_weakened =
        nest->entries_source != LP_COUNT_PROFILE && nest->trip_count_source < nest->entries_source;
    lp_source_loop group = {.identity = &nest->identity,
                            .cpu = nest->cpu,
                            .expected = &nest->expected,
                            .nest = nest,
                            .cost_cycles = cycles > 0 ? cycles : 0,
                            .cost_source = is_weakened ? nest->trip_count_source : nest->entries_source,
                            .gain = 1};
    group.weight = is_sampled          ? sampled_share(nest->own_profile_share)
                   : group.cost_source ? group.cost_cycles
                                       : 0;
    return group;
}

static int compare_places(const lp_location *left, const lp_location *right)
{
    int order = lp_compare_names(left->file, right->file);
    order = order ? order : (left->line > right->line) - (left->line < right->line);
    return order ? order : (left->column > right->column) - (left->column < right->column);
}

static int by_place(const void *left_item, const void *right_item)
{
    const lp_source_loop *left = left_item, *right = right_item;
    int order = compare_places(&left->identity->location, &right->identity->location);
    return order ? order : (left->nest > right->nest) - (left->nest < right->nest);
}

/* GCC may copy an outer loop for when its inner loops do not run. That copy is innermost, but the nest speaks
   for it. */
static bool joins_nest(const lp_source_loop *group, lp_source_loop *nests, size_t nest_count)
{
    for (size_t i = 0; i < nest_count && group->lead->input.provenance.role == LP_ROLE_FALLBACK; i++) {
        if (nests[i].loop_count == 0 && belongs_to(group->lead, &nests[i])) {
            nests[i].loops = group->loops;
            nests[i].loop_count = group->loop_count;
            nests[i].cost_cycles += group->cost_cycles;
            nests[i].weight += group->weight;
            return true;
        }
    }
    return false;
}

lp_source_loop *lp_record_rank_all(lp_arena *arena, const lp_record *record, lp_order order, size_t *count)
{
    size_t found_count, loop_count = 0;
    bool is_sampled = record->profile.file != NULL;
    lp_source_loop *loop = gather(arena, record, is_sampled, &found_count);
    lp_source_loop *nest = LP_NEW(arena, lp_source_loop, record->nest_count);
    for (size_t i = 0; i < record->nest_count; i++)
        nest[i] = group_of_nest(&record->nests[i], is_sampled);
    for (size_t i = 0; i < found_count; i++)
        if (!joins_nest(&loop[i], nest, record->nest_count))
            loop[loop_count++] = loop[i];
    qsort(nest, record->nest_count, sizeof *nest, by_place);
    const lp_source_loop *loops_end = loop + loop_count, *nests_end = nest + record->nest_count;
    *count = loop_count + record->nest_count;
    lp_source_loop *groups = LP_NEW(arena, lp_source_loop, *count);
    for (size_t i = 0; i < *count; i++) {
        bool is_nest_next =
            nest < nests_end &&
            (loop == loops_end || compare_places(&nest->identity->location, &loop->identity->location) <= 0);
        groups[i] = is_nest_next ? *nest++ : *loop++;
    }
    return put_in_order(groups, *count, order);
}

/* Gives `cpu_count` if there is no room for another. */
static size_t column_of(lp_comparison *comparison, const char *cpu)
{
    size_t column = 0;
    while (column < comparison->cpu_count && lp_compare_names(comparison->cpus[column], cpu) != 0)
        column++;
    if (column == comparison->cpu_count && column < COMPARED_CPU_LIMIT)
        comparison->cpus[comparison->cpu_count++] = cpu;
    return column;
}

/* A source loop on one CPU, before its row is known. */
typedef struct cell {
    const char *id;
    size_t column;
    const lp_source_loop *group;
} cell;

static int by_identity(const void *left_item, const void *right_item)
{
    const cell *left = left_item, *right = right_item;
    int order = lp_compare_names(left->id, right->id);
    return order ? order : by_record_order(left->group, right->group);
}

/* `cells` is sorted by identity. Gives the end of the run that begins at `start`. */
static const cell *run_end(const cell *start, const cell *cells_end)
{
    const cell *end = start + 1;
    while (end < cells_end && lp_compare_names(end->id, start->id) == 0)
        end++;
    return end;
}

static void add_row(lp_comparison *comparison, const cell *start, const cell *end)
{
    const lp_source_loop *groups[COMPARED_CPU_LIMIT] = {0};
    size_t filled = 0;
    for (const cell *item = start; item < end; item++) {
        if (item->column < comparison->cpu_count && !groups[item->column]) {
            groups[item->column] = item->group;
            filled++;
        }
    }
    if (filled < 2)
        return;
    const lp_loop **row = &comparison->leads[comparison->row_count++ * comparison->cpu_count];
    for (size_t column = 0; column < comparison->cpu_count; column++)
        row[column] = groups[column] ? groups[column]->lead : NULL;
}

lp_comparison lp_record_compare_cpus(lp_arena *arena, const lp_record *record)
{
    lp_comparison comparison = {.cpus = LP_NEW(arena, const char *, COMPARED_CPU_LIMIT)};
    for (size_t i = 0; i < record->loop_count; i++)
        column_of(&comparison, record->loops[i].cpu);
    if (comparison.cpu_count < 2)
        return comparison;

    size_t count;
    const lp_source_loop *groups = lp_record_rank(arena, record, LP_ORDER_RECORD, &count);
    cell *cells = LP_NEW(arena, cell, count);
    for (size_t i = 0; i < count; i++) {
        const lp_loop *lead = groups[i].lead;
        cells[i] = (cell){lead->input.identity.id, column_of(&comparison, lead->cpu), &groups[i]};
    }
    qsort(cells, count, sizeof *cells, by_identity);
    const cell **run_starting_at = LP_NEW(arena, const cell *, count);
    for (const cell *start = cells; start < cells + count; start = run_end(start, cells + count))
        run_starting_at[start->group - groups] = start;

    comparison.leads = LP_NEW(arena, const lp_loop *, count *comparison.cpu_count);
    for (size_t i = 0; i < count; i++)
        if (run_starting_at[i])
            add_row(&comparison, run_starting_at[i], run_end(run_starting_at[i], cells + count));
    return comparison;
}
