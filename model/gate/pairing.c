/* Identity pairs nearly all loops. But a loop's place in its function shifts when another is put before it, a
   function may be renamed, and a build from another directory sees other paths. None of that makes a loop
   slower. So entries pair in rounds, each among those that are left:

       1. the same identity and the same instructions
       2. the same function and the same instructions
       3. as 1 and 2, with the same mnemonics
       4. the same identity
       5. the same identity but for leading directories
       6. the same instructions

   What is left would be gone. Within its unit it may still pair, the slowest with the slowest, by:

       7. the same identity but for the function's parameters
       8. the same function
       9. nothing more

   The last two take only a new loop that has a mark of its own. Another may lie inside the old one, whose
   work would then go uncounted. */
#include "gate/pairing.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "isa/span.h"
#include "support/hash.h"
#include "support/text.h"

typedef struct keyed {
    const char *key;
    size_t index;
    double cycles; /* 0 unless they decide the order */
} keyed;

typedef struct matcher {
    lp_arena scratch;
    const lp_snapshot *before;
    const lp_snapshot *after;
    lp_pairing pairing;
    lp_scope scope;
    bool is_loose;   /* from round 7 */
    bool needs_mark; /* from round 8 */
} matcher;

typedef const char *key_maker(lp_arena *arena, const lp_entry *entry);

static const char *key_with_id(lp_arena *arena, const lp_entry *entry, const char *id, size_t id_length,
                               bool with_code)
{
    return lp_arena_printf(arena, "%s\n%s\n%.*s", entry->cpu, with_code ? entry->fingerprint : "",
                           (int)id_length, id);
}

static const char *identity_and_code(lp_arena *arena, const lp_entry *entry)
{
    return key_with_id(arena, entry, entry->id, strlen(entry->id), true);
}

static size_t length_without_place(const char *id)
{
    const char *colon = strrchr(id, ':');
    return colon ? (size_t)(colon - id) : strlen(id);
}

static const char *function_and_code(lp_arena *arena, const lp_entry *entry)
{
    return key_with_id(arena, entry, entry->id, length_without_place(entry->id), true);
}

uint64_t lp_entry_shape(const lp_entry *entry)
{
    if (!entry->input.body.statements)
        return entry->shape;
    uint64_t shape = 0;
    for (size_t i = 0; i < entry->input.body.statement_count; i++) {
        const char *text = entry->input.body.statements[i].text;
        if (lp_starts_with(text, "mov") || lp_starts_with(text, "vmov"))
            continue;
        uint64_t hash = 0;
        for (; *text && *text != ' '; text++)
            hash = lp_hash_add(hash, (unsigned char)*text);
        shape += lp_hash_number(hash);
    }
    return shape;
}

static const char *identity_and_shape(lp_arena *arena, const lp_entry *entry)
{
    return lp_arena_printf(arena, "%s\n%" PRIx64 "\n%s", entry->cpu, lp_entry_shape(entry), entry->id);
}

static const char *function_and_shape(lp_arena *arena, const lp_entry *entry)
{
    return lp_arena_printf(arena, "%s\n%" PRIx64 "\n%.*s", entry->cpu, lp_entry_shape(entry),
                           (int)length_without_place(entry->id), entry->id);
}

static const char *unit(lp_arena *arena, const lp_entry *entry)
{
    return lp_arena_printf(arena, "%s\n%s\n", entry->cpu, entry->unit);
}

/* "a.cc:f(float*, long):1" gives "a.cc:f:1", after the unit. */
static const char *unit_and_plain_identity(lp_arena *arena, const lp_entry *entry)
{
    lp_text key = lp_text_create(arena);
    lp_text_append(&key, unit(arena, entry));
    int depth = 0;
    for (const char *at = entry->id; *at; at++) {
        depth += *at == '(';
        if (depth <= 0)
            lp_text_append_bytes(&key, at, 1);
        depth -= *at == ')';
    }
    return key.bytes;
}

static const char *unit_and_function(lp_arena *arena, const lp_entry *entry)
{
    const char *key = unit_and_plain_identity(arena, entry);
    return lp_arena_substring(arena, key, length_without_place(key));
}

static const char *identity(lp_arena *arena, const lp_entry *entry)
{
    return key_with_id(arena, entry, entry->id, strlen(entry->id), false);
}

static const char *code(lp_arena *arena, const lp_entry *entry)
{
    return key_with_id(arena, entry, "", 0, true);
}

static int by_key(const void *left_item, const void *right_item)
{
    const keyed *left = left_item, *right = right_item;
    int order = strcmp(left->key, right->key);
    if (!order)
        order = (left->cycles < right->cycles) - (left->cycles > right->cycles);
    return order ? order : (left->index > right->index) - (left->index < right->index);
}

static bool is_paired(const matcher *self, bool is_older, size_t index)
{
    return is_older ? self->pairing.is_older_paired[index] : self->pairing.older[index] != NULL;
}

static void join(matcher *self, size_t older, size_t newer)
{
    self->pairing.older[newer] = &self->before->entries[older];
    self->pairing.is_older_paired[older] = true;
}

/* An older loop must have left the source, and not just the part of the build that is at hand. */
static bool may_pair_loosely(const matcher *self, bool is_older, const lp_entry *entry)
{
    bool is_for_other_cpus = !is_older && lp_snapshot_find(self->before, entry->id, NULL) &&
                             !lp_snapshot_find(self->before, entry->id, entry->cpu);
    if (!is_older)
        return !is_for_other_cpus && (entry->is_marked || !self->needs_mark);
    return !lp_name_set_has(&self->after->missing_ids, entry->id) &&
           !lp_name_set_has(&self->after->ignored, entry->id) &&
           (self->scope == LP_SCOPE_BUILD ||
            (self->scope == LP_SCOPE_UNIT && !entry->is_optional && entry->other_units.count == 0));
}

static keyed *sort_unpaired(matcher *self, bool is_older, key_maker *make_key, size_t *count)
{
    const lp_snapshot *side = is_older ? self->before : self->after;
    keyed *keys = LP_NEW(&self->scratch, keyed, side->count);
    *count = 0;
    for (size_t i = 0; i < side->count; i++) {
        const lp_entry *entry = &side->entries[i];
        double cycles = isnan(entry->cycles_per_unit) ? entry->cycles : entry->cycles_per_unit;
        if (!is_paired(self, is_older, i) && (!self->is_loose || may_pair_loosely(self, is_older, entry)))
            keys[(*count)++] = (keyed){make_key(&self->scratch, entry), i, self->is_loose ? cycles : 0};
    }
    qsort(keys, *count, sizeof *keys, by_key);
    return keys;
}

static void pair_by(matcher *self, key_maker *make_key)
{
    size_t older_count, newer_count;
    const keyed *older = sort_unpaired(self, true, make_key, &older_count);
    const keyed *newer = sort_unpaired(self, false, make_key, &newer_count);
    for (size_t i = 0, j = 0; i < older_count && j < newer_count;) {
        int order = strcmp(older[i].key, newer[j].key);
        if (order == 0)
            join(self, older[i].index, newer[j].index);
        i += order <= 0;
        j += order >= 0;
    }
    lp_arena_release(&self->scratch);
}

/* A file that both sides know by one name has not moved. */
static void pair_by_tails(matcher *self, bool older_is_longer)
{
    const lp_snapshot *longer = older_is_longer ? self->before : self->after;
    const lp_snapshot *shorter = older_is_longer ? self->after : self->before;
    for (size_t i = 0; i < longer->count; i++) {
        const lp_entry *entry = &longer->entries[i];
        if (lp_name_set_has(&shorter->units, entry->unit))
            continue;
        for (const char *slash = entry->id;
             !is_paired(self, older_is_longer, i) && (slash = strchr(slash, '/'));) {
            const lp_entry *other = lp_snapshot_find(shorter, ++slash, entry->cpu);
            if (!other || lp_name_set_has(&longer->units, other->unit))
                continue;
            size_t j = (size_t)(other - shorter->entries);
            if (!is_paired(self, !older_is_longer, j))
                join(self, older_is_longer ? i : j, older_is_longer ? j : i);
        }
    }
}

lp_pairing lp_snapshots_pair(lp_arena *arena, const lp_snapshot *before, const lp_snapshot *after,
                             lp_scope scope)
{
    matcher self = {lp_arena_like(arena),
                    before,
                    after,
                    {LP_NEW(arena, lp_entry *, after->count), LP_NEW(arena, bool, before->count)},
                    .scope = scope};
    pair_by(&self, identity_and_code);
    pair_by(&self, function_and_code);
    pair_by(&self, identity_and_shape);
    pair_by(&self, function_and_shape);
    pair_by(&self, identity);
    pair_by_tails(&self, true);
    pair_by_tails(&self, false);
    pair_by(&self, code);
    self.is_loose = true;
    pair_by(&self, unit_and_plain_identity);
    self.needs_mark = true;
    pair_by(&self, unit_and_function);
    pair_by(&self, unit);
    return self.pairing;
}
