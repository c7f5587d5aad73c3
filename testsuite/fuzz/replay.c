/* Gives a fuzzer the named files, so that any compiler can run what libFuzzer once found. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/file.h"

enum { INPUT_LIMIT_BYTES = 1 << 20, HANG_SECONDS = 60 };

const bool fuzz_is_searching = false;

static void out_of_memory(size_t wanted_bytes)
{
    (void)wanted_bytes;
    abort();
}

int main(int count, char **arguments)
{
    lp_arena arena = lp_arena_create(out_of_memory);
    for (int i = 1; i < count; i++) {
        lp_text input;
        lp_error error;
        printf("%s\n", arguments[i]);
        fflush(stdout);
        fuzz_require(lp_file_read(&arena, arguments[i], INPUT_LIMIT_BYTES, &input, &error), &error,
                     "the input must be readable");
        alarm(HANG_SECONDS);
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.length);
    }
    lp_arena_release(&arena);
    return 0;
}
