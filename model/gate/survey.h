/* Which loops and callees of a costed function belong to an entry, and how often a call comes to them. */
#ifndef LP_GATE_SURVEY_H
#define LP_GATE_SURVEY_H

#include "analysis/nest/expansion.h"
#include "gate/figures.h"

/* One entry in one costing of its function. That function's regions are the first scopes. */
typedef struct lp_survey {
    const lp_entry *entry;
    const lp_expansion *expansion;
    const lp_tree *tree;
    bool *holds; /* for each scope */
    bool *has_inner_loop;
    double *weights;   /* the share of its runs that count */
    double *speed_ups; /* as in lp_scope, but only by the loops from `top` inwards that have sure trips */
    int top; /* the outermost loop whose trips, as well as the entry's, say how often that one runs */
    double reach;
} lp_survey;

lp_survey lp_survey_start(lp_arena *arena, const lp_entry *entry, const lp_function_cost *cost);
/* Whether the scope is a version or a part of the entry's own source loop. */
bool lp_survey_owns(const lp_survey *self, size_t scope);
/* Of the region's source loop, in one call. */
double lp_survey_entries(const lp_survey *self, int region, double *iterations);

/* Without its inner loops, and without an overlap that rests on guessed trips. */
double lp_survey_cycles(const lp_survey *self, size_t scope);
/* The part of those that it pays once for each run. */
double lp_survey_ending_cycles(const lp_survey *self, size_t scope);
/* Another part of those: that of callees that are too large to be followed, at sizes of their own. */
double lp_survey_remote_cycles(const lp_survey *self, size_t scope);
/* Of work, in one of its machine iterations. */
double lp_survey_units(const lp_survey *self, size_t scope);
/* Its own branches on data, as far as their odds are guessed. */
lp_event lp_survey_branches(const lp_survey *self, size_t scope);

static inline double lp_per_of(const lp_clauses *clauses)
{
    return clauses->per > 0 ? clauses->per : 1;
}

/* The nearest one, be it in a caller; 0 if there is none. */
int lp_loop_around(const lp_expansion *expansion, int scope);
/* One way round a loop shares the count of the whole. */
int lp_whole_loop_of(const lp_expansion *expansion, int scope);
bool lp_scope_is_counted(const lp_expansion *expansion, int scope);
/* It has no count, or may end before that. */
bool lp_scope_is_search(const lp_expansion *expansion, int scope);
bool lp_scope_rests_on_guesses(const lp_expansion *expansion, int scope);
/* For each node of the region, whether one iteration can go on from it to the given one. */
bool *lp_nodes_leading_to(lp_arena *arena, const lp_frame *frame, int region, int node);
/* Of its own blocks. */
size_t lp_scope_branch_count(const lp_scope *scope);

#endif
