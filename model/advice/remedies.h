/* The changes that advice tries. Each rewrites a draft, and says what it did in the user's terms. */
#ifndef LP_ADVICE_REMEDIES_H
#define LP_ADVICE_REMEDIES_H

#include "advice/draft.h"

typedef struct lp_trial {
    lp_draft draft;
    const lp_loop *loop;
    const lp_provenance *provenance;
    bool has_compiler;
    const lp_vector_level *target; /* for wider vectors and FMA */
    lp_advice advice;              /* the remedy sets its words, in the draft's arena */
    lp_sum *doubted;               /* fixed addresses that another access may reach */
    size_t doubted_count;
    int lane_count;    /* of the vectors that it brings in; else 0 */
    double least_gain; /* if the advice needs more than the usual */
} lp_trial;

/* False if there is nothing to change. */
typedef bool lp_remedy(lp_trial *trial);

lp_remedy lp_try_reassociation, lp_try_accumulators, lp_try_clearing; /* recurrences.c */
lp_remedy lp_try_restrict, lp_try_unspilling, lp_try_contiguous;      /* memory.c */
lp_remedy lp_try_vectorizing;                                         /* vectorize.c */
lp_remedy lp_try_wider_vectors, lp_try_fma;                           /* widen.c */
lp_remedy lp_try_reciprocals, lp_try_single_precision;                /* arithmetic.c */
lp_remedy lp_try_reordering, lp_try_interleaving;                     /* reorder.c */

/* Keeps in registers the values at fixed addresses that a possible alias forces into memory. Gives their
   names, or NULL if there are none. */
const char *lp_promote_aliased(lp_trial *trial);
/* False if a recurrence through memory forbids it. */
bool lp_draft_unroll(lp_draft *draft, int count, bool splits_reductions);
/* Makes `access` step through an array of its own. */
void lp_make_contiguous(const lp_draft *draft, lp_draft_step *step, lp_access *access);
/* Makes an access that moves by a stride `factor` times as wide, and its stride with it. */
void lp_widen_access(lp_draft_step *step, int factor);
/* Fuses and folds as the draft's level and the flags allow. */
void lp_finish_vectors(lp_trial *trial, bool fuses);

/* Whether the other side of a branch does the same: it stores to the same place, or has its own copy of the
   loop's count and test. */
bool lp_is_on_both_sides(const lp_loop *loop, int statement);

int lp_level_bytes(const lp_machine *machine, const lp_vector_level *level);

#define LP_ROUNDING_RISK ", which changes rounding"
/* Follows each -ffast-math that advice names. */
#define LP_FAST_MATH_RISK ", which also drops tests for NaN and reorders all arithmetic in the file"

/* words.c */
typedef struct lp_name_list {
    const char *names[3];
    size_t count;
    bool has_more;
} lp_name_list;

void lp_name_list_add(lp_name_list *list, const char *name);
/* "'a' and 'b'", or `unnamed` if the list is empty. */
const char *lp_name_list_text(lp_arena *arena, const lp_name_list *list, const char *unnamed);
/* The source's text after the `/` or `%` that a statement comes from, or NULL. */
const char *lp_divisor_text(lp_arena *arena, const lp_loop *loop, int statement);

static inline const lp_statement *lp_trial_statement(const lp_trial *trial, const lp_draft_step *step)
{
    return &trial->draft.subject->body->statements[step->statement];
}

static inline bool lp_is_reducing(const lp_draft_step *step)
{
    return step->chain && step->chain->is_reduction;
}

static inline bool lp_is_recurring(const lp_draft_step *step)
{
    return step->chain && !step->chain->is_reduction && !step->chain->is_counter && !step->chain->is_false;
}

#endif
