#include "analysis/calendar.h"

#include <string.h>

void lp_calendar_extend(lp_calendar *calendar, int cycle)
{
    enum { FIRST_CAPACITY_CYCLES = 256 };
    size_t old_cycles = (size_t)calendar->capacity_cycles;
    size_t cycles = FIRST_CAPACITY_CYCLES;
    while (cycles <= (size_t)cycle)
        cycles *= 2;
    uint64_t *taken = LP_NEW(calendar->arena, uint64_t, cycles / 64 * calendar->row_count);
    int *first_in_cycle = LP_NEW(calendar->arena, int, cycles);
    if (old_cycles > 0) {
        memcpy(taken, calendar->taken, old_cycles / 64 * calendar->row_count * sizeof *taken);
        memcpy(first_in_cycle, calendar->first_in_cycle, old_cycles * sizeof *first_in_cycle);
    }
    calendar->taken = taken;
    calendar->first_in_cycle = first_in_cycle;
    calendar->capacity_cycles = (int)cycles;
}
