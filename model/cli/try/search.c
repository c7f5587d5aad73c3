/* One compile shows a set of changes on every loop of the file, so the loops share a few compiles between
   them.

       -O3 -march restrict -fassociative-math -fno-math-errno       all that could enable something: 32x
       the same without each in turn                                only -march and -fno-math-errno are not
   missed -O3 restrict -fassociative-math                              what is left, to make sure: 32x

   Each loop asks for the sets that it would learn most from, and those with the most weight behind them are
   compiled. Only a set that was compiled is ever reported. */
#include "cli/try/search.h"

#include <math.h>
#include <stdlib.h>

/* What a request counts for, beside the `promise` of a single change. */
static const double ALL_TOGETHER = 4, CONFIRMING = 8, LEAVING_OUT = 2, COMBINING = 1;
static const double LESSER_CURE_SHARE = 0.05;
/* A request this much weaker than the strongest waits, as the answers may bring better ones. */
static const double WAITING_SHARE = 0.1;

/* A set that may hold needless changes has more that can go wrong. */
static const double LEAST_UNTRIMMED_GAIN = 1.3;

/* What the attempts showed of one loop. */
typedef struct chart {
    const lp_patient *patient;
    lp_cure *seen;
    size_t count;
} chart;

static int size_of(lp_tweaks set)
{
    return __builtin_popcount(set);
}

static bool is_within(lp_tweaks part, lp_tweaks whole)
{
    return (part & ~whole) == 0;
}

static bool changes_results(const lp_patient *patient, lp_tweaks set)
{
    bool changes = false;
    LP_EACH_TWEAK (tweak, set)
        changes |= lp_tweak_table[tweak].changes_results || patient->edits[tweak].changes_results;
    return changes;
}

static chart chart_of(lp_arena *arena, const lp_study *study, size_t index)
{
    const lp_patient *patient = &study->patients[index];
    chart self = {patient, LP_NEW(arena, lp_cure, study->attempt_count), 0};
    for (const lp_attempt *attempt = study->attempts; attempt < study->attempts + study->attempt_count;
         attempt++) {
        lp_tweaks foreign = attempt->tweaks & LP_EDITS & ~patient->tweaks;
        lp_tweaks set = attempt->tweaks & ~foreign;
        /* A caller's `restrict` reaches the loops inlined into it, and -fopenmp-simd the user's own pragmas.
         */
        if (!attempt->readings || !set || (foreign & LP_ONLY(SIMD)) ||
            ((foreign & LP_ONLY(RESTRICT)) && patient->is_inlined))
            continue;
        lp_reading reading = attempt->readings[index];
        reading.gain = isnan(reading.gain) ? 0 : reading.gain;
        self.seen[self.count++] =
            (lp_cure){attempt, set, reading, changes_results(patient, set) || reading.starts_fusing, false};
    }
    return self;
}

static bool matches(const lp_cure *rival, const lp_cure *cure)
{
    return rival->reading.gain * LP_LEAST_GAIN > cure->reading.gain;
}

/* Whether it gains, and no part of it gains as much. */
static bool pays(const chart *self, const lp_cure *cure)
{
    for (const lp_cure *rival = self->seen; rival < self->seen + self->count; rival++)
        if (is_within(rival->tweaks, cure->tweaks) && (rival->tweaks != cure->tweaks || rival < cure) &&
            matches(rival, cure))
            return false;
    return cure->reading.gain >= LP_LEAST_GAIN;
}

/* Of those that gain about as much as any, the simplest. */
static const lp_cure *best_of(const chart *self, bool keeps_results)
{
    const lp_cure *fastest = NULL, *best = NULL;
    for (const lp_cure *cure = self->seen; cure < self->seen + self->count; cure++)
        if (!(keeps_results && cure->changes_results) &&
            (!fastest || cure->reading.gain > fastest->reading.gain))
            fastest = cure;
    for (const lp_cure *cure = self->seen; fastest && cure < self->seen + self->count; cure++)
        if (!(keeps_results && cure->changes_results) && matches(cure, fastest) && pays(self, cure) &&
            (!best || size_of(cure->tweaks) < size_of(best->tweaks)))
            best = cure;
    return best;
}

typedef struct needs {
    lp_tweaks needed;
    lp_tweaks spare;
} needs;

/* A set that has all of the cure's other changes shows whether one is missed. */
static needs needs_of(const chart *self, const lp_cure *cure)
{
    needs found = {0};
    LP_EACH_TWEAK (tweak, cure->tweaks) {
        lp_tweaks rest = lp_tweaks_without(cure->tweaks, LP_BIT(tweak));
        found.needed |= rest ? 0 : LP_BIT(tweak);
        for (const lp_cure *other = self->seen; rest && other < self->seen + self->count; other++)
            if (is_within(rest, other->tweaks) && !(other->tweaks & LP_BIT(tweak)))
                *(other->tweaks != rest && matches(other, cure) ? &found.spare : &found.needed) |=
                    LP_BIT(tweak);
    }
    /* Where both were seen, the set without any further change is right. */
    LP_EACH_TWEAK (tweak, found.spare & found.needed) {
        bool is_proved = false;
        for (const lp_cure *other = self->seen; other < self->seen + self->count; other++)
            is_proved |= other->tweaks == lp_tweaks_without(cure->tweaks, LP_BIT(tweak));
        *(is_proved ? &found.spare : &found.needed) &= ~LP_BIT(tweak);
    }
    found.needed = lp_tweaks_complete(found.needed);
    return found;
}

typedef struct request {
    lp_tweaks set;
    double weight;
} request;

typedef struct ballot {
    lp_arena *arena;
    const lp_study *study;
    request *requests;
    size_t count;
} ballot;

/* False if that set was tried already. */
static bool ask(ballot *self, lp_tweaks set, double weight)
{
    set = lp_tweaks_complete(set);
    for (size_t i = 0; i < self->study->attempt_count; i++)
        if (self->study->attempts[i].tweaks == set)
            return false;
    size_t place = 0;
    while (place < self->count && self->requests[place].set != set)
        place++;
    if (set && place == self->count)
        *LP_APPEND(self->arena, self->requests, self->count) = (request){set, 0};
    if (set)
        self->requests[place].weight += weight;
    return set != 0;
}

static void ask_for_less(ballot *self, const chart *loop, const lp_cure *cure, double share)
{
    double weight = share * loop->patient->weight * (1 - 1 / cure->reading.gain);
    needs known = needs_of(loop, cure);
    lp_tweaks likely = lp_tweaks_complete(loop->patient->tweaks);
    lp_tweaks open = lp_tweaks_explicit(cure->tweaks) & ~known.needed;
    lp_tweaks doubtful = open & likely & ~known.spare;
    lp_tweaks kept = cure->tweaks & (known.needed | (likely & ~known.spare));
    if (size_of(doubtful) <= 2 && kept != cure->tweaks && ask(self, kept, CONFIRMING * weight))
        return;
    LP_EACH_TWEAK (tweak, doubtful ? doubtful : open)
        ask(self, cure->tweaks & ~LP_BIT(tweak), LEAVING_OUT * weight);
}

static void ask_for_more(ballot *self, const chart *loop, const lp_cure *best)
{
    const lp_tweaks pragmas = LP_ONLY(IVDEP) | LP_ONLY(SIMD) | LP_ONLY(UNROLL);
    const lp_patient *patient = loop->patient;
    lp_tweaks enabling = patient->tweaks & lp_tweaks_of_use(LP_USE_ENABLES);
    lp_tweaks with_level = patient->tweaks & (LP_ONLY(PAST_O2) | LP_ONLY(O3) | LP_ONLY(CPU));
    for (const lp_cure *cure = loop->seen; cure < loop->seen + loop->count; cure++) {
        lp_tweaks alone = lp_tweaks_explicit(cure->tweaks);
        if (size_of(alone) != 1 || !(alone & lp_tweaks_of_use(LP_USE_ALONE)) ||
            cure->reading.gain * LP_LEAST_GAIN < 1)
            continue;
        /* These two may only let the vectoriser in. */
        if (alone & (LP_ONLY(SWAP) | LP_ONLY(IVDEP)))
            ask(self, alone | (alone == LP_ONLY(SWAP) ? enabling : with_level), COMBINING * patient->weight);
        if (best && cure->reading.gain >= LP_LEAST_GAIN && size_of((alone | best->tweaks) & pragmas) < 2)
            ask(self, alone | best->tweaks, COMBINING * patient->weight / 2);
    }
    LP_EACH_TWEAK (tweak, patient->tweaks & lp_tweaks_of_use(LP_USE_ON_TOP))
        if (loop->count > 0)
            ask(self, LP_BIT(tweak) | (best ? best->tweaks : with_level), COMBINING * patient->weight / 2);
}

static int strongest_first(const void *left, const void *right)
{
    const request *first = left, *second = right;
    if (first->weight != second->weight)
        return first->weight < second->weight ? 1 : -1;
    return first->set < second->set ? -1 : 1;
}

static void collect_requests(ballot *self)
{
    const lp_study *study = self->study;
    lp_tweaks enabling = 0, risky = 0;
    for (size_t i = 0; i < study->patient_count; i++)
        enabling |= study->patients[i].tweaks & lp_tweaks_of_use(LP_USE_ENABLES);
    LP_EACH_TWEAK (tweak, enabling)
        risky |= lp_tweak_table[tweak].changes_results ? LP_BIT(tweak) : 0;
    ask(self, enabling, ALL_TOGETHER);
    ask(self, enabling & ~risky, ALL_TOGETHER / 2);
    for (size_t i = 0; i < study->patient_count; i++) {
        chart loop = chart_of(self->arena, study, i);
        const lp_cure *best = best_of(&loop, false), *safest = best_of(&loop, true);
        for (const lp_cure *cure = loop.seen; cure < loop.seen + loop.count; cure++)
            if (pays(&loop, cure))
                ask_for_less(self, &loop, cure, cure == best || cure == safest ? 1 : LESSER_CURE_SHARE);
        ask_for_more(self, &loop, best);
        LP_EACH_TWEAK (tweak, loop.patient->tweaks)
            ask(self, LP_BIT(tweak), lp_tweak_table[tweak].promise * loop.patient->weight);
    }
}

/* The batches do not depend on the number of cores, so neither does the result. */
size_t lp_search_next(const lp_study *study, size_t limit, lp_tweaks sets[LP_BATCH_LIMIT])
{
    lp_arena scratch = lp_arena_like(study->arena);
    ballot self = {&scratch, .study = study};
    collect_requests(&self);
    if (self.count > 1)
        qsort(self.requests, self.count, sizeof *self.requests, strongest_first);
    size_t count = 0, batch_size = study->attempt_count == 0 ? LP_BATCH_LIMIT : LP_BATCH_LIMIT / 2;
    for (; count < self.count && count < limit && count < batch_size; count++) {
        if (self.requests[count].weight < WAITING_SHARE * self.requests[0].weight)
            break;
        sets[count] = self.requests[count].set;
    }
    lp_arena_release(&scratch);
    return count;
}

static int greatest_gain_first(const void *left, const void *right)
{
    const lp_cure *first = left, *second = right;
    if (first->reading.promise.gain != second->reading.promise.gain)
        return first->reading.promise.gain < second->reading.promise.gain ? 1 : -1;
    if (first->reading.gain != second->reading.gain)
        return first->reading.gain < second->reading.gain ? 1 : -1;
    return size_of(first->tweaks) != size_of(second->tweaks)
               ? size_of(first->tweaks) - size_of(second->tweaks)
               : (first->attempt > second->attempt) - (first->attempt < second->attempt);
}

lp_cure *lp_search_cures(lp_arena *arena, const lp_study *study, size_t patient, size_t *count)
{
    chart loop = chart_of(arena, study, patient);
    const lp_cure *best = best_of(&loop, false), *safest = best_of(&loop, true);
    lp_cure *cures = LP_NEW(arena, lp_cure, loop.count);
    *count = 0;
    for (lp_cure *cure = loop.seen; cure < loop.seen + loop.count; cure++) {
        cure->is_minimal = pays(&loop, cure) && needs_of(&loop, cure).needed == cure->tweaks;
        if (cure->reading.promise.gain > 0 &&
            (cure->is_minimal ||
             ((cure == best || cure == safest) && cure->reading.gain >= LEAST_UNTRIMMED_GAIN)))
            cures[(*count)++] = *cure;
    }
    qsort(cures, *count, sizeof *cures, greatest_gain_first);
    return cures;
}
