/* A piece of assembly text, and the tests on characters that no locale may change. */
#ifndef LP_ISA_SPAN_H
#define LP_ISA_SPAN_H

#include <stdbool.h>
#include <string.h>

#include "support/arena.h"

typedef struct lp_span {
    const char *start;
    const char *end;
} lp_span;

static inline bool lp_is_blank(char c)
{
    return c <= ' ' && (c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v');
}

static inline bool lp_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char lp_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c + 'a' - 'A') : c;
}

/* 16 if it is no digit. */
static inline int lp_hex_digit(char c)
{
    c = lp_lower(c);
    return lp_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : 16;
}

extern const bool lp_symbol_characters[256];

static inline bool lp_is_symbol_character(char c)
{
    return lp_symbol_characters[(unsigned char)c];
}

static inline bool lp_starts_with(const char *string, const char *prefix)
{
    while (*prefix && *string == *prefix)
        string++, prefix++;
    return !*prefix;
}

static inline lp_span lp_span_of(const char *string)
{
    return (lp_span){string, string + strlen(string)};
}

static inline size_t lp_span_length(lp_span span)
{
    return span.end - span.start;
}

/* NUL if it is empty. */
static inline char lp_span_first(lp_span span)
{
    return span.start < span.end ? *span.start : '\0';
}

static inline void lp_span_skip_blanks(lp_span *span)
{
    while (span->start < span->end && lp_is_blank(*span->start))
        span->start++;
}

static inline lp_span lp_span_trim(lp_span span)
{
    lp_span_skip_blanks(&span);
    while (span.start < span.end && lp_is_blank(span.end[-1]))
        span.end--;
    return span;
}

/* Drops what stands before the first character that `stops` marks. False if there is none. */
static inline bool lp_span_skip_to(lp_span *span, const bool stops[256])
{
    const unsigned char *at = (const unsigned char *)span->start, *end = (const unsigned char *)span->end;
    while (end - at >= 4 && !(stops[at[0]] | stops[at[1]] | stops[at[2]] | stops[at[3]]))
        at += 4;
    while (at < end && !stops[*at])
        at++;
    span->start = (const char *)at;
    return at < end;
}

/* Takes `c` from the front, if it is there after any blanks. */
static inline bool lp_span_take(lp_span *span, char c)
{
    lp_span_skip_blanks(span);
    bool is_there = span->start < span->end && *span->start == c;
    span->start += is_there;
    return is_there;
}

/* Takes a run of symbol characters from the front, after any blanks. */
static inline lp_span lp_span_take_word(lp_span *span)
{
    lp_span_skip_blanks(span);
    lp_span word = {span->start, span->start};
    while (word.end < span->end && lp_is_symbol_character(*word.end))
        word.end++;
    span->start = word.end;
    return word;
}

/* These two ignore the span's letter case; `word` is in lower case. */
static inline bool lp_span_starts_with(lp_span span, const char *word)
{
    while (*word && span.start < span.end && lp_lower(*span.start) == *word)
        span.start++, word++;
    return !*word;
}

static inline bool lp_span_is(lp_span span, const char *word)
{
    return lp_span_length(span) == strlen(word) && lp_span_starts_with(span, word);
}

/* "1b" or "12f" */
static inline bool lp_is_numeric_reference(lp_span word)
{
    const char *at = word.start;
    while (at < word.end && lp_is_digit(*at))
        at++;
    return at > word.start && at + 1 == word.end && (lp_lower(*at) == 'b' || lp_lower(*at) == 'f');
}

static inline const char *lp_span_find(lp_span span, char c)
{
    return span.start < span.end ? (const char *)memchr(span.start, c, lp_span_length(span)) : NULL;
}

static inline char *lp_span_string(lp_arena *arena, lp_span span)
{
    return lp_arena_substring(arena, span.start, lp_span_length(span));
}

/* The first place of `text` in the span, or NULL. */
const char *lp_span_search(lp_span span, const char *text);

/* Takes a string, with its quotes, from a span that starts with one. */
lp_span lp_span_take_quoted(lp_span *span);

/* Takes what stands before the next comma outside brackets and quotes, and the comma. */
lp_span lp_span_take_argument(lp_span *span);

/* Takes a line and its end. */
lp_span lp_span_take_line(lp_span *span);

#endif
