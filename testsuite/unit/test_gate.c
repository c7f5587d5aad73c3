/* The gate's rules on records made by hand, where the compiler cannot be made to produce the case. */
#include <string.h>

#include "gate/baseline.h"
#include "gate/from_records.h"
#include "gate/gate.h"
#include "gate/listing_diff.h"
#include "gate/stored_input.h"
#include "gate/wording.h"
#include "loops.h"
#include "support/version.h"

/* Skylake adds in 4 cycles. */
#define ONE_ADD LOOP("addsd (%rdi), %xmm0")
#define TWO_ADDS LOOP("addsd (%rdi), %xmm0; addsd %xmm1, %xmm0")

static const lp_gate_options whole_build = {.tolerance_percent = 5, .scope = LP_SCOPE_BUILD};

static lp_loop copy_of(lp_arena *arena, const char *id, const char *assembly, int source_iterations)
{
    const lp_machine *machine = machine_for(arena, "skylake");
    lp_loop_input input = read_loop(arena, machine, assembly);
    input.identity = (lp_identity){.id = id};
    input.provenance.source_iterations = source_iterations;
    return analyze_input(arena, machine, &input);
}

static lp_record record_of(lp_arena *arena, const char *source, const lp_loop *loops, size_t count)
{
    return (lp_record){.version = LP_VERSION,
                       .cpu = "skylake",
                       .source = source,
                       .loops = lp_arena_copy(arena, loops, count, sizeof *loops),
                       .loop_count = count};
}

static lp_snapshot snapshot_of(lp_arena *arena, const lp_loop *loops, size_t count)
{
    lp_record record = record_of(arena, "a.c", loops, count);
    return lp_snapshot_of_records(arena, &record, 1);
}

static lp_difference gravest_difference(lp_arena *arena, lp_snapshot before, lp_snapshot after)
{
    lp_differences differences;
    lp_error error;
    assert_int_equal(lp_snapshots_compare(arena, &before, &after, &whole_build, &differences, &error), LP_OK);
    size_t whole = differences.count;
    for (size_t i = 0; i < differences.count; i++)
        if (!differences.items[i]->judged_with && (whole == differences.count || differences.items[i]->fails))
            whole = i;
    assert_true(whole < differences.count);
    return *differences.items[whole];
}

static lp_difference compare_loops(lp_arena *arena, lp_loop before, lp_loop after)
{
    return gravest_difference(arena, snapshot_of(arena, &before, 1), snapshot_of(arena, &after, 1));
}

static lp_text text_of(lp_arena *arena, lp_snapshot snapshot)
{
    lp_text text = lp_text_create(arena);
    lp_baseline_write(&text, &snapshot);
    return text;
}

static lp_figures figures_of(double small_cycles, double large_cycles)
{
    return (lp_figures){
        .amounts = {{small_cycles, 1, 1, 1, .limit = "core"}, {large_cycles, 1, 1, 1, .limit = "DRAM"}},
        .covered = {8},
        .sweeps_its_data = true,
        .reach = 1,
        .is_counted = true,
        .is_wholly_counted = true};
}

static lp_verdict verdict_on(lp_arena *arena, double small_cycles, double large_cycles)
{
    const lp_figures before = figures_of(4, 10), after = figures_of(small_cycles, large_cycles);
    return lp_verdict_of(arena, (const lp_figures *[]){&before}, 1, (const lp_figures *[]){&after}, 1,
                         (lp_terms){.tolerance_percent = 5, .is_marked = true});
}

static void the_tolerance_is_inclusive(void **state)
{
    assert_int_equal(verdict_on(*state, 4.2, 10).outcome, LP_OUTCOME_SAME);
    assert_int_equal(verdict_on(*state, 4.201, 10).outcome, LP_OUTCOME_SLOWER);
}

static void both_sizes_of_data_count(void **state)
{
    lp_verdict verdict = verdict_on(*state, 4, 20);
    assert_int_equal(verdict.outcome, LP_OUTCOME_SLOWER);
    assert_int_equal(verdict.size, LP_LARGE_DATA);
    assert_near(verdict.new_cycles, 20);
    verdict = verdict_on(*state, 2, 20);
    assert_int_equal(verdict.outcome, LP_OUTCOME_SAME);
    assert_true(verdict.is_trade_off && verdict.has_moved);
    assert_int_equal(verdict_on(*state, 4, 5).outcome, LP_OUTCOME_FASTER);
}

static void unknown_source_iterations_compare_machine_iterations(void **state)
{
    lp_difference difference =
        compare_loops(*state, copy_of(*state, "f", ONE_ADD, 8), copy_of(*state, "f", ONE_ADD, 0));
    assert_int_equal(difference.outcome, LP_OUTCOME_SAME);
    assert_non_null(strstr(lp_difference_caveat(*state, &difference), "machine iterations"));
    difference = compare_loops(*state, copy_of(*state, "f", ONE_ADD, 0), copy_of(*state, "f", TWO_ADDS, 0));
    assert_int_equal(difference.outcome, LP_OUTCOME_SLOWER);
    assert_non_null(strstr(lp_difference_finding(*state, &difference).text, "4.00 -> 8.00 cycles/machine"));
}

static void strides_stand_in_for_unknown_source_iterations(void **state)
{
    lp_loop plain = copy_of(*state, "f", LOOP("addsd (%rdi), %xmm0; addq $8, %rdi"), 0);
    lp_loop unrolled =
        copy_of(*state, "f", LOOP("addsd (%rdi), %xmm0; addsd 8(%rdi), %xmm0; addq $16, %rdi"), 0);
    lp_loop vector = copy_of(*state, "f", LOOP("addpd (%rdi), %xmm0; addq $16, %rdi"), 0);
    lp_difference difference = compare_loops(*state, plain, unrolled);
    assert_int_equal(difference.outcome, LP_OUTCOME_SAME);
    assert_non_null(strstr(lp_difference_caveat(*state, &difference), "bytes"));
    difference = compare_loops(*state, vector, plain);
    assert_int_equal(difference.outcome, LP_OUTCOME_SLOWER);
    assert_near(difference.new_cycles, 8);
}

static void a_budget_needs_source_iterations(void **state)
{
    lp_loop loop = copy_of(*state, "f", ONE_ADD, 0);
    loop.input.identity.clauses.max_cycles = 100;
    lp_record record = record_of(*state, "a.c", &loop, 1);
    lp_findings findings = lp_gate_check_budgets(*state, &record, 1);
    assert_int_equal(findings.count, 1);
    assert_non_null(strstr(findings.items[0].text, "source iterations is unknown"));
}

static void a_call_in_a_faster_copy_is_seen(void **state)
{
    lp_loop before[] = {copy_of(*state, "f", TWO_ADDS, 1), copy_of(*state, "f", ONE_ADD, 1)};
    lp_loop after[] = {before[0], copy_of(*state, "f", LOOP("call helper"), 1)};
    lp_difference difference =
        gravest_difference(*state, snapshot_of(*state, before, 2), snapshot_of(*state, after, 2));
    assert_int_equal(difference.outcome, LP_OUTCOME_SLOWER);
    assert_false(difference.verdict->exceeds_tolerance);
}

static void a_new_model_may_rank_the_copies_otherwise(void **state)
{
    lp_loop now[] = {copy_of(*state, "f", ONE_ADD, 1), copy_of(*state, "f", TWO_ADDS, 1)};
    lp_loop then[] = {now[0], now[1]};
    then[0].cycles = then[0].cycles_per_unit = 9;
    then[0].model_hash = then[1].model_hash = "older";
    lp_difference difference =
        gravest_difference(*state, snapshot_of(*state, then, 2), snapshot_of(*state, now, 2));
    assert_int_equal(difference.outcome, LP_OUTCOME_SAME);
}

static void labels_are_numbered_in_order(void **state)
{
    lp_loop loop = copy_of(*state, "f",
                           ".LVL7: .L47: mulsd\t.LC12(%rip), %xmm0; jp .L4; addsd x.L47(%rip), %xmm0;"
                           ".L4: subsd 8+.LC12(%rip), %xmm0; jne .L47",
                           1);
    const lp_statement *stored = lp_stored_input(*state, &loop.input).body.statements;
    const char *expected[] = {"mulsd .LC1(%rip), %xmm0", "jp .L2", "addsd x.L47(%rip), %xmm0",
                              "subsd 8+.LC1(%rip), %xmm0", "jne .L1"};
    for (size_t i = 0; i < LP_COUNT_OF(expected); i++)
        assert_string_equal(stored[i].text, expected[i]);
    assert_int_equal(stored[0].label_count, 1);
    assert_string_equal(stored[0].labels[0], ".L1");
    assert_string_equal(stored[3].labels[0], ".L2");
}

static void any_name_reads_back(void **state)
{
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        static const char *const pieces[] = {"\"",
                                             "\\",
                                             "\n",
                                             ": ",
                                             "#",
                                             "\x7F",
                                             "\xC2\x85",
                                             "\xFF",
                                             "\xEF\xBB\xBF",
                                             "é",
                                             "\xEE\xBE\x80",
                                             "\xF0\x9F\x98\x80",
                                             "null",
                                             " ",
                                             "<<<<<<< ",
                                             "\xEF\xBF\xBE"};
        lp_text id = lp_text_create(*state);
        for (uint32_t length = 1 + random_below(&seed, 4); length > 0; length--)
            lp_text_append(&id, pieces[random_below(&seed, LP_COUNT_OF(pieces))]);
        lp_loop loop = copy_of(*state, id.bytes, ONE_ADD, 1);
        lp_text text = text_of(*state, snapshot_of(*state, &loop, 1));
        lp_snapshot read;
        lp_error error;
        assert_int_equal(lp_baseline_parse(*state, "b", text.bytes, text.length, &read, &error), LP_OK);
        assert_string_equal(read.units[0].entries.items[0]->id, id.bytes);
        assert_string_equal(text_of(*state, read).bytes, text.bytes);
    }
}

static void no_truncation_reads_as_a_baseline(void **state)
{
    lp_loop loops[] = {copy_of(*state, "f", ONE_ADD, 1), copy_of(*state, "g", TWO_ADDS, 0)};
    lp_text text = text_of(*state, snapshot_of(*state, loops, 2));
    for (size_t length = 0; length + 1 < text.length; length++) {
        lp_snapshot read;
        lp_error error;
        assert_int_equal(lp_baseline_parse(*state, "b", text.bytes, length, &read, &error), LP_BAD_INPUT);
        assert_true(error.line > 0);
    }
}

static void a_compile_sees_an_entry_that_is_given_twice(void **state)
{
    lp_loop loops[] = {copy_of(*state, "f", ONE_ADD, 1), copy_of(*state, "f", TWO_ADDS, 1)};
    for (int pair = 0; pair < 4; pair++) {
        lp_entry *entries[] = {*snapshot_of(*state, &loops[pair / 2], 1).units->entries.items,
                               *snapshot_of(*state, &loops[pair % 2], 1).units->entries.items};
        const char *path = temporary_file(
            *state, text_of(*state, lp_snapshot_of_entries(*state, (lp_entries){entries, 2})).bytes);
        lp_record record = record_of(*state, "a.c", loops, 1);
        lp_findings findings = {0};
        lp_gate_check_baseline(*state, &record, path, &whole_build, &findings);
        assert_int_equal(findings.count, 1);
        assert_non_null(strstr(findings.items[0].text, "loop 'f' is given twice"));
    }
}

static lp_body body_of(lp_arena *arena, const char *letters)
{
    lp_body body = {.statements = LP_NEW(arena, lp_statement, strlen(letters))};
    for (; *letters; letters++)
        body.statements[body.statement_count++].text = lp_arena_substring(arena, letters, 1);
    return body;
}

static void the_instruction_diff_is_shortest(void **state)
{
    static const char *const cases[][3] = {
        {"abc", "abc", " a b c"},       {"abc", "axc", " a-b+x c"},        {"aa", "aaa", " a a+a"},
        {"abcd", "bcda", "-a b c d+a"}, {"xabyc", "azbc", "-x a+z b-y c"}, {"ab", "cd", "-a-b+c+d"},
    };
    for (size_t i = 0; i < LP_COUNT_OF(cases); i++) {
        lp_body before = body_of(*state, cases[i][0]), after = body_of(*state, cases[i][1]);
        lp_listing_diff diff = lp_bodies_diff(*state, &before, &after);
        lp_text text = lp_text_create(*state);
        for (size_t j = 0; j < diff.count; j++)
            lp_text_printf(&text, "%c%s", diff.lines[j].sign, diff.lines[j].text);
        assert_string_equal(text.bytes, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_tolerance_is_inclusive),
        ARENA_TEST(both_sizes_of_data_count),
        ARENA_TEST(unknown_source_iterations_compare_machine_iterations),
        ARENA_TEST(strides_stand_in_for_unknown_source_iterations),
        ARENA_TEST(a_budget_needs_source_iterations),
        ARENA_TEST(a_call_in_a_faster_copy_is_seen),
        ARENA_TEST(a_new_model_may_rank_the_copies_otherwise),
        ARENA_TEST(labels_are_numbered_in_order),
        ARENA_TEST(any_name_reads_back),
        ARENA_TEST(no_truncation_reads_as_a_baseline),
        ARENA_TEST(a_compile_sees_an_entry_that_is_given_twice),
        ARENA_TEST(the_instruction_diff_is_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
