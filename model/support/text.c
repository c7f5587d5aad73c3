#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for strchrnul
#include "support/text.h"

#include <stdio.h>
#include <string.h>

#include "support/cursor.h"

enum { FIRST_CAPACITY = 160, STREAM_CAPACITY = 64 * 1024 };

lp_text lp_text_create(lp_arena *arena)
{
    lp_text text = {
        .arena = arena, .bytes = LP_RESERVE(arena, char, FIRST_CAPACITY), .capacity = FIRST_CAPACITY};
    text.bytes[0] = '\0';
    return text;
}

lp_text lp_text_stream(lp_arena *arena, lp_drain *drain, void *context)
{
    lp_text stream = {arena, LP_RESERVE(arena, char, STREAM_CAPACITY), 0, STREAM_CAPACITY, drain, context};
    stream.bytes[0] = '\0';
    return stream;
}

void lp_text_flush(lp_text *stream)
{
    if (stream->length > 0)
        stream->drain(stream->context, stream->bytes, stream->length);
    stream->length = 0;
    stream->bytes[0] = '\0';
}

void lp_text_make_room(lp_text *text, size_t extra_length)
{
    if (text->drain)
        lp_text_flush(text);
    if (text->length + extra_length >= text->capacity) {
        text->capacity = (text->length + extra_length) * 2;
        text->bytes = memcpy(LP_RESERVE(text->arena, char, text->capacity), text->bytes, text->length);
    }
}

#define PAIRS(tens) tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

const char lp_digit_pairs[] = PAIRS("0") PAIRS("1") PAIRS("2") PAIRS("3") PAIRS("4") PAIRS("5") PAIRS("6")
    PAIRS("7") PAIRS("8") PAIRS("9");

char *lp_cursor_put_large_count(char *cursor, uint64_t number)
{
    if (number < 10000)
        return lp_cursor_put_pair(lp_cursor_put_small_count(cursor, (unsigned)number / 100),
                                  (unsigned)number % 100);
    char digits[LP_WHOLE_NUMBER_BYTES], *end = digits + sizeof digits, *start = end;
    for (; number > 0; number /= 10)
        *--start = (char)('0' + number % 10);
    return lp_cursor_put(cursor, start, (size_t)(end - start));
}

void lp_text_append_int(lp_text *text, int number)
{
    lp_cursor_close(text, lp_cursor_put_int(lp_cursor_open(text, LP_WHOLE_NUMBER_BYTES), number));
}

void lp_text_printf(lp_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    lp_text_vprintf(text, format, arguments);
    va_end(arguments);
}

static void append_by_printf(lp_text *text, const char *format, va_list arguments)
{
    size_t room = text->capacity - text->length;
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(text->bytes + text->length, room, format, first_try);
    va_end(first_try);
    if (length < 0)
        length = 0;
    char *place = lp_text_extend(text, (size_t)length);
    if ((size_t)length >= room)
        vsnprintf(place, (size_t)length + 1, format, arguments);
}

/* Nearly all of a report's sentences hold only words and counts, and vsnprintf takes five times as long. It
   gets the rest of the format from the first conversion of another kind. */
void lp_text_vprintf(lp_text *text, const char *format, va_list arguments)
{
    while (*format) {
        if (format[0] != '%') {
            const char *sign = strchrnul(format, '%');
            lp_text_append_bytes(text, format, (size_t)(sign - format));
            format = sign;
        } else if (format[1] == 's') {
            const char *words = va_arg(arguments, const char *);
            lp_text_append(text, words ? words : "(null)");
            format += 2;
        } else if (format[1] == 'd') {
            lp_text_append_int(text, va_arg(arguments, int));
            format += 2;
        } else if (format[1] == 'z' && format[2] == 'u') {
            char *cursor = lp_cursor_open(text, LP_WHOLE_NUMBER_BYTES);
            lp_cursor_close(text, lp_cursor_put_count(cursor, va_arg(arguments, size_t)));
            format += 3;
        } else {
            append_by_printf(text, format, arguments);
            return;
        }
    }
}

const char *lp_join_choices(lp_arena *arena, const char *const *choices, size_t count)
{
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            lp_text_append(&text, i + 1 == count ? " or " : ", ");
        lp_text_append(&text, choices[i]);
    }
    return text.bytes;
}
