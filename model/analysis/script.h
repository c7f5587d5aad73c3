/* What the simulator does for each step, node and µop of a kernel, as far as it is the same in every
   iteration. Deciding it once halves the time of a run. Its lists are linked, since most have one item or
   none. */
#ifndef LP_ANALYSIS_SCRIPT_H
#define LP_ANALYSIS_SCRIPT_H

#include "analysis/run.h"

/* A weight leaves room for a port's number in its low bits. */
enum { LP_WEIGHT_PERCENT = LP_RESOURCE_LIMIT, LP_UOP_WEIGHT = 100 * LP_WEIGHT_PERCENT, LP_HOLD_LIMIT = 4 };

typedef enum lp_port_rule {
    LP_PORT_ONLY,
    LP_PORT_FIRST_FREE,
    LP_PORT_BY_COUNTS,
    LP_PORT_OF_TWO, /* by counts too */
    LP_PORT_IN_TURN,
} lp_port_rule;

typedef enum lp_start_rule {
    LP_START_WHEN_READY, /* ports are unlimited */
    LP_START_ON_PORT,
    LP_START_ON_SHARED_BUS,
    LP_START_WITH_UNITS,
    LP_START_BEFORE_PIPES,
} lp_start_rule;

typedef struct lp_hold {
    lp_resource_set choices;
    int cycles;
} lp_hold;

/* The units that a µop needs at its start, and the further cycles that it takes on its own port. */
typedef struct lp_needs {
    lp_hold holds[LP_HOLD_LIMIT];
    int hold_count;
    int port_cycles;
} lp_needs;

/* What a cycle has issued is three counts in the bytes of one word. Adding `test` to it sets the top bit of a
   count for which the slot has no room. */
enum { LP_ONE_SLOT = 1, LP_ONE_VECTOR_SLOT = 1 << 8, LP_ONE_INSTRUCTION = 1 << 16, LP_NO_ROOM = 0x808080 };
enum { LP_SLOT_COUNT_MASK = 0xff, LP_LONG_AGO = -(1 << 28) };

typedef struct lp_script_slot {
    const struct lp_script_slot *next;
    uint32_t test;
    uint32_t counts;
} lp_script_slot;

typedef struct lp_script_uop {
    lp_resource_set ports;
    const lp_needs *needs;              /* NULL if they change with the port or the iteration */
    const lp_script_slot *slots_before; /* to take before it issues */
    lp_port_rule port_rule;
    lp_start_rule start_rule;
    int result_cycles;     /* from its start to the node's value */
    int64_t prompt_weight; /* 0 if the counts lag */
    uint16_t weight;
    uint8_t first_port;
    uint8_t port_count;
    bool loads_early;
} lp_script_uop;

typedef struct lp_script_input {
    const struct lp_script_input *next;
    int offset_bytes; /* from the node's own event in the log of values */
    int lead_cycles;  /* from that value to the start of the node's first µop */
} lp_script_input;

typedef struct lp_script_access {
    const struct lp_script_access *next;
    bool is_store;
    double commit_cycles;
} lp_script_access;

typedef struct lp_script_step {
    lp_script_slot first_slot; /* its counts are 0 if it has none */
    const lp_script_access *accesses;
    const lp_script_slot *slots_after; /* to take after its last µop */
    int issue_slots;
    int stall_cycles;
} lp_script_step;

/* Nothing but two inputs and its ports delay a plain node: no slot, store, cache line or failed move. The µop
   of a simple one needs no more than one cycle of a port, and meets no queue. */
typedef enum lp_node_rule {
    LP_SIMPLE,
    LP_PLAIN_WITHOUT_UOPS,
    LP_PLAIN_WITH_ONE_UOP,
    LP_ANY_NODE
} lp_node_rule;

/* What is left to do for the step after a node. */
typedef enum lp_ending { LP_NO_END, LP_END_OF_ONE_SLOT, LP_END_OF_ANY_STEP } lp_ending;

typedef struct lp_script_node {
    lp_script_uop first_uop;
    const lp_script_uop *uops;
    const lp_node *node;
    lp_script_input inputs[2]; /* one that is missing arrives long ago */
    const lp_script_input *more_inputs;
    int index;
    int latency_cycles;
    int finish_cycles; /* from the start of its first µop */
    lp_node_rule rule;
    lp_ending ending;
} lp_script_node;

typedef struct lp_script {
    lp_script_step *steps;
    lp_script_node *nodes;
    lp_resource_set queued_ports; /* behind the vector queue */
} lp_script;

lp_script lp_script_write(lp_arena *arena, const lp_kernel *kernel, lp_relaxation relaxation);

static inline bool lp_move_may_fail(const lp_kernel *kernel, const lp_node *node)
{
    return kernel->steps[node->step].handling == LP_HANDLING_ELIMINATED_MOVE &&
           kernel->machine->pipeline.failed_move_percent > 0;
}

void lp_needs_list(const lp_kernel *kernel, const lp_node *node, size_t port, int iteration, lp_needs *needs);

#endif
