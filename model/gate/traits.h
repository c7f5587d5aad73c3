/* What tells one entry's loop from another's, short of its cost. */
#ifndef LP_GATE_TRAITS_H
#define LP_GATE_TRAITS_H

#include "gate/entry.h"

typedef struct lp_traits {
    const char *host;        /* the function whose code holds it */
    const char *plain_host;  /* without parameters */
    const char *function;    /* in whose source it stands; NULL for a bare loop */
    const char *name;        /* of its own mark; else NULL */
    const char *text_digest; /* NULL if its source could not be read */
    const char *fingerprint; /* of its instructions */
    const char *context;     /* the same for its whole function, and all that it calls */
    lp_name_set arrays;      /* that it reads or writes */
    lp_clauses clauses;
    bool has_load_latency;
    lp_load_latency load_latency;
    size_t open_depth; /* the most loops without a constant count that lie in one another in its nest */
    int position;      /* among the loops of its function */
    lp_entry *parent;  /* the nearest entry around it */
    const char *compiler;
    const char *flags;
} lp_traits;

/* The places in its code that call this function. */
size_t lp_count_calls(const lp_tree *tree, const char *symbol);

/* Whether the code counts the region's trips, and not by a constant. */
bool lp_has_open_count(const lp_tree *tree, int region);

/* Whether that count is a logarithm, as when a counter halves. */
bool lp_has_logarithmic_count(const lp_tree *tree, int region);

/* Reads the code of the entries of one unit, and sets their traits. */
lp_status lp_entries_open(lp_arena *arena, lp_entries entries, lp_error *error);

#endif
