#include "gate/routines.h"

#include <string.h>

#include "gate/figures.h"
#include "gate/traits.h"
#include "machine/routines.h"
#include "report/ranking.h"

/* An id ends in the loop's number within its function, unless it is a name. */
static const char *function_part(lp_arena *arena, const lp_entry *entry)
{
    const char *id = lp_id_without_directories(entry->id), *number = strrchr(id, ':');
    return number ? lp_arena_substring(arena, id, (size_t)(number - id)) : id;
}

static size_t count_in_function(const lp_arena *arena, lp_entries calls, const lp_entry *loop)
{
    lp_arena scratch = lp_arena_like(arena);
    const char *function = function_part(&scratch, loop);
    size_t count = 0;
    for (size_t i = 0; i < calls.count; i++)
        count += strcmp(function_part(&scratch, calls.items[i]), function) == 0;
    lp_arena_release(&scratch);
    return count;
}

/* In all its iterations, with small data. Where its addresses could not be followed, by what it stores. */
static double bytes_of(const lp_entry *entry)
{
    const lp_figures *loop = entry->figures;
    const lp_amount *small = &loop->amounts[LP_SMALL_DATA], *large = &loop->amounts[LP_LARGE_DATA];
    if (loop->covered.bytes > 0)
        return loop->covered.bytes * loop->reach * small->inner_iterations / large->inner_iterations;
    const lp_tree *tree = entry->codes[0]->tree;
    double bytes = 0;
    for (const lp_array_access *access = tree->accesses; access < tree->accesses + tree->access_count;
         access++)
        bytes += access->is_store && tree->blocks[access->block].region == entry->place.region
                     ? access->size_bytes
                     : 0;
    return bytes * small->machine_iterations;
}

/* The routine covers the same bytes as the loop. Its speed is known only for small data, and what a call
   adds counts only against a count. */
static lp_figures figures_of(const lp_routine *routine, const lp_entry *entry)
{
    const lp_figures *loop = entry->figures;
    const lp_amount *small = &loop->amounts[LP_SMALL_DATA];
    bool has_count = lp_figures_grow(loop) || !(loop->depends_on_sizes || loop->rests_on_guesses);
    double cycles =
        (has_count ? routine->cycles * loop->reach : 0) + bytes_of(entry) / routine->bytes_per_cycle;
    lp_figures figures = *loop;
    for (lp_data_size size = 0; size < LP_DATA_SIZE_COUNT; size++)
        figures.amounts[size].cycles *= cycles / small->cycles;
    figures.call_count = figures.part_count = 0;
    figures.branches = (lp_event){0};
    figures.is_lower_bound = false;
    return figures;
}

/* GCC had made it a call. A loop that is inserted before that call takes over its number. */
static const char *routine_by_compiler(const lp_arena *arena, const lp_unit *older, const lp_unit *unit,
                                       const lp_entry *loop)
{
    if (count_in_function(arena, unit->routines, loop) >= count_in_function(arena, older->routines, loop))
        return NULL;
    for (size_t i = 0; i < older->routines.count; i++) {
        const lp_entry *call = older->routines.items[i];
        if (lp_entries_are_one_loop(call, loop) && lp_compare_names(call->copy, loop->copy) == 0)
            return call->routine;
    }
    return NULL;
}

static bool only_moves(const lp_figures *loop)
{
    bool is_plain = loop->is_innermost && loop->call_count == 0 && loop->branches.runs == 0;
    for (const lp_part *part = loop->parts; part < loop->parts + loop->part_count; part++)
        for (lp_operation kind = LP_OPERATION_MULTIPLY; kind <= LP_OPERATION_CONVERT; kind++)
            is_plain &= kind == LP_OPERATION_COMPARE || part->operation_counts[kind] == 0;
    return is_plain;
}

/* The source had the call. Only a function with another loop is on record. */
static const char *routine_by_source(const lp_machine *machine, const lp_unit *older, const lp_entry *loop)
{
    if (!only_moves(loop->figures))
        return NULL;
    const lp_tree *old = NULL, *new = loop->codes[0]->tree;
    for (size_t i = 0; i < older->entries.count; i++) {
        const lp_entry *other = older->entries.items[i];
        old = !other->bare && strcmp(other->traits->host, loop->traits->host) == 0 ? other->codes[0]->tree
                                                                                   : old;
    }
    for (size_t i = 0; old && i < old->call_count; i++) {
        const char *symbol = old->calls_made[i].symbol;
        lp_routine routine;
        if (symbol && lp_count_calls(new, symbol) < lp_count_calls(old, symbol) &&
            lp_machine_find_routine(machine, symbol, &routine) && routine.bytes_per_cycle > 0)
            return symbol;
    }
    return NULL;
}

lp_entry *lp_former_routine(lp_arena *arena, const lp_machine *machine, const lp_unit *older,
                            const lp_unit *unit, const lp_entry *loop)
{
    if (loop->bare || !(bytes_of(loop) > 0))
        return NULL;
    const char *name = loop->traits->parent ? NULL : routine_by_compiler(arena, older, unit, loop);
    name = name ? name : routine_by_source(machine, older, loop);
    lp_routine routine;
    if (!name || !lp_machine_find_routine(machine, name, &routine) || routine.bytes_per_cycle == 0)
        return NULL;
    lp_figures figures = figures_of(&routine, loop);
    lp_entry *former = lp_arena_copy(arena, loop, 1, sizeof *loop);
    former->routine = name;
    former->figures = lp_arena_copy(arena, &figures, 1, sizeof figures);
    former->traits = lp_arena_copy(arena, loop->traits, 1, sizeof(lp_traits));
    former->traits->context = former->traits->fingerprint = name;
    return former;
}
