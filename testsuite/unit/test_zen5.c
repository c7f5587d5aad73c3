/* What is particular to Zen 5. The cycles were timed on an EPYC 9005. */
#include "loops.h"

static double cycles_of(lp_arena *arena, const char *link, int count)
{
    const char *text =
        lp_arena_printf(arena, ".p2align 6; top: %s subq $1, %%r15; jne top", repeated(arena, link, count));
    return analyze_text(arena, "znver5", text).cycles;
}

static void a_thirteenth_slot_crowds_the_window(void **state)
{
    assert_within_percent(cycles_of(*state, "xorl %eax, %eax;", 11), 1.50, 2);
    assert_within_percent(cycles_of(*state, "xorl %eax, %eax;", 12), 2.99, 2);
    assert_within_percent(cycles_of(*state, "xorl %r8d, %r8d;", 24), 4.01, 2);
    assert_within_percent(cycles_of(*state, "xorl %r8d, %r8d;", 60), 9.01, 2);
}

static void long_instructions_crowd_nothing(void **state)
{
    assert_within_percent(cycles_of(*state, "nopl 1000(%rax,%rax);", 30), 3.87, 2);
}

static void a_vector_chain_is_quick_until_it_sets_the_pace(void **state)
{
    assert_within_percent(cycles_of(*state, "vpaddd %xmm1, %xmm0, %xmm0;", 1), 1.01, 2);
    assert_within_percent(cycles_of(*state, "vpaddd %xmm1, %xmm0, %xmm0;", 8), 16.11, 2);
    assert_within_percent(cycles_of(*state, "vpshufb %xmm1, %xmm0, %xmm0;", 1), 2.01, 2);
}

static void an_addition_is_fast_only_after_another(void **state)
{
    assert_within_percent(cycles_of(*state, "vaddsd %xmm1, %xmm0, %xmm0;", 1), 1.99, 2);
    assert_within_percent(cycles_of(*state, "vmulsd %xmm1, %xmm0, %xmm0; vaddsd %xmm1, %xmm0, %xmm0;", 1),
                          5.99, 2);
}

static void a_condition_on_several_flags_takes_a_cycle_more(void **state)
{
    assert_within_percent(cycles_of(*state, "cmpl %eax, %ebx; cmove %ecx, %eax;", 1), 2.00, 2);
    assert_within_percent(cycles_of(*state, "cmpl %eax, %ebx; cmovg %ecx, %eax;", 1), 2.99, 2);
}

static void a_gather_waits_for_its_destination(void **state)
{
    const char *gather = "kxnorw %k2, %k2, %k1; vgatherdps (%rsi,%zmm1,4), %zmm0{%k1};";
    assert_within_percent(cycles_of(*state, gather, 1), 19.71, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_thirteenth_slot_crowds_the_window),
        ARENA_TEST(long_instructions_crowd_nothing),
        ARENA_TEST(a_vector_chain_is_quick_until_it_sets_the_pace),
        ARENA_TEST(an_addition_is_fast_only_after_another),
        ARENA_TEST(a_condition_on_several_flags_takes_a_cycle_more),
        ARENA_TEST(a_gather_waits_for_its_destination),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
