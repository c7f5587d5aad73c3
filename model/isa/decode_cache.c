#include "isa/decode_cache.h"

#include "isa/span.h"
#include "isa/twin.h"
#include "support/hash.h"

enum { ENTRY_LIMIT = 4096, SLOT_COUNT = 2 * ENTRY_LIMIT, TEXT_LIMIT_BYTES = 80 };

typedef struct entry {
    const char *text;
    lp_syntax syntax;
    lp_pattern pattern; /* if it speaks for twins */
    lp_instruction instruction;
} entry;

struct lp_decode_cache {
    lp_arena *arena;
    const lp_isa *isa;
    int scalable_vector_bytes;
    size_t count;
    entry *entries[ENTRY_LIMIT];
    /* Entries, from 1: by their text, and the first of each set of twins. */
    uint16_t slots[SLOT_COUNT];
    uint16_t twin_slots[SLOT_COUNT];
};

lp_decode_cache *lp_decode_cache_create(lp_arena *arena, const lp_isa *isa, int scalable_vector_bytes)
{
    lp_decode_cache *cache = LP_RESERVE(arena, lp_decode_cache, 1);
    cache->arena = arena;
    cache->isa = isa;
    cache->scalable_vector_bytes = scalable_vector_bytes;
    cache->count = 0;
    memset(cache->slots, 0, sizeof cache->slots);
    memset(cache->twin_slots, 0, sizeof cache->twin_slots);
    return cache;
}

/* Its first twin's, or else a free one. NULL if it has no pattern. */
static uint16_t *find_twin_slot(lp_decode_cache *cache, entry *added)
{
    if (!cache->isa->find_pattern || !cache->isa->find_pattern(added->text, added->syntax, &added->pattern))
        return NULL;
    size_t slot = lp_hash_number(added->pattern.twin_hash) % SLOT_COUNT;
    while (cache->twin_slots[slot] &&
           cache->entries[cache->twin_slots[slot] - 1]->pattern.twin_hash != added->pattern.twin_hash)
        slot = (slot + 1) % SLOT_COUNT;
    return &cache->twin_slots[slot];
}

static void decode_last(lp_decode_cache *cache)
{
    entry *added = cache->entries[cache->count - 1];
    uint16_t *slot = find_twin_slot(cache, added);
    if (slot && *slot) {
        const entry *twin = cache->entries[*slot - 1];
        lp_twin_make(cache->arena, &twin->instruction, &twin->pattern, &added->pattern, &added->instruction);
        return;
    }
    cache->isa->decode(cache->arena, added->text,
                       &(lp_decode_options){added->syntax, cache->scalable_vector_bytes},
                       &added->instruction);
    added->instruction.key_hash = lp_hash_keys(&added->instruction);
    if (slot && added->instruction.speaks_for_twins)
        *slot = (uint16_t)cache->count;
}

static const lp_instruction *find(lp_decode_cache *cache, const char *text, lp_syntax syntax)
{
    size_t slot = lp_hash_string(text) % SLOT_COUNT;
    for (; cache->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        const entry *known = cache->entries[cache->slots[slot] - 1];
        if (known->syntax == syntax && strcmp(known->text, text) == 0)
            return &known->instruction;
    }
    if (cache->count == ENTRY_LIMIT || strlen(text) > TEXT_LIMIT_BYTES)
        return NULL;
    entry *added = cache->entries[cache->count++] = LP_RESERVE(cache->arena, entry, 1);
    cache->slots[slot] = (uint16_t)cache->count;
    added->text = lp_arena_string(cache->arena, text);
    added->syntax = syntax;
    decode_last(cache);
    return &added->instruction;
}

/* Branches to compilers' labels, such as .L12 or .LBB0_3, differ only in their targets. NULL for anything
 * else. */
static const lp_instruction *find_branch(lp_arena *arena, lp_decode_cache *cache,
                                         const lp_statement *statement)
{
    const char *label = strrchr(statement->text, '.');
    if (!label || label[1] != 'L')
        return NULL;
    lp_span rest = lp_span_of(label);
    lp_span_take_word(&rest);
    if (rest.start < rest.end)
        return NULL;
    const char *text = lp_arena_substring(arena, statement->text, (size_t)(label + 2 - statement->text));
    const lp_instruction *any = find(cache, text, statement->syntax);
    if (!any || !any->target || strcmp(any->target, ".L") != 0)
        return NULL;
    lp_instruction *branch = lp_arena_copy(arena, any, 1, sizeof *any);
    branch->target = label;
    return branch;
}

void lp_decode_cache_fill(lp_arena *arena, lp_decode_cache *cache, lp_body *body)
{
    for (size_t i = 0; i < body->statement_count; i++) {
        lp_statement *statement = &body->statements[i];
        if (statement->instruction || statement->length_bytes)
            continue;
        const lp_instruction *branch = find_branch(arena, cache, statement);
        statement->instruction = branch ? branch : find(cache, statement->text, statement->syntax);
    }
}
