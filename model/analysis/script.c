#include "analysis/script.h"

#include "analysis/lines.h"
#include "analysis/ports.h"

typedef struct writer {
    lp_arena *arena;
    const lp_kernel *kernel;
    lp_relaxation relaxation;
    lp_resource_set queued_ports;
    lp_resource_set slow_ports; /* on whose bus results of different latency can meet */
    bool pipes_can_limit;       /* loads; otherwise each port has a pipe to itself */
    uint32_t slot_biases;
    int taken_slots; /* of the current step */
} writer;

static bool pipes_can_limit(const lp_kernel *kernel)
{
    for (size_t i = 0; i < kernel->reference_count; i++) {
        const lp_reference *load = &kernel->references[i];
        const lp_node *node = &kernel->nodes[load->node];
        if (node->kind != LP_NODE_LOAD || node->uop_count == 0)
            continue;
        double cycles = load->split_resources == node->uops[0].ports ? 0 : load->split_share;
        for (size_t j = 0; j < node->busy_count; j++)
            cycles += node->busy[j].cycles * lp_resource_count(node->uops[0].ports) /
                      lp_resource_count(node->busy[j].resources);
        if (cycles > (double)node->uop_count)
            return true;
    }
    return false;
}

static bool uses_shared_bus(const lp_kernel *kernel, const lp_node *node)
{
    return kernel->machine->pipeline.shares_result_bus && node->kind == LP_NODE_RESULT &&
           node->uop_count == 1 && kernel->steps[node->step].instruction->vector_bytes == 0;
}

static lp_resource_set slow_ports_of(const lp_kernel *kernel)
{
    lp_resource_set ports = 0;
    for (const lp_node *node = kernel->nodes; node < kernel->nodes + kernel->node_count; node++)
        if (node->latency_cycles > 1 && uses_shared_bus(kernel, node))
            ports |= node->uops[0].ports;
    return ports;
}

static lp_resource_set queued_ports_of(const lp_machine *machine)
{
    lp_resource_set ports = 0;
    for (size_t i = 0; i < machine->scheduler_count; i++)
        if (machine->schedulers[i].ports & machine->port_roles.behind_vector_queue)
            ports |= machine->schedulers[i].ports;
    return ports;
}

static void add_need(lp_needs *needs, const lp_node *node, size_t port, lp_resource_set resources, int cycles)
{
    lp_resource_set others = resources & ~lp_resource_bit(port);
    if (!others || resources == node->uops[0].ports)
        needs->port_cycles += cycles;
    else if (cycles > 0 && needs->hold_count < LP_HOLD_LIMIT)
        needs->holds[needs->hold_count++] = (lp_hold){others, cycles};
}

void lp_needs_list(const lp_kernel *kernel, const lp_node *node, size_t port, int iteration, lp_needs *needs)
{
    needs->hold_count = 0;
    needs->port_cycles = 0;
    /* A fractional time is whole cycles that add up to it over the iterations. */
    int phase = iteration + node->step;
    for (size_t i = 0; i < node->busy_count; i++)
        add_need(needs, node, port, node->busy[i].resources,
                 (int)(node->busy[i].cycles * (phase + 1)) - (int)(node->busy[i].cycles * phase));
    const lp_reference *load = node->kind == LP_NODE_LOAD ? &kernel->references[node->reference] : NULL;
    if (load && lp_splits_line(kernel, load, iteration))
        add_need(needs, node, port, load->split_resources, 1);
}

static const lp_needs *fixed_needs(const writer *self, const lp_node *node, lp_resource_set ports)
{
    if (node->kind == LP_NODE_LOAD && self->kernel->references[node->reference].split_share > 0)
        return NULL;
    for (size_t i = 0; i < node->busy_count; i++) {
        const lp_busy *busy = &node->busy[i];
        if (busy->cycles != (int)busy->cycles ||
            (busy->resources & ports && busy->resources != node->uops[0].ports))
            return NULL;
    }
    lp_needs *needs = LP_RESERVE(self->arena, lp_needs, 1);
    lp_needs_list(self->kernel, node, (size_t)__builtin_ctzll(ports), 0, needs);
    return needs;
}

static lp_port_rule port_rule_of(const writer *self, lp_resource_set ports)
{
    const lp_machine *machine = self->kernel->machine;
    if (!(ports & (ports - 1)))
        return LP_PORT_ONLY;
    /* Each port may have a scheduler of its own, so even unlimited ones are all used. */
    if (self->relaxation.unlimited_ports)
        return LP_PORT_IN_TURN;
    if (!machine->pipeline.binds_ports || ports & self->queued_ports)
        return LP_PORT_FIRST_FREE;
    if (!(ports & ~machine->port_roles.in_turn))
        return LP_PORT_IN_TURN;
    return lp_resource_count(ports) == 2 ? LP_PORT_OF_TWO : LP_PORT_BY_COUNTS;
}

static bool needs_pipes(const writer *self, const lp_node *node, size_t uop_index)
{
    if (node->kind != LP_NODE_LOAD && (node->kind != LP_NODE_STORE || node->busy_count == 0))
        return false;
    const lp_reference *reference = &self->kernel->references[node->reference];
    return (node->kind == LP_NODE_STORE || self->pipes_can_limit || reference->split_share > 0) &&
           (uop_index == 0 || reference->access->element_count > 1);
}

static lp_start_rule start_rule_of(const writer *self, const lp_node *node, size_t uop_index)
{
    if (self->relaxation.unlimited_ports)
        return LP_START_WHEN_READY;
    if (needs_pipes(self, node, uop_index))
        return LP_START_BEFORE_PIPES;
    if (node->kind == LP_NODE_RESULT && uop_index == 0 && node->busy_count > 0)
        return LP_START_WITH_UNITS;
    return node->uops[uop_index].ports & self->slow_ports && uses_shared_bus(self->kernel, node)
               ? LP_START_ON_SHARED_BUS
               : LP_START_ON_PORT;
}

static bool is_renamed(const lp_node *load)
{
    return load->edges[load->edge_count - 1].latency_cycles == 0;
}

static inline lp_script_slot slot_script(const writer *self, const lp_step *step, int place,
                                         const lp_script_slot *next)
{
    /* An operation and the load that was parted from it issue together. */
    bool starts_pair = place == 0 && step->issue_slots == 2 && step->instruction->access_count == 1 &&
                       self->kernel->machine->pipeline.unlaminates_indexed;
    uint32_t counts = LP_ONE_SLOT + (place < step->vector_slots ? LP_ONE_VECTOR_SLOT : 0) +
                      (place == 0 ? LP_ONE_INSTRUCTION : 0);
    return (lp_script_slot){next, self->slot_biases + counts + (starts_pair ? LP_ONE_SLOT : 0), counts};
}

/* The step's slots before `end` that are not taken yet. */
static inline const lp_script_slot *write_slots(writer *self, const lp_step *step, int end)
{
    const lp_script_slot *first = NULL;
    for (int place = end; place-- > self->taken_slots;) {
        lp_script_slot *slot = LP_RESERVE(self->arena, lp_script_slot, 1);
        *slot = slot_script(self, step, place, first);
        first = slot;
    }
    self->taken_slots = lp_max(self->taken_slots, end);
    return first;
}

static lp_script_uop uop_script(writer *self, const lp_node *node, size_t index)
{
    const lp_pipeline *pipeline = &self->kernel->machine->pipeline;
    const lp_uop *uop = &node->uops[index];
    lp_start_rule start_rule = start_rule_of(self, node, index);
    uint16_t weight =
        (uint16_t)(uop->is_taken_branch ? pipeline->taken_branch_weight_percent * LP_WEIGHT_PERCENT
                                        : LP_UOP_WEIGHT);
    return (lp_script_uop){.ports = uop->ports,
                           .needs =
                               start_rule >= LP_START_WITH_UNITS ? fixed_needs(self, node, uop->ports) : NULL,
                           .port_rule = port_rule_of(self, uop->ports),
                           .start_rule = start_rule,
                           .slots_before = write_slots(self, &self->kernel->steps[node->step], uop->slot + 1),
                           .result_cycles = node->latency_cycles - uop->delay_cycles,
                           .weight = weight,
                           .prompt_weight = pipeline->counts_lag ? 0 : weight,
                           .first_port = (uint8_t)__builtin_ctzll(uop->ports),
                           .port_count = (uint8_t)lp_resource_count(uop->ports),
                           .loads_early = !self->relaxation.unlimited_ports && pipeline->replays_loads &&
                                          lp_node_awaits_store(node) && !is_renamed(node)};
}

static inline void add_input(writer *self, lp_script_node *script, size_t place, int value, int lead_cycles)
{
    lp_script_input input = {script->more_inputs, (value - script->index) * (int)sizeof(lp_value_event),
                             lead_cycles};
    if (place < LP_COUNT_OF(script->inputs))
        script->inputs[place] = input;
    else
        script->more_inputs = lp_arena_copy(self->arena, &input, 1, sizeof input);
}

/* Only a store can be more than one iteration back, and run.c follows those edges itself. */
static void write_inputs(writer *self, const lp_node *node, lp_script_node *script)
{
    const lp_kernel *kernel = self->kernel;
    script->inputs[0] = script->inputs[1] =
        (lp_script_input){NULL, -(int)sizeof(lp_value_event), LP_LONG_AGO};
    script->more_inputs = NULL;
    size_t count = 0;
    for (const lp_edge *edge = node->edges; edge < node->edges + node->edge_count; edge++)
        if (!lp_edge_is_memory(edge) && !(self->relaxation.no_dependencies && edge->distance > 0))
            add_input(self, script, count++, edge->from - edge->distance * (int)kernel->node_count,
                      edge->latency_cycles - edge->miss_cycles - node->latency_cycles);
    if (node->follows != LP_NO_NODE)
        add_input(self, script, count, node->follows, -kernel->nodes[node->follows].latency_cycles);
}

static lp_node_rule node_rule_of(const writer *self, const lp_script_node *script)
{
    const lp_kernel *kernel = self->kernel;
    const lp_node *node = script->node;
    const lp_script_uop *uop = &script->first_uop;
    const lp_reference *load = node->kind == LP_NODE_LOAD ? &kernel->references[node->reference] : NULL;
    if (node->uop_count > 1 || (node->uop_count && uop->slots_before) || script->more_inputs ||
        lp_move_may_fail(kernel, node) ||
        (load && (lp_node_awaits_store(node) || load->split_share > 0 || load->miss_cycles > 0 ||
                  load->access->is_prefetch)))
        return LP_ANY_NODE;
    if (node->uop_count == 0)
        return LP_PLAIN_WITHOUT_UOPS;
    return uop->start_rule == LP_START_ON_PORT && !(uop->ports & self->queued_ports) ? LP_SIMPLE
                                                                                     : LP_PLAIN_WITH_ONE_UOP;
}

static void write_node(writer *self, int index, lp_script_node *script)
{
    const lp_node *node = script->node = &self->kernel->nodes[index];
    script->index = index;
    script->finish_cycles = lp_max(node->latency_cycles, 1);
    script->latency_cycles = node->latency_cycles;
    write_inputs(self, node, script);
    lp_script_uop *uops =
        node->uop_count > 1 ? LP_RESERVE(self->arena, lp_script_uop, node->uop_count) : &script->first_uop;
    for (size_t i = 0; i < node->uop_count; i++)
        uops[i] = uop_script(self, node, i);
    script->uops = uops;
    script->rule = node_rule_of(self, script);
    script->ending = LP_NO_END;
}

static const lp_script_access *write_accesses(writer *self, const lp_step *step)
{
    const lp_script_access *first = NULL;
    for (size_t i = step->instruction->access_count; i-- > 0;) {
        const lp_reference *reference = &self->kernel->references[step->first_reference + i];
        lp_script_access *access = LP_RESERVE(self->arena, lp_script_access, 1);
        *access = (lp_script_access){first, reference->access->is_store, reference->commit_cycles};
        first = access;
    }
    return first;
}

/* What is left of a count's seven bits. A width of 0 is no limit. */
static uint32_t bias_of(int width, lp_relaxation relaxation)
{
    return width ? INT8_MAX - (uint32_t)width * (relaxation.wider_front_end ? 2 : 1) : 0;
}

lp_script lp_script_write(lp_arena *arena, const lp_kernel *kernel, lp_relaxation relaxation)
{
    const lp_pipeline *pipeline = &kernel->machine->pipeline;
    writer self = {.arena = arena,
                   .kernel = kernel,
                   .relaxation = relaxation,
                   .queued_ports = queued_ports_of(kernel->machine),
                   .slow_ports = slow_ports_of(kernel),
                   .pipes_can_limit = pipes_can_limit(kernel),
                   .slot_biases =
                       bias_of(pipeline->issue_width, relaxation) * LP_ONE_SLOT +
                       bias_of(pipeline->vector_issue_width, relaxation) * LP_ONE_VECTOR_SLOT +
                       bias_of(pipeline->issue_instruction_width, relaxation) * LP_ONE_INSTRUCTION};
    lp_script script = {LP_RESERVE(arena, lp_script_step, kernel->step_count),
                        LP_RESERVE(arena, lp_script_node, kernel->node_count), self.queued_ports};
    for (size_t i = 0; i < kernel->step_count; i++) {
        const lp_step *step = &kernel->steps[i];
        int end_node = step->first_node + step->node_count;
        self.taken_slots = 1;
        for (int node = step->first_node; node < end_node; node++)
            write_node(&self, node, &script.nodes[node]);
        script.steps[i] = (lp_script_step){.first_slot = step->issue_slots ? slot_script(&self, step, 0, NULL)
                                                                           : (lp_script_slot){0},
                                           .accesses = write_accesses(&self, step),
                                           .slots_after = write_slots(&self, step, step->issue_slots),
                                           .issue_slots = step->issue_slots,
                                           .stall_cycles = step->stall_cycles};
        script.nodes[end_node - 1].ending =
            step->issue_slots == 1 && step->stall_cycles == 0 ? LP_END_OF_ONE_SLOT : LP_END_OF_ANY_STEP;
    }
    return script;
}
