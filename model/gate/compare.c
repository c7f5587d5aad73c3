#include "gate/compare.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gate/calls.h"
#include "gate/pairing.h"
#include "report/ranking.h"

/* Figures keep four decimals, so two roundings of one value may differ by this. */
static const double rounding_cycles = 1.5e-4;

typedef struct comparison {
    lp_arena *arena;
    const lp_snapshot *before;
    const lp_snapshot *after;
    const lp_gate_options *options;
    lp_name_set own_units; /* the names that the older snapshot has for the units of the newer */
    lp_name_set cpus;      /* whose older entries the newer snapshot answers for */
    lp_error *error;
} comparison;

bool lp_outcome_fails(lp_outcome outcome)
{
    return outcome == LP_OUTCOME_SLOWER || outcome == LP_OUTCOME_GONE || outcome == LP_OUTCOME_OTHER_CPU;
}

const lp_entry *lp_difference_subject(const lp_difference *difference)
{
    return difference->after ? difference->after : difference->before;
}

double lp_difference_units(const lp_difference *difference, const lp_entry *entry)
{
    double per = entry->input.identity.clauses.per;
    if (difference->by_machine_iteration)
        return (per > 0 ? per : 1) * (entry == difference->after ? difference->new_stride_share : 1);
    return entry->cycles > 0 && entry->cycles_per_unit > 0 ? entry->cycles / entry->cycles_per_unit : 1;
}

static double figure_of(const lp_difference *difference, const lp_entry *entry)
{
    return difference->by_machine_iteration ? entry->cycles / lp_difference_units(difference, entry)
                                            : entry->cycles_per_unit;
}

static bool exceeds(double cycles, double reference_cycles, double tolerance_percent)
{
    return cycles > reference_cycles * (1 + tolerance_percent / 100) + rounding_cycles;
}

static bool assume_the_same_loads(const lp_entry *left, const lp_entry *right)
{
    return left->input.load_latency.level == right->input.load_latency.level &&
           left->input.load_latency.cycles == right->input.load_latency.cycles;
}

/* Makes both figures come from one model, one version and one assumption about the caches. */
static lp_status level(const comparison *self, lp_entry *before, lp_entry *after, bool *is_reanalysed)
{
    bool has_same_loads = assume_the_same_loads(before, after);
    *is_reanalysed = !lp_entries_are_level(before, after);
    if (!*is_reanalysed)
        return LP_OK;
    const lp_machine *machine = lp_machine_for(after->cpu, self->options->machine);
    if (!machine)
        return LP_FAIL(
            self->error, LP_UNSUPPORTED, before->location.file, before->location.line,
            "loop '%.200s' must be analysed again, but '%.80s' is no built-in model: give its file "
            "with --model",
            before->id, before->cpu);
    before->input.load_latency = after->input.load_latency;
    lp_status status = LP_OK;
    if (!has_same_loads || !lp_entry_is_current(before, machine))
        status = lp_entry_analyze(self->arena, before, machine, self->error);
    if (status == LP_OK && !lp_entry_is_current(after, machine))
        status = lp_entry_analyze(self->arena, after, machine, self->error);
    return status;
}

/* A compile may hold only a faster copy of the loop, which says nothing of the slowest. */
static bool shows_slowest_copy(const comparison *self, const lp_entry *before)
{
    switch (self->options->scope) {
    case LP_SCOPE_BUILD:
        return true;
    case LP_SCOPE_UNIT:
        return before->other_copies.count == 0 ||
               (lp_name_set_has(&self->own_units, before->unit) && before->other_units.count == 0 &&
                lp_compare_names(before->flags, self->after->entries[0].flags) == 0);
    default:
        return before->other_copies.count == 0;
    }
}

/* Unrolling and vectorising change what a machine iteration is. How far the accesses move shows by how much.
 */
static double stride_share(const lp_entry *before, const lp_entry *after)
{
    bool has_same_per = before->input.identity.clauses.per == after->input.identity.clauses.per;
    return has_same_per && before->stride_bytes > 0 && after->stride_bytes > 0
               ? after->stride_bytes / before->stride_bytes
               : 1;
}

static lp_status judge(const comparison *self, lp_entry *before, lp_entry *after, lp_difference *difference)
{
    lp_status status = level(self, before, after, &difference->is_reanalysed);
    difference->before = before;
    difference->by_machine_iteration = isnan(before->cycles_per_unit) || isnan(after->cycles_per_unit);
    difference->new_stride_share = difference->by_machine_iteration ? stride_share(before, after) : 1;
    difference->old_cycles = figure_of(difference, before);
    difference->new_cycles = figure_of(difference, after);
    /* A new model may rank the copies otherwise, and a new version may know more about the same code. */
    if (difference->is_reanalysed && (strcmp(before->fingerprint, after->fingerprint) == 0 ||
                                      lp_name_set_has(&before->other_copies, after->fingerprint)))
        difference->old_cycles = difference->new_cycles;

    double tolerance = difference->tolerance_percent =
        isnan(after->tolerance_percent) ? self->options->tolerance_percent : after->tolerance_percent;
    difference->exceeds_tolerance = exceeds(difference->new_cycles, difference->old_cycles, tolerance);
    difference->is_displaced =
        before->is_marked && !after->is_marked && lp_entry_shape(before) != lp_entry_shape(after);
    /* Work that moves into a callee, or is left around a new inner loop, leaves the figure. Such a loop would
       even look faster. */
    if (difference->exceeds_tolerance || difference->is_displaced || lp_calls_have_grown(difference))
        difference->outcome = LP_OUTCOME_SLOWER;
    else if (!lp_is_same_below_root(before->id, after->id))
        difference->outcome = LP_OUTCOME_RENAMED;
    else if (exceeds(difference->old_cycles, difference->new_cycles, tolerance) &&
             shows_slowest_copy(self, before) && (before->lower_bound || !after->lower_bound))
        difference->outcome = LP_OUTCOME_FASTER;
    else
        difference->outcome = LP_OUTCOME_SAME;
    return status;
}

/* The older snapshot's entry for the loop, if it has that only for other CPUs. */
static const lp_entry *find_for_other_cpus(const comparison *self, const lp_entry *after)
{
    return lp_snapshot_find(self->before, after->id, after->cpu)
               ? NULL
               : lp_snapshot_find(self->before, after->id, NULL);
}

static bool is_held_by_own_unit(const comparison *self, const lp_entry *before)
{
    for (size_t i = 0; i < self->own_units.count; i++)
        if (lp_name_set_has(&before->other_units, self->own_units.names[i]))
            return true;
    return lp_name_set_has(&self->own_units, before->unit);
}

/* Of an older entry without a partner. */
static bool is_gone(const comparison *self, const lp_entry *before)
{
    const lp_entry *elsewhere = lp_snapshot_find(self->after, before->id, NULL);
    if (lp_name_set_has(&self->after->ignored, before->id) ||
        (elsewhere && find_for_other_cpus(self, elsewhere)))
        return false;
    bool is_missing = lp_name_set_has(&self->after->missing_ids, before->id);
    switch (self->options->scope) {
    case LP_SCOPE_BUILD:
        return true;
    case LP_SCOPE_UNIT:
        /* A unit may stop using a header's loop that others still have. */
        return !before->is_optional && (is_missing || before->other_units.count == 0) &&
               is_held_by_own_unit(self, before);
    default:
        return !before->is_optional && is_missing;
    }
}

static lp_difference alone(lp_outcome outcome, const lp_entry *before, const lp_entry *after)
{
    lp_difference difference = {
        outcome, before, after, .old_cycles = NAN, .new_cycles = NAN, .new_stride_share = 1};
    const lp_entry *subject = lp_difference_subject(&difference);
    difference.by_machine_iteration = isnan(subject->cycles_per_unit);
    *(after ? &difference.new_cycles : &difference.old_cycles) = figure_of(&difference, subject);
    return difference;
}

static void add_unpaired_older(const comparison *self, const lp_entry *before, lp_differences *differences)
{
    bool is_unmodelled = lp_name_set_has(&self->after->unmodelled, before->id);
    if (!is_unmodelled && self->cpus.count > 0 && !lp_name_set_has(&self->cpus, before->cpu)) {
        differences->skipped_count++;
    } else if (is_gone(self, before)) {
        lp_difference *gone = &differences->items[differences->count++];
        *gone = alone(LP_OUTCOME_GONE, before, NULL);
        gone->missing = lp_snapshot_find_missing(self->after, before->id);
        gone->is_unmodelled = is_unmodelled;
        gone->is_unit_gone =
            self->options->scope == LP_SCOPE_BUILD && !lp_name_set_has(&self->after->units, before->unit);
    }
}

static void find_own_units(comparison *self, const lp_pairing *pairing)
{
    if (self->options->scope != LP_SCOPE_UNIT)
        return;
    lp_name_set_add_all(self->arena, &self->own_units, &self->after->units);
    for (size_t i = 0; i < self->after->count; i++) {
        const lp_entry *older = pairing->older[i], *newer = &self->after->entries[i];
        if (older && !lp_name_set_has(&self->before->units, newer->unit) &&
            lp_is_same_below_root(older->id, newer->id) && lp_is_same_below_root(older->unit, newer->unit))
            lp_name_set_add(self->arena, &self->own_units, older->unit);
    }
    lp_name_set_settle(&self->own_units);
}

static int by_subject(const void *left_item, const void *right_item)
{
    const lp_difference *left = left_item, *right = right_item;
    int order = lp_entry_order(lp_difference_subject(left), lp_difference_subject(right));
    return order ? order : (int)left->outcome - (int)right->outcome;
}

lp_status lp_snapshots_compare(lp_arena *arena, lp_snapshot *before, lp_snapshot *after,
                               const lp_gate_options *options, lp_differences *differences, lp_error *error)
{
    comparison self = {arena, before, after, options, .error = error};
    self.cpus = options->scope == LP_SCOPE_BUILD ? lp_build_cpus(arena, before, after) : after->cpus;
    lp_pairing pairing = lp_snapshots_pair(arena, before, after, options->scope);
    find_own_units(&self, &pairing);
    *differences = (lp_differences){.items = LP_NEW(arena, lp_difference, before->count + after->count)};
    for (size_t i = 0; i < after->count; i++) {
        lp_entry *entry = &after->entries[i];
        lp_difference *difference = &differences->items[differences->count++];
        const lp_entry *for_other_cpu = find_for_other_cpus(&self, entry);
        if (!pairing.older[i]) {
            *difference = alone(for_other_cpu ? LP_OUTCOME_OTHER_CPU : LP_OUTCOME_NEW, for_other_cpu, entry);
            continue;
        }
        difference->after = entry;
        lp_status status = judge(&self, pairing.older[i], entry, difference);
        if (status != LP_OK)
            return status;
    }
    for (size_t i = 0; i < before->count; i++)
        if (!pairing.is_older_paired[i])
            add_unpaired_older(&self, &before->entries[i], differences);
    qsort(differences->items, differences->count, sizeof(lp_difference), by_subject);
    return LP_OK;
}
