#include "gate/gate.h"

#include <math.h>

#include "gate/baseline.h"
#include "gate/from_records.h"
#include "gate/wording.h"
#include "support/printable.h"

const char *lp_finding_message(lp_arena *arena, const lp_finding *finding)
{
    const char *tag = finding->severity == LP_SEVERITY_NOTE ? "loopperf"
                      : finding->kind == LP_FINDING_BUDGET  ? "loopperf-budget"
                                                            : "loopperf-regression";
    return lp_arena_printf(arena, "%s [%s]", finding->text, tag);
}

static void add_bad_baseline(lp_arena *arena, lp_findings *findings, const char *path, lp_status status,
                             const lp_error *error)
{
    const char *hint = status == LP_FILE_ERROR
                           ? "; 'loopperf baseline' writes one, and a remote worker has none: "
                             "there use 'embed', then 'loopperf diff'"
                           : "";
    const char *text = lp_arena_printf(arena, "no loop was checked against the baseline '%s': %s%s", path,
                                       error->cause, hint);
    *LP_APPEND(arena, findings->items, findings->count) = (lp_finding){
        .kind = LP_FINDING_REGRESSION,
        .severity = LP_SEVERITY_WARNING,
        .location = {.file = lp_arena_string(arena, path), .line = error->line > 0 ? error->line : 1},
        .text = lp_printable(arena, text)};
}

/* A loop that was only judged with another shows that one's figures. */
static lp_change change_of(lp_arena *arena, lp_arena *scratch, const lp_difference *difference)
{
    const lp_entry *subject = lp_difference_subject(difference);
    const lp_difference *shown =
        difference->verdict || !difference->judged_with ? difference : difference->judged_with;
    return (lp_change){.id = lp_arena_string(arena, subject->identity ? subject->identity->id : subject->id),
                       .cpu = lp_arena_string(arena, subject->cpu),
                       .outcome = difference->outcome,
                       .fails = difference->fails,
                       .old_cycles = shown->old_cycles,
                       .new_cycles = shown->new_cycles,
                       .cycles_per = lp_difference_unit(shown),
                       .text = lp_arena_string(arena, lp_difference_finding(scratch, shown).text)};
}

static void set_changes(lp_arena *arena, lp_record *record, const lp_differences *differences)
{
    lp_arena scratch = lp_arena_like(arena);
    record->changes = LP_NEW(arena, lp_change, differences->count);
    record->change_count = differences->count;
    for (size_t i = 0; i < differences->count; i++) {
        record->changes[i] = change_of(arena, &scratch, differences->items[i]);
        lp_arena_release(&scratch);
    }
}

/* Loops without a mark come and go with every edit, and get one line for all. */
static bool is_news(lp_arena *scratch, const lp_difference *difference, bool is_quiet)
{
    if (difference->fails || difference->judged_with)
        return difference->fails;
    if (lp_verdict_is_news(difference->verdict))
        return true;
    return lp_difference_subject(difference)->is_marked &&
           (difference->outcome != LP_OUTCOME_SAME ||
            (!is_quiet && lp_difference_caveat(scratch, difference)));
}

static const char *with_advice(lp_arena *arena, const char *text, const char *what, const char *baseline_path)
{
    return lp_arena_printf(arena, "%s; to record %s, run 'loopperf baseline -o %s BUILD_DIR'", text, what,
                           lp_printable(arena, baseline_path));
}

static void add_news(lp_arena *arena, lp_arena *scratch, const lp_difference *difference,
                     const char *baseline_path, lp_findings *findings)
{
    lp_finding finding = lp_difference_finding(scratch, difference);
    lp_outcome outcome = difference->outcome;
    finding.id = lp_arena_string(arena, finding.id);
    finding.location.file = lp_arena_string(arena, finding.location.file);
    if (outcome == LP_OUTCOME_SAME || outcome == LP_OUTCOME_SLOWER ||
        difference->absence == LP_ABSENCE_NO_MODEL)
        finding.text = lp_arena_string(arena, finding.text);
    else
        finding.text = with_advice(arena, finding.text, outcome == LP_OUTCOME_OTHER_CPU ? "this CPU" : "that",
                                   baseline_path);
    *LP_APPEND(arena, findings->items, findings->count) = finding;
}

static void add_findings(lp_arena *arena, lp_arena *scratch, const lp_differences *differences,
                         const char *baseline_path, bool is_quiet, lp_findings *findings)
{
    size_t new_count = 0, gone_count = 0, incomparable_count = 0;
    bool has_named_cpu = false;
    for (size_t i = 0; i < differences->count; i++) {
        const lp_difference *difference = differences->items[i];
        bool is_other_cpu = difference->outcome == LP_OUTCOME_OTHER_CPU;
        if (difference->judged_with && !difference->fails)
            continue;
        if (!is_news(scratch, difference, is_quiet)) {
            new_count += difference->outcome == LP_OUTCOME_NEW;
            gone_count +=
                difference->outcome == LP_OUTCOME_GONE && !lp_difference_is_incomparable(difference);
            incomparable_count += lp_difference_is_incomparable(difference);
        } else if (!is_other_cpu || !has_named_cpu) {
            add_news(arena, scratch, difference, baseline_path, findings);
            has_named_cpu |= is_other_cpu;
        }
    }
    if (new_count + gone_count + incomparable_count == 0)
        return;
    const char *text = lp_arena_printf(
        scratch, "unmarked loops that were not checked: %zu new, %zu gone, %zu not comparable", new_count,
        gone_count, incomparable_count);
    *LP_APPEND(arena, findings->items, findings->count) =
        (lp_finding){.kind = LP_FINDING_REGRESSION,
                     .severity = LP_SEVERITY_NOTE,
                     .location = {.file = lp_arena_string(arena, baseline_path), .line = 1},
                     .text = with_advice(arena, text, "that", baseline_path)};
}

static lp_status compare(lp_arena *arena, const lp_record *records, size_t count, const char *baseline_path,
                         const lp_gate_options *options, lp_differences *differences, lp_error *error)
{
    lp_snapshot baseline;
    lp_status status = lp_baseline_read(arena, baseline_path, &baseline, error);
    if (status != LP_OK)
        return status;
    lp_snapshot build = lp_snapshot_of_records(arena, records, count);
    return lp_snapshots_compare(arena, &baseline, &build, options, differences, error);
}

void lp_gate_check_baseline(lp_arena *arena, lp_record *record, const char *baseline_path,
                            const lp_gate_options *options, lp_findings *findings)
{
    lp_arena scratch = lp_arena_like(arena);
    lp_differences differences;
    lp_error error;
    lp_status status = compare(&scratch, record, 1, baseline_path, options, &differences, &error);
    if (status == LP_OK) {
        set_changes(arena, record, &differences);
        add_findings(arena, &scratch, &differences, baseline_path, options->is_quiet, findings);
    } else {
        add_bad_baseline(arena, findings, baseline_path, status, &error);
    }
    lp_arena_release(&scratch);
}

lp_status lp_gate_annotate(lp_arena *arena, const lp_record *records, size_t count, const char *baseline_path,
                           const lp_gate_options *options, lp_record *annotated, lp_error *error)
{
    lp_differences differences;
    lp_status status = compare(arena, records, count, baseline_path, options, &differences, error);
    if (status == LP_OK)
        set_changes(arena, annotated, &differences);
    return status;
}
