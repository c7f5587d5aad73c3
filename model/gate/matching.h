/* Which older loops did the work that newer ones do. */
#ifndef LP_GATE_MATCHING_H
#define LP_GATE_MATCHING_H

#include "gate/entry.h"

/* One loop on each side, or several whose costs add up. */
typedef struct lp_match {
    lp_entries before;
    lp_entries after;
    bool is_heir; /* the older loop was a fast path, and the newer one now gets its calls */
} lp_match;

typedef struct lp_matching {
    lp_match *matches;
    size_t count;
    lp_match rest; /* the entries that are in none */
} lp_matching;

typedef enum lp_reach {
    LP_REACH_FUNCTION, /* the newer side may lack functions that still exist */
    LP_REACH_UNIT,
    LP_REACH_BUILD, /* the entries come from different units */
} lp_reach;

/* The entries are for one CPU, opened and costed. */
lp_matching lp_entries_match(lp_arena *arena, lp_match all, lp_reach reach);

#endif
