/* The pattern of an instruction as GCC writes it in AT&T syntax. These two have the same:

       addl    %eax, 24(%rdi,%rax,4)         addl    %r32a, N(%r64b,%r64a,N)
       addl    %r9d, -8(%rsp,%r9,8)                                                                         */
#include "isa/x86/registers.h"
#include "isa/x86/spelling.h"
#include "support/hash.h"

/* Tokens, beside the characters that stand for themselves. */
enum { SYMBOL = 256, NUMBER, FIXED_REGISTER = 1 << 10, ANY_REGISTER = 1 << 16 };

static int kind_of(ZydisRegister reg)
{
    static const ZydisRegister firsts[] = {ZYDIS_REGISTER_AX,   ZYDIS_REGISTER_EAX,  ZYDIS_REGISTER_RAX,
                                           ZYDIS_REGISTER_XMM0, ZYDIS_REGISTER_YMM0, ZYDIS_REGISTER_ZMM0};
    int kind = 0;
    while (kind < (int)LP_COUNT_OF(firsts) && reg >= firsts[kind])
        kind++;
    return kind;
}

/* 0 if there is no room for it. */
static int register_token(ZydisRegister reg, lp_pattern *pattern)
{
    if (!lp_x86_is_general(reg) && (reg < ZYDIS_REGISTER_XMM0 || reg > ZYDIS_REGISTER_ZMM31))
        return reg == ZYDIS_REGISTER_RIP || lp_x86_is_segment(reg) ? FIXED_REGISTER + (int)reg : 0;
    lp_register whole = lp_x86_register(reg);
    int place = 0;
    while (place < pattern->register_count && pattern->registers[place] != whole)
        place++;
    if (place == LP_PATTERN_REGISTER_LIMIT)
        return 0;
    pattern->registers[place] = whole;
    pattern->register_count += place == pattern->register_count;
    return ANY_REGISTER * (place + 1) + kind_of(reg);
}

/* A shift by one, a scale of one and a displacement of zero have timings of their own. */
static int word_token(lp_span word)
{
    if (!lp_is_digit(*word.start))
        return SYMBOL;
    return lp_span_length(word) == 1 && *word.start <= '1' ? *word.start : NUMBER;
}

static uint64_t hash_span(uint64_t hash, lp_span span)
{
    for (; span.start < span.end; span.start++)
        hash = lp_hash_add(hash, (unsigned char)*span.start);
    return hash;
}

bool lp_x86_find_pattern(const char *text, lp_syntax syntax, lp_pattern *pattern)
{
    const char *tab = strchr(text, '\t');
    if (!tab || syntax == LP_SYNTAX_INTEL)
        return false;
    *pattern = (lp_pattern){.hash = hash_span(1, (lp_span){text, tab})};
    lp_span rest = lp_span_of(tab + 1);
    /* After a prefix, the word would be the mnemonic. */
    if (*text != 'j' && !lp_starts_with(text, "call") && !strpbrk(rest.start, "%$("))
        return false;
    for (const char *operand = rest.start; rest.start < rest.end;) {
        int token = (unsigned char)*rest.start;
        if (token == '%') {
            rest.start++;
            token = register_token(lp_x86_take_register(&rest), pattern);
        } else if (token != '$' && lp_is_symbol_character(*rest.start)) {
            token = word_token(lp_span_take_word(&rest));
            token = lp_is_blank(lp_span_first(rest)) ? 0 : token;
        } else if (token == '(') {
            pattern->offset_hash = hash_span(1, (lp_span){operand, rest.start++});
        } else {
            operand = token == ' ' ? rest.start + 1 : operand;
            rest.start++;
        }
        if (token == 0 || token == '{')
            return false;
        if (token != '-')
            pattern->hash = lp_hash_add(pattern->hash, (uint64_t)token);
    }
    return true;
}
