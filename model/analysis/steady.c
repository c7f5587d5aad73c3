/* The core has warmed up once one of its buffers is full, or once iterations stop falling behind their issue.
   From then on the run ends as soon as the iterations' times repeat. Where port choices keep them from
   repeating, it ends when batches of iterations agree well enough. */
#include "analysis/steady.h"

#include <math.h>

#include "analysis/kernel.h"

enum { BATCH_UOPS = 48, WARM_UP_UOPS = 400, LEAST_BATCHES = 3, PERIOD_LIMIT = 64 };
enum { VARYING_BATCHES = 8, MOST_BATCHES = 10, EARLY_BATCHES = 24 };

/* A rougher estimate need not wait for rare events. */
static const double ROUGH_TOLERANCE = 0.03;

lp_steady_state lp_steady_create(lp_arena *arena, int iteration_limit, int iteration_uops, double tolerance)
{
    return (lp_steady_state){.ended = LP_RESERVE(arena, double, (size_t)iteration_limit),
                             .lags = LP_RESERVE(arena, int, (size_t)iteration_limit),
                             .batch_iterations = (BATCH_UOPS + iteration_uops - 1) / iteration_uops,
                             .warm_up_iterations = lp_max(WARM_UP_UOPS / iteration_uops, 2),
                             .tolerance = tolerance};
}

/* The shortest period with which the times of the span repeat, at least three times over; 0 if none. */
static int period_of(const lp_steady_state *state)
{
    const double *last = state->ended + state->count - 1;
    for (int period = 1; period <= PERIOD_LIMIT && 3 * period <= state->span; period++) {
        double period_cycles = last[0] - last[-period];
        int back = 1;
        while (back + period <= state->span &&
               fabs(last[-back] - last[-back - period] - period_cycles) < 1e-6)
            back++;
        if (back + period > state->span)
            return period;
    }
    return 0;
}

/* Batches grow with the span, so that a late iteration which the next one makes up for does not count. */
static bool batches_agree(const lp_steady_state *state)
{
    int batch_iterations = lp_max(state->batch_iterations, state->span / MOST_BATCHES);
    int batch_count = state->span / batch_iterations;
    if (batch_count < (state->tolerance > ROUGH_TOLERANCE ? LEAST_BATCHES : VARYING_BATCHES))
        return false;
    double mean = lp_steady_cycles(state) * batch_iterations;
    double squares = 0;
    const double *end = state->ended + state->count - 1;
    for (int batch = 0; batch < batch_count; batch++, end -= batch_iterations) {
        double deviation = end[0] - end[-batch_iterations] - mean;
        squares += deviation * deviation;
    }
    return sqrt(squares) / batch_count <= state->tolerance * mean;
}

/* A window that is too small shows within a few times the latency of one iteration. A loop that has kept to
   its bound for that long will not be slower once the buffers are full. */
static bool keeps_to_bound(const lp_steady_state *state)
{
    enum { LATENCIES = 3, LEAST_SPAN = 2 };
    return state->bound_cycles > 0 && state->span >= lp_max(LEAST_SPAN, state->batch_iterations) &&
           state->count * state->bound_cycles >= LATENCIES * state->ended[0] &&
           fabs(lp_steady_cycles(state) - state->bound_cycles) < 1e-6;
}

bool lp_steady_note(lp_steady_state *state, double ended, int issued, bool core_is_full)
{
    int last = state->count++;
    state->ended[last] = ended;
    state->lags[last] = (int)ended - issued;
    if (core_is_full && !state->first_full)
        state->first_full = last;
    int first = lp_min(state->count / 4, state->warm_up_iterations);
    state->span = last - first;
    if (keeps_to_bound(state))
        return true;
    first = lp_max(first, state->first_full);
    if (last - first < LEAST_BATCHES * state->batch_iterations)
        return false;
    state->span = last - first;
    if (state->count % state->batch_iterations != 0 ||
        (!state->first_full && state->lags[last] > state->lags[first] + 1))
        return false;
    /* A run that has not repeated early seldom does, and the search grows with it. */
    int batch = state->count / state->batch_iterations;
    int period = batch <= EARLY_BATCHES || batch % 4 == 0 ? period_of(state) : 0;
    if (period)
        state->span -= state->span % period;
    return period || batches_agree(state);
}

double lp_steady_cycles(const lp_steady_state *state)
{
    return (state->ended[state->count - 1] - state->ended[state->count - 1 - state->span]) / state->span;
}
