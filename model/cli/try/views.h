/* What `loopperf try` prints. */
#ifndef LP_CLI_TRY_VIEWS_H
#define LP_CLI_TRY_VIEWS_H

#include "cli/try/search.h"
#include "cli/try/workshop.h"

void lp_study_write_text(lp_text *output, const lp_study *study);
void lp_study_write_json(lp_text *output, const lp_study *study);
/* Whether a cure changes results, and each condition on which it is safe. */
const char *lp_say_safety(lp_arena *arena, const lp_patient *patient, const lp_cure *cure,
                          const char *separator);
/* patch.c: the edits of each loop's best cure that has any, as a unified diff. */
lp_status lp_study_write_patch(lp_text *output, const lp_study *study, lp_workshop *workshop,
                               lp_error *error);

#endif
