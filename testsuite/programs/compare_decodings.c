/* Reads x86 instructions, one on each line, and prints those that the decode cache gets wrong. The last line
   says how many it decoded in full. */
#include <stdio.h>
#include <stdlib.h>

#include "isa/decode_cache.h"
#include "isa/x86/x86.h"
#include "support/text.h"

static size_t decoded_count;

static void run_out_of_memory(size_t wanted_bytes)
{
    (void)wanted_bytes;
    abort();
}

static void decode_and_count(lp_arena *arena, const char *text, const lp_decode_options *options,
                             lp_instruction *instruction)
{
    decoded_count++;
    lp_isa_x86_64.decode(arena, text, options, instruction);
}

static void spell_linear(lp_text *text, const lp_linear *linear)
{
    for (size_t i = 0; i < LP_COUNT_OF(linear->terms); i++)
        lp_text_printf(text, " %d*%ld", linear->terms[i].reg, (long)linear->terms[i].coefficient);
    lp_text_printf(text, " %s+%ld", linear->symbol, (long)linear->constant);
}

static void spell_effects(lp_text *text, const lp_instruction *one)
{
    for (const lp_read *read = one->reads; read < one->reads + one->read_count; read++)
        lp_text_printf(text, " read %d %d %d %d", read->reg, read->operand, read->kind, read->bank);
    for (const lp_write *write = one->writes; write < one->writes + one->write_count; write++) {
        lp_text_printf(text, " write %d %d %d %x", write->reg, write->operand, write->bank, write->from);
        if (write->value)
            spell_linear(text, write->value);
    }
    for (const lp_access *access = one->accesses; access < one->accesses + one->access_count; access++) {
        lp_text_printf(text, " access %d%d%d%d%d%d%d %d %d %dx%d %x", access->is_store, access->is_prefetch,
                       access->is_indexed, access->is_stack, access->is_static, access->is_aligned,
                       access->is_masked, access->operand, access->bank, access->element_count,
                       access->size_bytes, access->data_from);
        spell_linear(text, &access->address);
    }
}

static const char *spell(lp_arena *arena, const lp_instruction *one)
{
    if (one->problem)
        return one->problem;
    lp_text text = lp_text_create(arena);
    lp_text_printf(&text, "%s %s %s", one->mnemonic, one->extension, one->target);
    for (size_t i = 0; i < LP_SHAPE_LIMIT && one->shapes[i]; i++)
        lp_text_printf(&text, " %s", one->shapes[i]);
    lp_text_printf(&text, " bytes %d %d %d %d %d", one->length_bytes, one->far_length_bytes,
                   one->constant_bytes, one->vector_bytes, one->element_bytes);
    lp_text_printf(&text, " work %d %d %d %d", one->flow, one->operation, one->addend_operand,
                   one->lane_count);
    lp_text_printf(&text, " flags %d%d%d%d%d%d%d", one->has_immediate, one->has_length_changing_prefix,
                   one->is_relative_to_code, one->is_two_operand_update, one->sources_are_same,
                   one->has_unknown_cost, one->is_floating_point);
    spell_effects(&text, one);
    return text.bytes;
}

int main(void)
{
    enum { LINES_PER_CACHE = 4000 };
    lp_arena arena = lp_arena_create(run_out_of_memory);
    lp_isa isa = lp_isa_x86_64;
    isa.decode = decode_and_count;
    lp_decode_cache *cache = NULL;
    char line[256];
    for (int count = 0; fgets(line, sizeof line, stdin); count++) {
        if (count % LINES_PER_CACHE == 0) {
            lp_arena_release(&arena);
            cache = lp_decode_cache_create(&arena, &isa, 0);
        }
        line[strcspn(line, "\n")] = '\0';
        lp_statement statement = {.text = line};
        lp_decode_cache_fill(&arena, cache, &(lp_body){&statement, .statement_count = 1});
        lp_instruction direct;
        lp_isa_x86_64.decode(&arena, line, &(lp_decode_options){0}, &direct);
        const char *expected = spell(&arena, &direct), *found = spell(&arena, statement.instruction);
        if (strcmp(expected, found) != 0)
            printf("%s is '%s', not '%s'\n", line, expected, found);
    }
    printf("%zu\n", decoded_count);
    lp_arena_release(&arena);
    return EXIT_SUCCESS;
}
