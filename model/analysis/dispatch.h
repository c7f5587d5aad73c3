/* From issue to a port. Older µops win a port, and µops come here in program order, so each can take the
   first free cycle on the calendar at once: nothing that comes later can change that.

   This is the innermost code of the analysis. It is a header so that run.c can inline it. */
#ifndef LP_ANALYSIS_DISPATCH_H
#define LP_ANALYSIS_DISPATCH_H

#include <limits.h>

#include "analysis/core.h"
#include "analysis/ports.h"

#define LP_INLINE static inline __attribute__((always_inline))

enum { NO_STORE = INT_MIN, QUEUE_CYCLES = 12 };

/* Moves issue on to a later cycle. */
static __attribute__((noinline)) void advance(lp_core *core, int cycle)
{
    if (core->pipeline.counts_lag) {
        for (const lp_uop_event *event = core->next_counted; event < core->next_event; event++)
            core->fullness[event->port] += event->weight;
        core->next_counted = core->next_event;
    }
    const lp_uop_event *events = core->run.uops;
    const int *first_leavers = core->calendar.first_leavers;
    int end = lp_min(cycle, core->calendar.capacity_cycles + LP_CALENDAR_SPARE_CYCLES);
    for (int at = core->cycle; at < end; at++) {
        for (int next = first_leavers[at]; next;) {
            const lp_uop_event *event = &events[next - 1];
            next = event->next_in_cycle;
            core->fullness[event->port] -= event->weight;
            ++*core->rooms[event->port];
        }
    }
    core->cycle = cycle;
    core->issued = 0;
    /* A queue lets the front end run only so far ahead of a stalled back end. */
    double earliest = cycle - QUEUE_CYCLES;
    core->delivered = core->delivered > earliest ? core->delivered : earliest;
}

/* The same, noting why. */
static inline void wait_until(lp_core *core, int cycle, lp_issue_wait wait, int awaited)
{
    core->has_filled |= wait != LP_WAIT_FRONT_END;
    core->step_event->wait = wait;
    core->step_event->awaited = awaited;
    advance(core, cycle);
}

static inline size_t port_of_fullness(int64_t fullness)
{
    return (size_t)~fullness % LP_RESOURCE_LIMIT;
}

static inline bool is_within_margin(const lp_core *core, size_t port, int64_t least)
{
    return core->fullness[port] < (least & -LP_RESOURCE_LIMIT) + core->port_margin;
}

/* Ports are dealt out in rounds. Hardware's order within a round drifts with every stall, so here it is
   drawn. A port that is much fuller than the emptiest loses its turn to that one. */
static inline size_t port_by_counts(lp_core *core, const lp_script_uop *uop)
{
    lp_resource_set dealt = core->dealt & ~(uop->ports & ~core->dealt ? 0 : uop->ports);
    lp_resource_set due = uop->ports & ~dealt;
    /* Each lacks one more of the due ports. The host would mispredict a branch on their number. */
    lp_resource_set tails[LP_RESOURCE_LIMIT];
    unsigned due_count = 0;
    for (size_t i = 0; i < uop->port_count; i++, due &= due - 1) {
        tails[i] = due;
        due_count += due != 0;
    }
    size_t port = (unsigned)__builtin_ctzll(tails[lp_core_draw(core, due_count)]);
    core->dealt = dealt | lp_resource_bit(port);
    if (is_within_margin(core, port, 0))
        return port;
    int64_t least = INT64_MAX;
    LP_EACH_RESOURCE (other, uop->ports)
        least = core->fullness[other] < least ? core->fullness[other] : least;
    return is_within_margin(core, port, least) ? port : port_of_fullness(least);
}

static inline size_t port_of_two(lp_core *core, const lp_script_uop *uop)
{
    lp_resource_set dealt = core->dealt & ~(uop->ports & ~core->dealt ? 0 : uop->ports);
    lp_resource_set due = uop->ports & ~dealt;
    lp_resource_set later = due & (due - 1);
    size_t port = (unsigned)__builtin_ctzll((lp_core_draw(core, 2) & (later != 0)) ? later : due);
    core->dealt = dealt | lp_resource_bit(port);
    size_t other = (size_t)__builtin_ctzll(uop->ports & ~lp_resource_bit(port));
    return is_within_margin(core, port, core->fullness[other]) ? port : other;
}

/* Of those that are free first, the emptiest. */
static inline size_t port_first_free(lp_core *core, lp_resource_set ports, int ready)
{
    for (;; ready = (ready | 63) + 1) {
        const uint64_t *words = lp_calendar_word(&core->calendar, 0, ready);
        uint64_t late_enough = ~UINT64_C(0) << (unsigned)ready % 64;
        uint64_t free_cycles = 0;
        LP_EACH_RESOURCE (port, ports)
            free_cycles |= ~words[port];
        free_cycles &= late_enough;
        if (!free_cycles)
            continue;
        uint64_t first_cycle = free_cycles & -free_cycles;
        int64_t least = INT64_MAX;
        LP_EACH_RESOURCE (port, ports) {
            int64_t fullness = words[port] & first_cycle ? INT64_MAX : core->fullness[port];
            least = fullness < least ? fullness : least;
        }
        return port_of_fullness(least);
    }
}

static inline size_t port_in_turn(lp_core *core, const lp_script_uop *uop)
{
    lp_resource_set ports = uop->ports;
    int *turn = &core->ports[uop->first_port].turn;
    if (++*turn >= uop->port_count)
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
        return port_by_counts(core, uop);
    if (uop->port_rule == LP_PORT_IN_TURN)
        return port_in_turn(core, uop);
    return port_first_free(core, uop->ports,
                           lp_max(ready, core->cycle + core->pipeline.schedule_delay_cycles));
}

static __attribute__((noinline)) void wait_for_room(lp_core *core, const int *room)
{
    const lp_uop_event *events = core->run.uops;
    while (*room == 0) {
        int cycle = core->cycle;
        while (!core->calendar.first_leavers[cycle])
            cycle++;
        int leaver = core->calendar.first_leavers[cycle] - 1;
        while (core->rooms[events[leaver].port] != room && events[leaver].next_in_cycle)
            leaver = events[leaver].next_in_cycle - 1;
        wait_until(core, cycle + 1, LP_WAIT_SCHEDULER, leaver);
        core->issued = LP_ONE_SLOT;
    }
}

/* When a µop issued now gets from the vector queue into the scheduler behind it. */
static inline int leave_queue(lp_core *core)
{
    int exit = core->queue_exit, room = core->room_behind_queue;
    lp_calendar_reach(&core->calendar, core->cycle);
    while (exit < core->cycle || room == 0)
        room += core->calendar.queued_leavers[exit++];
    core->room_behind_queue = room - 1;
    return core->queue_exit = exit;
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

LP_INLINE void start(lp_core *core, const lp_node *node, const lp_script_uop *uop, lp_uop_event *event,
                     size_t port, bool is_simple)
{
    if (is_simple || uop->start_rule == LP_START_ON_PORT ||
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
                                 int address_ready, bool is_simple)
{
    size_t port = choose_port(core, uop, ready);
    if (__builtin_expect(*core->rooms[port] == 0, false))
        wait_for_room(core, core->rooms[port]);
    --*core->rooms[port];
    core->fullness[port] += uop->prompt_weight;
    bool is_queued = !is_simple && core->queued_ports >> port & 1;
    int earliest = (is_queued ? leave_queue(core) : core->cycle) + core->pipeline.schedule_delay_cycles;

    lp_uop_event *event = core->next_event++;
    event->issued = core->cycle;
    event->ready = lp_max(ready, earliest);
    event->port = event->unit = (uint16_t)port;
    event->weight = uop->weight;
    if (address_ready != NO_STORE && uop->loads_early)
        try_load_early(core, port, lp_max(address_ready, earliest), ready);
    start(core, node, uop, event, port, is_simple);

    int released = event->started + core->pipeline.release_delay_cycles;
    if (!is_simple)
        lp_calendar_reach(&core->calendar, released);
    event->next_in_cycle = core->calendar.first_leavers[released];
    core->calendar.first_leavers[released] = ++core->event_count;
    if (is_queued)
        core->calendar.queued_leavers[released]++;
    return event;
}

#endif
