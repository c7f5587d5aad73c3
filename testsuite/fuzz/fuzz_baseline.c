/* A baseline: read whole, written, skimmed as a compile does, analysed again and compared. */
#include "fuzz.h"

#include "gate/baseline.h"

static bool wants(void *context, const char *id, const char *unit)
{
    (void)context;
    return strlen(id) % 2 || strlen(unit) % 2;
}

static bool keep(void *context, lp_arena *scratch, lp_entry *entry)
{
    (void)scratch;
    lp_entry_keep(context, entry, true);
    return true;
}

void fuzz(lp_arena *arena, const char *bytes, size_t length)
{
    lp_snapshot before, after;
    lp_error error;
    bool is_valid = lp_baseline_parse(arena, "in.yaml", bytes, length, &before, &error) == LP_OK;
    lp_baseline_skim(arena, fuzz_file(arena, bytes, length), &(lp_baseline_visitor){wants, keep, arena});
    if (!is_valid)
        return;
    lp_text text = lp_text_create(arena);
    lp_baseline_write(&text, &before);
    fuzz_require(lp_baseline_parse(arena, "out.yaml", text.bytes, text.length, &after, &error), &error,
                 "a baseline must read back");
    /* The first loop changes its code, and the last is gone. */
    if (after.count > 1) {
        after.entries[0].input.body = after.entries[after.count - 1].input.body;
        after.entries[0].cycles *= 2;
        after.entries[0].cycles_per_unit *= 2;
        after.count--;
    }
    /* An entry of another model is analysed again. */
    if (before.count > 0 && before.entries[0].input.body.statement_count <= FUZZ_ANALYSED_STATEMENTS)
        before.entries[0].model_hash = "older";
    fuzz_compare(arena, &before, &after);
}
