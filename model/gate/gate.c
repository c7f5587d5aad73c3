#include "gate/gate.h"

#include "gate/baseline.h"
#include "gate/wording.h"
#include "report/printable.h"

const char *lp_finding_message(lp_arena *arena, const lp_finding *finding)
{
    const char *tag = finding->severity == LP_SEVERITY_NOTE ? "loopperf"
                      : finding->kind == LP_FINDING_BUDGET  ? "loopperf-budget"
                                                            : "loopperf-regression";
    return lp_arena_printf(arena, "%s [%s]", finding->text, tag);
}

static void set_changes(lp_arena *arena, lp_record *record, const lp_differences *differences)
{
    record->change_count = differences->count;
    record->changes = LP_NEW(arena, lp_change, differences->count);
    lp_arena scratch = lp_arena_like(arena);
    for (size_t i = 0; i < differences->count; i++) {
        const lp_difference *difference = &differences->items[i];
        lp_finding finding = lp_difference_finding(&scratch, difference);
        record->changes[i] =
            (lp_change){.id = lp_arena_string(arena, finding.id),
                        .cpu = lp_arena_string(arena, lp_difference_subject(difference)->cpu),
                        .outcome = difference->outcome,
                        .old_cycles = difference->old_cycles,
                        .new_cycles = difference->new_cycles,
                        .text = lp_arena_string(arena, finding.text)};
        lp_arena_release(&scratch);
    }
}

static void add_finding(lp_arena *arena, lp_findings *findings, lp_finding finding)
{
    finding.id = lp_arena_string(arena, finding.id);
    finding.location.file = lp_arena_string(arena, finding.location.file);
    finding.text = lp_arena_string(arena, lp_printable(arena, finding.text));
    *LP_APPEND(arena, findings->items, findings->count) = finding;
}

static void add_difference(lp_arena *arena, lp_findings *findings, const lp_difference *difference,
                           const char *baseline_path)
{
    lp_arena scratch = lp_arena_like(arena);
    lp_finding finding = lp_difference_finding(&scratch, difference);
    if (difference->outcome != LP_OUTCOME_SAME && difference->outcome != LP_OUTCOME_SLOWER &&
        !difference->is_unmodelled)
        finding.text = lp_arena_printf(
            &scratch, "%s; to record %s, run 'loopperf baseline -o %s BUILD_DIR'", finding.text,
            difference->outcome == LP_OUTCOME_OTHER_CPU ? "this CPU" : "that", baseline_path);
    add_finding(arena, findings, finding);
    lp_arena_release(&scratch);
}

static void add_bad_baseline(lp_arena *arena, lp_findings *findings, const char *path, lp_status status,
                             const lp_error *error)
{
    const char *hint = status == LP_FILE_ERROR
                           ? "; 'loopperf baseline' writes one, and a remote worker has none: "
                             "there use 'embed', then 'loopperf diff'"
                           : "";
    add_finding(
        arena, findings,
        (lp_finding){.kind = LP_FINDING_REGRESSION,
                     .severity = LP_SEVERITY_WARNING,
                     .location = {.file = path, .line = error->line > 0 ? error->line : 1},
                     .text = lp_arena_printf(arena, "no loop was checked against the baseline '%s': %s%s",
                                             path, error->cause, hint)});
}

static void add_news(lp_arena *arena, lp_findings *findings, const lp_differences *differences,
                     const char *baseline_path, bool is_quiet)
{
    bool has_named_cpu = false;
    for (size_t i = 0; i < differences->count; i++) {
        const lp_difference *item = &differences->items[i];
        bool is_other_cpu = item->outcome == LP_OUTCOME_OTHER_CPU;
        bool is_news = item->outcome != LP_OUTCOME_SAME || (lp_difference_caveat(item) && !is_quiet);
        if (is_other_cpu ? !has_named_cpu : is_news)
            add_difference(arena, findings, item, baseline_path);
        has_named_cpu |= is_other_cpu;
    }
}

void lp_gate_check_baseline(lp_arena *arena, lp_record *record, const char *baseline_path,
                            const lp_gate_options *options, lp_findings *findings)
{
    lp_arena scratch = lp_arena_like(arena);
    lp_snapshot build = lp_snapshot_of_records(&scratch, record, 1), baseline;
    lp_differences differences;
    lp_error error;
    lp_status status = lp_baseline_read_for(&scratch, baseline_path, &build, &baseline, &error);
    if (status == LP_OK)
        status = lp_snapshots_compare(&scratch, &baseline, &build, options, &differences, &error);
    if (status == LP_OK) {
        set_changes(arena, record, &differences);
        add_news(arena, findings, &differences, baseline_path, options->is_quiet);
    } else {
        add_bad_baseline(arena, findings, baseline_path, status, &error);
    }
    lp_arena_release(&scratch);
}

lp_status lp_gate_annotate(lp_arena *arena, lp_record *record, const char *baseline_path, lp_error *error)
{
    const lp_gate_options options = {.tolerance_percent = LP_DEFAULT_TOLERANCE_PERCENT,
                                     .scope = LP_SCOPE_BUILD};
    lp_snapshot build = lp_snapshot_of_records(arena, record, 1), baseline;
    lp_differences differences;
    lp_status status = lp_baseline_read(arena, baseline_path, &baseline, error);
    if (status == LP_OK)
        status = lp_snapshots_compare(arena, &baseline, &build, &options, &differences, error);
    if (status == LP_OK)
        set_changes(arena, record, &differences);
    return status;
}
