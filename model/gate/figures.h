/* What an entry's loop costs, with all that it holds and calls, and how much work it does for that. */
#ifndef LP_GATE_FIGURES_H
#define LP_GATE_FIGURES_H

#include "gate/costing.h"

/* In one call of the function. Iterations are those of the source, times `per`. */
typedef struct lp_amount {
    double cycles;
    double iterations;
    double inner_iterations; /* of the innermost loops */
    double machine_iterations;
    const char *limit;
    double remote_cycles; /* the part of its cycles in callees that are too large to be followed */
} lp_amount;

/* Of its iterations, for a loop or a call to count as part of each: GCC gives a loop's guard 89%. */
#define LP_NEARLY_ALWAYS 0.85

/* Counts that differ by less, as by a remainder or a border, are the same. */
#define LP_SAME_COUNT_SHARE 0.03

/* A step that reaches a new cache line each time. */
enum { LP_LONG_STEP_BYTES = 64 };

#define LP_INDIRECT_CALLEE "(indirect)"

/* A function that the loop calls, or its branches on data. With small data. */
typedef struct lp_event {
    const char *name;
    double runs;
    double cycles; /* NAN if they are unknown. Of branches, if each is a toss of a coin */
    lp_location location;
    int sure_depth; /* of the deepest loop that makes the call in nearly every iteration, from 1; else 0 */
} lp_event;

/* The longest step of a regular access, in a source iteration. */
typedef struct lp_step {
    double bytes;
    bool is_known; /* it rests on no unknown size */
    const char *array;
    lp_location location;
} lp_step;

/* One machine loop, without the loops in it. */
typedef struct lp_part {
    int region;
    bool is_innermost;
    lp_loop_input input;
    double cycles[LP_DATA_SIZE_COUNT];
    double units; /* of work in a machine iteration */
    lp_step step;
    const char *text_digest;
    int operation_counts[LP_OPERATION_SHUFFLE +
                         1]; /* without branches and calls; making a constant is a move */
} lp_part;

/* A machine loop inside the entry's own, or in a callee. It has the cost of its callees, but for their loops.
 */
typedef struct lp_inner_loop {
    const char *id;
    const char *text_digest;
    lp_location location;
    size_t outer_distance; /* the inner loop around it stands so many places earlier; 0 if there is none */
    bool is_main;
    bool has_guessed_trips;
    bool has_known_trips;
    double odds;       /* that an iteration of the loop around it comes to it, as far as that is guessed */
    int guard_count;   /* the tests on data that may keep an iteration from it */
    double weight;     /* the share of its trips that count, with small data */
    double step_bytes; /* the shortest, in a source iteration; 0 unless it is innermost and has one */
    struct lp_inner_amount {
        double trips;
        double cycles;
        double ending_cycles; /* the part of them that a run pays once */
        double remote_cycles;
        double inner_iterations;
    } amounts[LP_DATA_SIZE_COUNT];
    size_t branch_count;
    lp_event branches;
    double iterations; /* with small data, like those */
} lp_inner_loop;

/* Of a loop's widest array, with large data. */
typedef struct lp_extent {
    double bytes;         /* from the first access to the last; 0 if that is unknown */
    double element_bytes; /* if it steps by whole elements; else 0 */
    bool reads_members;   /* an access is to a part of an element */
    double passed_bytes;  /* the longest steps of all its innermost loops, added up over their iterations */
} lp_extent;

typedef enum lp_search_kind { LP_SEARCH_HALVES, LP_SEARCH_STEPS, LP_SEARCH_KIND_COUNT } lp_search_kind;

/* The innermost loops of one kind that only read. With small data. */
typedef struct lp_search {
    size_t count;
    double cycles;      /* their part of the amount, at the trips that were guessed */
    double step_cycles; /* the same for each halving, or for each element of the range */
    double length;      /* of the longest range, in elements */
    bool is_outermost;  /* one is the entry's own loop */
} lp_search;

typedef struct lp_figures {
    lp_amount amounts[LP_DATA_SIZE_COUNT];
    lp_extent covered;
    lp_step *steps; /* the known ones of its own loop, if their arrays have names */
    size_t step_count;
    double reach;        /* how often a call enters it, or the counted loops around it */
    double total_reach;  /* of all the loops of a sum; 0 for a single one */
    double heat;         /* the share of calls that come to its nest; 0 in a cold function */
    double fixed_share;  /* if its trips are constant, that of all such work in the code around it; else 1 */
    size_t branch_count; /* in its code, and in its callees' */
    size_t loop_count;   /* its own, and those in it and in its callees */
    size_t way_count;    /* the same with each way round a loop, which GCC may as well make a loop */
    bool is_bare;
    bool is_counted;          /* its own trips are no guess */
    bool is_wholly_counted;   /* nor are those of any loop in it */
    bool guesses_inner_trips; /* or the sizes behind them */
    bool rests_on_guesses;    /* at the odds of a branch in it, or at trips that the code does not count */
    bool is_innermost;
    bool depends_on_sizes;
    bool sweeps_its_data; /* its trips grow with the sizes, and nothing ends it early */
    bool grows_with_size; /* its own count is no constant, and no logarithm */
    bool has_logarithmic_count;
    bool steps_evenly; /* its own loop moves an address by a known step */
    bool follows_links;
    bool is_lower_bound;
    bool by_machine_iteration; /* the source iterations are unknown */
    lp_event *calls;
    size_t call_count;
    lp_event branches;
    lp_event unguarded; /* inner loops that fewer tests guard than on the older side */
    lp_search searches[LP_SEARCH_KIND_COUNT];
    lp_part *parts;
    size_t part_count;
    lp_inner_loop *inner_loops;
    size_t inner_loop_count;
} lp_figures;

/* Of an opened entry, with the assumptions of `assumed`. */
lp_status lp_entry_cost(lp_arena *arena, lp_coster *coster, const lp_entry *entry, const lp_machine *machine,
                        const lp_entry *assumed, const lp_figures **figures, lp_error *error);

lp_figures lp_figures_sum(lp_arena *arena, const lp_figures *const *members, size_t count);
/* What a figure is given for: the innermost iterations where they can be counted, else the loop's own. */
double lp_figures_units(const lp_figures *figures, lp_data_size size);
double lp_figures_cycles_per_unit(const lp_figures *figures, lp_data_size size);
bool lp_trips_have_changed(const lp_figures *before, const lp_figures *after);
bool lp_are_close(double left, double right);
/* Whether larger data means more iterations. */
bool lp_figures_grow(const lp_figures *figures);
/* Of their own loops. */
bool lp_figures_have_same_text(const lp_figures *left, const lp_figures *right);
const lp_event *lp_figures_find_call(const lp_figures *figures, const char *callee);
void lp_figures_add_call(lp_arena *arena, lp_figures *figures, lp_event call);
void lp_event_add(lp_event *sum, lp_event event);
void lp_search_add(lp_search *sum, lp_search search);

#endif
