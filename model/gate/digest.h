/* What a text holds, in a word: how a report names the sources and the loops that it was made from. */
#ifndef LP_GATE_DIGEST_H
#define LP_GATE_DIGEST_H

#include <stdbool.h>
#include <string.h>

#include "support/arena.h"

/* Sixteen hexadecimal digits. Reports hold these, so the recipe never changes. NULL for anything but a
   regular file that can be read: a pipe must not be opened twice. */
const char *lp_file_digest(lp_arena *arena, const char *path);

/* Either may be NULL, which agrees with nothing. */
static inline bool lp_digests_agree(const char *left, const char *right)
{
    return left && right && strcmp(left, right) == 0;
}

#endif
