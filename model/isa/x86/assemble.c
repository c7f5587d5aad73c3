/* Between text and bytes.

   Zydis's encoder wants what assembly text may leave open: the size of a memory operand, whether the encoding
   is EVEX, and whether $255 means -1. So the possibilities are tried, the likeliest first. */
#include "isa/x86/decoded.h"

/* A symbol's value is unknown, so it takes the widest field. No EVEX scale divides this. */
enum { UNKNOWN_VALUE = 0x12345679 };
static const int64_t unknown_wide_value = 0x123456789abcdef1;

enum { SIZE_CHOICE_LIMIT = 20, IMMEDIATE_CHOICE_LIMIT = 4 };

typedef struct attempt {
    ZydisEncoderRequest request;
    int memory, immediate; /* indices of operands, or -1 */
    int vector_bytes, general_bytes;
    bool needs_evex;
    int sizes[SIZE_CHOICE_LIMIT], size_count;
    int64_t immediates[IMMEDIATE_CHOICE_LIMIT];
    int immediate_count;
    uint8_t *bytes;
    ZyanUSize length;
} attempt;

bool lp_x86_decode_bytes(const uint8_t *bytes, size_t count, lp_x86_decoded *decoded)
{
    ZydisDecoder decoder;
    ZydisDecoderContext context;
    ZydisDecodedInstruction *zydis = &decoded->zydis;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(&decoder, &context, bytes, count, zydis)) ||
        ZYAN_FAILED(
            ZydisDecoderDecodeOperands(&decoder, &context, zydis, decoded->operands, zydis->operand_count)))
        return false;
    memcpy(decoded->bytes, bytes, zydis->length);
    decoded->name = ZydisMnemonicGetString(zydis->mnemonic);
    decoded->memory_symbol = decoded->immediate_symbol = NULL;
    decoded->mask = ZYDIS_REGISTER_NONE;
    decoded->operand_count = zydis->operand_count;
    decoded->listed_count = zydis->operand_count_visible;
    ZydisDecodedOperand *second = &decoded->operands[1];
    if (decoded->listed_count > 1 && second->encoding == ZYDIS_OPERAND_ENCODING_MASK) {
        if (second->reg.value != ZYDIS_REGISTER_K0)
            decoded->mask = second->reg.value;
        memmove(second, second + 1, (--decoded->operand_count - 1) * sizeof *second);
        decoded->listed_count--;
    }
    if (zydis->mnemonic == ZYDIS_MNEMONIC_NOP && decoded->listed_count > 1)
        decoded->operand_count = decoded->listed_count = 1;
    return true;
}

static void note_register(attempt *state, ZydisRegister reg)
{
    if (lp_x86_is_vector(reg)) {
        int bytes = lp_x86_register_bytes(reg);
        state->vector_bytes = bytes > state->vector_bytes ? bytes : state->vector_bytes;
        state->needs_evex |= bytes == 64 || (bytes > 8 && lp_x86_register(reg) >= LP_X86_XMM0 + 16);
    } else if (lp_x86_is_general(reg) && !state->general_bytes) {
        state->general_bytes = lp_x86_register_bytes(reg);
    }
}

static void survey(attempt *state, const lp_x86_source *source)
{
    state->memory = state->immediate = -1;
    state->needs_evex = source->mask || source->broadcast_count || source->suppresses_exceptions ||
                        source->is_zeroing || source->encodings == ZYDIS_ENCODABLE_ENCODING_EVEX;
    for (int i = 0; i < source->operand_count; i++) {
        const ZydisEncoderOperand *operand = &source->operands[i];
        if (operand->type == ZYDIS_OPERAND_TYPE_MEMORY) {
            state->memory = i;
            if (lp_x86_is_vector(operand->mem.index))
                note_register(state, operand->mem.index);
        } else if (operand->type == ZYDIS_OPERAND_TYPE_IMMEDIATE) {
            state->immediate = i;
        } else {
            note_register(state, operand->reg.value);
        }
    }
}

static void add_size(attempt *state, int bytes)
{
    if (bytes)
        state->sizes[state->size_count++] = bytes;
}

static int likeliest_size(const attempt *state, const lp_x86_source *source)
{
    const char *ending = source->name + strlen(source->name) - 2;
    if (source->broadcast_count)
        return ending[1] == 'd' && ending[0] == 'p' ? 8 : 4;
    if (state->vector_bytes)
        return strcmp(ending, "ss") == 0 ? 4 : strcmp(ending, "sd") == 0 ? 8 : state->vector_bytes;
    if (source->mnemonic == ZYDIS_MNEMONIC_PUSH || source->mnemonic == ZYDIS_MNEMONIC_POP ||
        source->mnemonic == ZYDIS_MNEMONIC_CALL || source->mnemonic == ZYDIS_MNEMONIC_JMP)
        return 8;
    return state->general_bytes > 1 || state->memory == 1 ? state->general_bytes : 4;
}

static void choose_sizes(attempt *state, const lp_x86_source *source)
{
    /* The last few are the areas of fnstenv, fnsave, fxsave, xsave and Key Locker. */
    static const int all[] = {4, 8, 16, 32, 64, 2, 1, 10, 28, 108, 512, 576, 48, 6};
    if (state->memory < 0) {
        add_size(state, 1);
        return;
    }
    const struct ZydisEncoderOperandMem_ *memory = &source->operands[state->memory].mem;
    if (source->mnemonic == ZYDIS_MNEMONIC_LEA) {
        ZydisRegister reg = memory->base ? memory->base : memory->index;
        add_size(state, reg ? lp_x86_register_bytes(reg) : 8);
        return;
    }
    if (lp_starts_with(source->name, "tile")) { /* its rows have no fixed size */
        state->size_count = 1;
        return;
    }
    add_size(state, memory->size);
    /* Assemblers disagree on the size of some vector operands, but not on one that a general register fixes.
     */
    if (memory->size && state->general_bytes && !state->vector_bytes)
        return;
    add_size(state, likeliest_size(state, source));
    /* A size that failed above fails again. */
    memcpy(&state->sizes[state->size_count], all, sizeof all);
    state->size_count += (int)LP_COUNT_OF(all);
}

static int64_t sign_extend(int64_t value, int bytes)
{
    if (bytes < 1 || bytes > 4)
        return value;
    int64_t range = (int64_t)1 << 8 * bytes;
    return value >= range / 2 && value < range ? value - range : value;
}

static void choose_immediates(attempt *state, const lp_x86_source *source)
{
    int64_t *choices = state->immediates;
    int64_t value = state->immediate < 0 ? 0 : source->operands[state->immediate].imm.s;
    int bytes = state->memory == 0 ? source->operands[0].mem.size : state->general_bytes;
    if (state->immediate >= 0 && source->is_wide) {
        choices[state->immediate_count++] = unknown_wide_value;
    } else if (source->immediate_symbol) {
        choices[state->immediate_count++] = UNKNOWN_VALUE;
        choices[state->immediate_count++] = (int16_t)UNKNOWN_VALUE;
        choices[state->immediate_count++] = (int8_t)UNKNOWN_VALUE;
    } else {
        int64_t extended = sign_extend(value, state->vector_bytes ? 0 : bytes);
        choices[state->immediate_count++] = extended;
        if (extended != value)
            choices[state->immediate_count++] = value;
        if (value >= INT8_MIN && value < 0)
            choices[state->immediate_count++] = (uint8_t)value;
        else if (value > INT8_MAX && value <= UINT8_MAX)
            choices[state->immediate_count++] = value - (UINT8_MAX + 1);
    }
}

static bool try_request(attempt *state)
{
    state->length = ZYDIS_MAX_INSTRUCTION_LENGTH;
    return ZYAN_SUCCESS(ZydisEncoderEncodeInstruction(&state->request, state->bytes, &state->length));
}

/* `shift` is 1 if the request has a mask operand. */
static bool try_choices(attempt *state, int shift)
{
    ZydisEncoderOperand *operands = state->request.operands;
    for (int i = 0; i < state->size_count; i++) {
        if (state->memory >= 0)
            operands[state->memory ? state->memory + shift : 0].mem.size = state->sizes[i];
        for (int j = 0; j < state->immediate_count; j++) {
            if (state->immediate >= 0)
                operands[state->immediate ? state->immediate + shift : 0].imm.s = state->immediates[j];
            if (try_request(state))
                return true;
        }
    }
    return false;
}

static bool try_broadcasts(attempt *state, const lp_x86_source *source, int shift)
{
    if (!source->broadcast_count)
        return try_choices(state, shift);
    for (int mode = ZYDIS_BROADCAST_MODE_1_TO_32; mode >= ZYDIS_BROADCAST_MODE_1_TO_2; mode--) {
        state->request.evex.broadcast = mode;
        if ((source->broadcast_count == LP_X86_ANY_BROADCAST || source->broadcast_count == 1 << mode) &&
            try_choices(state, shift))
            return true;
    }
    return false;
}

static bool try_evex(attempt *state, const lp_x86_source *source)
{
    ZydisEncoderRequest *request = &state->request;
    ZydisEncoderOperand *second = &request->operands[1];
    size_t moved_bytes = (ZYDIS_ENCODER_MAX_OPERANDS - 2) * sizeof *second;
    if (source->operand_count == 0 || source->operand_count == ZYDIS_ENCODER_MAX_OPERANDS)
        return false;
    request->allowed_encodings = ZYDIS_ENCODABLE_ENCODING_EVEX;
    request->evex.rounding = source->rounding;
    request->evex.sae = source->suppresses_exceptions;
    request->evex.zeroing_mask = source->is_zeroing;
    memmove(second + 1, second, moved_bytes);
    *second = lp_x86_register_operand(source->mask ? source->mask : ZYDIS_REGISTER_K0);
    request->operand_count++;
    if (try_broadcasts(state, source, 1))
        return true;
    memmove(second, second + 1, moved_bytes);
    request->operand_count--;
    return !source->mask && try_broadcasts(state, source, 0);
}

/* A fourth register goes into the immediate byte, or the third if the fourth is memory. */
static bool try_before_evex(attempt *state, const lp_x86_source *source)
{
    ZydisEncoderRequest *request = &state->request;
    request->allowed_encodings = ZYDIS_ENCODABLE_ENCODING_LEGACY | ZYDIS_ENCODABLE_ENCODING_3DNOW |
                                 ZYDIS_ENCODABLE_ENCODING_XOP | ZYDIS_ENCODABLE_ENCODING_VEX;
    ZydisEncoderOperand *in_byte = &request->operands[state->memory == 3 ? 2 : 3];
    in_byte->reg.is4 = source->operand_count >= 4 && state->immediate != 3;
    bool is_encoded = try_choices(state, 0);
    in_byte->reg.is4 = false;
    return is_encoded;
}

static void start_request(attempt *state, const lp_x86_source *source)
{
    ZydisEncoderRequest *request = &state->request;
    ZydisMnemonic mnemonic = source->mnemonic;
    request->machine_mode = ZYDIS_MACHINE_MODE_LONG_64;
    request->mnemonic = mnemonic;
    request->operand_count = source->operand_count;
    memcpy(request->operands, source->operands, source->operand_count * sizeof *source->operands);
    if (mnemonic == ZYDIS_MNEMONIC_RET || mnemonic == ZYDIS_MNEMONIC_CALL ||
        (mnemonic == ZYDIS_MNEMONIC_JMP && !source->target))
        request->branch_type = ZYDIS_BRANCH_TYPE_NEAR;
    if (state->memory < 0)
        return;
    struct ZydisEncoderOperandMem_ *memory = &request->operands[state->memory].mem;

    if (source->is_wide)
        memory->displacement = unknown_wide_value;
    else if (source->memory_symbol)
        memory->displacement = UNKNOWN_VALUE;
    else if (memory->base || memory->index)
        memory->displacement = sign_extend(memory->displacement, 4);
}

static size_t write_prefixes(lp_x86_source *source, uint8_t *bytes)
{
    size_t count = source->prefix_count;
    memcpy(bytes, source->prefixes, count);
    if (source->segment >= ZYDIS_REGISTER_FS && count < LP_X86_PREFIX_LIMIT)
        bytes[count++] = source->segment == ZYDIS_REGISTER_FS ? 0x64 : 0x65;
    else if (source->segment && source->segment != ZYDIS_REGISTER_DS)
        source->padding_bytes++;
    return count;
}

/* Puts back the values that stood in for symbols. */
static void restore_values(const attempt *state, const lp_x86_source *source, lp_x86_decoded *decoded)
{
    decoded->memory_symbol = source->memory_symbol;
    decoded->immediate_symbol = source->immediate_symbol;
    for (int i = 0; i < decoded->listed_count; i++) {
        ZydisDecodedOperand *operand = &decoded->operands[i];
        if (operand->type == ZYDIS_OPERAND_TYPE_MEMORY && state->memory >= 0 &&
            (source->memory_symbol || source->is_wide))
            operand->mem.disp.value = source->operands[state->memory].mem.displacement;
        if (operand->type == ZYDIS_OPERAND_TYPE_IMMEDIATE && state->immediate >= 0 &&
            (source->immediate_symbol || source->is_wide))
            operand->imm.value.s = source->operands[state->immediate].imm.s;
    }
}

static const char *mismatch(const attempt *state, const lp_x86_source *source)
{
    ZydisMnemonic mnemonic = source->mnemonic;
    if ((mnemonic == ZYDIS_MNEMONIC_PUSH || mnemonic == ZYDIS_MNEMONIC_POP ||
         mnemonic == ZYDIS_MNEMONIC_CALL || mnemonic == ZYDIS_MNEMONIC_JMP) &&
        state->general_bytes == 4)
        return "32-bit code is not supported";
    return "no form of the instruction takes these operands";
}

/* Where Zydis and assemblers pick different encodings: they load an absolute address into rax through ModRM,
   and move a quadword between memory and a vector without REX.W. */
static int length_correction(const ZydisDecodedInstruction *zydis)
{
    if (zydis->mnemonic == ZYDIS_MNEMONIC_MOV)
        return zydis->raw.disp.size == 32 && !(zydis->attributes & ZYDIS_ATTRIB_HAS_MODRM);
    return -(zydis->mnemonic == ZYDIS_MNEMONIC_MOVQ && zydis->raw.modrm.mod != 3 && zydis->raw.rex.W &&
             !zydis->raw.rex.R && !zydis->raw.rex.X && !zydis->raw.rex.B);
}

bool lp_x86_assemble(lp_x86_source *source, lp_x86_decoded *decoded)
{
    uint8_t bytes[sizeof decoded->bytes];
    size_t prefix_bytes = write_prefixes(source, bytes);
    attempt state = {.bytes = bytes + prefix_bytes};
    survey(&state, source);
    choose_sizes(&state, source);
    choose_immediates(&state, source);
    start_request(&state, source);
    if (!(!state.needs_evex && try_before_evex(&state, source)) && !try_evex(&state, source))
        return lp_x86_refuse(source, mismatch(&state, source));
    if (!lp_x86_decode_bytes(bytes, prefix_bytes + state.length, decoded))
        return lp_x86_refuse(source, prefix_bytes ? "the instruction does not take this prefix"
                                                  : "the instruction does not allow these registers");
    restore_values(&state, source, decoded);
    source->padding_bytes += length_correction(&decoded->zydis);
    return true;
}
