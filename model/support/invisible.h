/* Characters that come with text pasted from a page or joined from several files, and that no editor shows.
 */
#ifndef LP_SUPPORT_INVISIBLE_H
#define LP_SUPPORT_INVISIBLE_H

#include <string.h>

#include "support/arena.h"

/* Names the first in the text, for a message; NULL if there is none. */
static inline const char *lp_invisible_character(const char *start, const char *end)
{
    static const char *const characters[][2] = {
        {"\xC2\xA0", "a no-break space (U+00A0); replace it with a plain one"},
        {"\xE2\x80\x8B", "a zero-width space (U+200B); remove it"},
        {"\xEF\xBB\xBF", "a byte-order mark (U+FEFF) that is not at the start of the file; remove it"},
    };
    for (; start < end; start++) {
        for (size_t i = 0; (unsigned char)*start >= 0xC2 && i < LP_COUNT_OF(characters); i++) {
            size_t length = strlen(characters[i][0]);
            if ((size_t)(end - start) >= length && memcmp(start, characters[i][0], length) == 0)
                return characters[i][1];
        }
    }
    return NULL;
}

#endif
