#include "isa/twin.h"

#include "isa/rename.h"

/* An instruction with an offset has no value but that address, so the offset is part of each. */
static void add_to_offset(lp_arena *arena, lp_instruction *instruction, int64_t bytes)
{
    for (size_t i = 0; i < instruction->access_count; i++)
        instruction->accesses[i].address.constant += bytes;
    for (size_t i = 0; i < instruction->write_count; i++) {
        if (instruction->writes[i].value) {
            lp_linear *value = lp_arena_copy(arena, instruction->writes[i].value, 1, sizeof *value);
            value->constant += bytes;
            instruction->writes[i].value = value;
        }
    }
}

void lp_twin_make(lp_arena *arena, const lp_instruction *model, const lp_pattern *model_pattern,
                  const lp_pattern *twin_pattern, lp_instruction *twin)
{
    lp_register names[LP_REGISTER_LIMIT] = {0};
    for (size_t i = 0; i < model_pattern->register_count; i++)
        names[model_pattern->registers[i]] = twin_pattern->registers[i];
    *twin = *model;
    lp_instruction_copy_lists(arena, twin);
    lp_instruction_rename(arena, twin, names, true);
    if (twin_pattern->offset_bytes != model_pattern->offset_bytes)
        add_to_offset(arena, twin, (int64_t)twin_pattern->offset_bytes - model_pattern->offset_bytes);
}
