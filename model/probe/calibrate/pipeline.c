/* The pipeline's parameters, and the traits that a chain gives away. */
#include <math.h>

#include "probe/calibrate/bench.h"

/* 1 or 0, or NAN if either time is. */
static double is_below(double cycles, double limit)
{
    return isnan(cycles) || isnan(limit) ? NAN : cycles < limit;
}

/* Some front ends have trouble with long instructions, and some with too many short ones. */
static void find_width(lp_bench *bench)
{
    double short_cycles = lp_bench_time(bench, lp_bench_filler(bench, 2));
    bench->has_long_filler = true;
    double long_cycles = lp_bench_time(bench, lp_bench_filler(bench, 2));
    bench->has_long_filler = long_cycles < 0.95 * short_cycles;
    double width = round(2 / (bench->has_long_filler ? long_cycles : short_cycles));
    if (width >= 1)
        bench->filler_width = (int)fmin(width, 32);
    /* Some cores cannot fill their width with single-slot instructions, so one fewer proves nothing. */
    if (width >= 1 && width != bench->issue_width - 1) {
        bench->issue_width = (int)fmin(width, 32);
        lp_bench_set_parameter(bench, "issue_width", width);
        if (width > bench->parent->pipeline.retire_width)
            lp_bench_set_parameter(bench, "retire_width", width);
    }
}

/* One more instruction in a small loop costs at most a cycle, unless it crowds the window. The loop's own
   counter takes a slot too. */
static void find_front_end(lp_bench *bench)
{
    enum { SLOT_LIMIT = 20 };
    const lp_pipeline *inherited = &bench->parent->pipeline;
    lp_text loop = lp_text_create(bench->arena);
    double last_cycles = NAN;
    for (int slots = 2; slots <= SLOT_LIMIT && inherited->uop_cache_width > 0; slots++) {
        lp_text_append(&loop, "xor eax, eax\n");
        double cycles = slots < bench->issue_width ? NAN : lp_bench_time_alone(bench, loop.bytes);
        if (slots > bench->issue_width + 1 && cycles - last_cycles > 1.25) {
            lp_bench_set_parameter(bench, "uop_cache_width", slots - 1);
            lp_bench_set_parameter(bench, "crowded_window_cycles", cycles - 2);
            lp_bench_set_parameter(bench, "taken_branches_per_cycle", last_cycles < 1.75 ? 2 : 1);
            return;
        }
        last_cycles = cycles;
    }
    if (!isnan(last_cycles))
        lp_bench_set_parameter(bench, "crowded_window_cycles", 0);
    if (inherited->uop_cache_width > 0 && bench->issue_width > inherited->uop_cache_width)
        lp_bench_set_parameter(bench, "uop_cache_width", bench->issue_width);
}

/* Limits below the width in slots; 0 stands for none. */
static void find_narrower_widths(lp_bench *bench)
{
    double vectors = round(1 / lp_bench_time(bench, "pxor xmm15, xmm15"));
    if (isnan(vectors))
        return;
    lp_bench_set_parameter(bench, "vector_issue_width", vectors < bench->filler_width ? vectors : 0);
    lp_bench_set_parameter(bench, "issue_instruction_width",
                           bench->filler_width < bench->issue_width ? bench->filler_width : 0);
}

/* Whether copying a chain's value to another register and back costs nothing. */
static double eliminates(lp_bench *bench, const char *work, const char *move, const char *one,
                         const char *other)
{
    double plain = lp_bench_time(bench, work);
    const char *snippet =
        lp_arena_printf(bench->arena, "%s\n%s %s, %s\n%s %s, %s", work, move, other, one, move, one, other);
    return is_below(lp_bench_time(bench, snippet), plain + 1);
}

static bool has_trait(const lp_form *form, lp_trait trait)
{
    return form->traits >> trait & 1;
}

static void find_moves(lp_bench *bench)
{
    lp_bench_set_parameter(bench, "eliminates_general_moves",
                           eliminates(bench, "imul rax, rsi", "mov", "rax", "rbx"));
    double vectors = eliminates(bench, "mulps xmm0, xmm2", "movaps", "xmm0", "xmm1");
    lp_bench_set_parameter(bench, "eliminates_vector_moves", vectors);
    lp_form form;
    if (vectors != 1 || !lp_bench_find_form(bench, lp_bench_decode(bench, "vmovaps ymm0, ymm1"), &form))
        return;
    double wide = eliminates(bench, "vmulps ymm0, ymm0, ymm2", "vmovaps", "ymm0", "ymm1");
    if (!isnan(wide) && (wide == 1) != has_trait(&form, LP_TRAIT_MOVE)) {
        const char *sign = wide == 1 ? "" : "-";
        lp_text_printf(&bench->traits, "  move:\n    y,y: %svmovap? %svmovup? %svmovdq*\n", sign, sign, sign);
        bench->summary.changed_count++;
    }
}

/* The multiplications form a chain only if the instruction waits for the result that it overwrites. */
static void find_false_dependencies(lp_bench *bench)
{
    static const char *const mnemonics[] = {"popcnt", "lzcnt", "tzcnt"};
    lp_text words = lp_text_create(bench->arena);
    for (size_t i = 0; i < LP_COUNT_OF(mnemonics); i++) {
        const char *snippet = lp_arena_printf(bench->arena, "%s rax, rsi\nimul rax, rax", mnemonics[i]);
        lp_form form;
        if (!lp_bench_find_form(bench, lp_bench_decode(bench, snippet), &form))
            continue;
        double is_free = is_below(lp_bench_time(bench, snippet), 3.5);
        if (!isnan(is_free) && (is_free == 1) == has_trait(&form, LP_TRAIT_FALSE_DEPENDENCY)) {
            lp_text_printf(&words, " %s%s", is_free == 1 ? "-" : "", mnemonics[i]);
            bench->summary.changed_count++;
        }
    }
    if (words.length > 0)
        lp_text_printf(&bench->traits, "  false_dependency:%s\n", words.bytes);
}

static void find_renaming(lp_bench *bench)
{
    double renames =
        is_below(lp_bench_time_alone(bench, "mov [rsi + 8], rax\nmov rax, [rsi + 8]\nimul rax, rcx"), 5.5);
    lp_bench_set_parameter(bench, "renames_memory", renames);
    if (renames == 1)
        lp_bench_set_parameter(
            bench, "renames_load_operands",
            is_below(lp_bench_time_alone(bench, "imul rax, [rsi + 8]\nmov [rsi + 8], rax"), 5.5));
}

/* Failed loads that need nothing from each other may still go one at a time. If that ends once their stores
   lie further back, they were waiting for those to retire. */
static void find_failed_forwarding(lp_bench *bench)
{
    lp_bench_set_parameter(bench, "failed_forwarding_cycles",
                           lp_bench_time(bench, "mov [rsi], eax\nmov rax, [rsi]"));
    double next = lp_bench_time(bench, "mov [rsi], ecx\nmov rax, [rsi]");
    double later = lp_bench_time_alone(bench, "mov [rsi + 64], ecx\nmov rax, [rsi]\nadd rsi, 16");
    double awaits_retirement = is_below(later, next / 2);
    lp_bench_set_parameter(bench, "failed_forwarding_awaits_retirement", awaits_retirement);
    lp_bench_set_parameter(bench, "failed_forwarding_interval_cycles", awaits_retirement == 1 ? 0 : next);
}

static void find_address_costs(lp_bench *bench)
{
    double within = lp_bench_time(bench, "mov rax, [rsi + rax + 8]\nand eax, 0");
    double scaled = lp_bench_time(bench, "mov rax, [rsi + rax * 8 + 8]\nand eax, 0");
    lp_bench_set_parameter(bench, "scaled_load_latency_cycles", scaled - within);
    double across = lp_bench_time(bench, "mov rax, [rsi + rax + 60]\nand eax, 0");
    lp_bench_set_parameter(bench, "split_load_latency_cycles", across - within);
    lp_bench_set_parameter(bench, "split_store_cycles",
                           lp_bench_time(bench, "mov [rsi + 60], rax\nmov [rsi + 188], rax") / 2);
}

void lp_calibrate_pipeline(lp_bench *bench)
{
    static void (*const steps[LP_PIPELINE_STEP_COUNT])(lp_bench *) = {
        find_width,    find_front_end,         find_narrower_widths, find_moves, find_false_dependencies,
        find_renaming, find_failed_forwarding, find_address_costs};
    for (size_t i = 0; i < LP_COUNT_OF(steps); i++) {
        lp_bench_start_step(bench);
        steps[i](bench);
    }
}
