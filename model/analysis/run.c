/* The out-of-order core, cycle-exact but not stepped cycle by cycle. An instruction's fate depends only on
   older ones, so each is taken through issue, execution and retirement before the next begins:

       issue    the front end has delivered it, and a slot and its buffer entries are free
       start    its inputs are ready, and its port and units are free            (dispatch.h)
       retire   it and all before it have finished

   script.c has decided what is the same in each iteration, and steady.c says when to stop. */
#include "analysis/dispatch.h"
#include "analysis/steady.h"

enum { LEAST_ITERATIONS = 8, QUEUE_CYCLES = 12 };

/* A run may stop at a standard error of this many µops in its budget: 1% of 6,000. */
static const double ERROR_UOPS = 60;

/* A slot, load or store between issue and the cycle that frees its entry. */
typedef struct buffer_entry {
    int freed;
    int step_event;
} buffer_entry;

/* The last of a buffer's entries, in a ring. */
typedef struct buffer {
    buffer_entry *entries;
    buffer_entry *end;
    buffer_entry *next_taken;
    buffer_entry *next_freed;
} buffer;

typedef struct simulation {
    lp_core core;
    lp_script script;
    const lp_script_slot *next_slot;
    int first_value; /* of this iteration */
    int step_index;
    int buffered_copies;
    double delivered; /* when the front end has the next slot */
    double delivery_cycles_per_slot;
    buffer reorder_buffer;
    buffer load_buffer;
    buffer store_buffer;
    int retire_cycle;
    int retired_slots; /* in that cycle */
    double committed;  /* when the last store is in the cache */
} simulation;

static buffer make_buffer(lp_arena *arena, int size)
{
    buffer_entry *entries = LP_NEW(arena, buffer_entry, (size_t)size);
    return (buffer){entries, entries + size, entries, entries};
}

static inline void take_entry(lp_core *core, buffer *ring, lp_issue_wait wait)
{
    buffer_entry *entry = ring->next_taken;
    ring->next_taken = entry + 1 == ring->end ? ring->entries : entry + 1;
    if (entry->freed > core->cycle)
        wait_until(core, entry->freed, wait, entry->step_event);
}

static inline void free_entry(buffer *ring, int cycle, int step_event)
{
    buffer_entry *entry = ring->next_freed;
    *entry = (buffer_entry){cycle + 1, step_event};
    ring->next_freed = entry + 1 == ring->end ? ring->entries : entry + 1;
}

LP_INLINE void take_slots(simulation *state, int count)
{
    lp_core *core = &state->core;
    const lp_pipeline *pipeline = &core->pipeline;
    for (; count > 0; count--) {
        const lp_script_slot *slot = state->next_slot++;
        if (((pipeline->issue_width - core->used_slots - slot->wanted_slots) |
             (pipeline->vector_issue_width - core->used_vector_slots - slot->vector_slots) |
             (pipeline->issue_instruction_width - core->issued_instructions - slot->instructions)) < 0)
            advance(core, core->cycle + 1);
        /* The queue lets the front end run only so far ahead of a stalled back end. */
        double earliest = core->cycle - QUEUE_CYCLES;
        double delivered = state->delivered > earliest ? state->delivered : earliest;
        state->delivered = delivered + state->delivery_cycles_per_slot;
        if ((int)delivered > core->cycle)
            wait_until(core, (int)delivered, LP_WAIT_FRONT_END, 0);
        take_entry(core, &state->reorder_buffer, LP_WAIT_REORDER_BUFFER);
        core->used_slots++;
        core->used_vector_slots += slot->vector_slots;
        core->issued_instructions += slot->instructions;
    }
}

/* When a node's value would be there if it never waited for issue or a port. */
static inline int input_time(const simulation *state, const lp_script_node *node)
{
    int time = 0;
    for (int i = 0; i < node->input_count; i++) {
        int value = state->first_value + node->inputs[i].value;
        if (value >= 0)
            time = lp_max(time, state->core.run.values[value].time + node->inputs[i].latency_cycles);
    }
    return time;
}

typedef struct store_wait {
    int register_time; /* of the load's value if it never waited for a store */
    bool is_replayed;
} store_wait;

static store_wait store_wait_of(const simulation *state, const lp_node *load)
{
    const lp_core *core = &state->core;
    const lp_value_event *values = core->run.values + state->first_value;
    store_wait found = {0};
    int time = 0;
    for (size_t i = 0; i < load->edge_count; i++) {
        const lp_edge *edge = &load->edges[i];
        if (edge->distance > core->iteration || (core->relaxation.no_dependencies && edge->distance > 0))
            continue;
        int arrival = values[edge->from - edge->distance * (ptrdiff_t)core->kernel->node_count].time +
                      edge->latency_cycles - edge->miss_cycles;
        if (!lp_edge_is_memory(edge))
            found.register_time = lp_max(found.register_time, arrival);
        if (arrival > time) {
            time = arrival;
            found.is_replayed =
                edge->kind == LP_EDGE_FAILED_FORWARDING &&
                arrival > core->cycle + core->pipeline.schedule_delay_cycles + load->latency_cycles;
        }
    }
    return found;
}

/* Gives when the node has finished. */
static inline int run_node(simulation *state, const lp_script_node *script, int value_index)
{
    lp_core *core = &state->core;
    const lp_node *node = script->node;
    lp_value_event *value = &core->run.values[value_index];
    *value = (lp_value_event){input_time(state, script), -1, 0};
    int ready = value->time - script->latency_cycles;
    store_wait wait = {0};
    if (!script->is_plain && node->kind == LP_NODE_LOAD)
        wait = store_wait_of(state, node);
    else if (!script->is_plain)
        value->time += (int)lp_core_draw(core, 100) < core->pipeline.failed_move_percent;
    int finished = 0;
    for (int i = 0; i < script->uop_count; i++) {
        const lp_script_uop *uop = &script->uops[i];
        take_slots(state, uop->slots_before);
        lp_uop_event *event = dispatch(core, node, uop, ready, wait.register_time - script->latency_cycles);
        event->value = value_index;
        if (i == 0 || event->started + uop->result_cycles > value->time) {
            value->time = event->started + uop->result_cycles;
            value->latest_uop = (int)(event - core->run.uops);
        }
        finished = lp_max(finished, event->started + 1);
    }
    if (!script->is_plain && node->kind == LP_NODE_LOAD)
        lp_core_finish_load(core, node, value, wait.is_replayed);
    return script->holds_retirement ? lp_max(finished, value->time) : finished;
}

LP_INLINE int retire(simulation *state, int slot_count, int finished)
{
    const lp_core *core = &state->core;
    int index = state->step_index;
    int earliest = lp_max(finished, core->cycle) + core->pipeline.retire_delay_cycles;
    int cycle = lp_max(state->retire_cycle, earliest);
    int slots = state->retired_slots & -(cycle == state->retire_cycle);
    for (int slot = 0; slot < slot_count; slot++) {
        bool is_full = slots == core->pipeline.retire_width;
        cycle += is_full;
        slots = (slots & -!is_full) + 1;
        free_entry(&state->reorder_buffer, cycle, index);
    }
    state->retire_cycle = cycle;
    state->retired_slots = slots;
    return cycle;
}

static inline void retire_accesses(simulation *state, const lp_script_step *step)
{
    int cycle = state->retire_cycle;
    int index = state->step_index;
    for (int i = 0; i < step->reference_count; i++) {
        const lp_reference *reference = &step->references[i];
        if (reference->access->is_store) {
            state->committed =
                (state->committed > cycle ? state->committed : cycle) + reference->commit_cycles;
            free_entry(&state->store_buffer, (int)state->committed, index);
        } else {
            free_entry(&state->load_buffer, cycle, index);
}
}
}

static inline void run_step(simulation *state, const lp_script_step *step)
{
    lp_core *core = &state->core;
    lp_step_event *event = core->step_event;
    for (int i = 0; i < step->reference_count; i++) {
        if (step->references[i].access->is_store)
            take_entry(core, &state->store_buffer, LP_WAIT_STORE_BUFFER);
        else
            take_entry(core, &state->load_buffer, LP_WAIT_LOAD_BUFFER);
    }
    int finished = 0;
    for (int i = 0; i < step->node_count; i++)
        finished =
            lp_max(finished, run_node(state, &step->nodes[i], state->first_value + step->first_node + i));
    take_slots(state, step->slots_after);
    event->issued = core->cycle;
    event->finished = finished;
    event->retired = retire(state, step->issue_slots, finished);
 retire_accesses(state, step);
    if (step->stall_cycles > 0) {
        int used_slots = core->used_slots;
        advance(core, core->cycle + step->stall_cycles);
        core->used_slots = used_slots;
    }
}

/* The same for the commonest kind of step, without the loops. */
static inline void run_simple_step(simulation *state, const lp_script_step *step)
{
    lp_core *core = &state->core;
    const lp_script_node *node = step->nodes;
    take_slots(state, 1);
    lp_uop_event *event = dispatch(core, node->node, node->uops, input_time(state, node) - node->latency_cycles, 0);
    int time = event->started + node->uops->result_cycles;
    int finished = lp_max(time, event->started + 1);
    event->value = state->first_value + step->first_node;
    core->run.values[event->value] = (lp_value_event){time, (int)(event - core->run.uops), 0};
    core->step_event->issued = core->cycle;
    core->step_event->finished = finished;
    core->step_event->retired = retire(state, 1, finished);
}

static void note_slow_uops(lp_core *core, int iteration_cycles)
{
    const float fading = 0.9F;
    core->recent_cycles = core->recent_cycles * fading + (float)iteration_cycles;
    LP_EACH_RESOURCE (index, core->recent_cycles > 0 ? core->slow_ports : 0) {
        lp_port_state *port = &core->ports[index];
        port->slow_share = port->slow_count / core->recent_cycles;
        port->slow_count *= fading;
    }
}

static void run_iteration(simulation *state)
{
    lp_core *core = &state->core;
    int first_cycle = core->cycle;
    state->next_slot = state->script.slots;
    const lp_script_step *end = state->script.steps + core->kernel->step_count;
    for (const lp_script_step *step = state->script.steps; step < end; step++) {
        core->step_event->wait = LP_WAIT_SLOT;
        core->step_event->awaited = 0;
        if (step->is_simple)
            run_simple_step(state, step);
        else
            run_step(state, step);
        core->step_event++;
        state->step_index++;
    }
    core->iteration++;
    state->first_value += (int)core->kernel->node_count;
    if (state->buffered_copies && core->iteration % state->buffered_copies == 0)
        core->used_slots = core->pipeline.issue_width;
    note_slow_uops(core, core->cycle - first_cycle);
}

static void set_up_schedulers(lp_arena *arena, lp_core *core, size_t uop_limit)
{
    const lp_machine *machine = core->kernel->machine;
    core->calendar = (lp_calendar){.arena = arena, .row_count = 2 * machine->resource_count};
    core->port_margin = LP_UOP_WEIGHT * machine->pipeline.port_margin_uops;
    core->first_result_row = machine->resource_count;
    core->ports = LP_NEW(arena, lp_port_state, machine->resource_count);
    int *rooms = LP_RESERVE(arena, int, machine->scheduler_count + 1);
    rooms[machine->scheduler_count] = INT_MAX;
    for (size_t port = 0; port < machine->resource_count; port++)
        core->ports[port].room = &rooms[machine->scheduler_count];
    for (size_t i = 0; i < machine->scheduler_count; i++) {
        const lp_scheduler *scheduler = &machine->schedulers[i];
        rooms[i] = scheduler->entries;
        LP_EACH_RESOURCE (port, scheduler->ports)
            core->ports[port].room = &rooms[i];
        if (scheduler->ports & machine->port_roles.behind_vector_queue) {
            rooms[i] += machine->pipeline.vector_queue_entries;
            core->behind_queue_limit += scheduler->entries;
        }
    }
    if (!core->queued_ports)
        return;
    /* At first the scheduler is as if filled with µops that have left. */
    core->behind_queue = LP_RESERVE(arena, int, (size_t)core->behind_queue_limit + uop_limit);
    for (int i = 0; i < core->behind_queue_limit; i++)
        *core->behind_queue++ = -1;
}

/* No width is left at 0, which stands for none. */
static void set_widths(lp_pipeline *pipeline, int widening)
{
    pipeline->issue_width *= widening;
    pipeline->retire_width *= widening;
    pipeline->vector_issue_width =
        pipeline->vector_issue_width ? pipeline->vector_issue_width * widening : INT_MAX;
    pipeline->issue_instruction_width =
        pipeline->issue_instruction_width ? pipeline->issue_instruction_width * widening : INT_MAX;
}

static simulation set_up(lp_arena *arena, const lp_kernel *kernel, const lp_front_end *front_end,
                         lp_relaxation relaxation, size_t iteration_limit)
{
    const lp_pipeline *pipeline = &kernel->machine->pipeline;
    int widening = relaxation.wider_front_end ? 2 : 1;
    bool is_buffered = front_end->limit == LP_FRONT_END_LOOP_BUFFER;
    size_t uop_limit = iteration_limit * (size_t)kernel->uop_count;
    simulation state = {
        .core = {.kernel = kernel,
                 .pipeline = *pipeline,
                 .relaxation = relaxation,
                 .run = {.uops = LP_RESERVE(arena, lp_uop_event, uop_limit),
                         .values = LP_RESERVE(arena, lp_value_event, iteration_limit * kernel->node_count),
                         .steps = LP_RESERVE(arena, lp_step_event, iteration_limit * kernel->step_count)},
                 .fill_buffer_free = LP_NEW(arena, int, (size_t)pipeline->fill_buffers),
                 .miss_credit = LP_NEW(arena, double, kernel->reference_count),
                 .line_arrival = LP_NEW(arena, int, kernel->reference_count)},
        .script = lp_script_write(arena, kernel, relaxation),
        .buffered_copies = relaxation.wider_front_end ? 0 : front_end->buffered_copies,
        .delivery_cycles_per_slot = is_buffered ? 0 : front_end->cycles / kernel->issue_slots / widening,
        .reorder_buffer = make_buffer(arena, pipeline->reorder_buffer_entries),
        .load_buffer = make_buffer(arena, pipeline->load_buffer_entries),
        .store_buffer = make_buffer(arena, pipeline->store_buffer_entries)};
    lp_core *core = &state.core;
    core->step_event = core->run.steps;
    core->uncounted = core->next_event = core->run.uops;
    core->queued_ports = state.script.queued_ports;
    set_widths(&core->pipeline, widening);
    set_up_schedulers(arena, core, uop_limit);
    return state;
}

lp_run lp_simulate(lp_arena *arena, const lp_kernel *kernel, const lp_front_end *front_end,
                   lp_relaxation relaxation, int budget_uops, double bound_cycles)
{
    int iteration_uops = lp_max(kernel->uop_count, (int)kernel->step_count);
    int iteration_limit = lp_max(budget_uops / iteration_uops, LEAST_ITERATIONS);
    simulation state = set_up(arena, kernel, front_end, relaxation, (size_t)iteration_limit);
    lp_steady_state steady =
        lp_steady_create(arena, iteration_limit, iteration_uops, ERROR_UOPS / budget_uops);
 steady.bound_cycles = bound_cycles;
    do
        run_iteration(&state);
    while (!lp_steady_note(&steady,
                           state.committed > state.retire_cycle ? state.committed : state.retire_cycle,
                           state.core.cycle, state.core.has_filled) &&
           steady.count < iteration_limit);

    lp_run run = state.core.run;
    run.cycles = lp_steady_cycles(&steady);
    run.iteration_count = steady.count;
    run.first_steady_iteration = steady.count - steady.span;
    return run;
}
