/* One compile's record against a baseline file. */
#ifndef LP_GATE_UNIT_COMPARE_H
#define LP_GATE_UNIT_COMPARE_H

#include "gate/outcomes.h"

lp_status lp_unit_compare(const lp_record *record, const char *baseline_path, const lp_gate_options *options,
                          lp_outcomes *outcomes, lp_error *error);

#endif
