/* The pattern of an instruction as GCC writes it in AT&T syntax. These two have the same:

       addl    %eax, 24(%rdi,%rax,4)         addl    %r32a, N(%r64b,%r64a,N)
       addl    %r9d, -8(%rsp,%r9,8)

   Twins are encoded alike too: the first of those and `addl %eax, -8(%rsi,%rax,4)`, but not the second. */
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

/* Registers of one class are encoded alike. The accumulator has short forms, a narrow register may be a fixed
   operand, and a base that ends in binary 100 or 101 needs more bytes. */
static int encoding_class(ZydisRegister reg, bool is_in_address)
{
    enum { PREFIX_FREE_COUNT = 8 };
    if (reg >= ZYDIS_REGISTER_XMM0 && reg <= ZYDIS_REGISTER_ZMM31)
        return (lp_x86_register(reg) - LP_X86_XMM0) / PREFIX_FREE_COUNT;
    int number = lp_x86_register(reg) - LP_X86_RAX;
    bool is_special = reg < ZYDIS_REGISTER_EAX || !lp_x86_is_general(reg) ||
                      (is_in_address ? number % 8 == 4 || number % 8 == 5 : number == 0);
    return is_special ? FIXED_REGISTER + (int)reg : number / PREFIX_FREE_COUNT;
}

/* Of an address, in plain decimal; 0 if it is anything else. */
static int offset_bytes_of(lp_span text)
{
    enum { DIGIT_LIMIT = 9 };
    int sign = lp_span_take(&text, '-') ? -1 : 1, bytes = 0;
    if (lp_span_length(text) > DIGIT_LIMIT || lp_span_first(text) == '0')
        return 0;
    for (; text.start < text.end; text.start++) {
        if (!lp_is_digit(*text.start))
            return 0;
        bytes = 10 * bytes + (*text.start - '0');
    }
    return sign * bytes;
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
    lp_span rest = lp_span_of(text), name = lp_span_take_word(&rest);
    if (lp_span_first(rest) != '\t' || lp_span_find(name, '$') || syntax == LP_SYNTAX_INTEL)
        return false;
    rest.start++;
    *pattern = (lp_pattern){.hash = hash_span(1, name)};
    /* After a prefix, the word would be the mnemonic. */
    if (*text != 'j' && !lp_starts_with(text, "call") && !strpbrk(rest.start, "%$("))
        return false;
    uint64_t details = 1, earlier_details = 1;          /* the second, before this operand */
    bool is_in_address = false, may_be_register = true; /* elsewhere, % takes a remainder */
    for (const char *operand = rest.start; rest.start < rest.end;) {
        int token = (unsigned char)*rest.start;
        if (token == '%') {
            rest.start++;
            ZydisRegister reg = lp_x86_take_register(&rest);
            token = may_be_register ? register_token(reg, pattern) : 0;
            details = lp_hash_add(details, (uint64_t)encoding_class(reg, is_in_address));
        } else if (token != '$' && lp_is_symbol_character(*rest.start)) {
            lp_span word = lp_span_take_word(&rest);
            token = lp_is_blank(lp_span_first(rest)) ? 0 : word_token(word);
            details = hash_span(details, word);
        } else if (token == '(') {
            lp_span offset = {operand, rest.start++};
            pattern->offset_hash = hash_span(1, offset);
            int bytes = lp_span_first(rest) == '%' ? offset_bytes_of(offset) : 0;
            if (bytes) {
                pattern->offset_bytes = bytes;
                details = lp_hash_add(earlier_details, NUMBER + (bytes >= INT8_MIN && bytes <= INT8_MAX));
            }
            is_in_address = true;
        } else {
            rest.start++;
            details = lp_hash_add(details, (uint64_t)token);
            is_in_address &= token != ')';
            if (token == ' ' && rest.start[-2] == ',') {
                operand = rest.start;
                earlier_details = details;
            }
        }
        if (token == 0 || token == '{' || token == '"' || token == '\'')
            return false;
        may_be_register = token == ',' || token == '(' || (may_be_register && (token == ' ' || token == '*'));
        if (token != '-')
            pattern->hash = lp_hash_add(pattern->hash, (uint64_t)token);
    }
    pattern->twin_hash = lp_hash_number(pattern->hash) + details;
    return true;
}
