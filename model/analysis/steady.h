/* Decides when a simulation has reached its steady state, and what the rate is. */
#ifndef LP_ANALYSIS_STEADY_H
#define LP_ANALYSIS_STEADY_H

#include "support/arena.h"

#include <stdbool.h>

typedef struct lp_steady_state {
    double *ended; /* when each iteration had retired and committed */
    int *lags;     /* and how long after its issue that was */
    int count;
    int batch_iterations;
    int warm_up_iterations; /* the most that are left out, unless the core fills later */
    double bound_cycles;    /* if set, a run that keeps to it may end before the core has filled */
    double tolerance;       /* the standard error of the rate, as a share of it, that is good enough */
    int first_full;         /* the iteration at which the core first filled; 0 if it has not */
    int span;               /* the last iterations, which give the rate */
} lp_steady_state;

lp_steady_state lp_steady_create(lp_arena *arena, int iteration_limit, int iteration_uops, double tolerance);

/* Notes one more iteration. True once the rate is known. */
bool lp_steady_note(lp_steady_state *state, double ended, int issued, bool core_is_full);

double lp_steady_cycles(const lp_steady_state *state);

#endif
