/* The bounds and the predicted cycles of one path. */
#ifndef LP_ANALYSIS_PREDICT_H
#define LP_ANALYSIS_PREDICT_H

#include "analysis/cycles.h"
#include "analysis/ports.h"
#include "analysis/scoreboard.h"

/* A loop with its body decoded. */
typedef struct lp_subject {
    const lp_machine *machine;
    const lp_isa *isa;
    const lp_body *body;
    lp_load_latency load_latency;
} lp_subject;

typedef enum lp_effort {
    LP_EFFORT_BOUNDS, /* `cycles` is the greatest bound */
    LP_EFFORT_CYCLES, /* a run whose log is of no use, for what-ifs and advice */
    LP_EFFORT_QUICK,  /* a short run, for rare paths */
    LP_EFFORT_FULL,
} lp_effort;

typedef struct lp_prediction {
    lp_kernel kernel;
    lp_port_problem ports;
    lp_walk *chains;
    size_t chain_count;
    lp_front_end front_end;
    lp_bounds bounds;
    lp_run run;          /* of an out-of-order core */
    lp_scoreboard board; /* of an in-order one */
    double cycles;
} lp_prediction;

lp_prediction lp_predict_path(lp_arena *arena, const lp_subject *subject, const lp_path *path,
                              lp_effort effort);

/* Adds a run to a prediction that has only its bounds. */
void lp_predict_run(lp_arena *arena, lp_prediction *prediction, lp_effort effort);

lp_what_if lp_predict_what_if(lp_arena *arena, const lp_subject *subject, const lp_path *path,
                              const lp_prediction *prediction);

double lp_greatest_bound(const lp_bounds *bounds);

/* Calls `take` for each set of resources that the node needs, with the cycles of one iteration. */
typedef void lp_demand_taker(void *context, lp_resource_set resources, double cycles);
void lp_node_demands(const lp_kernel *kernel, const lp_node *node, lp_demand_taker *take, void *context);

#endif
