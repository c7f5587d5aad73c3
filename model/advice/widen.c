/* Remedies that more of the CPU's instructions allow: wider vectors and fused multiply-adds. */
#include <stdlib.h>

#include "advice/remedies.h"

int lp_level_bytes(const lp_machine *machine, const lp_vector_level *level)
{
    return level->vector_bytes ? level->vector_bytes : machine->pipeline.scalable_vector_bytes;
}

static int64_t scaled(int64_t value, int factor)
{
    return (int64_t)((uint64_t)value * (uint64_t)factor);
}

/* An offset of whole vectors in an unrolled loop grows with them. One of a few elements, as in a stencil,
   stays. Counters keep their steps, and the address multiplies them. */
void lp_widen_access(lp_draft_step *step, int factor)
{
    lp_access *access = step->instruction.accesses;
    int64_t offset_bytes = step->address.start.number;
    int64_t size_bytes = lp_max(access->size_bytes, 1);
    bool is_unrolled = step->address.step.number != size_bytes && step->address.step.number != -size_bytes;
    int64_t kept_bytes = is_unrolled ? offset_bytes % size_bytes : offset_bytes;
    if (is_unrolled && 2 * llabs(kept_bytes) > size_bytes)
        kept_bytes -= kept_bytes > 0 ? size_bytes : -size_bytes;
    for (size_t i = 0; i < step->instruction.access_count; i++, access++) {
        for (size_t j = 0; j < LP_COUNT_OF(access->address.terms); j++)
            access->address.terms[j].coefficient = scaled(access->address.terms[j].coefficient, factor);
        access->address.constant = (int64_t)((uint64_t)scaled(access->address.constant, factor) -
                                             (uint64_t)scaled(kept_bytes, factor - 1));
        access->size_bytes *= factor;
        access->is_aligned = false;
    }
}

void lp_finish_vectors(lp_trial *trial, bool fuses)
{
    lp_draft *draft = &trial->draft;
    if (!draft->level->needs_copies)
        lp_draft_forward_copies(draft);
    if (fuses && !trial->provenance->forbids_contraction)
        lp_draft_fuse(draft);
    lp_draft_fold_loads(draft);
}

/* The width of the loop's vectors; 0 if it has none, or more lanes would need more than a flag. */
static int packed_bytes(const lp_trial *trial)
{
    const lp_draft *draft = &trial->draft;
    bool keeps_order = trial->provenance->vectorized && !trial->provenance->may_reassociate;
    int vector_bytes = 0;
    LP_EACH_STEP (step, draft) {
        const lp_instruction *instruction = &step->instruction;
        if (step->variation != LP_WITH_DATA)
            continue;
        /* By one instruction, or lane by lane. */
        bool is_gather = instruction->access_count > 0 && (instruction->accesses[0].element_count > 1 ||
                                                           (instruction->accesses[0].size_bytes <= 8 &&
                                                            instruction->operation != LP_OPERATION_CONVERT &&
                                                            !lp_is_invariant(&step->address)));
        if (instruction->lane_count <= 1 || lp_is_recurring(step) || is_gather ||
            (keeps_order && lp_is_reducing(step) && instruction->is_floating_point))
            return 0;
        vector_bytes = lp_max(vector_bytes, instruction->vector_bytes);
    }
    return vector_bytes;
}

static void widen_step(lp_draft *draft, const lp_draft_step *original, int factor)
{
    const lp_variants *variants = draft->subject->isa->variants;
    lp_draft_step *step = lp_draft_append(draft, original);
    lp_instruction *instruction = &step->instruction;
    if (instruction->vector_bytes == 0)
        return;
    instruction->vector_bytes *= factor;
    instruction->lane_count *= factor;
    if (instruction->access_count > 0 && !lp_is_invariant(&step->address))
        lp_widen_access(step, factor);
    lp_form form;
    if (instruction->access_count > 0 || !variants->name_widened ||
        !variants->name_widened(draft->arena, instruction) ||
        !lp_machine_find_form(draft->subject->machine, instruction, &form))
        lp_edit_name(draft, instruction, instruction->operation);
    /* Shuffles stay within 16 bytes, so the first widening past that needs a second one. */
    lp_register result = lp_result_register(instruction);
    if (instruction->operation == LP_OPERATION_SHUFFLE && variants->name_widened &&
        original->instruction.vector_bytes == lp_level_bytes(draft->subject->machine, variants->levels) &&
        result)
        lp_draft_append_operation(draft, &draft->steps[draft->count - 1], LP_OPERATION_SHUFFLE, result,
                                  result);
}

static const char *say_wider(const lp_trial *trial, int vector_bytes)
{
    const lp_provenance *provenance = trial->provenance;
    lp_arena *arena = trial->draft.arena;
    const char *cpu = trial->loop->cpu;
    bool is_enabled = provenance->enabled_vector_bytes >= vector_bytes;
    if (!trial->has_compiler || (!provenance->vectorized && is_enabled))
        return lp_arena_printf(arena, "%s has them; rewrite the loop for them", cpu);
    if (!provenance->vectorized)
        return lp_arena_printf(arena, "%s has them; rewrite the loop for them, and compile with %s", cpu,
                               trial->target->flags);
    return is_enabled ? lp_arena_printf(arena, "compile with -mprefer-vector-width=%d", 8 * vector_bytes)
                      : lp_arena_printf(arena, "%s has them; compile with %s", cpu, trial->target->flags);
}

bool lp_try_wider_vectors(lp_trial *trial)
{
    const lp_provenance *provenance = trial->provenance;
    lp_draft *draft = &trial->draft;
    int old_bytes = packed_bytes(trial);
    int new_bytes = lp_level_bytes(draft->subject->machine, trial->target);
    /* If GCC chose narrower vectors than it prefers, no flag is to blame. */
    if (old_bytes == 0 || new_bytes <= old_bytes || new_bytes % old_bytes != 0 || provenance->is_scalable ||
        (provenance->vectorized && old_bytes < provenance->preferred_vector_bytes))
        return false;
    int factor = new_bytes / old_bytes;
    if (provenance->trip_count_source >= LP_COUNT_PROFILE && provenance->trip_count < 2 * factor)
        return false;
    draft->level = trial->target;
    lp_draft_split_accesses(draft);
    lp_draft before = lp_draft_restart(draft);
    LP_EACH_STEP (step, &before)
        widen_step(draft, step, factor);
    draft->work *= factor;
    lp_draft_link(draft);
    lp_finish_vectors(trial, trial->has_compiler && trial->target->has_fma);
    trial->advice.change = lp_arena_printf(draft->arena, "with %d-bit vectors", 8 * new_bytes);
    trial->advice.how = say_wider(trial, new_bytes);
    return true;
}

bool lp_try_fma(lp_trial *trial)
{
    const lp_provenance *provenance = trial->provenance;
    lp_draft *draft = &trial->draft;
    bool needs_level = trial->has_compiler && !provenance->has_fma;
    /* The flag would widen these vectors too, which is advice of its own. */
    if (needs_level && provenance->vectorized)
        return false;
    /* It would also turn selections into blends, which may cost more than the fusing saves. */
    LP_EACH_STEP (step, draft)
        if (needs_level && step->instruction.operation == LP_OPERATION_COMPARE &&
            step->instruction.is_floating_point)
            return false;
    if (needs_level || !trial->has_compiler)
        draft->level = trial->target;
    lp_draft_split_accesses(draft);
    lp_draft_forward_copies(draft);
    if (lp_draft_fuse(draft) == 0)
        return false;
    lp_draft_fold_loads(draft);
    const char *contraction = provenance->forbids_contraction ? " -ffp-contract=fast" : "";
    trial->advice.change = "with fused multiply-adds";
    trial->advice.how = !trial->has_compiler ? lp_arena_printf(draft->arena, "%s has them", trial->loop->cpu)
                        : needs_level        ? lp_arena_printf(draft->arena, "%s has them; compile with %s%s",
                                                               trial->loop->cpu, trial->target->flags, contraction)
                                             : "compile with -ffp-contract=fast";
    trial->advice.how = lp_arena_printf(draft->arena, "%s; fusing changes rounding", trial->advice.how);
    return true;
}
