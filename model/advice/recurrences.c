/* Remedies for a loop that waits for its own results. */
#include <math.h>

#include "advice/remedies.h"

enum { ACCUMULATOR_LIMIT = 8, ACCUMULATOR_REGISTER_LIMIT = 12, UNROLLED_STEP_LIMIT = 256 };

/* The step of the slowest chain that does its arithmetic. */
static const lp_draft_step *combining_step(const lp_trial *trial)
{
    LP_EACH_STEP (step, &trial->draft)
        if (step->chain == trial->loop->chains && step->instruction.operation != LP_OPERATION_MOVE)
            return step;
    return NULL;
}

static bool adds_one_lane(const lp_draft_step *step)
{
    return lp_is_reducing(step) && step->instruction.is_floating_point && step->instruction.lane_count == 1 &&
           step->instruction.operation != LP_OPERATION_MOVE;
}

static void keep_vector_sums(lp_draft *draft, int vector_bytes, int *seen_counts, const lp_chain *chains)
{
    LP_EACH_STEP (step, draft) {
        if (!adds_one_lane(step))
            continue;
        lp_instruction *instruction = &step->instruction;
        int lane_count = lp_max(vector_bytes / instruction->element_bytes, 1);
        if (seen_counts[step->chain - chains]++ % lane_count == 0) {
            instruction->vector_bytes = vector_bytes;
            instruction->lane_count = lane_count;
            lp_edit_name(draft, instruction, instruction->operation);
            continue;
        }
        /* The running value passes through, perhaps into another register. */
        for (size_t i = instruction->read_count; i-- > 0;)
            if (step->producers[i] == LP_NO_STEP || draft->steps[step->producers[i]].chain != step->chain)
                lp_edit_remove_read(instruction, i);
        instruction->access_count = 0;
        instruction->read_count = instruction->read_count > 0;
        instruction->lane_count = lane_count;
        lp_edit_name(draft, instruction, LP_OPERATION_MOVE);
        step->is_dropped = lp_source_register(instruction) == lp_result_register(instruction);
    }
}

/* Without leave to reassociate, GCC vectorises the rest of the loop and adds the lanes one by one. */
bool lp_try_reassociation(lp_trial *trial)
{
    const lp_provenance *provenance = trial->provenance;
    const lp_draft_step *combining = combining_step(trial);
    if (!provenance->vectorized || provenance->may_reassociate || !combining || !adds_one_lane(combining))
        return false;
    lp_draft *draft = &trial->draft;
    /* Of a plain sum, no vector is left to count the lanes of. */
    int lane_count = provenance->vector_lanes ? provenance->vector_lanes : provenance->source_iterations;
    int vector_bytes = lp_min(lp_min(lp_max(lane_count, 1), provenance->preferred_vector_bytes) *
                                  combining->instruction.element_bytes,
                              provenance->preferred_vector_bytes);
    keep_vector_sums(draft, vector_bytes, LP_NEW(draft->arena, int, trial->loop->chain_count),
                     trial->loop->chains);
    lp_draft_prune(draft);
    lp_draft_forward_copies(draft);
    lp_draft_split_accesses(draft);
    lp_finish_vectors(trial, provenance->has_fma);
    trial->advice.change = "with the lanes summed side by side";
    trial->advice.how = "GCC keeps the order of a floating-point reduction; mark it 'omp simd reduction' "
                        "under -fopenmp-simd, or allow another order with -ffast-math" LP_FAST_MATH_RISK;
    return true;
}

static int reduction_count(const lp_loop *loop)
{
    int count = 0;
    for (size_t i = 0; i < loop->chain_count; i++)
        count += loop->chains[i].is_reduction;
    return count;
}

/* Enough that the chain is no slower than the next bound. */
static int accumulator_count(const lp_trial *trial)
{
    const lp_loop *loop = trial->loop;
    double other_cycles = fmax(loop->bounds.ports, loop->bounds.memory);
    for (const lp_chain *chain = loop->chains; chain < loop->chains + loop->chain_count; chain++) {
        if (!chain->is_reduction && !chain->is_counter)
            other_cycles = fmax(other_cycles, chain->latency / chain->distance);
    }
    int count = 1;
    while (loop->bounds.dependency / count > other_cycles && count < ACCUMULATOR_LIMIT &&
           2 * count * reduction_count(loop) <= ACCUMULATOR_REGISTER_LIMIT &&
           2 * (size_t)count * trial->draft.count <= UNROLLED_STEP_LIMIT)
        count *= 2;
    return count;
}

static bool controls_loop(const lp_draft_step *step)
{
    const lp_instruction *instruction = &step->instruction;
    return step->variation != LP_WITH_DATA && instruction->access_count == 0 &&
           (step->chain || instruction->flow != LP_FLOW_NEXT ||
            instruction->operation == LP_OPERATION_COMPARE);
}

/* Each copy has its own temporaries, and perhaps its own accumulators. */
static void name_copy(lp_draft *draft, const lp_draft *body, bool splits_reductions, lp_register *names)
{
    bool is_shared[LP_REGISTER_LIMIT] = {0};
    LP_EACH_STEP (step, body)
        if (step->is_carried && !(splits_reductions && lp_is_reducing(step)))
            is_shared[lp_result_register(&step->instruction)] = true;
    LP_EACH_STEP (step, body) {
        lp_register reg = lp_result_register(&step->instruction);
        if (reg && !is_shared[reg] && !names[reg] && !controls_loop(step))
            names[reg] = lp_draft_spare(draft);
    }
}

/* Counters step once, so each copy walks arrays of its own instead of every n-th element. */
bool lp_draft_unroll(lp_draft *draft, int count, bool splits_reductions)
{
    static const char *const arrays[ACCUMULATOR_LIMIT] = {"0", "1", "2", "3", "4", "5", "6", "7"};
    LP_EACH_STEP (step, draft)
        if (lp_is_recurring(step) && step->chain->through == LP_LINK_MEMORY)
            return false;
    lp_draft body = lp_draft_restart(draft);
    for (int copy = count; copy-- > 0;) {
        lp_register names[LP_REGISTER_LIMIT] = {0};
        if (copy > 0)
            name_copy(draft, &body, splits_reductions, names);
        LP_EACH_STEP (step, &body) {
            if (copy > 0 && controls_loop(step))
                continue;
            lp_instruction *instruction = &lp_draft_append(draft, step)->instruction;
            lp_instruction_rename(draft->arena, instruction, names, true);
            for (size_t i = 0; i < instruction->access_count && !lp_is_invariant(&step->address); i++) {
                lp_linear *address = &instruction->accesses[i].address;
                address->symbol = address->symbol
                                      ? lp_arena_printf(draft->arena, "%s %d", address->symbol, copy)
                                      : arrays[copy];
            }
        }
    }
    draft->work *= count;
    lp_draft_link(draft);
    return true;
}

/* Of the slowest chain's variable, which GCC may have split already. */
static int present_accumulator_count(const lp_loop *loop)
{
    const char *variable = loop->chains[0].variable;
    int count = 1;
    for (const lp_chain *chain = loop->chains + 1; chain < loop->chains + loop->chain_count; chain++)
        count +=
            chain->is_reduction && (!variable || !chain->variable || strcmp(chain->variable, variable) == 0);
    return count;
}

static const char *say_accumulators(const lp_trial *trial, const lp_instruction *combining, int count)
{
    lp_arena *arena = trial->draft.arena;
    const char *variable = trial->loop->chains[0].variable;
    const char *subject = variable ? lp_arena_printf(arena, " for '%s'", variable) : "";
    const lp_provenance *provenance = trial->provenance;
    if (reduction_count(trial->loop) > 1)
        subject = variable ? lp_arena_printf(arena, " for each of '%s' and the other reductions", variable)
                           : " for each reduction";
    bool rounds = combining->is_floating_point && !provenance->may_reassociate &&
                  combining->operation != LP_OPERATION_MIN_MAX;
    if (!provenance->vectorized || (combining->is_floating_point && !provenance->may_reassociate))
        return lp_arena_printf(arena, "use %d accumulators%s, and combine them after the loop%s", count,
                               subject, rounds ? LP_ROUNDING_RISK : "");
    const char *by_hand = lp_arena_printf(arena, "use %d accumulators%s (%d vectors)",
                                          count * combining->lane_count, subject, count);
    /* GCC's unroller splits only sums and products. */
    if (combining->operation == LP_OPERATION_MIN_MAX || combining->operation == LP_OPERATION_LOGIC)
        return by_hand;
    return lp_arena_printf(arena,
                           "%s, or let GCC do so with -funroll-loops "
                           "-fvariable-expansion-in-unroller --param=max-variable-expansions-in-unroller=%d",
                           by_hand, count * present_accumulator_count(trial->loop) - 1);
}

bool lp_try_accumulators(lp_trial *trial)
{
    const lp_draft_step *combining = combining_step(trial);
    int count = accumulator_count(trial);
    if (!combining || count == 1 || (trial->provenance->vectorized && adds_one_lane(combining)))
        return false;
    trial->advice.instruction = combining->statement;
    trial->advice.change = "without the chain";
    trial->advice.how = say_accumulators(trial, &combining->instruction, count);
    lp_promote_aliased(trial);
    return lp_draft_unroll(&trial->draft, count, true);
}

/* The register whose old value the step waits for without needing it. */
static const lp_link *false_link(const lp_loop *loop, const lp_draft_step *step)
{
    for (const lp_link *link = loop->dependences; link < loop->dependences + loop->dependence_count; link++)
        if (link->is_false && link->to == step->statement)
            return link;
    return NULL;
}

static bool needs_own_result(const lp_instruction *instruction)
{
    for (size_t i = 0; i < instruction->read_count; i++)
        if (instruction->reads[i].reg == lp_result_register(instruction) &&
            instruction->reads[i].kind != LP_READ_MERGE)
            return true;
    return false;
}

bool lp_try_clearing(lp_trial *trial)
{
    lp_draft *draft = &trial->draft;
    const lp_variants *variants = draft->subject->isa->variants;
    const lp_link *first = NULL;
    lp_draft before = lp_draft_restart(draft);
    LP_EACH_STEP (step, &before) {
        const lp_link *link = step->chain && step->chain->is_false ? false_link(trial->loop, step) : NULL;
        lp_register reg = lp_result_register(&step->instruction);
        bool clears = link && reg && variants->name_clearing && !needs_own_result(&step->instruction);
        if (clears) {
            lp_instruction *idiom =
                &lp_draft_append_operation(draft, step, LP_OPERATION_MOVE, 0, reg)->instruction;
            variants->name_clearing(step->instruction.writes[0].bank, idiom);
            first = first ? first : link;
        }
        lp_instruction *instruction = &lp_draft_append(draft, step)->instruction;
        if (clears)
            lp_edit_remove_reads(instruction, LP_READ_MERGE);
    }
    if (!first)
        return false;
    lp_draft_link(draft);
    trial->advice.instruction = first->to;
    trial->advice.change = "without the false dependency";
    trial->advice.how = lp_arena_printf(
        draft->arena, "'%s' waits for the old value of %s, which it does not need; zero the register first%s",
        trial->loop->instructions[first->to].mnemonic, first->through,
        trial->has_compiler ? ", as GCC mostly does at -O2 with -mtune=generic" : "");
    return true;
}
