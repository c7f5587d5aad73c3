/* A loop of constant trips that stands beside loops over the data mostly prepares them, as by filling a
 * table. */
#ifndef LP_GATE_FIXED_WORK_H
#define LP_GATE_FIXED_WORK_H

#include "gate/survey.h"

/* 1 unless the entry's trips are constant. Then the share of all such work in a run through it of the loop
   or function around it. */
double lp_fixed_share(const lp_survey *surveys);

#endif
