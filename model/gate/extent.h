/* How an entry's loops move over their data. */
#ifndef LP_GATE_EXTENT_H
#define LP_GATE_EXTENT_H

#include "gate/survey.h"

lp_extent lp_covered_extent(const lp_survey *self, bool own_level_only);
lp_step lp_longest_step(const lp_survey *self, int scope);
/* 0 if there is none. */
double lp_shortest_known_step_bytes(const lp_survey *self, int scope);
/* Sets `steps`, and `passed_bytes`. */
void lp_find_steps(lp_arena *arena, const lp_survey *self, lp_figures *figures);
/* With a survey for each size of data. */
bool lp_sweeps_its_data(const lp_survey *surveys);

#endif
