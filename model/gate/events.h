/* Calls and branches whose time is unknown are compared by how often they run. `scale` turns the runs of
   `after` into those for the work of `before`. */
#ifndef LP_GATE_EVENTS_H
#define LP_GATE_EVENTS_H

#include "gate/figures.h"

double lp_unknown_call_runs(const lp_figures *figures);
/* Whether `after` makes this call, one of its own, at an unknown cost and clearly more often. */
bool lp_call_has_grown(const lp_figures *before, const lp_figures *after, const lp_event *call, double scale);
bool lp_calls_have_grown(const lp_figures *before, const lp_figures *after, double scale,
                         bool trusts_guesses);
/* Whether each side has an unknown callee that the other lacks. */
bool lp_callee_is_replaced(const lp_figures *before, const lp_figures *after, double scale);
bool lp_branches_have_grown(const lp_figures *before, const lp_figures *after, double scale);

#endif
