/* A random change of bytes rarely leaves valid JSON or YAML, so it would test little but the libraries. Most
   changes here keep the syntax: a number becomes an extreme one, a word another of the same input, or a line
   or an item of a list goes or comes twice. */
#include "fuzz.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming)
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
// NOLINTEND(readability-identifier-naming)

enum { PIECE_LIMIT_BYTES = 256 };

const bool fuzz_is_searching = true;

typedef struct input {
    uint8_t *data;
    size_t size, room;
    unsigned seed;
} input;

typedef struct piece {
    size_t start, end;
} piece;

static size_t below(input *self, size_t limit)
{
    return (size_t)rand_r(&self->seed) % limit;
}

static bool is_in_number(int byte)
{
    return isdigit(byte) || byte == '.';
}

static bool is_in_word(int byte)
{
    return isalnum(byte) || byte == '_';
}

static bool is_in_line(int byte)
{
    return byte != '\n';
}

static bool is_in_item(int byte)
{
    return byte != ',' && byte != '\n';
}

/* The first run of such bytes from a random place on; empty at the end of the input. */
static piece pick(input *self, bool (*belongs)(int))
{
    size_t start = below(self, self->size);
    while (start < self->size && !belongs(self->data[start]))
        start++;
    size_t end = start;
    while (start > 0 && belongs(self->data[start - 1]))
        start--;
    while (end < self->size && belongs(self->data[end]))
        end++;
    return (piece){start, end};
}

static void replace(input *self, piece old, const void *bytes, size_t length)
{
    uint8_t copy[PIECE_LIMIT_BYTES];
    size_t size = self->size - (old.end - old.start) + length;
    if (length > sizeof copy || size > self->room || size == 0)
        return;
    memcpy(copy, bytes, length);
    memmove(self->data + old.start + length, self->data + old.end, self->size - old.end);
    memcpy(self->data + old.start, copy, length);
    self->size = size;
}

static void change_number(input *self)
{
    static const char *const numbers[] = {"0",          "1",
                                          "2",          "3",
                                          "7",          "16",
                                          "31",         "32",
                                          "64",         "100",
                                          "255",        "256",
                                          "1000",       "2000",
                                          "10000",      "65536",
                                          "1000000000", "-1",
                                          "2147483647", "-2147483647",
                                          "4294967296", "9223372036854775807",
                                          "0.5",        "1e-300",
                                          "1e300"};
    const char *number = numbers[below(self, LP_COUNT_OF(numbers))];
    replace(self, pick(self, is_in_number), number, strlen(number));
}

static void change(input *self)
{
    bool (*const kinds[])(int) = {is_in_word, is_in_line, is_in_item};
    bool (*belongs)(int) = kinds[below(self, LP_COUNT_OF(kinds))];
    piece to = pick(self, belongs), from = pick(self, belongs);
    size_t choice = below(self, 6);
    if (choice < 3) {
        change_number(self);
    } else if (choice == 3 || belongs == is_in_word) {
        replace(self, to, self->data + from.start, from.end - from.start);
    } else if (choice == 4) {
        replace(self, (piece){to.start, to.end + (to.end < self->size)}, "", 0);
    } else {
        replace(self, (piece){to.start, to.start}, self->data + from.start,
                from.end - from.start + (from.end < self->size));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    input self = {data, size, room, seed};
    if (size == 0 || below(&self, 3) == 0)
        return LLVMFuzzerMutate(data, size, room);
    change(&self);
    return self.size;
}
