/* The loops inside an entry's own, with what was guessed about each. */
#ifndef LP_GATE_INNER_LOOPS_H
#define LP_GATE_INNER_LOOPS_H

#include "gate/survey.h"

/* Sets `inner_loops`, from a survey for each size of data. */
void lp_find_inner_loops(lp_arena *arena, const lp_survey *surveys, lp_figures *figures);

#endif
