/* The plugin's own `new` and `delete`, which exports.map hides from GCC and from other plugins. Nearly all
   that it allocates is small and short-lived, so a freed block waits for the next request of its size, at a
   tenth of the cost of `free` and `malloc`. */
#include "gcc_api.h"

namespace
{

struct SpareBlock {
    SpareBlock *next;
};

/* Under AddressSanitizer no block is used twice, so that stale pointers show. */
#ifdef __SANITIZE_ADDRESS__
const size_t size_limit_bytes = 0;
#else
const size_t size_limit_bytes = 1024;
#endif

constexpr size_t words_for(size_t size_bytes)
{
    return (size_bytes + sizeof(SpareBlock) - 1) / sizeof(SpareBlock);
}

SpareBlock *spares_by_words[words_for(size_limit_bytes) + 1];

bool is_recycled(size_t size_bytes)
{
    return size_bytes > 0 && size_bytes <= size_limit_bytes;
}

/* GCC's headers forbid the name malloc. Its xmalloc would not do: static objects are made as the plugin
   loads, before it has checked that its host has such symbols. */
void *allocate(size_t size_bytes)
{
    void *block = __builtin_malloc(std::max<size_t>(size_bytes, 1));
    if (!block)
        xmalloc_failed(size_bytes);
    return block;
}

} // namespace

void *operator new(size_t size_bytes)
{
    if (!is_recycled(size_bytes))
        return allocate(size_bytes);
    size_t words = words_for(size_bytes);
    SpareBlock *&spares = spares_by_words[words];
    return spares ? std::exchange(spares, spares->next) : allocate(words * sizeof(SpareBlock));
}

void operator delete(void *block) noexcept
{
    free(block);
}

void operator delete(void *block, size_t size_bytes) noexcept
{
    if (!block || !is_recycled(size_bytes))
        return free(block);
    SpareBlock *&spares = spares_by_words[words_for(size_bytes)];
    spares = new (block) SpareBlock{spares};
}
