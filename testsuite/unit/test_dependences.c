/* Latencies are Skylake's, from uops.info: integer add 1, imul 3, popcnt 3, FP add, multiply and FMA 4. */
#include "loops.h"

#include <math.h>

static void chains_have_the_length_worked_by_hand(void **state)
{
    static const struct {
        const char *assembly;
        double cycles;
    } cases[] = {
        {LOOP("addsd (%rdi), %xmm0"), 4},
        {LOOP("mulsd %xmm1, %xmm0; addsd %xmm2, %xmm0"), 8},
        {LOOP("imulq %rdx, %rax; movq %rax, %rbx; imulq %rdx, %rbx; movq %rbx, %rax"), 6},
        {LOOP("xorl %eax, %eax; imulq %rdx, %rax"), 1},
        {LOOP("xorb %al, %al; imulq %rdx, %rax"), 4},
        {LOOP("pcmpeqd %xmm0, %xmm0; mulps %xmm1, %xmm0"), 1},
        {LOOP("popcntq %rdx, %rax"), 3},
        {LOOP("imulq $3, %rax, %rcx; leaq 1(%rbx), %rax; imulq $5, %rcx, %rbx"), 3.5},
        {LOOP("pushq %rax; pushq %rbx; popq %rcx; popq %rdx"), 1},
        {"top: adcq %rdx, %r8; adcq %rdx, %r9; adcq %rdx, %r10; decq %r15; jne top", 3},
        {LOOP("adcq %rdx, %r8; adcq %rdx, %r9; adcq %rdx, %r10"), 1},
        {LOOP("call f; imulq %rdx, %rax"), 1},
    };
    for (size_t i = 0; i < LP_COUNT_OF(cases); i++) {
        double cycles = analyze_text(*state, "skylake", cases[i].assembly).bounds.dependency;
        if (fabs(cycles - cases[i].cycles) > 0.01)
            fail_msg("%s: %g cycles, not %g", cases[i].assembly, cycles, cases[i].cycles);
    }
}

static void a_store_reaches_the_load_at_the_distance_that_the_strides_give(void **state)
{
    static const struct {
        const char *assembly;
        int distance; /* 0 if there is no recurrence */
    } cases[] = {
        {LOOP("movss (%rdi), %xmm0; movss %xmm0, 12(%rdi); addq $4, %rdi"), 3},
        {LOOP("movss (%rdi), %xmm0; addq $4, %rdi; movss %xmm0, 8(%rdi)"), 3},
        {LOOP("movss (%rdi,%rax,4), %xmm0; movss %xmm0, -8(%rdi,%rax,4); decq %rax"), 2},
        {LOOP("movss (%rdi,%r15,4), %xmm0; leaq -4(%rdi), %rsi; movss %xmm0, (%rsi,%r15,4)"), 1},
        {LOOP("movss (%rsi), %xmm0; movss %xmm0, (%rdi); movq %rdi, %rsi; addq $4, %rdi"), 1},
        {LOOP("movss (%rdi), %xmm0; addq %rdx, %rdi; movss %xmm0, (%rdi)"), 1},
        {LOOP("movq 8(%rsp), %rdi; movss (%rdi,%rax), %xmm0; movss %xmm0, 8(%rdi,%rax); addq $4, %rax"), 2},
        {LOOP("addl $1, count(%rip)"), 1},
        {LOOP("movss 4(%rdi), %xmm0; movss %xmm0, (%rdi); addq $4, %rdi"), 0},
        {LOOP("movss (%rdi), %xmm0; movss %xmm0, (%rdi); addq $4, %rdi"), 0},
        {LOOP("movss (%rdi), %xmm0; movss %xmm0, 4(%rdi); addq $8, %rdi"), 0},
        {LOOP("movss (%rdi,%rax), %xmm0; movss %xmm0, 4(%rsi,%rax); addq $4, %rax"), 0},
        {LOOP("movzbl (%rsi), %eax; addl $1, (%rdi,%rax,4); incq %rsi"), 0},
        {LOOP("movl first(%rip), %eax; movl %eax, second(%rip)"), 0},
        {LOOP("movss %xmm1, (%rdi); movss (%rdi), %xmm0; movss %xmm0, 4(%rdi); addq $4, %rdi"), 0},
    };
    for (size_t i = 0; i < LP_COUNT_OF(cases); i++) {
        lp_loop loop = analyze_text(*state, "skylake", cases[i].assembly);
        int distance = 0;
        for (size_t j = 0; j < loop.chain_count; j++)
            distance += loop.chains[j].through == LP_LINK_MEMORY ? loop.chains[j].distance : 0;
        if (distance != cases[i].distance)
            fail_msg("%s: distance %d, not %d", cases[i].assembly, distance, cases[i].distance);
    }
}

static void the_compilers_word_relates_two_pointers(void **state)
{
    const lp_machine *machine = machine_for(*state, "skylake");
    lp_loop_input input = read_loop(
        *state, machine, LOOP("movl (%rsi), %eax; movl %eax, (%rdi); addq $4, %rsi; addq $4, %rdi"));
    lp_memory_dependence fact = {.store = 1, .load = 0};
    input.body.dependences = &fact;
    input.body.dependence_count = 1;
    lp_loop loop = analyze_input(*state, machine, &input);
    assert_near(loop.bounds.dependency, 1);
    assert_true(has_caveat(&loop, LP_CAVEAT_ASSUMPTION, "may alias"));

    fact = (lp_memory_dependence){.store = 1, .load = 0, .is_certain = true, .distance = 2};
    loop = analyze_input(*state, machine, &input);
    assert_int_equal(loop.chains[0].through, LP_LINK_MEMORY);
    assert_int_equal(loop.chains[0].distance, 2);
}

static void a_histogram_states_what_it_assumes(void **state)
{
    lp_loop loop =
        analyze_text(*state, "skylake", LOOP("movzbl (%rsi), %eax; incl (%rdi,%rax,4); incq %rsi"));
    assert_true(has_caveat(&loop, LP_CAVEAT_ASSUMPTION, "different elements"));
    loop = analyze_text(*state, "skylake", LOOP("incl (%rdi); addq $4, %rdi"));
    assert_int_equal(loop.caveat_count, 0);
}

static void chains_say_what_kind_they_are(void **state)
{
    static const struct {
        const char *assembly;
        bool is_reduction, is_false, is_counter;
    } cases[] = {
        {LOOP("addsd (%rdi), %xmm0"), true, false, false},
        {LOOP("addq (%rdi), %rax"), true, false, false},
        {LOOP("cvtss2sd %xmm0, %xmm0; addsd %xmm1, %xmm0; cvtsd2ss %xmm0, %xmm0"), false, false, false},
        {LOOP("popcntq %rax, %rax"), false, false, false},
        {LOOP("vfmadd231sd %xmm1, %xmm2, %xmm0"), true, false, false},
        {LOOP("vfmadd213sd %xmm1, %xmm2, %xmm0"), false, false, false},
        {LOOP("addsd (%rdi), %xmm0; movsd %xmm0, (%rsi)"), false, false, false},
        {LOOP("movsd (%rdi), %xmm0; addsd (%rsi), %xmm0; movsd %xmm0, (%rdi)"), true, false, false},
        {LOOP("movl (%rdi), %eax; addl %edx, %eax; movl %eax, 4(%rdi); addq $4, %rdi"), false, false, false},
        {LOOP("vsubsd (%rdi), %xmm0, %xmm0"), true, false, false},
        {LOOP("vsubsd %xmm0, %xmm1, %xmm0"), false, false, false},
        {LOOP("addsd (%rdi), %xmm0; subsd (%rsi), %xmm0"), true, false, false},
        {LOOP("vfnmadd231sd %xmm1, %xmm2, %xmm0"), true, false, false},
        {LOOP("vfmsub231sd %xmm1, %xmm2, %xmm0"), false, false, false},
        {LOOP("maxsd (%rdi), %xmm0; maxsd (%rsi), %xmm0"), true, false, false},
        {LOOP("maxsd (%rdi), %xmm0; minsd (%rsi), %xmm0"), false, false, false},
        {LOOP("orq (%rdi), %rax; andq (%rsi), %rax"), false, false, false},
        {LOOP("addq (%rdi), %rax; leaq (%rdx,%rax,2), %rax"), false, false, false},
        {LOOP("paddsw %xmm1, %xmm0; paddsw %xmm2, %xmm0"), false, false, false},
        {LOOP("fsubl (%rdi)"), true, false, false},
        {LOOP("fsubrl (%rdi)"), false, false, false},
        {LOOP("sqrtsd (%rdi), %xmm0"), false, true, false},
        {LOOP("popcntq %rdx, %rax"), false, true, false},
        {LOOP("addq %rdx, %rax"), false, false, true},
    };
    for (size_t i = 0; i < LP_COUNT_OF(cases); i++) {
        lp_chain chain = analyze_text(*state, "skylake", cases[i].assembly).chains[0];
        if (chain.is_reduction != cases[i].is_reduction || chain.is_false != cases[i].is_false ||
            chain.is_counter != cases[i].is_counter)
            fail_msg("%s: reduction %d, false %d, counter %d", cases[i].assembly, chain.is_reduction,
                     chain.is_false, chain.is_counter);
    }
}

static void each_accumulator_is_one_chain(void **state)
{
    lp_loop loop =
        analyze_text(*state, "skylake", LOOP("addps %xmm2, %xmm0; imulq %rdx, %rax; mulps %xmm0, %xmm1"));
    assert_int_equal(loop.chain_count, 4);
    const double latencies[] = {4, 4, 3, 1};
    for (size_t i = 0; i < LP_COUNT_OF(latencies); i++)
        assert_near(loop.chains[i].latency, latencies[i]);
    assert_near(loop.critical_path, 8);
    assert_near(loop.instructions[2].critical_path_cycles, 4);
    assert_true(isnan(loop.instructions[1].critical_path_cycles));
}

/* The number of routes doubles with every step, so this only ends if none is enumerated. */
static void a_long_kahan_sum_is_one_chain(void **state)
{
    const char *step = "vmovsd (%rsi), %xmm2; vsubsd %xmm0, %xmm2, %xmm0; vmovapd %xmm1, %xmm2;"
                       "vaddsd %xmm0, %xmm1, %xmm1; vsubsd %xmm2, %xmm1, %xmm2; vsubsd %xmm0, %xmm2, %xmm0;";
    lp_loop loop = analyze_text(*state, "skylake", repeated(*state, step, 500));
    assert_int_equal(loop.chain_count, 1);
    assert_near(loop.bounds.dependency, 500 * 4 * 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(chains_have_the_length_worked_by_hand),
        ARENA_TEST(a_store_reaches_the_load_at_the_distance_that_the_strides_give),
        ARENA_TEST(the_compilers_word_relates_two_pointers),
        ARENA_TEST(a_histogram_states_what_it_assumes),
        ARENA_TEST(chains_say_what_kind_they_are),
        ARENA_TEST(each_accumulator_is_one_chain),
        ARENA_TEST(a_long_kahan_sum_is_one_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
