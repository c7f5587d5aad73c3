/* Whether newer loops take longer than older ones for the same work. */
#ifndef LP_GATE_VERDICT_H
#define LP_GATE_VERDICT_H

#include "gate/figures.h"

/* How the work of the two sides was made the same. */
typedef enum lp_basis { LP_BY_SIZES, LP_BY_BYTES, LP_BY_ITERATIONS } lp_basis;

typedef struct lp_verdict {
    lp_outcome outcome; /* same, slower or faster */
    lp_figures before;  /* each side's sum */
    lp_figures after;
    lp_basis basis;
    lp_data_size size;  /* that the outcome rests on */
    double scale;       /* turns an amount of the newer side into one for the older side's work */
    double event_scale; /* the same for the runs of calls and branches */
    double old_cycles;  /* for one unit of that work */
    double new_cycles;
    double tolerance_percent;
    bool exceeds_tolerance; /* a slower loop that does not has new calls or branches, whose time is unknown */
    bool may_be_slower;     /* by more than the plain tolerance, but within that of a loop without a mark */
    bool is_rearranged;     /* it has no mark, and GCC has only moved its values and blocks about */
    bool is_rough;          /* its figure rests on that, or on guesses */
    bool has_new_branch;
    bool has_lost_guard;
    bool has_other_guess; /* at its inner trips, so it is slower only if every measure of its work agrees */
    bool is_trade_off;    /* slower with one size of data, and faster with the other */
    bool is_now_cold;
    bool is_incomparable;  /* nothing relates the trips of the two, so there is no new figure */
    bool has_other_callee; /* in the place of one that is gone, and the time of both is unknown */
    double search_length;  /* in elements, if only one side's search halves its range; else 0 */
    bool has_moved;        /* in either direction, so that a baseline should record it */
} lp_verdict;

typedef struct lp_terms {
    double tolerance_percent;
    bool is_marked;
    bool is_heir; /* as in lp_match */
} lp_terms;

/* Each side is a list of `count` figures. */
lp_verdict lp_verdict_of(lp_arena *arena, const lp_figures *const *before, size_t before_count,
                         const lp_figures *const *after, size_t after_count, lp_terms terms);

/* Whether a loop that passes is worth a note all the same. */
static inline bool lp_verdict_is_news(const lp_verdict *verdict)
{
    return verdict && (verdict->outcome == LP_OUTCOME_FASTER || verdict->is_trade_off ||
                       verdict->has_other_callee || verdict->may_be_slower);
}

#endif
