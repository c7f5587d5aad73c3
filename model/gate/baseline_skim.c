/* A compile needs a few entries of a baseline that may hold many thousands, and parsing them all would take
   longer than compiling. So the file streams through a sieve, which drops an entry that opens just as
   `loopperf baseline` writes it,

       - id: "src/other.c:f:1"
         cpu: "znver1"
         unit: "src/other.c"

   and concerns another unit, up to the next line that is not indented. One that concerns this unit is parsed
   alone, so that its YAML need not stay in memory. All else goes to the YAML parser at the end: conflict
   markers, the first and last lines, entries that someone reformatted. If that finds any fault, the whole
   file is read, so the message is always the one that a full read gives. */
#include "gate/baseline.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { WINDOW_BYTES = 64 * 1024, OPENING_LINES = 3 };

typedef struct line {
    char *bytes;
    size_t length; /* with its newline */
} line;

typedef enum fate { FATE_KEPT, FATE_DROPPED, FATE_ALONE } fate;

typedef struct sieve {
    lp_arena *arena; /* for the result */
    const char *path;
    const lp_snapshot *build;
    lp_text kept;
    int *kept_numbers; /* in the file, of each line that was kept */
    size_t kept_count;
    int line_number;
    fate fate;        /* of the lines since the last that is not indented */
    bool is_in_list;  /* of loops */
    lp_text alone;    /* a baseline of one entry */
    int alone_number; /* of that entry's first line */
    lp_snapshot read;
    size_t capacity; /* of its entries */
    bool has_fault;
} sieve;

/* An empty line if no whole one is left. */
static line line_at(char *start, const char *end)
{
    const char *newline = memchr(start, '\n', (size_t)(end - start));
    return (line){start, newline ? (size_t)(newline + 1 - start) : 0};
}

/* Gives the closing quote of a line that is `opening`, text without escapes and that quote; else NULL. */
static char *closing_quote(line text, const char *opening)
{
    size_t length = strlen(opening);
    if (text.length < length + 2 || memcmp(text.bytes, opening, length) != 0)
        return NULL;
    char *quote = text.bytes + length + strcspn(text.bytes + length, "\"\\\n");
    return quote[0] == '"' && quote[1 + (quote[1] == '\r')] == '\n' ? quote : NULL;
}

static bool is_wanted(const lp_snapshot *build, const char *id, const char *unit)
{
    if (lp_snapshot_find(build, id, NULL) || lp_name_set_has(&build->missing_ids, id))
        return true;
    for (size_t i = 0; i < build->units.count; i++)
        if (lp_is_same_below_root(unit, build->units.names[i]))
            return true;
    return false;
}

static fate fate_of(const sieve *self, line first, const char *end)
{
    static const char *const openings[OPENING_LINES] = {"- id: \"", "  cpu: \"", "  unit: \""};
    char *values[OPENING_LINES], *quotes[OPENING_LINES];
    line text = first;
    for (int i = 0; i < OPENING_LINES; i++, text = line_at(text.bytes + text.length, end)) {
        if (!(quotes[i] = closing_quote(text, openings[i])))
            return FATE_KEPT;
        values[i] = text.bytes + strlen(openings[i]);
    }
    *quotes[0] = *quotes[2] = '\0';
    /* Stray bytes in a name are spelled otherwise in the file. */
    bool is_kept = strchr(values[0], '\xEE') || strchr(values[2], '\xEE') ||
                   is_wanted(self->build, values[0], values[2]);
    *quotes[0] = *quotes[2] = '"';
    return !is_kept ? FATE_DROPPED : self->is_in_list ? FATE_ALONE : FATE_KEPT;
}

static void keep(sieve *self, line text)
{
    lp_text_append_bytes(&self->kept, text.bytes, text.length);
    *LP_APPEND(self->kept.arena, self->kept_numbers, self->kept_count) = self->line_number;
}

static void add_entry(sieve *self, lp_entry entry, int line_number)
{
    lp_snapshot *read = &self->read;
    if (read->count == self->capacity) {
        self->capacity += self->capacity + self->build->count + 1;
        lp_entry *entries = LP_RESERVE(self->arena, lp_entry, self->capacity);
        read->entries = read->count ? memcpy(entries, read->entries, read->count * sizeof entry) : entries;
    }
    /* An entry that the build has unchanged pairs with it at once, and is not analysed again. */
    const lp_entry *twin = lp_snapshot_find(self->build, entry.id, entry.cpu);
    bool is_unchanged =
        twin && strcmp(twin->fingerprint, entry.fingerprint) == 0 && lp_entries_are_level(twin, &entry);
    lp_entry_keep(self->arena, &entry, !is_unchanged);
    entry.location = (lp_location){.file = self->path, .line = line_number};
    read->entries[read->count++] = entry;
}

static void parse(sieve *self, const lp_text *text)
{
    lp_arena scratch = lp_arena_like(self->arena);
    lp_snapshot part = {0};
    lp_error error;
    if (!self->has_fault)
        self->has_fault =
            lp_baseline_parse(&scratch, self->path, text->bytes, text->length, &part, &error) != LP_OK;
    for (size_t i = 0; !self->has_fault && i < part.count; i++) {
        int number = part.entries[i].location.line;
        if (text == &self->alone)
            number = self->alone_number;
        else if ((size_t)number <= self->kept_count)
            number = self->kept_numbers[number - 1];
        add_entry(self, part.entries[i], number);
    }
    lp_arena_release(&scratch);
}

/* At a line that is not indented. */
static void turn_to(sieve *self, line text, const char *end)
{
    if (self->fate == FATE_ALONE) {
        lp_text_append(&self->alone, "complete: true\n");
        parse(self, &self->alone);
    }
    self->fate = fate_of(self, text, end);
    if (*text.bytes != '-')
        self->is_in_list =
            text.length > strlen("loops:") && memcmp(text.bytes, "loops:", strlen("loops:")) == 0;
    if (self->fate == FATE_ALONE) {
        self->alone.length = 0;
        lp_text_printf(&self->alone, "version: %d\nloops:\n", LP_BASELINE_VERSION);
        self->alone_number = self->line_number;
    }
}

/* Gives the start of what is left for the next window. An entry that opens too near the end is just kept. */
static char *sift(sieve *self, char *start, const char *end)
{
    for (line text; (text = line_at(start, end)).length > 0; start += text.length) {
        self->line_number++;
        if (*start != ' ' && *start != '#' && *start != '\r' && *start != '\n')
            turn_to(self, text, end);
        if (self->fate == FATE_KEPT)
            keep(self, text);
        else if (self->fate == FATE_ALONE)
            lp_text_append_bytes(&self->alone, text.bytes, text.length);
    }
    return start;
}

static bool sift_file(sieve *self, FILE *file)
{
    char *window = LP_NEW(self->kept.arena, char, WINDOW_BYTES);
    size_t held = 0;
    for (size_t added; (added = fread(window + held, 1, WINDOW_BYTES - held, file)) > 0;) {
        const char *end = window + held + added, *rest = sift(self, window, end);
        held = (size_t)(end - rest);
        memmove(window, rest, held);
    }
    self->line_number++;
    /* A last line without its newline may still belong to an entry. */
    self->has_fault |= self->fate == FATE_ALONE && held > 0 && *window == ' ';
    turn_to(self, (line){window, 0}, window);
    keep(self, (line){window, held});
    return feof(file);
}

static bool skim(sieve *self)
{
    const char *path = self->path;
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > LP_BASELINE_LIMIT_BYTES)
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool is_whole = sift_file(self, file);
    fclose(file);
    if (!is_whole)
        return false;
    parse(self, &self->kept);
    /* Settling joins an entry that is given twice. */
    size_t count = self->read.count;
    lp_snapshot_settle(self->arena, &self->read);
    return !self->has_fault && self->read.count == count;
}

lp_status lp_baseline_read_for(lp_arena *arena, const char *path, const lp_snapshot *build,
                               lp_snapshot *baseline, lp_error *error)
{
    lp_arena scratch = lp_arena_like(arena);
    sieve self = {.arena = arena,
                  .path = lp_arena_string(arena, path),
                  .build = build,
                  .kept = lp_text_create(&scratch),
                  .alone = lp_text_create(&scratch)};
    bool is_read = skim(&self);
    *baseline = self.read;
    lp_arena_release(&scratch);
    return is_read ? LP_OK : lp_baseline_read(arena, path, baseline, error);
}
