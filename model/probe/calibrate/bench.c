#include "probe/calibrate/bench.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "analysis/analyze.h"
#include "isa/x86/x86.h"

/* Beside so many instructions, the loop's own counter and its branch back cost little. */
enum { BODY_INSTRUCTIONS = 240 };

static const struct {
    const char *name;
    size_t offset;
    int least, most;
} parameters[] = {
#define LP_PARAMETER(name, least, most, fallback, meaning) {#name, offsetof(lp_pipeline, name), least, most},
#include "machine/parameters.def"
#undef LP_PARAMETER
};

static lp_body make_loop(lp_arena *arena, const char *snippet, size_t least_instructions, size_t *copy_count)
{
    static const char *top[] = {"top"};
    lp_statement *lines = NULL;
    size_t line_count = 0;
    char *rest = lp_arena_string(arena, snippet);
    for (char *line = strtok_r(rest, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        *LP_APPEND(arena, lines, line_count) = (lp_statement){.text = line, .syntax = LP_SYNTAX_INTEL};
    *copy_count = line_count ? (least_instructions + line_count - 1) / line_count : 0;
    size_t count = *copy_count * line_count;
    lp_body body = {LP_NEW(arena, lp_statement, count + 2), count + 2, .code_alignment_bytes = 64};
    for (size_t i = 0; i < count; i++)
        body.statements[i] = lines[i % line_count];
    body.statements[count] = (lp_statement){.text = "dec r15", .syntax = LP_SYNTAX_INTEL};
    body.statements[count + 1] = (lp_statement){.text = "jnz top", .syntax = LP_SYNTAX_INTEL};
    body.statements[0].labels = top;
    body.statements[0].label_count = 1;
    return body;
}

static double time_copies(lp_bench *bench, const char *snippet, size_t least_instructions)
{
    lp_arena scratch = lp_arena_like(bench->arena);
    size_t copy_count;
    lp_body body = make_loop(&scratch, snippet, least_instructions, &copy_count);
    double cycles = bench->request->time(bench->request->context, &body) / (double)copy_count;
    lp_arena_release(&scratch);
    bench->summary.timed_count++;
    bench->summary.failed_count += isnan(cycles) != 0;
    return cycles;
}

double lp_bench_time(lp_bench *bench, const char *snippet)
{
    return time_copies(bench, snippet, BODY_INSTRUCTIONS);
}

double lp_bench_time_alone(lp_bench *bench, const char *snippet)
{
    return time_copies(bench, snippet, 1);
}

void lp_bench_start_step(lp_bench *bench)
{
    if (bench->request->report_progress)
        bench->request->report_progress(bench->request->context, bench->done_steps++, bench->step_count);
}

double lp_bench_predict(lp_bench *bench, const char *snippet)
{
    lp_arena scratch = lp_arena_like(bench->arena);
    size_t copy_count;
    lp_loop_input input = {.body = make_loop(&scratch, snippet, BODY_INSTRUCTIONS, &copy_count)};
    lp_loop loop;
    lp_error error;
    bool is_known =
        lp_loop_analyze(&scratch, bench->parent, &input, &(lp_analysis_options){0}, &loop, &error) == LP_OK &&
        !loop.lower_bound;
    lp_arena_release(&scratch);
    return is_known ? loop.cycles / (double)copy_count : NAN;
}

/* Zero idioms, since some cores fuse NOPs. The long one is the same, with prefixes that do nothing. */
const char *lp_bench_filler(const lp_bench *bench, int count)
{
    const char *vector = bench->has_avx ? "vpxor xmm15, xmm15, xmm15\n" : "pxor xmm15, xmm15\n";
    const char *general =
        bench->has_long_filler ? ".byte 0x3e, 0x3e, 0x3e, 0x3e, 0x45, 0x31, 0xf6\n" : "xor r14d, r14d\n";
    lp_text text = lp_text_create(bench->arena);
    for (int i = 0; i < count; i++)
        lp_text_append(&text, i % 2 ? vector : general);
    return text.bytes;
}

/* With enough filler to hide its latency and its ports, only the slots of an instruction show. */
int lp_bench_count_slots(lp_bench *bench, const char *snippet, int count, double cycles)
{
    enum { LEAST_FILLER_PAIRS = 3, FILLER_LIMIT = 400 };
    if (isnan(cycles))
        return 0;
    int filler_count = 2 * (int)fmax(LEAST_FILLER_PAIRS,
                                     fmin(FILLER_LIMIT, 1 + ceil(0.7 * cycles * bench->issue_width / count)));
    const char *filler = lp_bench_filler(bench, filler_count);
    lp_text text = lp_text_create(bench->arena);
    const char *line = snippet;
    /* Few enough to stay in the cache of decoded instructions. */
    int used_count = count * filler_count > FILLER_LIMIT ? FILLER_LIMIT / filler_count + 1 : count;
    for (int i = 0; i < used_count; i++) {
        const char *end = count == 1 ? line + strlen(line) : strchr(line, '\n') + 1;
        lp_text_append_bytes(&text, line, (size_t)(end - line));
        lp_text_append(&text, filler);
        line = end;
    }
    double slots = lp_bench_time(bench, text.bytes) * bench->filler_width / used_count - filler_count;
    double most_slots = floor(1.05 * cycles / count * bench->issue_width);
    return isnan(slots) ? 0 : (int)fmax(1, fmin(most_slots, round(slots - 0.01 * filler_count - 0.15)));
}

const lp_instruction *lp_bench_decode(const lp_bench *bench, const char *text)
{
    lp_instruction *instruction = LP_NEW(bench->arena, lp_instruction, 1);
    lp_isa_x86_64.decode(bench->arena, lp_arena_substring(bench->arena, text, strcspn(text, "\n")),
                         &(lp_decode_options){.syntax = LP_SYNTAX_INTEL}, instruction);
    return instruction;
}

bool lp_bench_find_form(const lp_bench *bench, const lp_instruction *instruction, lp_form *form)
{
    return !instruction->problem && !lp_host_lacks(bench->request->host, instruction->extension) &&
           lp_machine_find_form(bench->parent, instruction, form);
}

bool lp_bench_is_new(const lp_bench *bench, const char *extension)
{
    const lp_host *host = bench->request->host;
    for (size_t i = 0; extension && i < host->extension_count; i++)
        if (strcmp(host->extensions[i], extension) == 0)
            return !lp_machine_has_extension(bench->parent, extension);
    return false;
}

lp_resource_set lp_bench_add_resource(lp_bench *bench, const char *stem, bool is_port)
{
    if (bench->resource_count == LP_RESOURCE_LIMIT)
        return 0;
    /* Letters, since digits after a stem would read as a set. */
    lp_resource *added = &bench->resources[bench->resource_count];
    added->is_port = is_port;
    for (size_t number = 0, same = 0; same != bench->resource_count; number++) {
        snprintf(added->name, sizeof added->name, "%s_%c%s", stem, (int)('A' + number % 26),
                 number < 26   ? ""
                 : number < 52 ? "A"
                               : "B");
        for (same = 0; strcmp(bench->resources[same].name, added->name) != 0;)
            same++;
    }
    return (lp_resource_set)1 << bench->resource_count++;
}

lp_resource_set lp_bench_widen(lp_bench *bench, lp_resource_set set, int count, const char *stem,
                               bool is_port)
{
    for (int size = lp_set_size(set); size < count; size++)
        set |= lp_bench_add_resource(bench, stem, is_port);
    return set;
}

const char *lp_bench_spell(const lp_bench *bench, lp_resource_set set)
{
    lp_text text = lp_text_create(bench->arena);
    for (size_t i = 0; i < bench->resource_count; i++)
        if (set >> i & 1)
            lp_text_printf(&text, "%s%s", text.length ? "|" : "", bench->resources[i].name);
    return text.bytes;
}

void lp_bench_set_parameter(lp_bench *bench, const char *name, double value)
{
    for (size_t i = 0; i < LP_COUNT_OF(parameters) && !isnan(value); i++) {
        int number = (int)fmin(parameters[i].most, fmax(parameters[i].least, round(value)));
        int inherited = *(const int *)((const char *)&bench->parent->pipeline + parameters[i].offset);
        if (strcmp(parameters[i].name, name) != 0 || number == inherited)
            continue;
        if (parameters[i].most == 1)
            lp_text_printf(&bench->pipeline, "  %s: %s\n", name, number ? "true" : "false");
        else
            lp_text_printf(&bench->pipeline, "  %s: %d  # was %d\n", name, number, inherited);
        bench->summary.changed_count++;
    }
}
