/* What would make a loop faster, and by how much. */
#ifndef LP_ADVICE_ADVICE_H
#define LP_ADVICE_ADVICE_H

#include "analysis/nest/cost.h"

enum { LP_ADVICE_LIMIT = 3 }; /* for one loop */

/* What a change must gain if it could also make the loop slower, or gain nothing. */
#define LP_LEAST_RISKY_GAIN 2.0

/* A path that is rarer than this by GCC's guess is not taken for the usual one. */
#define LP_LIKELY_PROBABILITY 0.1
/* The condition of a gain that the cheap paths do not share. */
#define LP_DEARER_SIDE "its branches often take the dearer side"

/* Adds the advice to what lp_loop_analyze has just made of the loop on `machine`. */
void lp_loop_advise(lp_arena *arena, const lp_machine *machine, lp_loop *loop);

/* lp_record_cost, and the advice that needs the loops' surroundings. It reads their source files for edits.
 */
void lp_record_cost_and_advise(lp_arena *arena, lp_record *record, const lp_machine *machine,
                               lp_costing *costing);

/* The words for a change, with one more condition of its gain unless that is NULL. */
const char *lp_say_provided(lp_arena *arena, const char *change, const char *condition);
/* What must hold of the accesses that the compiler cannot tell apart, for vectors of so many lanes or, with
   0, to keep values in registers: "'a' and 'b' do not overlap". NULL if there are none. */
const char *lp_say_apart(lp_arena *arena, const lp_loop *loop, int lane_count);
/* Whether it walks an array at an unknown distance from where it stores, as a filter does. */
bool lp_may_read_own_output(const lp_loop *loop);
/* Whether it does so in bytes or halfwords, and has no mark. Filters of pixels and samples and the copies of
   a decompressor look back only a few elements, and then gain nothing from vectors or unrolling. */
bool lp_is_likely_filter(const lp_loop *loop);
/* The condition that the figures of such a loop rest on where it stays scalar; NULL for other loops. */
const char *lp_say_no_recurrence(lp_arena *arena, const lp_loop *loop);
/* Whether what it reads or computes ends it, rather than a count. */
bool lp_ends_on_data(const lp_loop *loop);

#endif
