/* Bytes that are put aside until later. The first stay in memory, and the rest go to a temporary file that
   never has a name. What the file cannot take stays in memory too, so putting never fails. */
#ifndef LP_SUPPORT_SPOOL_H
#define LP_SUPPORT_SPOOL_H

#include <stdbool.h>
#include <stdint.h>

#include "support/arena.h"

typedef struct lp_spool {
    lp_arena *arena;
    const char *directory;
    size_t allowance_bytes; /* that may still be held before the file is used */
    bool has_tried_file;
    int file; /* -1 without one */
    uint64_t filed_bytes;
} lp_spool;

typedef struct lp_spooled {
    char *held; /* NULL if it is in the file */
    uint64_t offset;
    size_t size_bytes;
} lp_spooled;

lp_spool lp_spool_create(lp_arena *arena, const char *directory, size_t allowance_bytes);
void lp_spool_close(lp_spool *spool);

lp_spooled lp_spool_put(lp_spool *spool, const char *bytes, size_t size_bytes);
/* A copy in `arena`. NULL, with errno set, if the disk does not give back what it took. */
char *lp_spool_get(lp_arena *arena, const lp_spool *spool, lp_spooled item);

#endif
