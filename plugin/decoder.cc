#include "decoder.h"

extern "C" {
#include "isa/flow.h"
#include "machine/machine.h"
}

namespace loopperf
{
namespace
{

/* Less than 1 MB. */
const size_t instruction_limit = 1500, slot_count = 4096;

} // namespace

Decoder::Decoder(const lp_arena *like) : arena(lp_arena_like(like)) {}

void Decoder::start_function(const lp_machine *machine)
{
    if (machine == this->machine && count < instruction_limit)
        return;
    this->machine = machine;
    lp_arena_release(&arena);
    slots.assign(slot_count, {});
    count = 0;
}

void Decoder::decode(lp_body *body)
{
    const lp_isa *isa = lp_isa_find(machine->isa);
    int scalable_bytes = machine->pipeline.scalable_vector_bytes;
    for (size_t index = 0; index < body->statement_count; index++) {
        lp_statement &statement = body->statements[index];
        Slot &slot = slots[std::hash<std::string_view>()(statement.text) % slot_count];
        if (statement.length_bytes)
            continue;
        if (slot.text && slot.syntax == statement.syntax && strcmp(slot.text, statement.text) == 0) {
            statement.instruction = slot.instruction;
        } else if (count < instruction_limit) {
            /* The instruction may point into its text. */
            lp_statement kept = statement;
            kept.text = lp_arena_string(&arena, statement.text);
            lp_body single{};
            single.statements = &kept;
            single.statement_count = 1;
            lp_body_decode(&arena, isa, scalable_bytes, &single);
            slot = {kept.text, kept.syntax, kept.instruction};
            statement.instruction = kept.instruction;
            count++;
        }
    }
}

} // namespace loopperf
