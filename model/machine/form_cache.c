#include "machine/form_cache.h"

enum { SLOT_COUNT = 512 };

typedef struct entry {
    const lp_machine *machine;
    uint64_t key_hash;
    lp_form form;
} entry;

struct lp_form_cache {
    entry entries[SLOT_COUNT];
};

lp_form_cache *lp_form_cache_create(lp_arena *arena)
{
    return LP_NEW(arena, lp_form_cache, 1);
}

bool lp_form_cache_find(lp_form_cache *cache, const lp_machine *machine, const lp_instruction *instruction,
                        lp_form *form)
{
    if (!cache || instruction->problem)
        return lp_machine_find_form(machine, instruction, form);
    uint64_t key_hash = instruction->key_hash ? instruction->key_hash : lp_hash_keys(instruction);
    entry *seen = &cache->entries[key_hash % SLOT_COUNT];
    if (seen->machine == machine && seen->key_hash == key_hash) {
        *form = seen->form;
        return true;
    }
    if (!lp_machine_find_form(machine, instruction, form))
        return false;
    *seen = (entry){machine, key_hash, *form};
    return true;
}
