#include "gate/rearranged.h"

#include "gate/digest.h"

static bool has_text(const lp_figures *figures, const char *text_digest)
{
    for (const lp_part *part = figures->parts; part < figures->parts + figures->part_count; part++)
        if (lp_digests_agree(part->text_digest, text_digest))
            return true;
    return false;
}

static int count_operations(const lp_figures *figures, lp_operation operation)
{
    int count = 0;
    for (const lp_part *part = figures->parts; part < figures->parts + figures->part_count; part++)
        count += part->operation_counts[operation];
    return count;
}

bool lp_is_only_rearranged(const lp_figures *before, const lp_figures *after)
{
    const double same_callee_factor = 1.01;
    bool is_same = !before->is_bare && after->part_count > 0;
    for (size_t i = 0; i < after->part_count && is_same; i++)
        is_same = has_text(before, after->parts[i].text_digest);
    for (const lp_event *call = after->calls; call < after->calls + after->call_count && is_same; call++) {
        const lp_event *old = lp_figures_find_call(before, call->name);
        is_same = old && !(call->cycles * old->runs > same_callee_factor * old->cycles * call->runs);
    }
    for (lp_operation kind = LP_OPERATION_OTHER; kind <= LP_OPERATION_SHUFFLE && is_same; kind++)
        is_same = kind == LP_OPERATION_MOVE || kind == LP_OPERATION_NOP ||
                  count_operations(after, kind) <= count_operations(before, kind);
    return is_same;
}
