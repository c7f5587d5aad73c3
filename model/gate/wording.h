/* The gate's words, which the compiler's findings and `loopperf diff` share. All results are printable. */
#ifndef LP_GATE_WORDING_H
#define LP_GATE_WORDING_H

#include "gate/compare.h"

/* How far the comparison can be trusted; NULL if fully. */
const char *lp_difference_caveat(lp_arena *arena, const lp_difference *difference);
/* The causes and the caveat, as one text that may be empty. */
const char *lp_difference_explanation(lp_arena *arena, const lp_difference *difference);
/* "iteration", "inner iteration", "machine iteration" or "unit". */
const char *lp_difference_unit(const lp_difference *difference);
/* " with large data" if the figures are for that; else "". */
const char *lp_difference_data(const lp_difference *difference);
/* The loop counts as gone only because this build has no figure for it, or none that can be compared. */
bool lp_difference_is_incomparable(const lp_difference *difference);
bool lp_difference_may_be_slower(const lp_difference *difference);
/* "+700%"; "" without two figures. */
const char *lp_difference_percent(lp_arena *arena, const lp_difference *difference);
/* "loop 'dot' is slower: 0.25 -> 3.00 cycles/iteration on znver1 (+1100%, tolerance 5%); ...", with its
   place. It is a warning if it fails, else a note. */
lp_finding lp_difference_finding(lp_arena *arena, const lp_difference *difference);

/* With as many decimals as tell it from `other_cycles`, and at least two. */
const char *lp_say_cycles_beside(lp_arena *arena, double cycles, double other_cycles);
/* "'exp' and 'pow'" */
const char *lp_say_names(lp_arena *arena, const char *const *names, size_t count);
/* "1 spill", "6 spills" */
const char *lp_say_counted(lp_arena *arena, size_t count, const char *noun);

#endif
