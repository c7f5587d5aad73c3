/* The part of a gain that a user can count on. Remarks and `loopperf try` both lead with it. */
#ifndef LP_ADVICE_PROMISE_H
#define LP_ADVICE_PROMISE_H

#include "machine/machine.h"
#include "record/record.h"

/* What a change does to a loop where it stands, in long runs and with data of unknown size in L1. */
typedef struct lp_prospect {
    double gain;
    double cycles;          /* of today's machine iteration, to which the gain applies */
    int taken_at_once;      /* source iterations, if vectors or unrolling make them more; else 0 */
    bool has_its_ends;      /* a known count's set-up and remainder are in the gain already */
    bool changes_transfers; /* so the caller has to weigh large data */
} lp_prospect;

typedef struct lp_promise {
    double gain;       /* 0 if too little is left */
    double large_gain; /* for data far beyond the caches; NAN if the sizes are known */
    lp_tier tier;      /* the farthest that the data may come from */
    /* Each completes "provided that", or is NULL. */
    const char *length;
    const char *place;
} lp_promise;

lp_promise lp_promise_of(lp_arena *arena, const lp_loop *loop, lp_prospect prospect);

#endif
