/* The out-of-order core, cycle-exact but not stepped cycle by cycle. An instruction's fate depends only on
   older ones, so each is taken through issue, execution and retirement before the next begins:

       issue    the front end has delivered it, and a slot and its buffer entries are free
       start    its inputs are ready, and its port and units are free            (dispatch.h)
       retire   it and all before it have finished

   script.c has decided what is the same in each iteration, and steady.c says when to stop. */
#include "analysis/dispatch.h"
#include "analysis/steady.h"

enum { LEAST_ITERATIONS = 8 };

/* A slot, load or store between issue and the cycle that frees its entry. */
typedef struct buffer_entry {
    int freed;
    int step_event;
} buffer_entry;

/* A log of a buffer's entries. Each is taken once the one that is the buffer's size before it is free. */
typedef struct buffer {
    const buffer_entry *next_awaited;
    buffer_entry *next_freed;
} buffer;

typedef struct simulation {
    lp_core core;
    lp_script script;
    lp_value_event *values; /* of this iteration */
    int first_value;        /* their index in the log */
    int step_index;
    int buffered_copies;
    double delivery_cycles_per_slot;
    buffer reorder_buffer;
    buffer load_buffer;
    buffer store_buffer;
    ptrdiff_t retired_before; /* the entry that must leave a cycle before one, counted from it */
    int retire_cycle;
    double committed; /* when the last store is in the cache */
} simulation;

static inline void take_entry(lp_core *core, buffer *log, lp_issue_wait wait)
{
    const buffer_entry *entry = log->next_awaited++;
    if (entry->freed > core->cycle)
        wait_until(core, entry->freed, wait, entry->step_event);
}

LP_INLINE void take_slot(simulation *state, const lp_script_slot *slot)
{
    lp_core *core = &state->core;
    if ((core->issued + slot->test) & LP_NO_ROOM)
        advance(core, core->cycle + 1);
    int delivered = (int)core->delivered;
    core->delivered += state->delivery_cycles_per_slot;
    if (delivered > core->cycle)
        wait_until(core, delivered, LP_WAIT_FRONT_END, 0);
    take_entry(core, &state->reorder_buffer, LP_WAIT_REORDER_BUFFER);
    core->issued += slot->counts;
}

LP_INLINE void take_slots(simulation *state, const lp_script_slot *slot)
{
    for (; slot; slot = slot->next)
        take_slot(state, slot);
}

static inline int arrival(const lp_value_event *own, const lp_script_input *input)
{
    return ((const lp_value_event *)((const char *)own + input->offset_bytes))->time + input->lead_cycles;
}

/* When a plain node's µop could start if it never waited for issue or for a port. */
static inline int input_time(const lp_value_event *own, const lp_script_node *node)
{
    return lp_max(arrival(own, &node->inputs[0]), arrival(own, &node->inputs[1]));
}

/* Forwarding needs only the data. Where it fails, the store must also have its address, the node before. */
static int store_time(const simulation *state, const lp_edge *edge)
{
    const lp_core *core = &state->core;
    const lp_kernel *kernel = core->kernel;
    const lp_value_event *data = &state->values[edge->from - edge->distance * (ptrdiff_t)kernel->node_count];
    if (edge->kind == LP_EDGE_FORWARDING)
        return data->time;
    if (!core->pipeline.failed_forwarding_awaits_retirement)
        return lp_max(data->time, data[-1].time - kernel->nodes[edge->from - 1].latency_cycles);
    size_t iteration = (size_t)(core->iteration - edge->distance);
    return core->run.steps[iteration * kernel->step_count + (size_t)kernel->nodes[edge->from].step].retired -
           core->pipeline.retire_delay_cycles;
}

/* Moves the load's time on to that of its stores. True if it is replayed for the last of them. */
static bool await_stores(const simulation *state, const lp_node *load, int *time)
{
    const lp_core *core = &state->core;
    bool is_replayed = false;
    for (size_t i = 0; i < load->edge_count; i++) {
        const lp_edge *edge = &load->edges[i];
        if (!lp_edge_is_memory(edge) || edge->distance > core->iteration ||
            (core->relaxation.no_dependencies && edge->distance > 0))
            continue;
        int arrival = store_time(state, edge) + edge->latency_cycles - edge->miss_cycles;
        if (arrival > *time) {
            *time = arrival;
            is_replayed = edge->kind == LP_EDGE_FAILED_FORWARDING &&
                          arrival > core->cycle + core->pipeline.schedule_delay_cycles + load->latency_cycles;
        }
    }
    return is_replayed;
}

/* These three give the cycle in which the node has finished. */
static __attribute__((noinline)) int run_any_node(simulation *state, const lp_script_node *script,
                                                  int address_ready)
{
    lp_core *core = &state->core;
    const lp_node *node = script->node;
    for (const lp_script_input *input = script->more_inputs; input; input = input->next)
        address_ready = lp_max(address_ready, arrival(&state->values[script->index], input));
    int time = lp_max(address_ready + node->latency_cycles, 0);
    address_ready = time - node->latency_cycles;
    bool is_replayed = node->kind == LP_NODE_LOAD && await_stores(state, node, &time);
    lp_value_event value = {time, -1, 0};
    if (lp_move_may_fail(core->kernel, node))
        value.time += (int)lp_core_draw(core, 100) < core->pipeline.failed_move_percent;
    int finished = 0;
    for (size_t i = 0; i < node->uop_count; i++) {
        const lp_script_uop *uop = &script->uops[i];
        take_slots(state, uop->slots_before);
        lp_uop_event *event = dispatch(core, node, uop, time - node->latency_cycles, address_ready, false);
        event->value = state->first_value + script->index;
        if (i == 0 || event->started + uop->result_cycles > value.time)
            value = (lp_value_event){event->started + uop->result_cycles, core->event_count - 1, 0};
        finished = lp_max(finished, event->started + 1);
    }
    if (node->kind == LP_NODE_LOAD)
        lp_core_finish_load(core, node, &value, is_replayed);
    state->values[script->index] = value;
    bool is_prefetch =
        node->kind == LP_NODE_LOAD && core->kernel->references[node->reference].access->is_prefetch;
    return is_prefetch ? finished : lp_max(finished, value.time);
}

LP_INLINE int run_one_uop(simulation *state, const lp_script_node *node, lp_value_event *value, int ready,
                          bool is_simple)
{
    lp_core *core = &state->core;
    lp_uop_event *event = dispatch(core, node->node, &node->first_uop, ready, NO_STORE, is_simple);
    int started = event->started;
    *value = (lp_value_event){started + node->first_uop.result_cycles, core->event_count - 1, 0};
    event->value = state->first_value + node->index;
    return started + node->finish_cycles;
}

LP_INLINE int run_node(simulation *state, const lp_script_node *node, lp_value_event *value)
{
    int ready = input_time(value, node);
    if (__builtin_expect(node->rule == LP_SIMPLE, true))
        return run_one_uop(state, node, value, ready, true);
    if (node->rule == LP_PLAIN_WITHOUT_UOPS) {
        *value = (lp_value_event){lp_max(ready + node->latency_cycles, 0), -1, 0};
        return value->time;
    }
    return node->rule == LP_ANY_NODE ? run_any_node(state, node, ready)
                                     : run_one_uop(state, node, value, ready, false);
}

static inline void take_access_entries(simulation *state, const lp_script_step *step)
{
    for (const lp_script_access *access = step->accesses; access; access = access->next) {
        if (access->is_store)
            take_entry(&state->core, &state->store_buffer, LP_WAIT_STORE_BUFFER);
        else
            take_entry(&state->core, &state->load_buffer, LP_WAIT_LOAD_BUFFER);
    }
}

static inline int retire_slot(simulation *state, int cycle, int step_event)
{
    buffer_entry *entry = state->reorder_buffer.next_freed++;
    cycle = lp_max(cycle, entry[state->retired_before].freed);
    *entry = (buffer_entry){cycle + 1, step_event};
    return cycle;
}

LP_INLINE void begin_step(simulation *state, const lp_script_step *step)
{
    state->core.step_event->wait = LP_WAIT_SLOT;
    state->core.step_event->awaited = 0;
    take_access_entries(state, step);
    if (step->first_slot.counts)
        take_slot(state, &step->first_slot);
}

/* An entry is free in the cycle after its owner has left. */
LP_INLINE void end_step(simulation *state, const lp_script_step *step, int finished, bool has_one_slot)
{
    lp_core *core = &state->core;
    if (!has_one_slot)
        take_slots(state, step->slots_after);
    lp_step_event *event = core->step_event++;
    event->issued = core->cycle;
    event->finished = finished;
    int index = state->step_index++;
    int cycle =
        lp_max(state->retire_cycle, lp_max(finished, core->cycle) + core->pipeline.retire_delay_cycles);
    for (int slot = 0; slot < (has_one_slot ? 1 : step->issue_slots); slot++)
        cycle = retire_slot(state, cycle, index);
    event->retired = state->retire_cycle = cycle;
    for (const lp_script_access *access = step->accesses; access; access = access->next) {
        if (access->is_store) {
            state->committed = (state->committed > cycle ? state->committed : cycle) + access->commit_cycles;
            *state->store_buffer.next_freed++ = (buffer_entry){(int)state->committed + 1, index};
        } else {
            *state->load_buffer.next_freed++ = (buffer_entry){cycle + 1, index};
        }
    }
    if (!has_one_slot && step->stall_cycles > 0) {
        uint32_t slots = core->issued & LP_SLOT_COUNT_MASK;
        advance(core, core->cycle + step->stall_cycles);
        core->issued = slots;
    }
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

static __attribute__((noinline)) void run_iteration(simulation *state)
{
    lp_core *core = &state->core;
    int first_cycle = core->cycle;
    lp_value_event *value = state->values;
    const lp_script_step *end = state->script.steps + core->kernel->step_count;
    const lp_script_node *node = state->script.nodes;
    for (const lp_script_step *step = state->script.steps; step < end; step++, node++) {
        begin_step(state, step);
        int finished = 0;
        for (;; node++) {
            finished = lp_max(finished, run_node(state, node, value++));
            if (node->ending != LP_NO_END)
                break;
        }
        if (node->ending == LP_END_OF_ONE_SLOT)
            end_step(state, step, finished, true);
        else
            end_step(state, step, finished, false);
    }
    core->iteration++;
    state->values = value;
    state->first_value += (int)core->kernel->node_count;
    if (state->buffered_copies && core->iteration % state->buffered_copies == 0)
        core->issued = (uint32_t)core->pipeline.issue_width;
    note_slow_uops(core, core->cycle - first_cycle);
}

static void set_up_schedulers(lp_arena *arena, lp_core *core)
{
    const lp_machine *machine = core->kernel->machine;
    core->calendar = (lp_calendar){
        .arena = arena, .row_count = 2 * machine->resource_count, .has_queue = core->queued_ports != 0};
    lp_calendar_extend(&core->calendar, 0);
    core->port_margin = LP_UOP_WEIGHT * machine->pipeline.port_margin_uops;
    core->first_result_row = machine->resource_count;
    core->ports = LP_NEW(arena, lp_port_state, machine->resource_count);
    int *rooms = LP_RESERVE(arena, int, machine->scheduler_count + 1);
    rooms[machine->scheduler_count] = INT_MAX;
    for (size_t port = 0; port < machine->resource_count; port++) {
        core->rooms[port] = &rooms[machine->scheduler_count];
        core->fullness[port] = LP_RESOURCE_LIMIT - 1 - (int)port;
    }
    for (size_t i = 0; i < machine->scheduler_count; i++) {
        const lp_scheduler *scheduler = &machine->schedulers[i];
        rooms[i] = scheduler->entries;
        LP_EACH_RESOURCE (port, scheduler->ports)
            core->rooms[port] = &rooms[i];
        if (scheduler->ports & machine->port_roles.behind_vector_queue) {
            rooms[i] += machine->pipeline.vector_queue_entries;
            core->room_behind_queue += scheduler->entries;
        }
    }
}

/* It starts with free entries. A buffer is never too small for one step, which could not issue otherwise. */
static buffer make_buffer(lp_arena *arena, int size, int step_entries, size_t entry_limit)
{
    enum { RETIRE_WIDTH_LIMIT = 64 };
    size = lp_max(size, step_entries);
    size_t free_count = (size_t)lp_max(size, RETIRE_WIDTH_LIMIT);
    buffer_entry *entries = LP_RESERVE(arena, buffer_entry, free_count + entry_limit);
    memset(entries, 0, free_count * sizeof *entries);
    return (buffer){entries + free_count - size, entries + free_count};
}

static void set_up_buffers(lp_arena *arena, simulation *state, size_t iteration_limit)
{
    const lp_kernel *kernel = state->core.kernel;
    const lp_pipeline *pipeline = &state->core.pipeline;
    int most_slots = 0;
    int most_accesses = 0;
    for (size_t i = 0; i < kernel->step_count; i++) {
        most_slots = lp_max(most_slots, state->script.steps[i].issue_slots);
        most_accesses = lp_max(most_accesses, (int)kernel->steps[i].instruction->access_count);
    }
    size_t access_limit = iteration_limit * kernel->reference_count;
    state->reorder_buffer = make_buffer(arena, pipeline->reorder_buffer_entries, most_slots,
                                        iteration_limit * (size_t)kernel->issue_slots);
    state->load_buffer = make_buffer(arena, pipeline->load_buffer_entries, most_accesses, access_limit);
    state->store_buffer = make_buffer(arena, pipeline->store_buffer_entries, most_accesses, access_limit);
}

/* The first iteration reads those of one before it. */
static lp_value_event *make_values(lp_arena *arena, size_t node_count, size_t iteration_limit)
{
    lp_value_event *values = LP_RESERVE(arena, lp_value_event, (1 + iteration_limit) * node_count);
    for (size_t i = 0; i < node_count; i++)
        values[i].time = LP_LONG_AGO;
    return values + node_count;
}

static void set_up(lp_arena *arena, simulation *state, const lp_kernel *kernel, const lp_front_end *front_end,
                   lp_relaxation relaxation, size_t iteration_limit)
{
    const lp_pipeline *pipeline = &kernel->machine->pipeline;
    int widening = relaxation.wider_front_end ? 2 : 1;
    bool is_buffered = front_end->limit == LP_FRONT_END_LOOP_BUFFER;
    size_t uop_limit = iteration_limit * (size_t)kernel->uop_count;
    *state = (simulation){
        .core = {.kernel = kernel,
                 .pipeline = *pipeline,
                 .relaxation = relaxation,
                 .run = {.uops = LP_RESERVE(arena, lp_uop_event, uop_limit),
                         .values = make_values(arena, kernel->node_count, iteration_limit),
                         .steps = LP_RESERVE(arena, lp_step_event, iteration_limit * kernel->step_count)},
                 .fill_buffer_free = LP_NEW(arena, int, (size_t)pipeline->fill_buffers),
                 .miss_credit = LP_NEW(arena, double, kernel->reference_count),
                 .line_arrival = LP_NEW(arena, int, kernel->reference_count)},
        .script = lp_script_write(arena, kernel, relaxation),
        .retired_before = -pipeline->retire_width * widening,
        .buffered_copies = relaxation.wider_front_end ? 0 : front_end->buffered_copies,
        .delivery_cycles_per_slot = is_buffered ? 0 : front_end->cycles / kernel->issue_slots / widening};
    lp_core *core = &state->core;
    core->step_event = core->run.steps;
    core->next_counted = core->next_event = core->run.uops;
    core->queued_ports = state->script.queued_ports;
    state->values = core->run.values;
    set_up_buffers(arena, state, iteration_limit);
    set_up_schedulers(arena, core);
}

lp_run lp_simulate(lp_arena *arena, const lp_kernel *kernel, const lp_front_end *front_end,
                   lp_relaxation relaxation, lp_patience patience)
{
    int iteration_uops = lp_max(kernel->uop_count, (int)kernel->step_count);
    int iteration_limit = lp_max(patience.budget_uops / iteration_uops, LEAST_ITERATIONS);
    simulation state;
    set_up(arena, &state, kernel, front_end, relaxation, (size_t)iteration_limit);
    lp_steady_state steady = lp_steady_create(arena, iteration_limit, iteration_uops, patience);
    do
        run_iteration(&state);
    while (!lp_steady_note(&steady,
                           state.committed > state.retire_cycle ? state.committed : state.retire_cycle,
                           state.core.cycle, state.core.has_filled));

    lp_run run = state.core.run;
    run.cycles = steady.cycles;
    run.iteration_count = steady.count;
    run.first_steady_iteration = steady.count - steady.span;
    return run;
}
