/* Writing to a text through a plain pointer, for the loops that run for every cell or field of a report. */
#ifndef LP_SUPPORT_CURSOR_H
#define LP_SUPPORT_CURSOR_H

#include <stdint.h>
#include <string.h>

#include "support/text.h"

/* Where up to `most_bytes` may be written. lp_cursor_close must be the next call on the text. */
static inline char *lp_cursor_open(lp_text *text, size_t most_bytes)
{
    if (text->length + most_bytes >= text->capacity) {
        lp_text_repeat(text, ' ', most_bytes);
        text->length -= most_bytes;
    }
    return text->bytes + text->length;
}

static inline char *lp_cursor_put(char *cursor, const char *bytes, size_t length)
{
    return (char *)memcpy(cursor, bytes, length) + length;
}

enum { LP_WHOLE_NUMBER_BYTES = 21 };

static inline char *lp_cursor_put_count(char *cursor, uint64_t number)
{
    if (number < 10) {
        *cursor = (char)('0' + number);
        return cursor + 1;
    }
    char *end = cursor + 2;
    for (uint64_t power = 100; number >= power && end - cursor < LP_WHOLE_NUMBER_BYTES - 1; power *= 10)
        end++;
    for (char *place = end; place > cursor; number /= 10)
        *--place = (char)('0' + number % 10);
    return end;
}

static inline char *lp_cursor_put_int(char *cursor, int number)
{
    *cursor = '-';
    return lp_cursor_put_count(cursor + (number < 0), number < 0 ? -(uint64_t)number : (uint64_t)number);
}

static inline void lp_cursor_close(lp_text *text, char *cursor)
{
    *cursor = '\0';
    text->length = (size_t)(cursor - text->bytes);
}

static inline void lp_text_put(lp_text *text, char byte)
{
    char *cursor = lp_cursor_open(text, 1);
    *cursor = byte;
    lp_cursor_close(text, cursor + 1);
}

#endif
