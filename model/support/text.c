#include "support/text.h"

#include <stdbool.h>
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

static void make_room(lp_text *text, size_t extra_length)
{
    if (text->drain)
        lp_text_flush(text);
    if (text->length + extra_length >= text->capacity) {
        text->capacity = (text->length + extra_length) * 2;
        text->bytes = memcpy(LP_RESERVE(text->arena, char, text->capacity), text->bytes, text->length);
    }
}

/* Lengthens the text and gives the place of the new part. */
static inline char *extend(lp_text *text, size_t extra_length)
{
    if (text->length + extra_length >= text->capacity)
        make_room(text, extra_length);
    char *place = text->bytes + text->length;
    text->length += extra_length;
    place[extra_length] = '\0';
    return place;
}

void lp_text_append_bytes(lp_text *text, const char *bytes, size_t length)
{
    memcpy(extend(text, length), bytes, length);
}

void lp_text_append_int(lp_text *text, int number)
{
    lp_cursor_close(text, lp_cursor_put_int(lp_cursor_open(text, LP_WHOLE_NUMBER_BYTES), number));
}

void lp_text_repeat(lp_text *text, char character, size_t count)
{
    memset(extend(text, count), character, count);
}

void lp_text_printf(lp_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    lp_text_vprintf(text, format, arguments);
    va_end(arguments);
}

static bool has_only_words_and_counts(const char *format)
{
    for (; (format = strchr(format, '%')); format += 2)
        if (format[1] != 's' && format[1] != 'd')
            return false;
    return true;
}

/* Nearly all of a report's sentences are of this kind, and vsnprintf takes five times as long. */
static void put_words_and_counts(lp_text *text, const char *format, va_list arguments)
{
    for (const char *sign; (sign = strchr(format, '%')); format = sign + 2) {
        lp_text_append_bytes(text, format, (size_t)(sign - format));
        if (sign[1] == 's') {
            const char *words = va_arg(arguments, const char *);
            lp_text_append(text, words ? words : "(null)");
        } else {
            lp_text_append_int(text, va_arg(arguments, int));
        }
    }
    lp_text_append(text, format);
}

void lp_text_vprintf(lp_text *text, const char *format, va_list arguments)
{
    if (has_only_words_and_counts(format)) {
        put_words_and_counts(text, format, arguments);
        return;
    }
    size_t room = text->capacity - text->length;
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(text->bytes + text->length, room, format, first_try);
    va_end(first_try);
    if (length < 0)
        length = 0;
    char *place = extend(text, (size_t)length);
    if ((size_t)length >= room)
        vsnprintf(place, (size_t)length + 1, format, arguments);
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
