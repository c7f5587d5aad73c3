/* What a chain of vector instructions costs beyond, or below, the sum of their latencies. */
#include <math.h>

#include "probe/calibrate/bench.h"

enum { FLOAT, ADDER, INTEGER, KIND_COUNT };

static const struct {
    const char *domain, *instruction;
} kinds[KIND_COUNT] = {
    {"float", "mulpd xmm0, xmm1\n"}, {"fast_add", "addpd xmm0, xmm1\n"}, {"integer", "paddq xmm0, xmm1\n"}};

typedef double timer(lp_bench *bench, const char *snippet);

/* Lost on the way from one kind to the other and back. */
static double round_trip_cycles(lp_bench *bench, timer *time, int first, int second)
{
    const char *one = kinds[first].instruction, *other = kinds[second].instruction;
    return round(time(bench, lp_arena_printf(bench->arena, "%s%s", one, other)) - time(bench, one) -
                 time(bench, other));
}

static void write_bypass(lp_bench *bench, int from, int to, double cycles)
{
    lp_text_printf(&bench->bypasses, "- {from: %s, to: %s, cycles: %d, source: loopperf calibrate}\n",
                   kinds[from].domain, kinds[to].domain, (int)cycles);
}

/* A chain cannot tell which way has the delay, so the two share it. A parent's shortcut from one addition to
   the next stays. */
static void find_bypasses(lp_bench *bench)
{
    static const int pairs[][2] = {{FLOAT, ADDER}, {INTEGER, ADDER}, {INTEGER, FLOAT}};
    double cycles[LP_COUNT_OF(pairs)];
    bool differs = false;
    for (size_t i = 0; i < LP_COUNT_OF(pairs); i++) {
        cycles[i] = round_trip_cycles(bench, lp_bench_time, pairs[i][0], pairs[i][1]);
        if (!(cycles[i] >= 0 && cycles[i] <= 4))
            return;
        differs |= cycles[i] != round_trip_cycles(bench, lp_bench_predict, pairs[i][0], pairs[i][1]);
    }
    if (!differs)
        return;
    lp_text_append(&bench->domains, "  fast_add: addp? adds? subp? subs? addsubp? vadd?? vsub?? vaddsubp?\n");
    for (size_t i = 0; i < LP_COUNT_OF(pairs); i++) {
        write_bypass(bench, pairs[i][0], pairs[i][1], ceil(cycles[i] / 2));
        write_bypass(bench, pairs[i][1], pairs[i][0], floor(cycles[i] / 2));
    }
    bench->summary.changed_count += LP_COUNT_OF(pairs);
}

/* A long chain fills the scheduler. One link in each iteration does not. */
static void find_quick_forms(lp_bench *bench)
{
    static const char *const families[][2] = {
        {"paddd xmm0, xmm1", "padd? psub? vpadd? vpsub?"},
        {"pmaxsw xmm0, xmm1", "pmin* pmax* vpmin* vpmax*"},
        {"por xmm0, xmm1", "pand* por pxor vpand* vpor* vpxor* vpternlog?"},
        {"pslld xmm0, 1", "psll? psrl? psra? vpsll? vpsrl? vpsra?"}};
    lp_text words = lp_text_create(bench->arena);
    for (size_t i = 0; i < LP_COUNT_OF(families); i++) {
        const char *link = families[i][0];
        lp_form form;
        if (lp_bench_find_form(bench, lp_bench_decode(bench, link), &form) &&
            !(form.traits >> LP_TRAIT_QUICK_UNLESS_QUEUED & 1) && lp_bench_time(bench, link) > 1.75 &&
            lp_bench_time_alone(bench, link) < 1.5) {
            lp_text_printf(&words, " %s", families[i][1]);
            bench->summary.changed_count++;
        }
    }
    if (words.length > 0)
        lp_text_printf(&bench->traits, "  quick_unless_queued:%s\n", words.bytes);
}

void lp_calibrate_chains(lp_bench *bench)
{
    lp_bench_start_step(bench);
    find_bypasses(bench);
    lp_bench_start_step(bench);
    find_quick_forms(bench);
}
