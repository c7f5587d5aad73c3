/* From issue to a port. Older µops win a port, and µops come here in program order, so each can take the
   first free cycle on the calendar at once: nothing that comes later can change that.

   This is the innermost code of the analysis. It is a header so that run.c can inline it. */
#ifndef LP_ANALYSIS_DISPATCH_H
#define LP_ANALYSIS_DISPATCH_H

#include <limits.h>

#include "analysis/core.h"
#include "analysis/ports.h"

#define LP_INLINE static inline __attribute__((always_inline))

enum { NO_STORE = INT_MIN };

/* Moves issue on to a later cycle. */
static inline void advance(lp_core *core, int cycle)
{
    while (core->pipeline.counts_lag && core->counted_events < core->event_count) {
        const lp_uop_event *event = &core->run.uops[core->counted_events++];
        core->ports[event->port].waiting += event->weight;
    }
    const int *first_leavers = core->calendar.first_in_cycle;
    int end = lp_min(cycle, core->calendar.capacity_cycles);
    for (int at = core->cycle; at < end; at++) {
        for (int next = first_leavers[at]; next;) {
            const lp_uop_event *event = &core->run.uops[next - 1];
            lp_port_state *port = &core->ports[event->port];
            next = event->next_in_cycle;
            port->waiting -= event->weight;
            ++*port->room;
        }
    }
    core->cycle = cycle;
    core->issued = 0;
}

/* The same, noting why. */
static void wait_until(lp_core *core, int cycle, lp_issue_wait wait, int awaited)
{
    advance(core, cycle);
    core->has_filled |= wait != LP_WAIT_FRONT_END;
    core->step_event->wait = wait;
    core->step_event->awaited = awaited;
}

/* Ports are dealt out in rounds. Hardware's order within a round drifts with every stall, so here it is
   drawn. A port that is much fuller than the emptiest loses its turn to that one. The code has no branch on
   what is drawn, since the host would mispredict it. */
static inline size_t port_by_counts(lp_core *core, lp_resource_set ports)
{
    lp_resource_set dealt = core->dealt & ~(ports & ~core->dealt ? 0 : ports);
    uint8_t due[LP_RESOURCE_LIMIT];
    unsigned due_count = 0;
    size_t emptiest = 0;
    int least_waiting = INT_MAX;
    LP_EACH_RESOURCE (port, ports) {
        int waiting = core->ports[port].waiting;
        emptiest = waiting <= least_waiting ? port : emptiest;
        least_waiting = lp_min(waiting, least_waiting);
        due[due_count] = (uint8_t)port;
        due_count += !(dealt >> port & 1);
    }
    size_t port = due[lp_core_draw(core, due_count)];
    core->dealt = dealt | lp_resource_bit(port);
    return core->ports[port].waiting < least_waiting + core->port_margin ? port : emptiest;
}

static inline size_t port_of_two(lp_core *core, const lp_script_uop *uop)
{
    lp_resource_set dealt = core->dealt & ~(uop->ports & ~core->dealt ? 0 : uop->ports);
    lp_resource_set due = uop->ports & ~dealt;
    lp_resource_set later = due & (due - 1);
    size_t port = (size_t)__builtin_ctzll((lp_core_draw(core, 2) & (later != 0)) ? later : due);
    core->dealt = dealt | lp_resource_bit(port);
    size_t other = uop->first_port ^ uop->last_port ^ port;
    return core->ports[port].waiting < core->ports[other].waiting + core->port_margin ? port : other;
}

/* Of those that are free first, the emptiest. */
static inline size_t port_first_free(lp_core *core, lp_resource_set ports, int ready)
{
    size_t best = 0;
    int64_t best_rank = INT64_MAX;
    LP_EACH_RESOURCE (port, ports) {
        int64_t rank =
            ((int64_t)lp_calendar_first_free(&core->calendar, port, ready) << 32) + core->ports[port].waiting;
        best = rank <= best_rank ? port : best;
        best_rank = rank <= best_rank ? rank : best_rank;
    }
    return best;
}

static inline size_t port_in_turn(lp_core *core, lp_resource_set ports)
{
    int *turn = &core->ports[__builtin_ctzll(ports)].turn;
    if (++*turn >= (int)lp_resource_count(ports))
        *turn = 0;
    for (int i = 0; i < *turn; i++)
        ports &= ports - 1;
    return (size_t)__builtin_ctzll(ports);
}

LP_INLINE size_t choose_port(lp_core *core, const lp_script_uop *uop, int ready)
{
    if (uop->port_rule == LP_PORT_ONLY)
        return uop->first_port;
    if (uop->port_rule == LP_PORT_OF_TWO)
        return port_of_two(core, uop);
    if (uop->port_rule == LP_PORT_BY_COUNTS)
        return port_by_counts(core, uop->ports);
    if (uop->port_rule == LP_PORT_IN_TURN)
        return port_in_turn(core, uop->ports);
    return port_first_free(core, uop->ports,
                           lp_max(ready, core->cycle + core->pipeline.schedule_delay_cycles));
}

static void wait_for_room(lp_core *core, const int *room)
{
    const lp_uop_event *events = core->run.uops;
    while (*room == 0) {
        int cycle = core->cycle;
        while (!core->calendar.first_in_cycle[cycle])
            cycle++;
        int leaver = core->calendar.first_in_cycle[cycle] - 1;
        while (core->ports[events[leaver].port].room != room && events[leaver].next_in_cycle)
            leaver = events[leaver].next_in_cycle - 1;
        wait_until(core, cycle + 1, LP_WAIT_SCHEDULER, leaver);
        core->issued = LP_ONE_SLOT;
    }
}

/* When a µop issued now gets from the vector queue into the scheduler behind it. */
static inline int leave_queue(lp_core *core)
{
    int room_cycle = core->behind_queue[-core->behind_queue_limit] + 1;
    return core->queue_exit = lp_max(lp_max(core->queue_exit, core->cycle), room_cycle);
}

static inline void note_behind_queue(lp_core *core, int released)
{
    int *place = core->behind_queue++;
    for (; place[-1] > released; place--)
        place[0] = place[-1];
    *place = released;
}

/* A fast µop cannot start while its result would meet that of a slow one. The older slow ones are on the
   calendar. Younger ones that overtake it are not known yet, so they are taken to come as they did lately. */
static int start_on_shared_bus(lp_core *core, int latency_cycles, size_t port, int ready)
{
    enum { OVERTAKING_LIMIT = 10, ODDS_SCALE = 1024 };
    lp_calendar *calendar = &core->calendar;
    size_t row = core->first_result_row + port;
    int cycle = lp_calendar_first_free(calendar, port, ready);
    float share = latency_cycles == 1 ? core->ports[port].slow_share : 0;
    for (int i = 0;
         share > 0 && i < OVERTAKING_LIMIT && (float)lp_core_draw(core, ODDS_SCALE) < share * ODDS_SCALE; i++)
        cycle = lp_calendar_first_free(calendar, port, cycle + 1);
    for (int result;
         (result = lp_calendar_first_free(calendar, row, cycle + latency_cycles)) != cycle + latency_cycles;)
        cycle = lp_calendar_first_free(calendar, port, result - latency_cycles);
    if (latency_cycles > 1) {
        lp_calendar_take(calendar, row, cycle + latency_cycles);
        core->ports[port].slow_count++;
        core->slow_ports |= lp_resource_bit(port);
    }
    lp_calendar_take(calendar, port, cycle);
    return cycle;
}

LP_INLINE void start(lp_core *core, const lp_node *node, const lp_script_uop *uop, lp_uop_event *event)
{
    size_t port = event->port;
    if (uop->start_rule == LP_START_ON_PORT ||
        (uop->start_rule == LP_START_ON_SHARED_BUS && !(core->slow_ports >> port & 1) &&
         node->latency_cycles <= 1)) {
        event->started = lp_calendar_take_first(&core->calendar, port, event->ready);
        event->held_until = event->started + 1;
    } else if (uop->start_rule == LP_START_WITH_UNITS) {
        lp_core_start_with_units(core, node, uop->needs, event);
    } else if (uop->start_rule == LP_START_BEFORE_PIPES) {
        lp_core_start_before_pipes(core, node, uop->needs, event);
    } else if (uop->start_rule == LP_START_WHEN_READY) {
        event->held_until = event->started = event->ready;
    } else {
        event->started = start_on_shared_bus(core, node->latency_cycles, port, event->ready);
        event->held_until = event->started + 1;
    }
}

/* A load goes to its port as soon as it has its address. If its store has no data by then, it goes again. */
static void try_load_early(lp_core *core, size_t port, int address_ready, int ready)
{
    int attempt = lp_calendar_first_free(&core->calendar, port, address_ready);
    if (attempt < ready + core->pipeline.forwarding_lead_cycles)
        lp_calendar_take(&core->calendar, port, attempt);
}

/* Issues one µop in the current cycle, or once its scheduler has room, and finds when it starts.
   `address_ready` is earlier than `ready` for a load that waits for a store, or is NO_STORE. */
LP_INLINE lp_uop_event *dispatch(lp_core *core, const lp_node *node, const lp_script_uop *uop, int ready,
                                 int address_ready)
{
    size_t port = choose_port(core, uop, ready);
    lp_port_state *state = &core->ports[port];
    if (*state->room == 0)
        wait_for_room(core, state->room);
    --*state->room;
    state->waiting += uop->prompt_weight;
    bool is_queued = core->queued_ports >> port & 1;
    int earliest = (is_queued ? leave_queue(core) : core->cycle) + core->pipeline.schedule_delay_cycles;

    lp_uop_event *event = &core->run.uops[core->event_count++];
    event->issued = core->cycle;
    event->ready = lp_max(ready, earliest);
    event->port = event->unit = (uint16_t)port;
    event->weight = uop->weight;
    if (address_ready != NO_STORE && uop->loads_early)
        try_load_early(core, port, lp_max(address_ready, earliest), ready);
    start(core, node, uop, event);

    int released = event->started + core->pipeline.release_delay_cycles;
    if (is_queued)
        note_behind_queue(core, released);
    lp_calendar_reach(&core->calendar, released);
    event->next_in_cycle = core->calendar.first_in_cycle[released];
    core->calendar.first_in_cycle[released] = core->event_count;
    return event;
}

#endif
