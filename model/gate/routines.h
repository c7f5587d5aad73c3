/* Loops that stand where a call of memcpy or its like did. */
#ifndef LP_GATE_ROUTINES_H
#define LP_GATE_ROUTINES_H

#include "gate/entry.h"
#include "machine/machine.h"

/* A costed entry for the routine that did this loop's work in `older`; NULL if there was none. The loop is
   costed, and one of `unit`. */
lp_entry *lp_former_routine(lp_arena *arena, const lp_machine *machine, const lp_unit *older,
                            const lp_unit *unit, const lp_entry *loop);

#endif
