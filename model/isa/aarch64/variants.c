/* Instructions for advice to try: scalar, NEON up to 16 bytes, SVE beyond. */
#include "isa/variants.h"

#include <string.h>

enum { INSTRUCTION_BYTES = 4, NEON_BYTES = 16 };

static const lp_vector_level levels[] = {
    {.vector_bytes = NEON_BYTES, .has_fma = true},
    {.extension = "sve", .flags = "-march=armv8.2-a+sve", .has_fma = true, .has_long_extremes = true},
};

/* In a shape, `_` stands for a register. */
typedef struct recipe {
    const char *mnemonic;
    const char *shape;
    const char *scalable_mnemonic;
    const char *scalable_shape;
} recipe;

static const recipe float_recipes[LP_OPERATION_SHUFFLE + 1] = {
    [LP_OPERATION_ADD] = {"fadd", "_,_,_", "fadd", "_,_,_"},
    [LP_OPERATION_MULTIPLY] = {"fmul", "_,_,_", "fmul", "_,_,_"},
    [LP_OPERATION_MULTIPLY_ADD] = {"fmla", "_,_,_", "fmla", "_,p/m,_,_"},
    [LP_OPERATION_MIN_MAX] = {"fmaxnm", "_,_,_", "fmaxnm", "_,p/m,_,_"},
    [LP_OPERATION_COMPARE] = {"fcmgt", "_,_,_", "fcmgt", "p,p/z,_,_"},
    [LP_OPERATION_DIVIDE] = {"fdiv", "_,_,_", "fdiv", "_,p/m,_,_"},
    [LP_OPERATION_SQUARE_ROOT] = {"fsqrt", "_,_", "fsqrt", "_,p/m,_"},
    [LP_OPERATION_CONVERT] = {"scvtf", "_,_", "scvtf", "_,p/m,_"},
};

/* Also for floating-point operations that only move bits. */
static const recipe integer_recipes[LP_OPERATION_SHUFFLE + 1] = {
    [LP_OPERATION_OTHER] = {"bsl", "_,_,_", "sel", "_,p,_,_"},
    [LP_OPERATION_MOVE] = {"mov", "_,_", "mov", "_,_"},
    [LP_OPERATION_ADD] = {"add", "_,_,_", "add", "_,_,_"},
    [LP_OPERATION_MULTIPLY] = {"mul", "_,_,_", "mul", "_,p/m,_,_"},
    [LP_OPERATION_MULTIPLY_ADD] = {"mla", "_,_,_", "mla", "_,p/m,_,_"},
    [LP_OPERATION_MIN_MAX] = {"smax", "_,_,_", "smax", "_,p/m,_,_"},
    [LP_OPERATION_LOGIC] = {"and", "_,_,_", "and", "_,_,_"},
    [LP_OPERATION_SHIFT] = {"shl", "_,_,i", "lsl", "_,_,i"},
    [LP_OPERATION_COMPARE] = {"cmgt", "_,_,_", "cmpgt", "p,p/z,_,_"},
    [LP_OPERATION_CONVERT] = {"sshll", "_,_,i", "sunpklo", "_,_"},
    [LP_OPERATION_SHUFFLE] = {"zip1", "_,_,_", "zip1", "_,_,_"},
};

static const char *fill(lp_arena *arena, const char *pattern, const char *register_shape)
{
    char *shape = lp_arena_allocate(arena, strlen(pattern) + 1, strlen(register_shape));
    for (char *end = shape; *pattern; pattern++) {
        if (*pattern == '_')
            end = stpcpy(end, register_shape);
        else
            *end++ = *pattern;
    }
    return shape;
}

static void set_keys(lp_arena *arena, lp_instruction *instruction, const char *mnemonic, const char *pattern)
{
    static const char *const sized[][4] = {
        {"w", "w", "w", "x"}, {"b", "h", "s", "d"}, {"16b", "8h", "4s", "2d"}, {"z.b", "z.h", "z.s", "z.d"}};
    static const char *const classes[] = {"r", "f", "v", "z"};
    int kind = instruction->vector_bytes == 0            ? 0
               : instruction->lane_count == 1            ? 1
               : instruction->vector_bytes <= NEON_BYTES ? 2
                                                         : 3;
    int bytes = instruction->element_bytes;
    int size = (bytes > 1) + (bytes > 2) + (bytes > 4);
    lp_instruction_set_keys(instruction, mnemonic, fill(arena, pattern, sized[kind][size]),
                            fill(arena, pattern, classes[kind]));
}

static void name_access(lp_instruction *instruction)
{
    bool is_store = instruction->accesses[0].is_store;
    bool writes_back = false;
    for (size_t i = 0; i < instruction->write_count; i++)
        writes_back |= instruction->writes[i].operand == LP_OPERAND_ADDRESS_UPDATE;
    if (instruction->vector_bytes > NEON_BYTES)
        lp_instruction_set_keys(instruction, is_store ? "st1w" : "ld1w", is_store ? "z,p,m" : "z,p/z,m",
                                NULL);
    else
        lp_instruction_set_keys(instruction, is_store ? "str" : "ldr", writes_back ? "q,m!" : "q,m",
                                writes_back ? "f,m!" : "f,m");
}

static int name(lp_arena *arena, const lp_vector_level *level, lp_instruction *instruction)
{
    (void)level;
    lp_operation operation = instruction->operation;
    bool is_scalar = instruction->lane_count == 1;
    instruction->length_bytes = INSTRUCTION_BYTES;
    instruction->addend_operand = 0;
    if (instruction->access_count > 0) {
        name_access(instruction);
        return operation == LP_OPERATION_MOVE;
    }
    const recipe *found = &float_recipes[operation];
    if (!instruction->is_floating_point || !found->mnemonic)
        found = &integer_recipes[operation];
    if (!found->mnemonic)
        return 0;
    if (instruction->vector_bytes > NEON_BYTES) {
        set_keys(arena, instruction, found->scalable_mnemonic, found->scalable_shape);
    } else if (is_scalar && operation == LP_OPERATION_MULTIPLY_ADD) {
        set_keys(arena, instruction, instruction->is_floating_point ? "fmadd" : "madd", "_,_,_,_");
        instruction->addend_operand = 3;
    } else if (is_scalar &&
               operation == (instruction->vector_bytes ? LP_OPERATION_MOVE : LP_OPERATION_SHIFT)) {
        set_keys(arena, instruction, instruction->vector_bytes ? "fmov" : "lsl", found->shape);
    } else {
        set_keys(arena, instruction, found->mnemonic, found->shape);
    }
    bool multiplies = operation == LP_OPERATION_MULTIPLY || operation == LP_OPERATION_MULTIPLY_ADD;
    bool is_neon_integer =
        !is_scalar && !instruction->is_floating_point && instruction->vector_bytes <= NEON_BYTES;
    return !(multiplies && is_neon_integer && instruction->element_bytes == 8);
}

static bool changes_precision(const lp_instruction *instruction, bool *widens)
{
    const char *mnemonic = instruction->mnemonic;
    bool is_scalar = strcmp(mnemonic, "fcvt") == 0;
    *widens = is_scalar ? strcmp(instruction->shapes[0], "d,s") == 0 : strncmp(mnemonic, "fcvtl", 5) == 0;
    return *widens || (is_scalar && strcmp(instruction->shapes[0], "s,d") == 0) ||
           strcmp(mnemonic, "fcvtn") == 0 || strcmp(mnemonic, "fcvtn2") == 0;
}

const lp_variants lp_a64_variants = {.levels = levels,
                                     .level_count = LP_COUNT_OF(levels),
                                     .name = name,
                                     .changes_precision = changes_precision};
