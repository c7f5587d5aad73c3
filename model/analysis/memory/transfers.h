/* The time that an iteration takes, given what it moves through the caches. */
#ifndef LP_ANALYSIS_MEMORY_TRANSFERS_H
#define LP_ANALYSIS_MEMORY_TRANSFERS_H

#include "machine/machine.h"

/* The lines that one machine iteration finds in a level, having missed those above. A line that is found
   counts in one level only, and as one of the four kinds. */
typedef struct lp_tier_traffic {
    double streamed_lines;  /* consecutive, so prefetched */
    double allocated_lines; /* those of them that are fetched only to be overwritten */
    double stream_count;    /* the arrays, or rows of arrays, that they belong to; 0 if unknown */
    double strided_lines;   /* a constant step of more than a line apart */
    double step_bytes;      /* of the access that has most of those */
    double scattered_lines; /* at addresses that come from data, and that do not depend on each other */
    double chased_lines; /* each waits for the one before; those of a second, shorter chain are scattered */
    /* Changed lines that arrive from above. One on its way to DRAM counts in every level that it passes. */
    double written_back_lines;
} lp_tier_traffic;

typedef struct lp_traffic {
    lp_tier_traffic tiers[LP_TIER_COUNT]; /* that of L1 is not read */
    double tlb_misses;                    /* of the first TLB */
    double page_walks;                    /* those of them that miss the second too */
    double
        span_bytes; /* of the pages that those walks are spread over: their tables need room in the caches */
} lp_traffic;

/* The same iteration with its data in L1. */
typedef struct lp_core_work {
    double cycles;
    double issue_slots;   /* which say how many iterations the reorder buffer holds */
    double access_cycles; /* for which its loads and stores keep L1 busy */
    double chain_cycles;  /* of the chain that holds the chased loads; 0 stands for `cycles` */
} lp_core_work;

typedef enum lp_transfer_limit {
    LP_TRANSFER_LIMIT_CORE = LP_TIER_L1,
    LP_TRANSFER_LIMIT_L2 = LP_TIER_L2,
    LP_TRANSFER_LIMIT_L3 = LP_TIER_L3,
    LP_TRANSFER_LIMIT_DRAM = LP_TIER_DRAM,
    LP_TRANSFER_LIMIT_TLB,
    LP_TRANSFER_LIMIT_COUNT
} lp_transfer_limit;

typedef struct lp_transfer_time {
    double cycles; /* never below the core's, and exactly those if there is no traffic */
    lp_transfer_limit limit;
    double part_cycles[LP_TRANSFER_LIMIT_COUNT]; /* what each would take alone; they overlap */
} lp_transfer_time;

lp_transfer_time lp_time_transfers(const lp_machine *machine, const lp_traffic *traffic, lp_core_work core);
/* Of an iteration that takes `cycles` with `core_cycles` of them in the core, if those were `other_cycles`.
   Its misses are taken to overlap with the core's work. */
double lp_cycles_with_other_core(double cycles, double core_cycles, double other_cycles);

#endif
