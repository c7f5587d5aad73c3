/* The out-of-order simulation of a kernel, and the log that it leaves. Times are cycles from its start. */
#ifndef LP_ANALYSIS_RUN_H
#define LP_ANALYSIS_RUN_H

#include "analysis/front_end.h"

/* Limits to lift. */
typedef struct lp_relaxation {
    bool no_dependencies;
    bool unlimited_ports;
    bool wider_front_end; /* twice as wide, from fetch to retirement */
} lp_relaxation;

/* What an instruction last waited for before it issued. */
typedef enum lp_issue_wait {
    LP_WAIT_SLOT,
    LP_WAIT_FRONT_END,
    LP_WAIT_REORDER_BUFFER,
    LP_WAIT_LOAD_BUFFER,
    LP_WAIT_STORE_BUFFER,
    LP_WAIT_SCHEDULER,
} lp_issue_wait;

typedef struct lp_uop_event {
    int value; /* iteration * node_count + node */
    int issued;
    int ready;
    int started;
    int next_in_cycle; /* another event that left its scheduler in the same cycle, from 1 */
    int held_until;    /* of `unit` */
    uint16_t port;
    uint16_t weight; /* in the count of its port */
    uint16_t unit;   /* the resource that it holds longest; `port` if no other */
} lp_uop_event;

typedef struct lp_value_event {
    int time;
    int latest_uop;    /* the event that settled `time`; -1 if none */
    int memory_cycles; /* of `time`, spent on a miss, a split or a replay */
} lp_value_event;

typedef struct lp_step_event {
    int issued; /* of its last slot */
    int finished;
    int retired;
    lp_issue_wait wait;
    int awaited; /* the step event that freed a buffer, or the µop event that left a scheduler */
} lp_step_event;

typedef struct lp_run {
    double cycles;
    int iteration_count;
    int first_steady_iteration;
    lp_uop_event *uops; /* kernel->uop_count for each iteration */
    lp_value_event *values;
    lp_step_event *steps;
} lp_run;

/* How many iterations to look at for shares of time, of a path that `share` of the loop's iterations take. */
static inline int lp_sample_iterations(const lp_kernel *kernel, int sample_uops, int least_iterations,
                                       double share)
{
    return lp_max((int)(sample_uops * (1 + 2 * share) / 3) / lp_max(kernel->uop_count, 1), least_iterations);
}

/* When a run whose times do not repeat may end. */
typedef struct lp_patience {
    int budget_uops;
    double tolerance;        /* the standard error of the cycles, as a share of them */
    double bound_cycles;     /* if not 0, keeping to this bound ends it too, and then its log shows no steady
                                state */
    bool back_end_has_slack; /* so it is unlikely to fall behind slowly */
} lp_patience;

lp_run lp_simulate(lp_arena *arena, const lp_kernel *kernel, const lp_front_end *front_end,
                   lp_relaxation relaxation, lp_patience patience);

#endif
