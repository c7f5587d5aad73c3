/* The forms that were looked up lately. Most code has only a few hundred. */
#ifndef LP_MACHINE_FORM_CACHE_H
#define LP_MACHINE_FORM_CACHE_H

#include "machine/machine.h"

/* For one thread, and any machines that outlive it. */
typedef struct lp_form_cache lp_form_cache;

lp_form_cache *lp_form_cache_create(lp_arena *arena);

/* As lp_machine_find_form. `cache` may be NULL. */
bool lp_form_cache_find(lp_form_cache *cache, const lp_machine *machine, const lp_instruction *instruction,
                        lp_form *form);

#endif
