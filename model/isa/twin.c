#include "isa/twin.h"

typedef struct change {
    lp_register names[LP_REGISTER_LIMIT]; /* 0 keeps a register */
    int64_t added_bytes;
} change;

static void rename_register(const change *how, lp_register *reg)
{
    *reg = how->names[*reg] ? how->names[*reg] : *reg;
}

/* An instruction with an offset has no value but that address, so the offset is part of each. */
static void change_linear(const change *how, lp_linear *linear)
{
    for (size_t i = 0; i < LP_COUNT_OF(linear->terms); i++)
        rename_register(how, &linear->terms[i].reg);
    linear->constant += how->added_bytes;
}

void lp_twin_make(lp_arena *arena, const lp_instruction *model, const lp_pattern *model_pattern,
                  const lp_pattern *twin_pattern, lp_instruction *twin)
{
    change how = {.added_bytes = (int64_t)twin_pattern->offset_bytes - model_pattern->offset_bytes};
    for (size_t i = 0; i < model_pattern->register_count; i++)
        how.names[model_pattern->registers[i]] = twin_pattern->registers[i];
    *twin = *model;
    twin->reads = lp_arena_copy(arena, model->reads, model->read_count, sizeof *model->reads);
    twin->writes = lp_arena_copy(arena, model->writes, model->write_count, sizeof *model->writes);
    twin->accesses = lp_arena_copy(arena, model->accesses, model->access_count, sizeof *model->accesses);
    for (size_t i = 0; i < twin->read_count; i++)
        rename_register(&how, &twin->reads[i].reg);
    for (size_t i = 0; i < twin->access_count; i++)
        change_linear(&how, &twin->accesses[i].address);
    for (lp_write *write = twin->writes; write < twin->writes + twin->write_count; write++) {
        rename_register(&how, &write->reg);
        if (write->value) {
            lp_linear *value = lp_arena_copy(arena, write->value, 1, sizeof *value);
            change_linear(&how, value);
            write->value = value;
        }
    }
}
