/* How often the loops inside a loop run, and for how long, is mostly a guess, which moves with any edit
   nearby. */
#ifndef LP_GATE_SAME_GUESSES_H
#define LP_GATE_SAME_GUESSES_H

#include "gate/figures.h"

/* The newer side, if its inner loops are come to as often, and get as far, as the older side's. Sets
   `unguarded`. */
lp_figures lp_at_older_guesses(const lp_arena *arena, const lp_figures *before, lp_figures after);

#endif
