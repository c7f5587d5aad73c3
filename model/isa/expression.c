#include "isa/expression.h"

enum { DEPTH_LIMIT = 64, SYMBOL_LIMIT = 16 };
enum { COMPARISON, SUM, BITWISE, PRODUCT };

typedef struct parser {
    lp_arena *arena;
    lp_span rest;
    int depth;
    int symbol_operations;
} parser;

static bool parse_level(parser *state, int level, lp_expression *value);

static bool parse_digits(lp_span digits, unsigned base, int64_t *constant)
{
    uint64_t sum = 0;
    for (const char *at = digits.start; at < digits.end; at++) {
        unsigned digit = lp_hex_digit(*at);
        if (digit >= base || __builtin_mul_overflow(sum, base, &sum) ||
            __builtin_add_overflow(sum, digit, &sum))
            return false;
    }
    *constant = (int64_t)sum;
    return digits.start < digits.end;
}

static bool parse_number(parser *state, lp_span word, lp_expression *value)
{
    lp_span but_last = {word.start, word.end - 1};
    char last = lp_lower(word.end[-1]);
    if (lp_span_starts_with(word, "0x"))
        return parse_digits((lp_span){word.start + 2, word.end}, 16, &value->constant);
    if (last == 'h')
        return parse_digits(but_last, 16, &value->constant);
    if (lp_is_numeric_reference(word)) {
        value->symbol = lp_span_string(state->arena, word);
        return true;
    }
    if (lp_span_starts_with(word, "0b"))
        return parse_digits((lp_span){word.start + 2, word.end}, 2, &value->constant);
    return parse_digits(word, *word.start == '0' ? 8 : 10, &value->constant);
}

static bool parse_character(lp_span *rest, int64_t *constant)
{
    bool is_escaped = lp_span_first(*rest) == '\\';
    rest->start += is_escaped;
    if (rest->start == rest->end)
        return false;
    char c = *rest->start++;
    *constant = !is_escaped ? c : c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c == '0' ? 0 : c;
    lp_span_take(rest, '\'');
    return true;
}

static bool parse_atom(parser *state, lp_expression *value)
{
    lp_span *rest = &state->rest;
    if (lp_span_take(rest, '('))
        return parse_level(state, COMPARISON, value) && lp_span_take(rest, ')');
    if (lp_span_take(rest, '\''))
        return parse_character(rest, &value->constant);
    const char *start = rest->start;
    if (lp_span_first(*rest) == '"')
        lp_span_take_quoted(rest);
    lp_span word = {start, lp_span_take_word(rest).end};
    if (word.start == word.end)
        return false;
    if (lp_is_digit(*word.start))
        return parse_number(state, word, value);
    value->symbol = lp_span_string(state->arena, word);
    return true;
}

/* What cannot be folded stands as its own text. */
static bool keep_as_text(parser *state, const char *start, lp_expression *value)
{
    *value = (lp_expression){0, lp_span_string(state->arena, (lp_span){start, state->rest.start})};
    return ++state->symbol_operations < SYMBOL_LIMIT;
}

static bool parse_unary(parser *state, lp_expression *value)
{
    *value = (lp_expression){0};
    lp_span_skip_blanks(&state->rest);
    const char *start = state->rest.start;
    char sign = lp_span_first(state->rest);
    bool has_sign = sign == '-' || sign == '+' || sign == '~' || sign == '!';
    state->rest.start += has_sign;
    if (++state->depth > DEPTH_LIMIT || !(has_sign ? parse_unary(state, value) : parse_atom(state, value)))
        return false;
    state->depth--;
    if (!has_sign || sign == '+')
        return true;
    if (value->symbol)
        return keep_as_text(state, start, value);
    uint64_t bits = value->constant;
    value->constant = (int64_t)(sign == '-' ? -bits : sign == '~' ? ~bits : !bits);
    return true;
}

/* Longer spellings come first. `code` tells fold what to do. */
typedef struct operation {
    const char *text;
    char code;
    int level;
} operation;

static const operation operations[] = {
    {"+", '+', SUM},         {"-", '-', SUM},         {"*", '*', PRODUCT},     {"/", '/', PRODUCT},
    {"%", '%', PRODUCT},     {"<<", 'L', PRODUCT},    {">>", 'R', PRODUCT},    {"|", '|', BITWISE},
    {"&", '&', BITWISE},     {"^", '^', BITWISE},     {"==", '=', COMPARISON}, {"!=", '!', COMPARISON},
    {"<=", 'l', COMPARISON}, {">=", 'g', COMPARISON}, {"<", '<', COMPARISON},  {">", '>', COMPARISON},
};

static const operation *find_operation(lp_span text)
{
    for (size_t i = 0; i < LP_COUNT_OF(operations) && text.start < text.end; i++) {
        if (lp_span_starts_with(text, operations[i].text))
            return &operations[i];
    }
    return NULL;
}

static bool compare(char code, int64_t a, int64_t b)
{
    return strchr(a < b ? "<l!" : a > b ? ">g!" : "=lg", code) != NULL;
}

static bool fold(const operation *found, int64_t *left, int64_t right)
{
    uint64_t a = *left, b = right;
    char code = found->code;
    if (found->level == COMPARISON) {
        *left = compare(code, *left, right) ? -1 : 0;
    } else if (code == '/' || code == '%') {
        if (right == 0 || (right == -1 && *left == INT64_MIN))
            return false;
        *left = code == '/' ? *left / right : *left % right;
    } else if (code == 'L' || code == 'R') {
        *left = b >= 64 ? 0 : (int64_t)(code == 'L' ? a << b : a >> b);
    } else if (found->level == BITWISE) {
        *left = (int64_t)(code == '|' ? a | b : code == '&' ? a & b : a ^ b);
    } else {
        *left = (int64_t)(code == '+' ? a + b : code == '-' ? a - b : a * b);
    }
    return true;
}

static bool add_symbol(parser *state, char sign, lp_expression *value, const char *symbol)
{
    if (value->symbol || sign == '-')
        symbol = lp_arena_printf(state->arena, "%s%c%s", value->symbol ? value->symbol : "", sign, symbol);
    value->symbol = symbol;
    return ++state->symbol_operations < SYMBOL_LIMIT;
}

static bool parse_level(parser *state, int level, lp_expression *value)
{
    const char *start = state->rest.start;
    if (!parse_unary(state, value))
        return false;
    for (;;) {
        lp_span_skip_blanks(&state->rest);
        const operation *found = find_operation(state->rest);
        if (!found || found->level < level)
            return true;
        state->rest.start += strlen(found->text);
        lp_expression right;
        if (!parse_level(state, found->level + 1, &right))
            return false;
        bool is_valid = found->level != SUM && (value->symbol || right.symbol)
                            ? keep_as_text(state, start, value)
                            : fold(found, &value->constant, right.constant) &&
                                  (!right.symbol || add_symbol(state, found->code, value, right.symbol));
        if (!is_valid)
            return false;
    }
}

bool lp_expression_evaluate(lp_arena *arena, lp_span text, lp_expression *value)
{
    parser state = {.arena = arena, .rest = text};
    return parse_level(&state, COMPARISON, value) && state.rest.start == text.end;
}

bool lp_expression_constant(lp_arena *arena, lp_span text, int64_t *constant)
{
    lp_expression value;
    if (!lp_expression_evaluate(arena, text, &value) || value.symbol)
        return false;
    *constant = value.constant;
    return true;
}
