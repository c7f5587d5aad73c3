#include "isa/x86/spelling.h"

#include "isa/x86/decoded.h"

static lp_span take_mnemonic(lp_span *text)
{
    lp_x86_source ignored;
    ignored.prefix_count = ignored.padding_bytes = 0;
    return lp_x86_take_mnemonic(&ignored, text);
}

bool lp_x86_is_prefix(const char *text)
{
    /* This settles nearly all that compilers write. */
    if (*text == 'j' || strchr(text, '%') || strchr(text, ','))
        return false;
    lp_span rest = lp_span_of(text);
    return lp_span_length(take_mnemonic(&rest)) == 0 && rest.start == rest.end;
}

size_t lp_x86_spell_bytes(lp_arena *arena, const uint8_t *bytes, size_t count, const char **text)
{
    lp_x86_decoded decoded;
    if (!lp_x86_decode_bytes(bytes, count, &decoded))
        return (*text = lp_x86_prefix_name(*bytes)) != NULL;
    *text = lp_spell_data(arena, bytes, decoded.zydis.length);
    return decoded.zydis.length;
}

void lp_x86_guess_syntax(const char *text, lp_syntax *syntax)
{
    lp_span rest = lp_span_of(text);
    if (lp_span_find(rest, '%')) {
        *syntax = LP_SYNTAX_DEFAULT;
        return;
    }
    lp_span name = take_mnemonic(&rest);
    /* A function may be called k1 or si. */
    bool may_name_label = lp_span_starts_with(name, "j") || lp_span_starts_with(name, "call");
    if (lp_span_take(&rest, '$'))
        *syntax = LP_SYNTAX_DEFAULT;
    else if (lp_span_find(rest, '[') || (!may_name_label && lp_x86_take_register(&rest)) ||
             lp_span_search(rest, " PTR ") || lp_span_search(rest, " ptr "))
        *syntax = LP_SYNTAX_INTEL;
}

bool lp_x86_may_leave_line(const char *text)
{
    static const char *const starts[] = {"j", "call", "ret", "loop", "ud", "hlt", "iret", "xbegin", ".byte"};
    lp_span rest = lp_span_of(text);
    lp_span word = take_mnemonic(&rest);
    for (size_t i = 0; i < LP_COUNT_OF(starts); i++) {
        if (lp_span_starts_with(word, starts[i]))
            return true;
    }
    return false;
}

static const char *splice(lp_arena *arena, const char *text, const char *start, const char *end,
                          const char *sign, const char *symbol)
{
    return lp_arena_printf(arena, "%.*s%s%s%s", (int)(start - text), text, sign, symbol, end);
}

const char *lp_x86_name_address(lp_arena *arena, const char *text, const char *symbol)
{
    const char *end = strstr(text, "(%rip)");
    if (end) {
        const char *start = end;
        while (start > text && (lp_is_symbol_character(start[-1]) || start[-1] == '-'))
            start--;
        return splice(arena, text, start, end, "", symbol);
    }
    const char *start = strstr(text, "[rip");
    if (start && (end = strchr(start, ']')))
        return splice(arena, text, start + strlen("[rip"), end, "+", symbol);
    /* In an object that is not yet linked, an absolute address reads as zero. */
    if ((start = strstr(text, "0x0(")))
        return splice(arena, text, start, start + strlen("0x0"), "", symbol);
    if ((start = strstr(text, "+0x0]")))
        return splice(arena, text, start, start + strlen("+0x0"), "+", symbol);
    return text;
}
