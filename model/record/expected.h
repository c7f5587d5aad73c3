/* What a loop costs where it stands: with its trip count, its data's place in the caches, its calls and its
   mispredicted branches. NAN is "no figure". */
#ifndef LP_RECORD_EXPECTED_H
#define LP_RECORD_EXPECTED_H

#include "record/loop_input.h"

typedef enum lp_limit {
    LP_LIMIT_CORE,
    LP_LIMIT_L2,
    LP_LIMIT_L3,
    LP_LIMIT_DRAM,
    LP_LIMIT_TLB,
    LP_LIMIT_BRANCHES,
    LP_LIMIT_CALLS,
    LP_LIMIT_TRIPS,
} lp_limit;

/* Where the sizes behind a figure come from, the most trustworthy last. */
typedef enum lp_sizes { LP_SIZES_UNKNOWN, LP_SIZES_PROFILE, LP_SIZES_ASSUMED, LP_SIZES_KNOWN } lp_sizes;

typedef enum lp_pattern {
    LP_PATTERN_STREAM,
    LP_PATTERN_STRIDED,   /* a fixed step that skips lines */
    LP_PATTERN_SCATTERED, /* at addresses that come from data */
    LP_PATTERN_CHASED,    /* each from the data of the last */
} lp_pattern;

/* A loop's accesses to one array. The bytes are for one of its iterations. */
typedef struct lp_array_use {
    const char *name; /* NULL if the source gives none */
    lp_location location;
    bool is_written;
    bool is_behind_pointers; /* each iteration takes its place from a table */
    lp_pattern pattern;
    double step_bytes;    /* in a source iteration; 0 if irregular, or if it rests on an unknown size */
    double used_bytes;    /* of each line, before the loop moves on */
    int l1_sets;          /* that it reaches, if the step leaves most out; else 0 */
    double covered_bytes; /* in one run of the loop */
    double l2_bytes;      /* that come from each level */
    double l3_bytes;
    double dram_bytes;
    /* What was used before, but has left L1 by the time that it is needed again. */
    double reuse_distance_bytes; /* the data that is touched in between; 0 if there is no such loss */
    int reuse_line;              /* of the loop whose next iteration needs it */
    int reused_rows;             /* of the array, in one iteration of that loop */
    const char *fitting_size;    /* the size on which that distance depends, if there is just one ... */
    double fitting_value;        /* ... and its greatest value at which nothing is lost */
    const char *inferred_size;   /* a size that follows if the array has no gaps; empty if it has no name */
    double inferred_value;
} lp_array_use;

/* A call or a branch, and what it adds to an iteration. */
typedef struct lp_addition {
    const char *name; /* of the callee */
    lp_location location;
    int instruction; /* among its loop's own */
    double cycles;
    double odds;    /* a call's runs in an iteration, or how often a branch is mispredicted */
    bool is_guess;  /* a branch whose odds are, and which does not count; a routine that was not measured */
    bool is_open;   /* a callee whose time is not all known */
    bool has_loops; /* a callee that leads to selected loops, which have figures of their own */
} lp_addition;

/* For a machine iteration, or for a nest's source iteration. */
typedef struct lp_expected {
    double cycles;
    double cycles_per_unit;
    lp_limit limit;
    lp_sizes sizes;
    bool lower_bound; /* some of the cost is unknown */

    /* What each adds to the steady state in L1. A short loop may also gain, by overlapping the next run. */
    double memory_cycles;
    double call_cycles;
    double branch_cycles;
    double trip_cycles;
    double recurrence_cycles; /* where the sizes make a load read a recent store */
    double placement_cycles;  /* where its code is known to lie badly */

    double worst_cycles; /* if the branches with guessed odds follow no pattern */
    double large_cycles; /* where the sizes are unknown: for data far beyond the caches */
    lp_limit large_limit;
    /* If all that a call first touches came from this level. */
    double l2_cycles;
    double l3_cycles;
    double dram_cycles;
    /* Where the sizes are unknown: if each line that the loop walks came from this level, whatever the nest
     * reuses. */
    double walked_l2_cycles;
    double walked_l3_cycles;
    double walked_dram_cycles;
    double data_bytes;          /* that one call of the function touches */
    const char *memory_figures; /* whose they are */

    double source_trips; /* each time that the source loop is entered; 0 if only guessed */
    double most_trips;   /* that GCC can prove, where those are 0; else 0 */
    bool may_end_early;  /* those are the most that it runs */
    const char *version; /* what selects this copy, if there is a fallback */

    lp_array_use *arrays; /* the costliest first; for large data if the sizes are unknown */
    size_t array_count;
    lp_addition *calls;
    size_t call_count;
    lp_addition *branches;
    size_t branch_count;
} lp_expected;

/* A loop's cycles with more or less data. */
typedef struct lp_curve_point {
    double data_bytes; /* that one call of the function touches */
    double trips;      /* source iterations of a run; 0 if its sizes are constants */
    double cycles;     /* for a machine iteration */
    lp_limit limit;
} lp_curve_point;

typedef struct lp_inner_share {
    const char *id;
    int line;
    double share;
} lp_inner_share;

/* A source loop that holds others. */
typedef struct lp_nest {
    lp_identity identity;
    const char *cpu;
    const char *tree; /* the symbol of its function's tree */
    int region;
    bool is_asked_for; /* its own mark or line selects it, not just its function or `all` */

    double cycles; /* of one whole run */
    lp_limit limit;
    lp_expected expected; /* of an iteration, inner loops and all */
    double own_cycles;    /* of those, outside its inner loops and what they need around them */
    double chain_cycles; /* of the slowest chain from one iteration to the next; 0 if it was not looked for */
    const char *chain_variable;
    lp_inner_share *inner; /* of its time; the greatest first */
    size_t inner_count;

    bool has_guessed_trips; /* an inner loop's, on which the figures rest */
    double trip_count;      /* source iterations */
    lp_count_source trip_count_source;
    double entries; /* in the whole run under a profile, else in one call */
    lp_count_source entries_source;
    double function_share;
    double profile_share;     /* of a sampled run: all its copies and inner loops, but no callee */
    double own_profile_share; /* of that, what is in no other loop or nest of the record */
    const char *formula;      /* its cycles in terms of the sizes, where those are unknown */
} lp_nest;

#endif
