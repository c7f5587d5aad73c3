/* How often the loops inside a loop run, and for how long, is mostly a guess, which moves with any edit
 * nearby. */
#ifndef LP_GATE_INNER_LOOPS_H
#define LP_GATE_INNER_LOOPS_H

#include "gate/survey.h"

/* Sets `inner_loops`, from a survey for each size of data. */
void lp_find_inner_loops(lp_arena *arena, const lp_survey *surveys, lp_figures *figures);

/* The newer side, if its inner loops are come to as often, and get as far, as the older side's. */
lp_figures lp_at_older_guesses(const lp_arena *arena, const lp_figures *before, lp_figures after);

#endif
