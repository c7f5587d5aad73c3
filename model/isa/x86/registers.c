#include "isa/x86/registers.h"

enum { NAME_BYTES = 6, FAMILY_BYTES = NAME_BYTES + 2 };

/* r8d, xmm12, k1: a family, a number, and for general registers a width. */
static ZydisRegister find_numbered(const char *name, const char *digits)
{
    static const struct {
        char family[FAMILY_BYTES];
        char width;
        ZydisRegister zero;
        int first, last;
    } families[] = {
        {"r", 0, ZYDIS_REGISTER_RAX, 8, 15},       {"r", 'd', ZYDIS_REGISTER_EAX, 8, 15},
        {"xmm", 0, ZYDIS_REGISTER_XMM0, 0, 31},    {"ymm", 0, ZYDIS_REGISTER_YMM0, 0, 31},
        {"zmm", 0, ZYDIS_REGISTER_ZMM0, 0, 31},    {"r", 'w', ZYDIS_REGISTER_AX, 8, 15},
        {"r", 'b', ZYDIS_REGISTER_R8B - 8, 8, 15}, {"k", 0, ZYDIS_REGISTER_K0, 0, 7},
        {"mm", 0, ZYDIS_REGISTER_MM0, 0, 7},       {"tmm", 0, ZYDIS_REGISTER_TMM0, 0, 7},
        {"cr", 0, ZYDIS_REGISTER_CR0, 0, 15},      {"dr", 0, ZYDIS_REGISTER_DR0, 0, 15},
        {"db", 0, ZYDIS_REGISTER_DR0, 0, 15},      {"bnd", 0, ZYDIS_REGISTER_BND0, 0, 3},
    };
    char family[FAMILY_BYTES] = {0};
    for (size_t i = 0; name + i < digits; i++)
        family[i] = name[i];
    int number = 0;
    const char *width = digits;
    for (; lp_is_digit(*width); width++)
        number = number * 10 + *width - '0';
    for (size_t i = 0; i < LP_COUNT_OF(families) && !(width[0] && width[1]); i++) {
        if (memcmp(family, families[i].family, sizeof family) == 0 && *width == families[i].width &&
            number >= families[i].first && number <= families[i].last)
            return families[i].zero + number;
    }
    return ZYDIS_REGISTER_NONE;
}

/* The place of two letters in a string of pairs, or -1. */
static int find_pair(const char *pairs, const char *letters)
{
    for (const char *pair = pairs; *pair; pair += 2) {
        if (pair[0] == letters[0] && pair[1] == letters[1])
            return (int)(pair - pairs) / 2;
    }
    return -1;
}

static ZydisRegister find_lettered(const char *name, size_t length)
{
    static const char words[] = "axcxdxbxspbpsidi";
    int at;
    if (length == 3 && (*name == 'r' || *name == 'e')) {
        if ((at = find_pair(words, name + 1)) >= 0)
            return (*name == 'r' ? ZYDIS_REGISTER_RAX : ZYDIS_REGISTER_EAX) + at;
        if (strcmp(name + 1, "ip") == 0)
            return *name == 'r' ? ZYDIS_REGISTER_RIP : ZYDIS_REGISTER_EIP;
    } else if (length == 3 && name[2] == 'l' && (at = find_pair("spbpsidi", name)) >= 0) {
        return ZYDIS_REGISTER_SPL + at;
    } else if (length == 2) {
        if ((at = find_pair("alcldlblahchdhbh", name)) >= 0)
            return ZYDIS_REGISTER_AL + at;
        if ((at = find_pair(words, name)) >= 0)
            return ZYDIS_REGISTER_AX + at;
        if ((at = find_pair("escsssdsfsgs", name)) >= 0)
            return ZYDIS_REGISTER_ES + at;
        if (strcmp(name, "st") == 0)
            return ZYDIS_REGISTER_ST0;
    }
    return ZYDIS_REGISTER_NONE;
}

ZydisRegister lp_x86_take_register(lp_span *text)
{
    lp_span rest = *text;
    lp_span word = lp_span_take_word(&rest);
    size_t length = lp_span_length(word);
    if (length < 2 || length >= NAME_BYTES)
        return ZYDIS_REGISTER_NONE;
    char name[NAME_BYTES] = {0};
    const char *digits = NULL;
    for (size_t i = 0; i < length; i++) {
        name[i] = lp_lower(word.start[i]);
        if (!digits && lp_is_digit(name[i]))
            digits = &name[i];
    }
    ZydisRegister reg = digits ? find_numbered(name, digits) : find_lettered(name, length);
    if (reg == ZYDIS_REGISTER_ST0 && lp_span_take(&rest, '(')) {
        lp_span depth = lp_span_take_word(&rest);
        if (lp_span_length(depth) != 1 || lp_hex_digit(*depth.start) > 7 || !lp_span_take(&rest, ')'))
            return ZYDIS_REGISTER_NONE;
        reg += *depth.start - '0';
    }
    if (reg != ZYDIS_REGISTER_NONE)
        *text = rest;
    return reg;
}

lp_register lp_x86_register(ZydisRegister reg)
{
    if (reg >= ZYDIS_REGISTER_AX && reg <= ZYDIS_REGISTER_R15)
        return LP_X86_RAX + (reg - ZYDIS_REGISTER_AX) % 16;
    if (reg >= ZYDIS_REGISTER_XMM0 && reg <= ZYDIS_REGISTER_ZMM31)
        return LP_X86_XMM0 + (reg - ZYDIS_REGISTER_XMM0) % 32;
    if (lp_x86_is_general(reg))
        return LP_X86_RAX + reg - (reg < ZYDIS_REGISTER_AH ? ZYDIS_REGISTER_AL : ZYDIS_REGISTER_AH);
    if (reg >= ZYDIS_REGISTER_K0 && reg <= ZYDIS_REGISTER_K7)
        return LP_X86_K0 + reg - ZYDIS_REGISTER_K0;
    if (reg >= ZYDIS_REGISTER_ST0 && reg <= ZYDIS_REGISTER_ST7)
        return LP_X86_ST0 + reg - ZYDIS_REGISTER_ST0;
    if (reg >= ZYDIS_REGISTER_MM0 && reg <= ZYDIS_REGISTER_MM7)
        return LP_X86_MM0 + reg - ZYDIS_REGISTER_MM0;
    if (reg >= ZYDIS_REGISTER_TMM0 && reg <= ZYDIS_REGISTER_TMM7)
        return LP_X86_TMM0 + reg - ZYDIS_REGISTER_TMM0;
    return 0;
}

lp_bank lp_x86_bank(lp_register reg)
{
    return reg < LP_X86_XMM0  ? LP_BANK_GENERAL
           : reg < LP_X86_K0  ? LP_BANK_VECTOR
           : reg < LP_X86_ST0 ? LP_BANK_MASK
           : reg < LP_X86_CF  ? LP_BANK_X87
                              : LP_BANK_FLAGS;
}

const char *lp_x86_register_name(lp_register reg)
{
    static const char *const flags[] = {"CF", "PF", "AF", "ZF", "SF", "OF", "DF", "x87 status"};
    static const struct {
        lp_register ours;
        ZydisRegister zydis;
    } firsts[] = {{LP_X86_ST0, ZYDIS_REGISTER_ST0},   {LP_X86_K0, ZYDIS_REGISTER_K0},
                  {LP_X86_TMM0, ZYDIS_REGISTER_TMM0}, {LP_X86_MM0, ZYDIS_REGISTER_MM0},
                  {LP_X86_XMM0, ZYDIS_REGISTER_XMM0}, {LP_X86_RAX, ZYDIS_REGISTER_RAX}};
    if (reg >= LP_X86_CF)
        return reg < LP_X86_REGISTER_END ? flags[reg - LP_X86_CF] : "none";
    for (size_t i = 0; i < LP_COUNT_OF(firsts); i++) {
        if (reg >= firsts[i].ours)
            return ZydisRegisterGetString(firsts[i].zydis + reg - firsts[i].ours);
    }
    return "none";
}
