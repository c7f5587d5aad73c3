/* Making a changed copy of a decoded instruction. */
#ifndef LP_ISA_RENAME_H
#define LP_ISA_RENAME_H

#include "isa/instruction.h"
#include "support/arena.h"

/* Gives a copy lists of its own, so that it can be changed. */
static inline void lp_instruction_copy_lists(lp_arena *arena, lp_instruction *copy)
{
    copy->reads = lp_arena_copy(arena, copy->reads, copy->read_count, sizeof *copy->reads);
    copy->writes = lp_arena_copy(arena, copy->writes, copy->write_count, sizeof *copy->writes);
    copy->accesses = lp_arena_copy(arena, copy->accesses, copy->access_count, sizeof *copy->accesses);
}

/* Changes each register r that it reads to names[r], unless that is 0, and likewise those it writes if
   `renames_writes`. */
void lp_instruction_rename(lp_arena *arena, lp_instruction *instruction, const lp_register *names,
                           bool renames_writes);

#endif
