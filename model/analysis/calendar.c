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
    lp_leavers *leavers = LP_NEW(calendar->arena, lp_leavers, cycles);
    if (old_cycles > 0) {
        memcpy(taken, calendar->taken, old_cycles / 64 * calendar->row_count * sizeof *taken);
        memcpy(leavers, calendar->leavers, old_cycles * sizeof *leavers);
    }
    calendar->taken = taken;
    calendar->leavers = leavers;
    calendar->capacity_cycles = (int)cycles;
}
