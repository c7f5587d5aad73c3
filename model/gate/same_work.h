/* How much of the newer side's work equals the older side's. */
#ifndef LP_GATE_SAME_WORK_H
#define LP_GATE_SAME_WORK_H

#include "gate/verdict.h"

bool lp_work_is_comparable(const lp_figures *before, const lp_figures *after, bool is_unedited);

/* Sets `basis` and `has_other_guess`, and gives the verdict's `scale` for each size of data. */
void lp_equate_work(lp_verdict *self, bool is_sum, bool has_same_sizes, double scales[LP_DATA_SIZE_COUNT]);

#endif
