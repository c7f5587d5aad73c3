/* Many loops go through each phase together, so a loop's data has left the host's cache by the next phase.
   Asking for all of it at once overlaps the misses. */
#ifndef LP_SUPPORT_PREFETCH_H
#define LP_SUPPORT_PREFETCH_H

#include <stddef.h>

static inline void lp_prefetch(const void *start, size_t size_bytes)
{
    enum { LINE_BYTES = 64 };
    for (size_t offset = 0; offset < size_bytes; offset += LINE_BYTES)
        __builtin_prefetch((const char *)start + offset);
    __asm__ volatile(""); /* or GCC drops the calls of a function that only prefetches */
}

#endif
