/* Sums the engine's figures for an entry's machine loops, and for all the loops and callees in them. */
#include <math.h>

#include "analysis/analyze.h"
#include "gate/extent.h"
#include "gate/fixed_work.h"
#include "gate/inner_loops.h"
#include "gate/searches.h"
#include "gate/stored_input.h"
#include "gate/traits.h"
#include "record/fields.h"
#include "report/ranking.h"

/* Of an iteration, for a call to count as made at all. */
static const double telling_share = 1e-6;

static lp_status cost_bare_loop(lp_arena *arena, const lp_entry *entry, const lp_machine *machine,
                                const lp_entry *assumed, lp_figures *figures, lp_error *error)
{
    lp_arena scratch = lp_arena_like(arena);
    lp_part part = {.is_innermost = true, .input = *entry->bare};
    part.input.load_latency = assumed->traits->load_latency;
    lp_forget_placement(&part.input.body);
    lp_loop_input input = part.input;
    input.identity.location = entry->location;
    lp_loop loop;
    lp_status status = lp_loop_analyze(&scratch, machine, &input, &(lp_analysis_options){0}, &loop, error);
    if (status == LP_OK) {
        double per = lp_per_of(&input.identity.clauses);
        part.units = fmax(loop.source_iterations, 1) * per;
        lp_amount amount = {loop.cycles, part.units, part.units, per,
                            .limit = lp_limit_names.names[LP_LIMIT_CORE]};
        *figures = (lp_figures){.reach = 1,
                                .heat = 1,
                                .fixed_share = 1,
                                .is_bare = true,
                                .is_innermost = true,
                                .is_lower_bound = loop.lower_bound,
                                .by_machine_iteration = loop.source_iterations == 0};
        for (size_t i = 0; i < loop.instruction_count; i++) {
            const lp_instruction *instruction = loop.input.body.statements[i].instruction;
            const char *callee = loop.input.body.statements[i].callee;
            figures->covered.bytes = fmax(figures->covered.bytes, fabs(loop.instructions[i].stride_bytes));
            if (instruction && instruction->flow == LP_FLOW_CALL)
                lp_figures_add_call(arena, figures,
                                    (lp_event){lp_arena_string(arena, callee ? callee : instruction->target),
                                               loop.instructions[i].frequency, .cycles = NAN});
        }
        figures->amounts[LP_SMALL_DATA] = figures->amounts[LP_LARGE_DATA] = amount;
        part.cycles[LP_SMALL_DATA] = part.cycles[LP_LARGE_DATA] = loop.cycles;
        *LP_APPEND(arena, figures->parts, figures->part_count) = part;
    }
    lp_arena_release(&scratch);
    return status;
}

static lp_amount amount_of(const lp_survey *self)
{
    lp_amount amount = {0};
    double by_limit[LP_LIMIT_TRIPS + 1] = {0};
    for (size_t i = 1; i < self->expansion->scope_count; i++) {
        const lp_scope *scope = &self->expansion->scopes[i];
        if (!self->holds[i])
            continue;
        amount.cycles += lp_survey_cycles(self, i);
        amount.remote_cycles += lp_survey_remote_cycles(self, i);
        if (scope->region > 0 && !self->has_inner_loop[i])
            amount.inner_iterations += scope->cost.iterations * self->weights[i] * lp_survey_units(self, i);
        if (!lp_survey_owns(self, i))
            continue;
        /* Where GCC makes a nest of one loop, the outer one goes round through the inner. */
        bool is_nested = lp_survey_owns(self, (size_t)scope->parent);
        double iterations = scope->cost.iterations - (is_nested ? scope->cost.entries : 0);
        amount.iterations += iterations * lp_survey_units(self, i);
        amount.machine_iterations += iterations * lp_per_of(&lp_scope_region(scope)->identity.clauses);
        for (lp_limit limit = LP_LIMIT_CORE; limit <= LP_LIMIT_TRIPS && !is_nested; limit++)
            by_limit[limit] += scope->cost.cycles_by_limit[limit];
    }
    lp_limit greatest = LP_LIMIT_CORE;
    for (lp_limit limit = LP_LIMIT_CORE; limit <= LP_LIMIT_TRIPS; limit++)
        greatest = by_limit[limit] > by_limit[greatest] ? limit : greatest;
    amount.limit = lp_limit_names.names[greatest];
    return amount;
}

static int sure_depth(const lp_survey *self, size_t index, double odds)
{
    const lp_scope *scopes = self->expansion->scopes, *scope = &scopes[index];
    const lp_scope *loop = scope->region > 0 ? scope : &scopes[lp_loop_around(self->expansion, (int)index)];
    bool is_sure = odds * scope->cost.iterations > loop->cost.iterations * LP_NEARLY_ALWAYS;
    return is_sure ? loop->depth - scopes[self->entry->place.region].depth + 1 : 0;
}

static void add_events(lp_arena *arena, lp_figures *figures, const lp_survey *self, size_t index)
{
    const lp_scope *scope = &self->expansion->scopes[index];
    const lp_expected *expected = &scope->cost.expected;
    double iterations = scope->cost.iterations * self->weights[index];
    for (const lp_addition *call = expected->calls; call < expected->calls + expected->call_count; call++) {
        bool is_unknown = call->is_open && call->cycles == 0;
        figures->is_lower_bound |= is_unknown && call->odds > telling_share;
        if (is_unknown || !scope->frame->caller)
            lp_figures_add_call(arena, figures,
                                (lp_event){call->name, call->odds * iterations,
                                           is_unknown ? NAN : call->cycles * iterations, call->location,
                                           sure_depth(self, index, call->odds)});
    }
    lp_event_add(&figures->branches, lp_survey_branches(self, index));
}

static lp_part part_of(const lp_survey *surveys, int index)
{
    const lp_survey *small = &surveys[LP_SMALL_DATA];
    const lp_region *region = &small->tree->regions[index];
    lp_part part = {.region = index,
                    .is_innermost = small->expansion->frames[0]->prepared->shape.is_innermost[index],
                    .input = {.identity = region->identity,
                              .provenance = {.role = region->role,
                                             .source_iterations = region->source_iterations,
                                             .is_scalable = region->is_scalable,
                                             .vectorized = region->vector_lanes > 0,
                                             .vector_lanes = region->vector_lanes},
                              .load_latency = lp_scope_region(&small->expansion->scopes[index])->load_latency,
                              .body = region->body},
                    .units = lp_survey_units(small, (size_t)index),
                    .text_digest = region->text_digest,
                    .step = lp_longest_step(&surveys[LP_LARGE_DATA], index)};
    const lp_body *body =
        lp_decoded_body(small->expansion->costing, small->expansion->frames[0]->prepared, index);
    for (const lp_statement *next = body->statements; next < body->statements + body->statement_count; next++)
        part.operation_counts[next->instruction->read_count ? next->instruction->operation
                                                            : LP_OPERATION_MOVE] +=
            next->instruction->flow == LP_FLOW_NEXT;
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++) {
        const lp_region_cost *cost = &surveys[size].expansion->scopes[index].cost;
        part.cycles[size] =
            (part.is_innermost ? cost->cycles : cost->own_cycles) * surveys[size].weights[index];
    }
    return part;
}

/* What the entry's own loop pays for each run. Spread over trips that are a guess, it says nothing. */
static double cycles_of_ending(const lp_survey *self)
{
    double cycles = 0;
    for (size_t i = 1; i < self->tree->region_count; i++)
        if (self->holds[i] && lp_survey_owns(self, i) && !self->has_inner_loop[i])
            cycles += lp_survey_ending_cycles(self, i);
    return cycles;
}

static lp_figures cost_nest(lp_arena *arena, const lp_entry *entry, const lp_function_cost *costs)
{
    lp_arena scratch = lp_arena_like(arena);
    const lp_survey surveys[] = {lp_survey_start(&scratch, entry, &costs[LP_SMALL_DATA]),
                                 lp_survey_start(&scratch, entry, &costs[LP_LARGE_DATA])};
    const lp_survey *small = &surveys[LP_SMALL_DATA];
    const lp_expansion *expansion = small->expansion;
    int outermost = small->top;
    while (small->tree->regions[outermost].parent > 0)
        outermost = small->tree->regions[outermost].parent;
    double iterations;
    lp_figures figures = {.amounts = {amount_of(small), amount_of(&surveys[LP_LARGE_DATA])},
                          .reach = small->reach,
                          .heat = small->tree->is_cold ? 0 : lp_survey_entries(small, outermost, &iterations),
                          .is_counted = outermost == small->top,
                          .is_wholly_counted = outermost == small->top,
                          .is_innermost = true,
                          .fixed_share = lp_fixed_share(surveys),
                          .sweeps_its_data = lp_sweeps_its_data(surveys)};
    for (size_t i = 1; i < expansion->scope_count; i++) {
        const lp_scope *scope = &expansion->scopes[i];
        if (!small->holds[i])
            continue;
        figures.is_counted &= !lp_survey_owns(small, i) || lp_scope_is_counted(expansion, (int)i);
        figures.is_wholly_counted &= scope->region == 0 || lp_scope_is_counted(expansion, (int)i);
        figures.guesses_inner_trips |=
            !lp_survey_owns(small, i) && scope->cost.trips_source == LP_SIZES_UNKNOWN;
        bool is_main = scope->region > 0 && lp_scope_region(scope)->role == LP_ROLE_MAIN;
        if (is_main && lp_survey_owns(small, i) && lp_has_open_count(small->tree, (int)i))
            *(lp_has_logarithmic_count(small->tree, (int)i) ? &figures.has_logarithmic_count
                                                            : &figures.grows_with_size) = true;
        figures.way_count += is_main;
        figures.loop_count += is_main && !lp_scope_region(scope)->is_part;
        figures.is_innermost &= !small->has_inner_loop[i];
        figures.depends_on_sizes |= scope->cost.expected.sizes == LP_SIZES_UNKNOWN;
        figures.by_machine_iteration |=
            lp_survey_owns(small, i) && lp_scope_region(scope)->source_iterations == 0;
        add_events(arena, &figures, small, i);
        figures.rests_on_guesses |= lp_scope_rests_on_guesses(expansion, (int)i);
        figures.branch_count += lp_scope_branch_count(scope);
        if (i < small->tree->region_count && lp_scope_region(scope)->body.statement_count > 0)
            *LP_APPEND(arena, figures.parts, figures.part_count) = part_of(surveys, (int)i);
    }
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT && !figures.is_counted; size++)
        figures.amounts[size].cycles -= cycles_of_ending(&surveys[size]);
    /* The engine follows the addresses only with large data. A step over guessed trips is a guess. */
    if (figures.is_wholly_counted || !figures.guesses_inner_trips)
        figures.covered = lp_covered_extent(&surveys[LP_LARGE_DATA], !figures.is_wholly_counted);
    figures.steps_evenly = lp_covered_extent(&surveys[LP_LARGE_DATA], true).bytes > 0;
    lp_find_steps(arena, &surveys[LP_LARGE_DATA], &figures);
    lp_find_searches(surveys, &figures);
    lp_find_inner_loops(arena, surveys, &figures);
    lp_amount *large = &figures.amounts[LP_LARGE_DATA];
    double same_reach = small->reach / surveys[LP_LARGE_DATA].reach;
    large->cycles *= same_reach;
    large->remote_cycles *= same_reach;
    large->iterations *= same_reach;
    large->inner_iterations *= same_reach;
    large->machine_iterations *= same_reach;
    for (size_t i = 0; i < figures.part_count; i++)
        figures.parts[i].cycles[LP_LARGE_DATA] *= same_reach;
    lp_arena_release(&scratch);
    return figures;
}

lp_status lp_entry_cost(lp_arena *arena, lp_coster *coster, const lp_entry *entry, const lp_machine *machine,
                        const lp_entry *assumed, const lp_figures **figures, lp_error *error)
{
    lp_figures *result = LP_NEW(arena, lp_figures, 1);
    *figures = result;
    if (entry->bare)
        return cost_bare_loop(arena, entry, machine, assumed, result, error);
    *result = cost_nest(arena, entry, lp_cost_entry_function(coster, entry, machine, assumed));
    return LP_OK;
}
