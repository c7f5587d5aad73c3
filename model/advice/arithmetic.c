/* Remedies for slow arithmetic: divisions, and floats that take a detour through double. */
#include "advice/remedies.h"
#include "support/text.h"

enum { DIVISOR_IN_MEMORY = -1 };

/* The divisor is the last operand that the shape lists. */
static int divisor_read(const lp_instruction *division)
{
    int last = DIVISOR_IN_MEMORY;
    for (size_t i = 0; i < division->read_count && division->access_count == 0; i++) {
        const lp_read *read = &division->reads[i];
        if (read->operand < LP_OPERAND_FLAGS && read->kind == LP_READ_VALUE &&
            (last < 0 || read->operand > division->reads[last].operand))
            last = (int)i;
    }
    return last;
}

static int divisor_step(const lp_draft_step *step)
{
    int read = divisor_read(&step->instruction);
    return read < 0 ? LP_NO_STEP : step->producers[read];
}

static bool has_fixed_divisor(const lp_draft *draft, const lp_draft_step *step)
{
    if (step->instruction.access_count > 0)
        return lp_is_invariant(&step->address);
    return divisor_step(step) == LP_NO_STEP || draft->steps[divisor_step(step)].variation == LP_INVARIANT;
}

static bool gives_remainder(const lp_draft *draft, const lp_draft_step *division)
{
    const lp_instruction *user = &draft->steps[division->last_user].instruction;
    for (size_t i = 0; i < division->instruction.write_count; i++)
        for (size_t j = 0; j < user->read_count; j++)
            if (division->instruction.writes[i].operand == LP_OPERAND_SECOND_IMPLICIT &&
                division->instruction.writes[i].reg == user->reads[j].reg)
                return true;
    return false;
}

/* By a constant, an integer division is a multiplication and shifts. A remainder multiplies back. */
static void append_constant_division(lp_draft *draft, const lp_draft_step *division, bool is_remainder)
{
    static const lp_operation operations[] = {LP_OPERATION_SHIFT, LP_OPERATION_ADD,   LP_OPERATION_SHIFT,
                                              LP_OPERATION_ADD,   LP_OPERATION_SHIFT, LP_OPERATION_ADD,
                                              LP_OPERATION_ADD};
    lp_register value = lp_draft_temporary(draft);
    lp_instruction *instruction = &lp_draft_append(draft, division)->instruction;
    instruction->writes =
        lp_arena_copy(draft->arena, &(lp_write){.reg = value, .from = LP_FROM_ALL}, 1, sizeof(lp_write));
    instruction->write_count = 1;
    instruction->access_count = 0;
    lp_edit_name(draft, instruction, LP_OPERATION_MULTIPLY);
    for (size_t i = 0; i < LP_COUNT_OF(operations) - (is_remainder ? 0 : 3); i++)
        instruction = &lp_draft_append_operation(draft, division, operations[i], value, value)->instruction;
    for (size_t i = 0; i < division->instruction.write_count; i++)
        lp_edit_add_write(draft, instruction,
                          (lp_write){.reg = division->instruction.writes[i].reg,
                                     .bank = division->instruction.writes[i].bank,
                                     .from = LP_FROM_ALL});
}

typedef struct divisor {
    int division_count;
    lp_register reciprocal;
} divisor;

/* Several divisions by one value become one, for its reciprocal, and multiplications. */
static void append_shared_division(lp_draft *draft, const lp_draft_step *division, divisor *shared)
{
    int read = divisor_read(&division->instruction);
    if (!shared->reciprocal) {
        shared->reciprocal = lp_draft_spare(draft);
        lp_draft_append_operation(draft, division, LP_OPERATION_DIVIDE, division->instruction.reads[read].reg,
                                  shared->reciprocal);
    }
    lp_instruction *product = &lp_draft_append(draft, division)->instruction;
    product->reads[read].reg = shared->reciprocal;
    lp_edit_name(draft, product, LP_OPERATION_MULTIPLY);
}

/* GCC's constants lie under labels of its own. */
static bool loads_variable(const lp_trial *trial, const lp_draft_step *step)
{
    const lp_access *access = step->instruction.accesses;
    return step->instruction.access_count > 0 && !lp_trial_statement(trial, step)->memory.is_spill &&
           !(access->address.symbol && strstr(access->address.symbol, ".LC"));
}

/* Whether a divisor that looks fixed comes from memory that the loop's stores could reach. */
static bool is_divisor_exposed(const lp_trial *trial, const lp_draft *draft, const lp_draft_step *division)
{
    if (trial->loop->work.stored_bytes == 0)
        return false;
    bool *is_loaded = LP_NEW(draft->arena, bool, draft->count + 1) + 1; /* LP_NO_STEP has one too */
    LP_EACH_STEP (step, draft) {
        bool *own = &is_loaded[step - draft->steps];
        *own = loads_variable(trial, step);
        for (size_t i = 0; i < step->instruction.read_count; i++)
            *own |= step->instruction.reads[i].kind != LP_READ_MERGE && is_loaded[step->producers[i]];
    }
    return loads_variable(trial, division) || is_loaded[divisor_step(division)];
}

/* Some of a loop's divisions. */
typedef struct selection {
    const lp_draft_step *first;
    int count;
    lp_name_list divisors;
    int lines[4]; /* the first few, in order */
    size_t line_count;
    bool is_exposed;
} selection;

static void note_line(selection *chosen, int line)
{
    size_t place = 0;
    while (place < chosen->line_count && chosen->lines[place] < line)
        place++;
    if (line == 0 || chosen->line_count == LP_COUNT_OF(chosen->lines) ||
        (place < chosen->line_count && chosen->lines[place] == line))
        return;
    memmove(&chosen->lines[place + 1], &chosen->lines[place], (chosen->line_count++ - place) * sizeof line);
    chosen->lines[place] = line;
}

/* " (lines 4, 7)", where the divisors' names do not tell which divisions are meant; else "". */
static const char *say_lines(lp_arena *arena, const selection *chosen)
{
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < chosen->line_count && chosen->divisors.has_more; i++)
        lp_text_printf(&text, "%s%d%s",
                       i > 0                    ? ", "
                       : chosen->line_count > 1 ? " (lines "
                                                : " (line ",
                       chosen->lines[i], i + 1 == chosen->line_count ? ")" : "");
    return text.length > 0 ? text.bytes : "";
}

static void select_division(selection *chosen, const lp_trial *trial, const lp_draft_step *step)
{
    note_line(chosen, lp_trial_statement(trial, step)->location.line);
    chosen->first = chosen->first ? chosen->first : step;
    chosen->count++;
    lp_name_list_add(&chosen->divisors, lp_divisor_text(trial->draft.arena, trial->loop, step->statement));
}

/* "the divisors 'h' and 'dt' in 2 of the 9 divisions" */
static const char *say_divisors(const lp_trial *trial, const selection *chosen, int division_count)
{
    lp_arena *arena = trial->draft.arena;
    const lp_name_list *names = &chosen->divisors;
    return lp_arena_printf(arena, "the divisor%s%s%s%s", names->count > 1 ? "s" : "",
                           names->count > 0 ? " " : "", lp_name_list_text(arena, names, ""),
                           chosen->count < division_count
                               ? lp_arena_printf(arena, " in %d of the %d divisions%s", chosen->count,
                                                 division_count, say_lines(arena, chosen))
                               : "");
}

static const char *say_fixed_divisor(const lp_trial *trial, const selection *fixed, int division_count)
{
    lp_arena *arena = trial->draft.arena;
    const lp_instruction *division = &fixed->first->instruction;
    bool is_exposed = fixed->is_exposed, are_several = fixed->divisors.count > 1;
    const char *fact = !is_exposed   ? (are_several ? "never change; " : "never changes; ")
                       : are_several ? "are loaded from fixed places; if the loop never stores there, "
                                     : "is loaded from one place; if the loop never stores there, ";
    const char *premise = lp_arena_printf(arena, "%s %s", say_divisors(trial, fixed, division_count), fact);
    if (!division->is_floating_point)
        return lp_arena_printf(
            arena, "%sprecompute a multiplier and a shift, as GCC mostly does for a constant", premise);
    if (is_exposed || !trial->has_compiler || trial->provenance->may_reassociate)
        return lp_arena_printf(arena, "%smultiply by its reciprocal%s", premise,
                               trial->provenance->may_reassociate ? "" : LP_ROUNDING_RISK);
    /* Under -O2's cost model, GCC may give up the vectors once the division has left the loop. */
    bool needs_level = trial->provenance->vectorized && trial->provenance->vectorizer_is_limited &&
                       trial->loop->source_iterations > 1;
    return lp_arena_printf(
        arena, "%smultiply by its reciprocal, or let GCC do so with %s-ffast-math" LP_FAST_MATH_RISK, premise,
        needs_level ? "-O3 " : "");
}

static void say_reciprocals(lp_trial *trial, const selection *fixed, const selection *shared,
                            int division_count)
{
    lp_text how = lp_text_create(trial->draft.arena);
    if (shared->first)
        lp_text_printf(
            &how, "%s %s several times; divide once, and multiply by the reciprocal" LP_ROUNDING_RISK "%s",
            say_divisors(trial, shared, division_count), shared->divisors.count > 1 ? "are used" : "is used",
            fixed->first ? "; " : "");
    if (fixed->first)
        lp_text_append(&how, say_fixed_divisor(trial, fixed, division_count));
    trial->advice.change = fixed->count < division_count ? "with fewer divisions"
                           : division_count > 1          ? "without the divisions"
                                                         : "without the division";
    trial->advice.how = how.bytes;
}

bool lp_try_reciprocals(lp_trial *trial)
{
    lp_draft *draft = &trial->draft;
    lp_draft before = lp_draft_restart(draft);
    divisor *divisors = LP_NEW(draft->arena, divisor, before.count + 1) + 1; /* LP_NO_STEP has one too */
    LP_EACH_STEP (step, &before)
        if (step->instruction.operation == LP_OPERATION_DIVIDE && step->instruction.is_floating_point)
            divisors[divisor_step(step)].division_count++;
    selection fixed = {0}, shared = {0};
    int division_count = 0;
    LP_EACH_STEP (step, &before) {
        const lp_instruction *instruction = &step->instruction;
        bool divides = instruction->operation == LP_OPERATION_DIVIDE;
        bool is_fixed = divides && has_fixed_divisor(&before, step);
        bool is_shared =
            divides && divisor_step(step) != LP_NO_STEP && divisors[divisor_step(step)].division_count > 1;
        if (is_fixed && instruction->is_floating_point)
            lp_edit_name(draft, &lp_draft_append(draft, step)->instruction, LP_OPERATION_MULTIPLY);
        else if (is_fixed)
            append_constant_division(draft, step, gives_remainder(&before, step));
        else if (is_shared)
            append_shared_division(draft, step, &divisors[divisor_step(step)]);
        else
            lp_draft_append(draft, step);
        division_count += divides;
        if (is_fixed || is_shared)
            select_division(is_fixed ? &fixed : &shared, trial, step);
        fixed.is_exposed |= is_fixed && is_divisor_exposed(trial, &before, step);
    }
    lp_draft_link(draft);
    const selection *named = shared.first ? &shared : &fixed;
    if (!named->first)
        return false;
    trial->advice.instruction = named->first->statement;
    say_reciprocals(trial, &fixed, &shared, division_count);
    return true;
}

/* It becomes a load, or a copy of its first source. Of a narrowing into upper lanes, the lower ones stay. */
static void remove_conversion(lp_draft *draft, lp_draft_step *step)
{
    lp_instruction *instruction = &step->instruction;
    bool keeps_lanes =
        instruction->lane_count > 1 && instruction->read_count > 1 && !instruction->access_count;
    if (instruction->access_count > 0) {
        lp_edit_remove_reads(instruction, LP_READ_MERGE);
        lp_edit_remove_reads(instruction, LP_READ_VALUE);
    } else {
        lp_register source = keeps_lanes ? lp_result_register(instruction) : lp_source_register(instruction);
        if (instruction->operation == LP_OPERATION_SHUFFLE)
            source = instruction->reads[0].reg;
        instruction->reads[0] = (lp_read){source, 1, LP_READ_VALUE, LP_BANK_VECTOR};
        instruction->read_count = 1;
        step->is_dropped = source == lp_result_register(instruction);
    }
    instruction->writes[0].from = LP_FROM_ALL;
    lp_edit_name(draft, instruction, LP_OPERATION_MOVE);
}

static bool reads_marked(const lp_draft_step *step, const bool *marks)
{
    for (size_t i = 0; i < step->instruction.read_count; i++)
        if (step->producers[i] != LP_NO_STEP && marks[step->producers[i]] &&
            (step->instruction.reads[i].kind != LP_READ_MERGE || step->instruction.lane_count > 1))
            return true;
    return false;
}

/* A vector of floats is widened in two halves, and a shuffle joins them again. In single precision the
   first half's instructions do all the work, and nothing reads the second's. */
bool lp_try_single_precision(lp_trial *trial)
{
    lp_draft *draft = &trial->draft;
    bool *is_double = LP_NEW(draft->arena, bool, draft->count);
    bool *is_narrowed = LP_NEW(draft->arena, bool, draft->count);
    bool returns_to_float = false;
    LP_EACH_STEP (step, draft) {
        lp_instruction *instruction = &step->instruction;
        size_t index = (size_t)(step - draft->steps);
        bool widens = false;
        bool converts = instruction->operation == LP_OPERATION_CONVERT &&
                        draft->subject->isa->variants->changes_precision(instruction, &widens);
        bool reads_double = reads_marked(step, is_double);
        is_double[index] = widens || (reads_double && !converts);
        is_narrowed[index] = converts && !widens && reads_double;
        returns_to_float |= is_narrowed[index];
        if (widens && trial->advice.instruction < 0)
            trial->advice.instruction = step->statement;
        if (is_double[index] && lp_has_store(instruction))
            return false;
        bool joins = instruction->operation == LP_OPERATION_SHUFFLE && reads_marked(step, is_narrowed);
        if (instruction->write_count > 0 && instruction->read_count > 0 &&
            (widens || is_narrowed[index] || joins)) {
            remove_conversion(draft, step);
        } else if (is_double[index] && instruction->operation >= LP_OPERATION_ADD &&
                   instruction->operation != LP_OPERATION_CONVERT && instruction->is_floating_point) {
            instruction->element_bytes = 4;
            lp_edit_name(draft, instruction, instruction->operation);
        }
    }
    lp_draft_prune(draft);
    lp_draft_forward_copies(draft);
    lp_draft_fold_loads(draft);
    trial->advice.change = "in single precision";
    trial->advice.how =
        trial->provenance->restrict_keyword
            ? "floats are converted to double and back; write constants as 0.5f, and use float "
              "variables and functions" LP_ROUNDING_RISK
            : "single-precision values are converted to double and back; compute in one "
              "precision" LP_ROUNDING_RISK;
    return returns_to_float;
}
