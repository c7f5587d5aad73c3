#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for O_TMPFILE
#include "support/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "support/file.h"

/* The compiler's own output goes to the same disk, and must not find it full because of the spool. */
enum { SPARED_BYTES = 256 * 1024 * 1024 };

lp_spool lp_spool_create(lp_arena *arena, const char *directory, size_t allowance_bytes)
{
    return (lp_spool){.arena = arena, .directory = directory, .allowance_bytes = allowance_bytes, .file = -1};
}

void lp_spool_close(lp_spool *spool)
{
    if (spool->file >= 0)
        close(spool->file);
    spool->file = -1;
}

static bool has_room(const lp_spool *spool, size_t size_bytes)
{
    struct statvfs disk;
    return lp_file_size_is_allowed(spool->filed_bytes + size_bytes) && fstatvfs(spool->file, &disk) == 0 &&
           (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)SPARED_BYTES + size_bytes;
}

static bool write_to_file(lp_spool *spool, const char *bytes, size_t size_bytes)
{
    if (!spool->has_tried_file)
        spool->file = open(spool->directory, O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, 0600);
    spool->has_tried_file = true;
    return spool->file >= 0 && has_room(spool, size_bytes) &&
           pwrite(spool->file, bytes, size_bytes, (off_t)spool->filed_bytes) == (ssize_t)size_bytes;
}

lp_spooled lp_spool_put(lp_spool *spool, const char *bytes, size_t size_bytes)
{
    lp_spooled item = {.offset = spool->filed_bytes, .size_bytes = size_bytes};
    bool is_allowed = size_bytes <= spool->allowance_bytes;
    if (is_allowed)
        spool->allowance_bytes -= size_bytes;
    if (!is_allowed && write_to_file(spool, bytes, size_bytes))
        spool->filed_bytes += size_bytes;
    else
        item.held = lp_arena_copy(spool->arena, bytes, size_bytes, 1);
    return item;
}

char *lp_spool_get(lp_arena *arena, const lp_spool *spool, lp_spooled item)
{
    if (item.held)
        return lp_arena_copy(arena, item.held, item.size_bytes, 1);
    char *bytes = LP_RESERVE(arena, char, item.size_bytes);
    ssize_t read_bytes = pread(spool->file, bytes, item.size_bytes, (off_t)item.offset);
    if (read_bytes == (ssize_t)item.size_bytes)
        return bytes;
    if (read_bytes >= 0)
        errno = EIO;
    return NULL;
}
