/* Gives the symbols their values: by the clauses `assume` and `trips`, then by arguments, by a profile, and
   by guesses. What is said about a loop is turned into values of the symbols behind its count, so that its
   guards, its remainder and its neighbours over the same data all agree with it:

       for (float x : v)       trips(1003)       ((end - begin) >> 5) trips of 8       end = begin + 4012 */
#include <math.h>

#include "analysis/nest/expansion.h"
#include "analysis/nest/names.h"

enum { UNKNOWN_LIMIT = 8 };
/* Of a count that each outer iteration loads anew, such as the length of a match or of a sparse row. */
enum { GUESSED_LENGTH = 12, GUESSED_ELEMENT_BYTES = 4 };
/* A deep nest's outer loops get a small size, or it would dwarf all else. */
enum { GUESSED_LEVEL_LIMIT = 2, GUESSED_OUTER_SIZE = 10 };
static const int64_t SEARCH_LIMIT = INT64_C(1) << 40;

typedef struct unknown {
    lp_binding *binding;
    const lp_symbol *symbol;
    bool is_data;
    int64_t origin; /* from which it grows */
    bool grows;
    double element_bytes; /* of the array that it ends; else 0 */
} unknown;

/* A value, and the symbols without one that it rests on. */
typedef struct equation {
    lp_expansion *expansion;
    lp_frame *frame;
    int value;
    unknown unknowns[UNKNOWN_LIMIT];
    size_t count;
} equation;

/* Each array lies far from all others, at the start of a page. A global has one place in all frames. */
static void place_arrays(lp_expansion *self)
{
    const uint64_t named_places = 1 << 17;
    uint64_t place = named_places;
    for (size_t i = 0; i < self->frame_count; i++) {
        const lp_frame *frame = self->frames[i];
        for (size_t j = 0; j < frame->tree->symbol_count; j++) {
            const lp_symbol *symbol = &frame->tree->symbols[j];
            if (!symbol->is_pointer)
                continue;
            uint64_t own = symbol->size_bytes > 0 && symbol->name
                               ? 1 + lp_hash_string(symbol->name) % (named_places - 1)
                               : place++;
            frame->bindings[j].number = (lp_number){(int64_t)(own << LP_ARRAY_BITS), LP_SIZES_KNOWN};
        }
    }
}

static void note_unknown(void *context, lp_frame *frame, int value)
{
    equation *problem = context;
    int index = frame->tree->values[value].first;
    const lp_symbol *symbol = &frame->tree->symbols[index];
    lp_binding *binding = &frame->bindings[index];
    bool is_free = symbol->is_pointer ? binding->number.certainty == LP_SIZES_KNOWN
                                      : binding->number.certainty == LP_OPEN;
    if (is_free && problem->count < UNKNOWN_LIMIT)
        problem->unknowns[problem->count++] =
            (unknown){binding, symbol, .is_data = frame->dependences[value].data != 0};
}

static int64_t result_of(const equation *problem)
{
    problem->expansion->stamp++;
    return lp_evaluate(problem->expansion, problem->frame, problem->value).value;
}

/* The unknown size is a number of elements, so that it stays the same when their type changes. */
static double element_bytes_between(const lp_symbol *start, const lp_symbol *end)
{
    double bytes = fmin(start->element_bytes, end->element_bytes);
    bytes = bytes > 0 ? bytes : fmax(start->element_bytes, end->element_bytes);
    return bytes > 0 ? bytes : GUESSED_ELEMENT_BYTES;
}

/* Of two pointers, one is the end of what the other starts. */
static void find_end(equation *problem)
{
    const int64_t trial_bytes = 1 << 24;
    for (unknown *end = problem->unknowns; end < problem->unknowns + problem->count; end++) {
        for (unknown *start = problem->unknowns;
             end->symbol->is_pointer && start < problem->unknowns + problem->count; start++) {
            if (start == end || !start->symbol->is_pointer || end->symbol->size_bytes > 0)
                continue;
            lp_number own = end->binding->number;
            end->binding->number.value = start->binding->number.value + trial_bytes;
            int64_t near = result_of(problem);
            end->binding->number.value += trial_bytes;
            int64_t far = result_of(problem);
            end->binding->number = own;
            if (near > 0 && far > near && far < SEARCH_LIMIT) {
                end->origin = start->binding->number.value;
                end->grows = true;
                end->element_bytes = element_bytes_between(start->symbol, end->symbol);
                /* A pointer that is loaded in a loop has had no value that a count could use. */
                start->binding->number.certainty = LP_SIZES_ASSUMED;
                return;
            }
        }
    }
}

static void set_numbers(const equation *problem, int64_t value, lp_sizes source)
{
    for (const unknown *next = problem->unknowns; next < problem->unknowns + problem->count; next++)
        if (!next->symbol->is_pointer)
            next->binding->number = (lp_number){value, source};
}

/* A difference shows its growth while the others are small, and a minimum while they are large. A count of
   long blocks shows it only at sizes at which a product would overflow, so those come last. */
static bool makes_it_grow(const equation *problem, const unknown *size, lp_sizes source)
{
    const int64_t others[] = {1, 1 << 15}, sizes[] = {1 << 8, 1 << 12, 1 << 26};
    bool rises = false, falls = false;
    for (size_t step = 1; step < LP_COUNT_OF(sizes) && !rises && !falls; step++)
        for (size_t i = 0; i < LP_COUNT_OF(others); i++) {
            set_numbers(problem, others[i], source);
            size->binding->number.value = sizes[step - 1];
            int64_t before = result_of(problem);
            size->binding->number.value = sizes[step];
            rises |= result_of(problem) > before;
            falls |= result_of(problem) < before;
        }
    return rises && !falls;
}

/* Those that do not make it grow are lower bounds and steps, and become 1. */
static bool pose(equation *problem, lp_sizes source)
{
    lp_visit_symbols(problem->expansion, problem->frame, problem->value, note_unknown, problem);
    unknown *const end = problem->unknowns + problem->count;
    set_numbers(problem, 1, source);
    find_end(problem);
    bool has_end = false, has_growth = false;
    for (unknown *next = problem->unknowns; next < end; next++)
        has_end |= next->grows;
    for (unknown *next = problem->unknowns; next < end && !has_end; next++)
        next->grows = !next->symbol->is_pointer && makes_it_grow(problem, next, source);
    for (unknown *next = problem->unknowns; next < end; next++) {
        has_growth |= next->grows;
        if (next->grows)
            next->binding->number.certainty = source;
        else if (!next->symbol->is_pointer)
            next->binding->number.value = 1;
    }
    problem->expansion->stamp++;
    return has_growth;
}

static int64_t result_at(const equation *problem, int64_t size)
{
    for (const unknown *next = problem->unknowns; next < problem->unknowns + problem->count; next++)
        if (next->grows)
            next->binding->number.value = next->origin + size;
    return result_of(problem);
}

/* The least size at which the result reaches the target. It looks from small sizes up, since large ones may
   overflow, and from 0 on, where an unsigned count may have wrapped. */
static int64_t least_size(const equation *problem, int64_t target)
{
    const int64_t unwrapped_size = 1 << 16;
    int64_t high = 1;
    for (int64_t result;
         high < SEARCH_LIMIT && ((result = result_at(problem, high)) < target ||
                                 (high < unwrapped_size && result > result_at(problem, unwrapped_size)));)
        high *= 2;
    for (int64_t low = high / 2; high - low > 1;) {
        int64_t middle = (low + high) / 2, result = result_at(problem, middle);
        if (result >= target && result <= result_at(problem, high))
            high = middle;
        else
            low = middle;
    }
    return high;
}

/* The result counts whole groups of `factor`. Two of its steps show how the size grows within one. */
static bool solve(lp_expansion *self, lp_frame *frame, int value, double target, int factor, lp_sizes source)
{
    equation problem = {self, frame, .value = value};
    if (!pose(&problem, source))
        return false;
    target = fmax(fmin(target, (double)SEARCH_LIMIT), -(double)SEARCH_LIMIT);
    double groups = floor(target / factor);
    double next = (double)least_size(&problem, (int64_t)groups + 1);
    double slope = ((double)least_size(&problem, (int64_t)groups + 2) - next) / factor;
    result_at(&problem, llround(fmax(next - ((groups + 1) * factor - target) * slope, 0)));
    return true;
}

static void guess(lp_expansion *self, lp_frame *frame, int value, double usual_size, bool is_first_round)
{
    equation problem = {self, frame, .value = value};
    /* The size of a tiled array does not lengthen a tile, and is left to the loops around it. */
    if (!pose(&problem, LP_SIZES_UNKNOWN) && is_first_round) {
        for (const unknown *next = problem.unknowns; next < problem.unknowns + problem.count; next++)
            next->binding->number =
                next->symbol->is_pointer ? next->binding->number : (lp_number){0, LP_OPEN};
        self->stamp++;
        return;
    }
    for (const unknown *next = problem.unknowns; next < problem.unknowns + problem.count; next++) {
        int64_t size = next->is_data ? GUESSED_LENGTH : (int64_t)usual_size;
        if (next->symbol->bits > 0 && next->symbol->bits < LP_ARRAY_BITS)
            size = (int64_t)fmin((double)size, ldexp(1, next->symbol->bits - 1) - 1);
        /* An array must end before the next one starts. */
        if (next->element_bytes > 0)
            size = (int64_t)fmin((double)size * next->element_bytes, ldexp(1, LP_ARRAY_BITS - 2));
        if (next->grows)
            next->binding->number.value = next->origin + size;
    }
    if (self->limits_guesses && result_of(&problem) > LP_GUESSED_TRIP_LIMIT)
        result_at(&problem, least_size(&problem, LP_GUESSED_TRIP_LIMIT));
    self->stamp++;
}

/* Whether its count rests on two pointers, of which neither is the other's end yet. */
static bool is_between_arrays(lp_expansion *self, const lp_scope *scope)
{
    equation problem = {self, scope->frame, .value = lp_scope_region(scope)->trips};
    lp_visit_symbols(self, scope->frame, problem.value, note_unknown, &problem);
    size_t count = 0;
    for (size_t i = 0; i < problem.count; i++)
        count += problem.unknowns[i].symbol->is_pointer && problem.unknowns[i].symbol->size_bytes == 0;
    return count > 1;
}

/* The source's own count is exact, where the code's may hold one more test of the exit. */
static void bind_named_size(lp_expansion *self, const lp_scope *scope, double source_trips, lp_sizes source)
{
    const lp_region *region = lp_scope_region(scope);
    const lp_tree *tree = scope->frame->tree;
    double size = (source_trips - region->size_offset) / region->size_scale;
    for (size_t i = 0; region->size_name && region->size_scale == 1 && region->moving_levels == 0 &&
                       fabs(size) < (double)SEARCH_LIMIT && i < tree->symbol_count;
         i++) {
        lp_binding *binding = &scope->frame->bindings[i];
        if (lp_is_named(tree, tree->symbols[i].name, region->size_name) && binding->argument == LP_NONE &&
            binding->number.certainty == LP_OPEN && tree->symbols[i].region == 0)
            binding->number = (lp_number){llround(size), source};
    }
    self->stamp++;
}

/* Where no symbol accounts for the count, it stands for itself. */
static void state_trips(lp_expansion *self, lp_scope *scope, double source_trips, lp_sizes source)
{
    const lp_region *region = lp_scope_region(scope);
    if (!(source_trips > 0) || region->role == LP_ROLE_PROLOGUE || region->role == LP_ROLE_EPILOGUE ||
        region->is_part || scope->stated_trips > 0)
        return;
    int factor = lp_region_advance(self->machine, region);
    if (region->trips != LP_NONE && !region->may_end_early && source != LP_SIZES_KNOWN) {
        bind_named_size(self, scope, source_trips, source);
        bool is_given = lp_evaluate(self, scope->frame, region->trips).certainty != LP_OPEN &&
                        !is_between_arrays(self, scope);
        if (is_given || solve(self, scope->frame, region->trips, source_trips, factor, source))
            return;
    }
    scope->stated_trips = fmax(region->is_scalable ? ceil(source_trips / factor) : source_trips / factor, 1);
    scope->stated_trips_source = source;
}

/* Jump threading can split a loop so that the code no longer shows its counter. */
static bool is_count_hidden(const lp_scope *scope)
{
    int trips = lp_scope_region(scope)->trips;
    return trips == LP_NONE || scope->frame->dependences[trips].data || lp_scope_facts(scope)->part_trips > 1;
}

static void state_source_count(lp_expansion *self, lp_scope *scope, double trips, lp_sizes source)
{
    const lp_region *region = lp_scope_region(scope);
    if (scope->stated_trips > 0 || !(trips > 0))
        return;
    scope->stated_trips = fmax(trips / lp_region_advance(self->machine, region), 1);
    scope->stated_trips_source = region->moving_levels > 1 ? LP_SIZES_UNKNOWN : source;
    scope->has_lost_count = true;
}

static void assume_in(lp_expansion *self, lp_frame *frame, const lp_assumption *given)
{
    const lp_tree *tree = frame->tree;
    bool is_symbol = false;
    for (size_t i = 0; i < tree->symbol_count; i++) {
        lp_binding *binding = &frame->bindings[i];
        if (!lp_is_named(tree, tree->symbols[i].name, given->name) || tree->symbols[i].is_pointer)
            continue;
        is_symbol = true;
        if (binding->argument != LP_NONE)
            solve(self, frame->caller, binding->argument, given->value, 1, LP_SIZES_ASSUMED);
        else if (binding->number.certainty == LP_OPEN)
            binding->number = (lp_number){llround(given->value), LP_SIZES_ASSUMED};
    }
    self->stamp++;
    for (int index = 1; index < (int)tree->region_count; index++) {
        const lp_region *region = &tree->regions[index];
        lp_scope *scope = lp_scope_of(self, frame, index);
        if (!lp_is_named(tree, region->size_name, given->name))
            continue;
        double trips = region->size_scale * given->value + region->size_offset;
        if (is_count_hidden(scope))
            state_source_count(self, scope, trips, LP_SIZES_ASSUMED);
        else if (!is_symbol && region->moving_levels == 0)
            state_trips(self, scope, ceil(trips), LP_SIZES_ASSUMED);
    }
    for (size_t i = 0; i < tree->name_count && !is_symbol; i++)
        if (lp_is_named(tree, tree->names[i].name, given->name))
            solve(self, frame, tree->names[i].value, given->value, 1, LP_SIZES_ASSUMED);
}

/* A small size is taken for part of the data's shape. The others become odd, so as to reach every set. */
static double scaled(const lp_expansion *self, double size)
{
    const double least_size = 16, most_size = 1e12, scale = self->options.size_scale;
    if (scale == 0 || scale == 1 || size <= least_size)
        return size;
    return 2 * floor(fmin(fmax(size * scale, least_size), most_size) / 2) + 1;
}

static void assume_all(lp_expansion *self, const lp_assumption *assumptions, size_t count)
{
    for (size_t i = 0; i < self->frame_count; i++)
        for (size_t j = 0; j < count; j++)
            assume_in(self, self->frames[i],
                      &(lp_assumption){assumptions[j].name, scaled(self, assumptions[j].value)});
}

/* A later count may depend on this counter. */
static void go_to_middle(lp_expansion *self, lp_scope *scope)
{
    double trips;
    int certainty = lp_trips_now(self, scope, &trips).certainty;
    lp_set_counter(self, scope, (int64_t)((trips - 1) / 2), certainty);
}

static void apply_clauses(lp_expansion *self, lp_scope *scope)
{
    const lp_clauses *clauses = &lp_scope_region(scope)->identity.clauses;
    assume_all(self, clauses->assumptions, clauses->assumption_count);
    state_trips(self, scope, scaled(self, clauses->trips), LP_SIZES_ASSUMED);
}

static bool has_own_count(lp_expansion *self, const lp_scope *scope)
{
    int trips = lp_scope_region(scope)->trips;
    return trips != LP_NONE && lp_evaluate(self, scope->frame, trips).certainty != LP_OPEN;
}

/* For each scope, the most loops with an open count that lie in one another, from it inwards. A loop whose
   counter bounds an inner one, as in a triangle or a tile, gets 0: its size is the inner one's too. */
static int *count_open_levels(lp_expansion *self)
{
    int *levels = LP_NEW(self->arena, int, self->scope_count);
    lp_depths *bounding = LP_NEW(self->arena, lp_depths, self->scope_count);
    for (size_t i = self->scope_count; i-- > 1;) {
        lp_scope *scope = &self->scopes[i];
        int count = lp_scope_region(scope)->trips;
        double trips;
        bool is_level = lp_trips_now(self, scope, &trips).certainty == LP_SIZES_UNKNOWN &&
                        !(bounding[i] >> scope->depth & 1);
        levels[i] += is_level;
        levels[scope->parent] = levels[i] > levels[scope->parent] ? levels[i] : levels[scope->parent];
        levels[i] *= is_level;
        bounding[scope->parent] |=
            bounding[i] | (count == LP_NONE ? 0 : scope->frame->dependences[count].counters);
    }
    return levels;
}

/* The bulk of the work goes first. A remainder's count falls as often as it rises, so it comes last. */
static void guess_all(lp_expansion *self)
{
    enum { INNER_ROUND, MAIN_ROUND, LAST_ROUND };
    const int *levels = self->limits_guesses ? count_open_levels(self) : NULL;
    for (int round = levels ? INNER_ROUND : MAIN_ROUND; round <= LAST_ROUND; round++) {
        for (size_t i = 0; i < self->scope_count; i++) {
            lp_scope *scope = &self->scopes[i];
            const lp_region *region = lp_scope_region(scope);
            bool is_outer = levels && levels[i] > GUESSED_LEVEL_LIMIT;
            int own_round = region->role != LP_ROLE_MAIN ? LAST_ROUND
                            : levels && !is_outer        ? INNER_ROUND
                                                         : MAIN_ROUND;
            if (region->trips != LP_NONE && own_round <= round)
                guess(self, scope->frame, region->trips,
                      is_outer ? GUESSED_OUTER_SIZE : self->options.unknown_size, round == INNER_ROUND);
            scope->has_lost_count |=
                region->trips != LP_NONE && round == LAST_ROUND && is_between_arrays(self, scope);
            go_to_middle(self, scope);
        }
    }
}

void lp_bind_sizes(lp_expansion *self)
{
    place_arrays(self);
    lp_scope *const end = self->scopes + self->scope_count;
    for (lp_scope *scope = self->scopes; scope < end; scope++) {
        const lp_region *region = lp_scope_region(scope);
        lp_set_counter(self, scope, 0, LP_SIZES_KNOWN);
        if (is_count_hidden(scope) && (region->typical_trips_source == LP_COUNT_KNOWN || !region->size_name))
            state_source_count(self, scope,
                               region->typical_trips_source == LP_COUNT_KNOWN ? region->typical_trips
                                                                              : region->size_offset,
                               LP_SIZES_KNOWN);
        else if (region->typical_trips_source == LP_COUNT_KNOWN && !has_own_count(self, scope))
            state_trips(self, scope, region->typical_trips, LP_SIZES_KNOWN);
    }
    apply_clauses(self, &self->scopes[self->options.favoured_region]);
    for (lp_scope *scope = self->scopes; scope < end; scope++)
        apply_clauses(self, scope);
    assume_all(self, self->options.assumptions, self->options.assumption_count);
    for (lp_scope *scope = self->scopes; scope < end; scope++) {
        const lp_region *region = lp_scope_region(scope);
        if (region->typical_trips_source == LP_COUNT_PROFILE)
            state_trips(self, scope, scaled(self, region->typical_trips), LP_SIZES_PROFILE);
        go_to_middle(self, scope);
    }
    guess_all(self);
}
