/* Instructions for advice to try. All get VEX names: a legacy form runs on the same ports. */
#include "isa/variants.h"

#include <string.h>

enum { LEGACY_LENGTH_BYTES = 3, GENERAL_LENGTH_BYTES = 4 };

static const lp_vector_level levels[] = {
    {.vector_bytes = 16,
     .needs_copies = true,
     .counting_condition = "before GCC 13 that also takes -msse4.2"},
    {32, "avx2", "-march=x86-64-v3", .has_fma = true, .folds_loads = true},
    {64, "avx512bw", "-march=x86-64-v4 -mprefer-vector-width=512", .has_fma = true, .folds_loads = true,
     .has_long_extremes = true},
};

typedef struct register_shapes {
    const char *two, *three, *shift, *load, *store, *compare, *masked;
} register_shapes;

static const register_shapes *shapes_for(const lp_instruction *instruction)
{
    static const register_shapes shapes[] = {
        {"x,x", "x,x,x", "x,x,i", "x,m128", "m128,x", "x,x,x,i", "x,x,x,x"},
        {"y,y", "y,y,y", "y,y,i", "y,m256", "m256,y", "y,y,y,i", "y,y,y,y"},
        {"z,z", "z,z,z", "z,z,i", "z,m512", "m512,z", "k,z,z,i", "z,z,z"}};
    return &shapes[instruction->vector_bytes > 32 ? 2 : instruction->vector_bytes > 16];
}

static int name_general(lp_instruction *instruction)
{
    static const char *const keys[][2] = {[LP_OPERATION_MOVE] = {"mov", "r64,r64"},
                                          [LP_OPERATION_ADD] = {"add", "r64,r64"},
                                          [LP_OPERATION_MULTIPLY] = {"imul", "r64,r64"},
                                          [LP_OPERATION_SHIFT] = {"sar", "r64,i"}};
    if (instruction->operation >= LP_COUNT_OF(keys) || !keys[instruction->operation][0])
        return 0;
    lp_instruction_set_keys(instruction, keys[instruction->operation][0], keys[instruction->operation][1],
                            NULL);
    instruction->length_bytes = GENERAL_LENGTH_BYTES;
    return 1;
}

static int name_float(lp_arena *arena, lp_instruction *instruction)
{
    static const char *const stems[LP_OPERATION_SHUFFLE + 1] = {
        [LP_OPERATION_ADD] = "vadd",         [LP_OPERATION_MULTIPLY] = "vmul",
        [LP_OPERATION_MIN_MAX] = "vmax",     [LP_OPERATION_MULTIPLY_ADD] = "vfmadd231",
        [LP_OPERATION_COMPARE] = "vcmp",     [LP_OPERATION_DIVIDE] = "vdiv",
        [LP_OPERATION_SQUARE_ROOT] = "vsqrt"};
    const register_shapes *shapes = shapes_for(instruction);
    const char *stem = stems[instruction->operation];
    if (!stem || (instruction->element_bytes != 4 && instruction->element_bytes != 8))
        return 0;
    char *mnemonic = lp_arena_allocate(arena, strlen(stem) + sizeof "ps", 1);
    char *ending = stpcpy(mnemonic, stem);
    ending[0] = instruction->lane_count > 1 ? 'p' : 's';
    ending[1] = instruction->element_bytes == 4 ? 's' : 'd';
    lp_instruction_set_keys(instruction, mnemonic,
                            instruction->operation == LP_OPERATION_COMPARE ? shapes->compare : shapes->three,
                            shapes->two);
    return 1;
}

/* SSE2 builds much of this from simpler instructions. */
static int name_integer(bool is_sse2, lp_instruction *instruction)
{
    const register_shapes *shapes = shapes_for(instruction);
    bool is_avx512 = instruction->vector_bytes > 32;
    int element_bytes = instruction->element_bytes;
    switch (instruction->operation) {
    case LP_OPERATION_ADD:
        lp_instruction_set_keys(instruction, "vpaddd", shapes->three, NULL);
        return 1;
    case LP_OPERATION_SHIFT:
        lp_instruction_set_keys(instruction, "vpslld", shapes->shift, NULL);
        return element_bytes == 1 ? 2 : 1;
    case LP_OPERATION_COMPARE:
        lp_instruction_set_keys(instruction, element_bytes == 8 ? "vpcmpgtq" : "vpcmpgtd",
                                is_avx512 ? "k,z,z" : shapes->three, NULL);
        return is_sse2 && element_bytes == 8 ? 0 : 1;
    case LP_OPERATION_MIN_MAX:
        lp_instruction_set_keys(instruction, "vpmaxsd", shapes->three, NULL);
        return is_sse2 && element_bytes == 8 ? 0 : 1;
    case LP_OPERATION_MULTIPLY:
        lp_instruction_set_keys(instruction, element_bytes == 4 && !is_sse2 ? "vpmulld" : "vpmullw",
                                shapes->three, NULL);
        return element_bytes == 2 || (element_bytes == 4 && !is_sse2) ? 1 : 8;
    default:
        return 0;
    }
}

/* By the keys that it had as a scalar. Only AVX-512 does this for a vector. */
static bool converts_long(const lp_instruction *instruction)
{
    for (size_t i = 0; i < LP_SHAPE_LIMIT && instruction->shapes[i]; i++)
        if (strstr(instruction->shapes[i], "r64"))
            return instruction->is_floating_point;
    return false;
}

/* A cast truncates, so this comes from an intrinsic or from `lrint`, and GCC keeps it scalar. */
static bool rounds_to_integer(const lp_instruction *instruction)
{
    return strstr(instruction->mnemonic, "cvtss2si") || strstr(instruction->mnemonic, "cvtsd2si");
}

static int name(lp_arena *arena, const lp_vector_level *level, lp_instruction *instruction)
{
    instruction->addend_operand = 0;
    instruction->is_two_operand_update = false;
    int prefix_bytes =
        instruction->vector_bytes > 32
            ? 3
            : !level->needs_copies || instruction->element_bytes != 4 || !instruction->is_floating_point;
    instruction->length_bytes = LEGACY_LENGTH_BYTES + prefix_bytes + (instruction->access_count > 0);
    if (instruction->vector_bytes == 0)
        return name_general(instruction);
    const register_shapes *shapes = shapes_for(instruction);
    bool is_avx512 = instruction->vector_bytes > 32;
    switch (instruction->operation) {
    case LP_OPERATION_MOVE:
        lp_instruction_set_keys(instruction, "vmovups",
                                instruction->access_count == 0      ? shapes->two
                                : instruction->accesses[0].is_store ? shapes->store
                                                                    : shapes->load,
                                NULL);
        return 1;
    case LP_OPERATION_LOGIC:
        lp_instruction_set_keys(instruction, is_avx512 ? "vpandd" : "vpand", shapes->three, NULL);
        return 1;
    case LP_OPERATION_SHUFFLE:
        lp_instruction_set_keys(instruction, "vpunpckldq", shapes->three, NULL);
        return 1;
    case LP_OPERATION_CONVERT:
        if ((level->vector_bytes <= 32 && converts_long(instruction)) || rounds_to_integer(instruction))
            return 0;
        lp_instruction_set_keys(instruction, "vcvtdq2ps", shapes->two, NULL);
        return 1;
    case LP_OPERATION_OTHER:
        if (level->needs_copies) {
            lp_instruction_set_keys(instruction, "vpor", shapes->three, NULL);
            return 3;
        }
        lp_instruction_set_keys(instruction, is_avx512 ? "vblendmps" : "vblendvps", shapes->masked, NULL);
        return 1;
    default:
        return instruction->is_floating_point ? name_float(arena, instruction)
                                              : name_integer(level->needs_copies, instruction);
    }
}

/* "x,y" at twice the width is "y,z". The VEX version of a legacy form may have one more source. */
static bool name_widened(lp_arena *arena, lp_instruction *instruction)
{
    size_t last = 0;
    while (last + 1 < LP_SHAPE_LIMIT && instruction->shapes[last + 1])
        last++;
    const char *shape = instruction->shapes[last];
    if (strpbrk(shape, "mrv"))
        return false;
    char widest = *shapes_for(instruction)->two;
    bool has_halves = strchr(shape, 'x') && strchr(shape, 'y');
    char *longer = lp_arena_printf(arena, "%c,%s", widest, shape);
    for (char *letter = longer + 2; *letter; letter++)
        if (*letter == 'x' || *letter == 'y')
            *letter = (char)(has_halves ? *letter + 1 : widest);
    const char *mnemonic = instruction->mnemonic;
    if (*mnemonic == 'v')
        lp_instruction_set_keys(instruction, mnemonic, longer + 2, NULL);
    else
        lp_instruction_set_keys(instruction, lp_arena_printf(arena, "v%s", mnemonic), longer + 2, longer);
    instruction->is_two_operand_update = false;
    return true;
}

static void name_clearing(lp_bank bank, lp_instruction *instruction)
{
    bool is_general = bank == LP_BANK_GENERAL;
    lp_instruction_set_keys(instruction, is_general ? "xor" : "pxor", is_general ? "r32,r32" : "x,x", NULL);
    instruction->length_bytes = GENERAL_LENGTH_BYTES;
    instruction->sources_are_same = true;
}

static bool changes_precision(const lp_instruction *instruction, bool *widens)
{
    const char *stem = instruction->mnemonic + (*instruction->mnemonic == 'v');
    *widens = strcmp(stem, "cvtss2sd") == 0 || strcmp(stem, "cvtps2pd") == 0;
    return *widens || strcmp(stem, "cvtsd2ss") == 0 || strcmp(stem, "cvtpd2ps") == 0;
}

const lp_variants lp_x86_variants = {levels,       LP_COUNT_OF(levels), name,
                                     name_widened, name_clearing,       changes_precision};
