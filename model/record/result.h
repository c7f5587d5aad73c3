/* All that is known of one machine loop on one CPU. Reports and the gate only read it.
   Cycles are for one machine iteration in the steady state, shares are fractions of 1, NAN is "no figure",
   and instructions are named by their index in the body. */
#ifndef LP_RECORD_RESULT_H
#define LP_RECORD_RESULT_H

#include "record/expected.h"

typedef enum lp_bottleneck {
    LP_BOTTLENECK_DEPENDENCY, /* evidence: chains[0] */
    LP_BOTTLENECK_PORTS,      /* the resources with `is_limiting` */
    LP_BOTTLENECK_ISSUE,      /* summary.issue_slots over summary.dispatch_width */
    LP_BOTTLENECK_FRONT_END,
    LP_BOTTLENECK_WINDOW,
    LP_BOTTLENECK_MEMORY,
} lp_bottleneck;

typedef struct lp_bounds {
    double ports;
    double issue;
    double front_end;
    double dependency;
    double memory; /* split lines, store commits, failed forwarding and misses */
} lp_bounds;

typedef struct lp_resource_use {
    const char *name;
    const char *purpose; /* of a unit, from what uses it: "divider", "load pipe"; else NULL */
    bool is_port;
    bool is_limiting; /* one of those that set bounds.ports */
    double cycles;    /* under the best assignment */
    double pressure;  /* share of cycles in which back-end pressure rose for want of it */
} lp_resource_use;

typedef enum lp_handling {
    LP_HANDLING_EXECUTED,
    LP_HANDLING_NO_PORT, /* such as a no-op */
    LP_HANDLING_ZERO_IDIOM,
    LP_HANDLING_ELIMINATED_MOVE,
    LP_HANDLING_FUSED, /* hidden in the µop of the instruction before it */
    LP_HANDLING_UNKNOWN,
} lp_handling;

typedef enum lp_stall_cause {
    LP_STALL_NONE,
    LP_STALL_SOURCE,
    LP_STALL_EARLIER_WRITE,
    LP_STALL_PENDING_READ,
    LP_STALL_UNIT,
    LP_STALL_PAIRING,
} lp_stall_cause;

typedef struct lp_instruction_result {
    const char *text;
    const char *mnemonic; /* as written */
    lp_handling handling;
    const char *problem; /* why it is unknown */
    bool is_guess;       /* its timing is */
    double frequency;    /* how often an iteration runs it */
    int length_bytes;
    int uops;
    int issue_slots;
    double latency_cycles;
    double *pressure; /* cycles on each of the loop's resources, weighted by `frequency` */
    size_t pressure_count;
    double critical_path_cycles; /* its part of the critical path; NAN if it is not on it */
    double chain_cycles;         /* its part of chains[0]; NAN if it is not on it */
    double stride_bytes;         /* of its access, each iteration; NAN if it has none or it is irregular */
    double stall_cycles;         /* on an in-order core */
    lp_stall_cause stall_cause;
    double profile_share; /* of a sampled run */
} lp_instruction_result;

typedef enum lp_link_kind { LP_LINK_REGISTER, LP_LINK_MEMORY, LP_LINK_RESOURCE } lp_link_kind;

/* One instruction waits for another. */
typedef struct lp_link {
    int from;
    int to;
    lp_link_kind kind;
    const char *through; /* the register or the resource; NULL for memory */
    double cycles;
    int distance;  /* iterations between the two: 0 unless loop-carried */
    bool is_false; /* `to` needs nothing of the value */
} lp_link;

typedef struct lp_chain {
    double latency; /* once around: the bound is latency / distance */
    int distance;
    lp_link_kind through; /* memory if any link is */
    int *instructions;    /* in the order of the dependence */
    size_t instruction_count;
    const char *carrier;  /* the register that carries it into the next iteration; NULL for memory */
    const char *variable; /* the source's name for that; NULL if unknown */
    bool is_counter;      /* only steps a register by a fixed amount */
    bool is_false;        /* one of its links is */
    bool is_reduction;    /* only accumulates, with one associative operation */
} lp_chain;

typedef struct lp_path_result {
    double probability;
    double cycles;
    lp_bottleneck bottleneck;
    int *instructions;
    size_t instruction_count;
    bool is_from_bounds; /* a rare path, or one with a call, is not simulated */
} lp_path_result;

typedef struct lp_summary {
    double instructions;
    double uops;
    double issue_slots;
    int dispatch_width;
    double ipc;
} lp_summary;

/* Shares of cycles in which more µops entered the schedulers than left, and why. */
typedef struct lp_pressure {
    double increase;
    double resources;
    double register_dependencies;
    double memory_dependencies;
} lp_pressure;

/* Shares of issue slots. They sum to 1. */
typedef struct lp_topdown {
    double retiring;
    double front_end;
    double bad_speculation; /* an estimate from branch probabilities, which `cycles` leaves out */
    double memory;
    double core_dependency;
    double core_ports;
} lp_topdown;

/* Cycles after one change each. */
typedef struct lp_what_if {
    double no_dependencies;
    double l1_loads;
    double unlimited_ports;
    double wider_front_end;
} lp_what_if;

typedef struct lp_work {
    double flops;
    double loaded_bytes;
    double stored_bytes;
    double vector_lane_share; /* of the CPU's widest vectors, over the arithmetic; NAN without any */
    int spill_loads;
    int spill_stores;
    int divisions; /* and square roots */
    int gathers;   /* and scatters */
    int conversions;
} lp_work;

/* The cycles at which one instruction passed each stage. */
typedef struct lp_timeline_row {
    int iteration;
    int instruction;
    int issued;
    int ready;
    int started;
    int finished;
    int retired;
} lp_timeline_row;

typedef enum lp_caveat_kind {
    LP_CAVEAT_LOWER_BOUND,
    LP_CAVEAT_ASSUMPTION,
    LP_CAVEAT_GUESS,
} lp_caveat_kind;

typedef struct lp_caveat {
    lp_caveat_kind kind;
    const char *text;
    int instruction; /* -1 if it concerns none */
    bool is_routine; /* holds for most loops */
} lp_caveat;

typedef enum lp_advice_kind {
    LP_ADVICE_BREAK_CHAIN,
    LP_ADVICE_RESTRICT,
    LP_ADVICE_VECTORIZE,
    LP_ADVICE_WIDER_VECTORS,
    LP_ADVICE_FMA,
    LP_ADVICE_SPILLS,
    LP_ADVICE_DIVISION,
    LP_ADVICE_GATHER,
    LP_ADVICE_CONVERSION,
    LP_ADVICE_FALSE_DEPENDENCY,
    LP_ADVICE_REORDER,
    /* The rest need the loop's surroundings. */
    LP_ADVICE_SWAP,
    LP_ADVICE_TILE,
    LP_ADVICE_PAD,
    LP_ADVICE_FUSE,
    LP_ADVICE_PACK,
    LP_ADVICE_BRANCH_FREE,
    LP_ADVICE_INLINE,
    LP_ADVICE_VECTOR_MATHS,
    LP_ADVICE_MICROCODE,
} lp_advice_kind;

/* Text that takes the place of some bytes of a line. */
typedef struct lp_fix {
    const char *file;
    int line;
    int column;
    int replaced_bytes;
    const char *text;
} lp_fix;

typedef struct lp_advice {
    lp_advice_kind kind;
    const char *change;    /* completes "1.00 cycles (3.0x) ...": "without the chain" */
    const char *how;       /* "use several accumulators, or ..." */
    double cycles;         /* for the work of one of today's machine iterations */
    double gain;           /* today's cycles over those */
    int instruction;       /* -1 if it concerns the whole loop */
    lp_location location;  /* of what has to change, if that is not the instruction or the loop */
    bool needs_large_data; /* the sizes are unknown, and the figures are for data far beyond the caches */
    double large_gain;     /* otherwise, the gain for such data; 0 if the sizes are known */
    double promised_gain;  /* what can be counted on, whatever is unknown; 0 in older reports */
    int taken_at_once;     /* source iterations, if the change makes them more; else 0 */
    lp_fix *fixes;         /* together they make the change, if it is a simple edit */
    size_t fix_count;
} lp_advice;

typedef struct lp_loop {
    lp_loop_input input;
    const char *cpu;
    const char *model_hash;
    const char *model_checked_on; /* NULL if the model was never compared with hardware */

    double cycles;         /* weighted over the paths */
    int source_iterations; /* 0 if unknown */
    double cycles_per_source_iteration;
    double cycles_per_unit;
    lp_expected expected;
    double best_placement_cycles; /* the range over the code's possible addresses; NAN if they all agree */
    double worst_placement_cycles;
    double measured_cycles;    /* from `loopperf measure` */
    double measured_spread;    /* half the range of the middle rounds, as a fraction */
    const char *measured_note; /* what to know about that figure */
    const char *not_measured;  /* why `loopperf measure` gave none */
    bool lower_bound;          /* some of the cost is left out */
    bool at_least;             /* then, no path or operand takes fewer cycles */
    int unknown_instructions;
    const char **callees;
    size_t callee_count;
    lp_caveat *caveats;
    size_t caveat_count;

    lp_bottleneck bottleneck;
    const char *evidence;    /* for front_end, window and memory: "the 97-entry scheduler fills" */
    bool is_bound_by_stalls; /* of an in-order core: then no bound or chain explains the cycles */
    lp_bounds bounds;
    double block_rthroughput;
    double critical_path;
    lp_resource_use *resources;
    size_t resource_count;
    lp_instruction_result *instructions; /* one for each statement of the body */
    size_t instruction_count;
    lp_chain *chains; /* the slowest first */
    size_t chain_count;
    lp_link *dependences; /* this, chains and the verdict describe the path that costs the most time */
    size_t dependence_count;
    lp_path_result *paths; /* the likeliest first */
    size_t path_count;
    bool paths_are_sampled; /* the loop has too many to list */

    lp_summary summary;
    lp_pressure pressure;
    lp_link *critical_sequence;
    size_t critical_sequence_count;
    lp_topdown topdown;
    double ilp;        /* µops started in a cycle in which any starts */
    double mlp;        /* loads in flight while any is */
    double idle_share; /* of cycles in which no µop starts */
    lp_what_if what_if;
    lp_timeline_row *timeline; /* only on request */
    size_t timeline_count;
    lp_curve_point *curve; /* only on request; the least data first */
    size_t curve_count;

    double function_share;     /* of the cycles of one call of its function; 0 if unknown */
    int break_even_iterations; /* of a vector loop: with fewer source iterations, scalar code is faster; 0 if
                                  unknown */

    double profile_share; /* of a sampled run, without its callees */

    lp_work work;
    lp_advice *advice; /* the most valuable first */
    size_t advice_count;
} lp_loop;

/* Of a loop whose surroundings are not known. */
static inline lp_expected lp_expected_in_isolation(const lp_loop *loop)
{
    lp_expected expected;
    memset(&expected, 0, sizeof expected);
    expected.cycles = loop->cycles;
    expected.cycles_per_unit = loop->cycles_per_unit;
    expected.lower_bound = loop->lower_bound;
    return expected;
}

#endif
