/* Writing to a text through a plain pointer, for the loops that run for every cell or field of a report. */
#ifndef LP_SUPPORT_CURSOR_H
#define LP_SUPPORT_CURSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "support/text.h"

/* Where up to `most_bytes` may be written. lp_cursor_close must be the next call on the text. */
static inline char *lp_cursor_open(lp_text *text, size_t most_bytes)
{
    if (LP_RARELY(text->length + most_bytes >= text->capacity))
        lp_text_make_room(text, most_bytes);
    return text->bytes + text->length;
}

static inline char *lp_cursor_put(char *cursor, const char *bytes, size_t length)
{
    return (char *)memcpy(cursor, bytes, length) + length;
}

/* Copies bytes while the table accepts them, up to the constant `most_bytes`, and gives their number. */
static inline __attribute__((always_inline)) size_t
lp_cursor_copy_accepted(char *cursor, const char *text, const bool accepts[256], size_t most_bytes)
{
#pragma GCC unroll 32
    for (size_t length = 0; length < most_bytes; length++) {
        unsigned char byte = (unsigned char)text[length];
        if (!accepts[byte])
            return length;
        cursor[length] = (char)byte;
    }
    return most_bytes;
}

enum { LP_WHOLE_NUMBER_BYTES = 21 };

/* From "00" to "99". */
extern const char lp_digit_pairs[] __attribute__((visibility("hidden")));

/* Two digits of a number below 100. */
static inline char *lp_cursor_put_pair(char *cursor, size_t number)
{
    return lp_cursor_put(cursor, &lp_digit_pairs[2 * number], 2);
}

/* Below 100. */
static inline char *lp_cursor_put_small_count(char *cursor, size_t number)
{
    if (number >= 10)
        return lp_cursor_put_pair(cursor, number);
    *cursor = (char)('0' + number);
    return cursor + 1;
}

/* For 100 and more. */
char *lp_cursor_put_large_count(char *cursor, uint64_t number);

static inline char *lp_cursor_put_count(char *cursor, uint64_t number)
{
    return number < 100 ? lp_cursor_put_small_count(cursor, number)
                        : lp_cursor_put_large_count(cursor, number);
}

static inline char *lp_cursor_put_int(char *cursor, int number)
{
    if (number >= 0)
        return lp_cursor_put_count(cursor, (uint64_t)number);
    *cursor = '-';
    return lp_cursor_put_count(cursor + 1, -(uint64_t)number);
}

static inline void lp_cursor_close(lp_text *text, char *cursor)
{
    *cursor = '\0';
    text->length = (size_t)(cursor - text->bytes);
}

static inline void lp_text_put(lp_text *text, char byte)
{
    *lp_text_extend(text, 1) = byte;
}

#endif
