/* Decodes an instruction by renaming the registers of its twin (see lp_pattern). */
#ifndef LP_ISA_TWIN_H
#define LP_ISA_TWIN_H

#include "isa/isa.h"

/* `twin` shares the strings of `model`. */
void lp_twin_make(lp_arena *arena, const lp_instruction *model, const lp_pattern *model_pattern,
                  const lp_pattern *twin_pattern, lp_instruction *twin);

#endif
