/* The baseline file. doc/gate.md describes the format. */
#ifndef LP_GATE_BASELINE_H
#define LP_GATE_BASELINE_H

#include "gate/entry.h"
#include "report/fields.h"
#include "support/text.h"

enum { LP_BASELINE_VERSION = 1, LP_BASELINE_LIMIT_BYTES = 128 * 1024 * 1024 };

/* The keys of an entry, in the order in which they are written. */
extern const lp_fields lp_entry_fields;

void lp_baseline_write(lp_text *output, const lp_snapshot *snapshot);

lp_status lp_baseline_parse(lp_arena *arena, const char *path, const char *text, size_t length,
                            lp_snapshot *baseline, lp_error *error);
lp_status lp_baseline_read(lp_arena *arena, const char *path, lp_snapshot *baseline, lp_error *error);

/* Reads at least the entries that share an id or a unit with `build`, and skims the others. Those that
   `build` has unchanged may lack their instructions. */
lp_status lp_baseline_read_for(lp_arena *arena, const char *path, const lp_snapshot *build,
                               lp_snapshot *baseline, lp_error *error);

#endif
