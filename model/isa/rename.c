#include "isa/rename.h"

static lp_register renamed(const lp_register *names, lp_register reg)
{
    return names[reg] ? names[reg] : reg;
}

static void rename_terms(lp_linear *linear, const lp_register *names)
{
    for (size_t i = 0; i < LP_COUNT_OF(linear->terms); i++)
        linear->terms[i].reg = renamed(names, linear->terms[i].reg);
}

void lp_instruction_rename(lp_arena *arena, lp_instruction *instruction, const lp_register *names,
                           bool renames_writes)
{
    for (size_t i = 0; i < instruction->read_count; i++)
        instruction->reads[i].reg = renamed(names, instruction->reads[i].reg);
    for (size_t i = 0; i < instruction->access_count; i++)
        rename_terms(&instruction->accesses[i].address, names);
    for (lp_write *write = instruction->writes; write < instruction->writes + instruction->write_count;
         write++) {
        if (renames_writes)
            write->reg = renamed(names, write->reg);
        if (write->value) {
            lp_linear *value = lp_arena_copy(arena, write->value, 1, sizeof *value);
            rename_terms(value, names);
            write->value = value;
        }
    }
}
