/* Decodes each text once. About every second instruction of a unit has been seen before. */
#ifndef LP_PLUGIN_DECODER_H
#define LP_PLUGIN_DECODER_H

#include "engine.h"

namespace loopperf
{

class Decoder
{
    struct Slot {
        const char *text;
        lp_syntax syntax;
        const lp_instruction *instruction;
    };

    lp_arena arena;
    const lp_machine *machine = nullptr;
    std::vector<Slot> slots;
    size_t count = 0;

  public:
    explicit Decoder(const lp_arena *like);

    /* May forget all that was decoded before. */
    void start_function(const lp_machine *machine);
    /* Once it is full, it leaves new instructions for the engine to decode. */
    void decode(lp_body *body);
};

} // namespace loopperf

#endif
