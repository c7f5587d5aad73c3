#include "analysis/calendar.h"

#include <string.h>

static void *lengthened(lp_arena *arena, const void *items, size_t old_bytes, size_t bytes)
{
    char *longer = LP_RESERVE(arena, char, bytes);
    old_bytes = items ? old_bytes : 0;
    memset(longer + old_bytes, 0, bytes - old_bytes);
    return items ? memcpy(longer, items, old_bytes) : longer;
}

void lp_calendar_extend(lp_calendar *calendar, int cycle)
{
    enum { FIRST_CAPACITY_CYCLES = 256 };
    size_t old_cycles = (size_t)calendar->capacity_cycles;
    size_t cycles = FIRST_CAPACITY_CYCLES;
    while (cycles <= (size_t)cycle)
        cycles *= 2;
    size_t chunk_bytes = calendar->row_count * sizeof(uint64_t);
    size_t old_list_bytes = (old_cycles + LP_CALENDAR_SPARE_CYCLES) * sizeof(int);
    size_t list_bytes = (cycles + LP_CALENDAR_SPARE_CYCLES) * sizeof(int);
    lp_arena *arena = calendar->arena;
    calendar->taken =
        lengthened(arena, calendar->taken, old_cycles / 64 * chunk_bytes, cycles / 64 * chunk_bytes);
    calendar->first_leavers = lengthened(arena, calendar->first_leavers, old_list_bytes, list_bytes);
    if (calendar->has_queue)
        calendar->queued_leavers = lengthened(arena, calendar->queued_leavers, old_list_bytes, list_bytes);
    calendar->capacity_cycles = (int)cycles;
}
