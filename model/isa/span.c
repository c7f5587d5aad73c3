#include "isa/span.h"

const bool lp_symbol_characters[256] = {['$'] = true,          ['.'] = true, ['0' ... '9'] = true,
                                        ['@' ... 'Z'] = true,  ['_'] = true, ['a' ... 'z'] = true,
                                        [0x80 ... 0xff] = true};

const char *lp_span_search(lp_span span, const char *text)
{
    size_t length = strlen(text);
    for (; (span.start = lp_span_find(span, *text)) && lp_span_length(span) >= length; span.start++) {
        if (memcmp(span.start, text, length) == 0)
            return span.start;
    }
    return NULL;
}

lp_span lp_span_take_quoted(lp_span *span)
{
    const char *start = span->start++;
    while (span->start < span->end && *span->start != '"')
        span->start += *span->start == '\\' && span->start + 1 < span->end ? 2 : 1;
    span->start += span->start < span->end;
    return (lp_span){start, span->start};
}

lp_span lp_span_take_argument(lp_span *span)
{
    static const bool stops[256] = {
        ['"'] = true, ['\''] = true, [','] = true, ['('] = true, [')'] = true, ['['] = true, [']'] = true};
    const char *start = span->start;
    for (int depth = 0; lp_span_skip_to(span, stops);) {
        char c = *span->start;
        if (c == '"') {
            lp_span_take_quoted(span);
            continue;
        }
        if (c == ',' && depth == 0)
            return lp_span_trim((lp_span){start, span->start++});
        depth += (c == '(' || c == '[') - (c == ')' || c == ']');
        span->start += c == '\'' && span->start + 1 < span->end ? 2 : 1;
        span->start += c == '\'' && lp_span_first(*span) == '\'';
    }
    return lp_span_trim((lp_span){start, span->end});
}

lp_span lp_span_take_line(lp_span *span)
{
    static const bool stops[256] = {['\n'] = true, ['\r'] = true};
    lp_span line = *span;
    lp_span_skip_to(span, stops);
    line.end = span->start;
    span->start = line.end + (line.end < span->end);
    if (span->start < span->end && *line.end == '\r' && *span->start == '\n')
        span->start++;
    return line;
}
