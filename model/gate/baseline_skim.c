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
    const char *path;
    const lp_baseline_visitor *visitor;
    lp_text kept;
    int *kept_numbers; /* in the file, of each line that was kept */
    size_t kept_count;
    int line_number;
    fate fate;        /* of the lines since the last that is not indented */
    bool is_in_list;  /* of loops */
    lp_text alone;    /* a baseline of one entry */
    int alone_number; /* of that entry's first line */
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
                   self->visitor->wants(self->visitor->context, values[0], values[2]);
    *quotes[0] = *quotes[2] = '"';
    return !is_kept ? FATE_DROPPED : self->is_in_list ? FATE_ALONE : FATE_KEPT;
}

static void keep(sieve *self, line text)
{
    lp_text_append_bytes(&self->kept, text.bytes, text.length);
    *LP_APPEND(self->kept.arena, self->kept_numbers, self->kept_count) = self->line_number;
}

static void parse(sieve *self, const lp_text *text)
{
    lp_arena scratch = lp_arena_like(self->kept.arena);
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
        part.entries[i].location = (lp_location){.file = self->path, .line = number};
        self->has_fault = !self->visitor->visit(self->visitor->context, &scratch, &part.entries[i]);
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

bool lp_baseline_skim(const lp_arena *arena, const char *path, const lp_baseline_visitor *visitor)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > LP_BASELINE_LIMIT_BYTES)
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    lp_arena scratch = lp_arena_like(arena);
    sieve self = {.path = path,
                  .visitor = visitor,
                  .kept = lp_text_create(&scratch),
                  .alone = lp_text_create(&scratch)};
    if (!sift_file(&self, file))
        self.has_fault = true;
    fclose(file);
    parse(&self, &self.kept);
    lp_arena_release(&scratch);
    return !self.has_fault;
}
