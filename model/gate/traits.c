#include "gate/traits.h"

#include <stdlib.h>
#include <string.h>

#include "gate/stored_input.h"
#include "report/ranking.h"
#include "support/text.h"

/* "f(float*, long)" gives "f". */
static const char *without_parameters(lp_arena *arena, const char *function)
{
    lp_text plain = lp_text_create(arena);
    int depth = 0;
    for (const char *at = function; *at; at++) {
        depth += *at == '(';
        if (depth <= 0)
            lp_text_append_bytes(&plain, at, 1);
        depth -= *at == ')';
    }
    return plain.bytes;
}

/* A bare loop has only its id: "a.c:f:1", or a name. */
static lp_traits bare_traits(lp_arena *arena, const lp_entry *entry)
{
    const char *id = lp_id_without_directories(entry->id), *first = strchr(id, ':'), *last = strrchr(id, ':');
    bool is_named = first == last;
    const char *fingerprint = lp_fingerprint(arena, entry->bare);
    return (lp_traits){.host =
                           is_named ? "" : lp_arena_substring(arena, first + 1, (size_t)(last - first - 1)),
                       .name = is_named ? id : NULL,
                       .fingerprint = fingerprint,
                       .context = fingerprint,
                       .clauses = entry->bare->identity.clauses,
                       .load_latency = entry->bare->load_latency,
                       .position = is_named ? 0 : (int)strtol(last + 1, NULL, 10),
                       .compiler = entry->compiler,
                       .flags = entry->flags};
}

static const char *array_of(const lp_tree *tree, const lp_array_access *access)
{
    return tree->regions[tree->blocks[access->block].region].body.statements[access->statement].memory.name;
}

size_t lp_count_calls(const lp_tree *tree, const char *symbol)
{
    size_t count = 0;
    for (const lp_call *call = tree->calls_made; call < tree->calls_made + tree->call_count; call++)
        count += lp_compare_names(call->symbol, symbol) == 0;
    return count;
}

bool lp_has_open_count(const lp_tree *tree, int region)
{
    int trips = tree->regions[region].trips;
    return trips != LP_NONE && tree->values[trips].kind != LP_VALUE_CONSTANT;
}

static bool has_logarithm(const lp_tree *tree, int index, int depth_limit)
{
    const lp_value *value = index == LP_NONE || depth_limit == 0 ? NULL : &tree->values[index];
    return value && value->kind >= LP_VALUE_ADD &&
           (value->kind == LP_VALUE_DIGITS || has_logarithm(tree, value->first, depth_limit - 1) ||
            has_logarithm(tree, value->second, depth_limit - 1));
}

bool lp_has_logarithmic_count(const lp_tree *tree, int region)
{
    const int depth_limit = 6;
    return has_logarithm(tree, tree->regions[region].trips, depth_limit);
}

static size_t open_depth_at(const lp_tree *tree, int region)
{
    size_t depth = 0;
    for (; region > 0; region = tree->regions[region].parent)
        depth += lp_has_open_count(tree, region);
    return depth;
}

/* A callee's loops count as if it were called from the deepest. */
static size_t open_depth(const lp_entry *entry)
{
    size_t depths[2] = {0};
    for (size_t i = 0; i < entry->place.count; i++) {
        const lp_tree *tree = entry->codes[i]->tree;
        for (int region = 1; (size_t)region < tree->region_count; region++)
            if ((i > 0 || lp_entry_holds(entry, region)) && open_depth_at(tree, region) > depths[i > 0])
                depths[i > 0] = open_depth_at(tree, region);
    }
    return depths[0] + depths[1];
}

static lp_traits tree_traits(lp_arena *arena, const lp_entry *entry)
{
    const lp_code *code = entry->codes[0];
    const lp_tree *tree = code->tree;
    const lp_region *region = &tree->regions[entry->place.region];
    bool *holds = LP_NEW(arena, bool, tree->region_count);
    for (size_t i = 0; i < tree->region_count; i++)
        holds[i] = lp_entry_holds(entry, (int)i);
    lp_text context = lp_text_create(arena);
    for (size_t i = 0; i < entry->place.count; i++)
        lp_text_append(&context, entry->codes[i]->fingerprint);
    const char *ordinal = strrchr(entry->id, ':');
    lp_traits traits = {.host = code->name,
                        .name = entry->is_marked ? region->identity.clauses.name : NULL,
                        .function = region->identity.function,
                        .text_digest = region->text_digest,
                        .fingerprint = lp_code_fingerprint(arena, code, holds),
                        .context = context.bytes,
                        .clauses = region->identity.clauses,
                        .has_load_latency = region->has_load_latency,
                        .load_latency = region->load_latency,
                        .open_depth = open_depth(entry),
                        .position = ordinal ? (int)strtol(ordinal + 1, NULL, 10) : 0,
                        .compiler = code->compiler,
                        .flags = code->flags};
    for (const lp_array_access *access = tree->accesses; access < tree->accesses + tree->access_count;
         access++)
        if (holds[tree->blocks[access->block].region])
            lp_name_set_add(arena, &traits.arrays, array_of(tree, access));
    lp_name_set_settle(&traits.arrays);
    return traits;
}

static lp_status open_entry(lp_arena *arena, lp_entry *entry, lp_error *error)
{
    for (size_t i = 0; i < entry->place.count; i++) {
        lp_status status = lp_code_open(arena, entry->codes[i], error);
        if (status != LP_OK)
            return status;
    }
    const lp_tree *tree = entry->bare ? NULL : entry->codes[0]->tree;
    if (tree && ((size_t)entry->place.region >= tree->region_count ||
                 !tree->regions[entry->place.region].identity.id))
        return LP_FAIL(error, LP_BAD_INPUT, entry->location.file, entry->location.line,
                       "'%.200s' has no loop as its region %d", entry->codes[0]->name, entry->place.region);
    lp_traits traits = tree ? tree_traits(arena, entry) : bare_traits(arena, entry);
    traits.plain_host = without_parameters(arena, traits.host);
    entry->traits = lp_arena_copy(arena, &traits, 1, sizeof traits);
    return LP_OK;
}

/* Entries that were recorded at different times have different code, so an index would not do. */
static const char *region_key(lp_arena *arena, const lp_entry *entry, int region)
{
    const lp_tree *tree = entry->codes[0]->tree;
    const char *id = tree->regions[region].identity.id;
    return lp_arena_printf(arena, "%s\n%s", tree->symbol ? tree->symbol : "",
                           id ? lp_id_without_directories(id) : "");
}

static void find_parents(lp_arena *scratch, lp_entries entries)
{
    lp_name_set keys = {0};
    const char **key_of = LP_NEW(scratch, const char *, entries.count);
    for (size_t i = 0; i < entries.count; i++)
        if (!entries.items[i]->bare)
            lp_name_set_add(scratch, &keys,
                            key_of[i] =
                                region_key(scratch, entries.items[i], entries.items[i]->place.region));
    lp_name_set_settle(&keys);
    lp_entry **owners = LP_NEW(scratch, lp_entry *, keys.count + 1);
    for (size_t i = 0; i < entries.count; i++)
        if (key_of[i])
            owners[lp_name_set_find(&keys, key_of[i])] = entries.items[i];
    for (size_t i = 0; i < entries.count; i++) {
        lp_entry *entry = entries.items[i], *parent = NULL;
        const lp_region *regions = entry->bare ? NULL : entry->codes[0]->tree->regions;
        for (int outer = regions ? regions[entry->place.region].parent : 0; outer > 0 && !parent;
             outer = regions[outer].parent)
            parent = owners[lp_name_set_find(&keys, region_key(scratch, entry, outer))];
        /* Code of different ages might nest two loops both ways. */
        const lp_entry *above = parent;
        while (above && above != entry)
            above = above->traits->parent;
        entry->traits->parent = above ? NULL : parent;
    }
}

lp_status lp_entries_open(lp_arena *arena, lp_entries entries, lp_error *error)
{
    if (entries.count == 0 || entries.items[entries.count - 1]->traits)
        return LP_OK;
    for (size_t i = 0; i < entries.count; i++) {
        lp_status status = open_entry(arena, entries.items[i], error);
        if (status != LP_OK)
            return status;
    }
    lp_arena scratch = lp_arena_like(arena);
    find_parents(&scratch, entries);
    lp_arena_release(&scratch);
    return LP_OK;
}
