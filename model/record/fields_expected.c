/* The JSON fields of record/expected.h. A released name never changes. */
#include "record/fields.h"

#include "record/expected.h"

const lp_names lp_limit_names = LP_NAMES("core", "L2", "L3", "DRAM", "TLB", "branches", "calls", "trips");
const lp_names lp_sizes_names = LP_NAMES("unknown", "profile", "assumed", "known");
const lp_names lp_pattern_names = LP_NAMES("stream", "strided", "scattered", "chased");

static const lp_field array[] = {
    LP_STRING("name", lp_array_use, name, "In the source"),
    LP_INLINE(lp_array_use, location, lp_location_fields),
    LP_BOOL("written", lp_array_use, is_written, "The loop stores to it"),
    LP_ENUM("pattern", lp_array_use, pattern, lp_pattern_names, "How its addresses follow", .is_fixed = true),
    LP_BOOL("behind_pointers", lp_array_use, is_behind_pointers,
            "Each iteration takes its place from a table"),
    LP_NUMBER("step_bytes", lp_array_use, step_bytes, "In a source iteration, if that is known"),
    LP_NUMBER("used_bytes", lp_array_use, used_bytes, "Of each cache line, before the loop moves on"),
    LP_INT("l1_sets", lp_array_use, l1_sets, "That it reaches, if the step leaves most out"),
    LP_NUMBER("covered_bytes", lp_array_use, covered_bytes, "The lines that one run of the loop touches"),
    LP_NUMBER("l2_bytes", lp_array_use, l2_bytes, "That come from L2 in an iteration"),
    LP_NUMBER("l3_bytes", lp_array_use, l3_bytes, "From L3"),
    LP_NUMBER("dram_bytes", lp_array_use, dram_bytes, "From memory"),
    LP_NUMBER("reuse_distance_bytes", lp_array_use, reuse_distance_bytes,
              "What is touched between two uses of a line, where that pushes it out of L1"),
    LP_INT("reuse_line", lp_array_use, reuse_line, "Of the loop whose next iteration uses it again"),
    LP_INT("reused_rows", lp_array_use, reused_rows, "Of the array, in an iteration of that loop"),
    LP_STRING("fitting_size", lp_array_use, fitting_size, "The size on which that distance depends"),
    LP_NUMBER("fitting_value", lp_array_use, fitting_value, "Its greatest value at which the line stays"),
    LP_STRING("inferred_size", lp_array_use, inferred_size, "A size that follows if the array has no gaps"),
    LP_NUMBER("inferred_value", lp_array_use, inferred_value, "Its value"),
};
static const lp_fields array_fields = LP_FIELDS("array_use", lp_array_use, array);

static const lp_field addition[] = {
    LP_STRING("name", lp_addition, name, "Of the callee"),
    LP_INLINE(lp_addition, location, lp_location_fields),
    LP_INT("instruction", lp_addition, instruction, "Among its loop's own"),
    LP_NUMBER("cycles", lp_addition, cycles, "That it adds to an iteration", .is_fixed = true),
    LP_NUMBER("odds", lp_addition, odds, "A call's runs in an iteration, or a branch's share of misses"),
    LP_BOOL("guess", lp_addition, is_guess,
            "A routine that was not measured, or a branch that is not counted"),
    LP_BOOL("open", lp_addition, is_open, "The callee's time is not all known"),
    LP_BOOL("has_loops", lp_addition, has_loops, "The callee leads to loops that are ranked by themselves"),
};
static const lp_fields addition_fields = LP_FIELDS("addition", lp_addition, addition);

static const lp_field expected[] = {
    LP_FIGURE("cycles", lp_expected, cycles, "With everything counted"),
    LP_FIGURE("cycles_per_unit", lp_expected, cycles_per_unit, "For a source iteration, over the per clause"),
    LP_ENUM("limit", lp_expected, limit, lp_limit_names, "What takes most of the time", .is_fixed = true),
    LP_ENUM("sizes", lp_expected, sizes, lp_sizes_names,
            "Their origin; if unknown, the data is taken to be in L1", .is_fixed = true),
    LP_BOOL("lower_bound", lp_expected, lower_bound, "Some of the cost is unknown"),
    LP_NUMBER("memory_cycles", lp_expected, memory_cycles, "Added by caches, memory and the TLB"),
    LP_NUMBER("call_cycles", lp_expected, call_cycles, "Added by callees"),
    LP_NUMBER("branch_cycles", lp_expected, branch_cycles, "Added by mispredictions"),
    LP_NUMBER("trip_cycles", lp_expected, trip_cycles, "Added by starting and ending, or saved by overlap"),
    LP_NUMBER("recurrence_cycles", lp_expected, recurrence_cycles,
              "Added where the sizes make a load read a recent store"),
    LP_NUMBER("placement_cycles", lp_expected, placement_cycles,
              "Added by where its code lies, if that is known"),
    LP_NUMBER("worst_cycles", lp_expected, worst_cycles, "If branches with guessed odds follow no pattern"),
    LP_NUMBER("large_cycles", lp_expected, large_cycles,
              "For data beyond the caches, if the sizes are unknown"),
    LP_ENUM("large_limit", lp_expected, large_limit, lp_limit_names, "What then takes most of the time"),
    LP_NUMBER("l2_cycles", lp_expected, l2_cycles, "If all that a call first touches came from L2"),
    LP_NUMBER("l3_cycles", lp_expected, l3_cycles, "From L3"),
    LP_NUMBER("dram_cycles", lp_expected, dram_cycles, "From memory"),
    LP_NUMBER("data_bytes", lp_expected, data_bytes, "That one call of the function touches"),
    LP_STRING("memory_figures", lp_expected, memory_figures, "Whose bandwidths and latencies these are"),
    LP_NUMBER("walked_l2_cycles", lp_expected, walked_l2_cycles,
              "Without sizes: if each line that it walks came from L2"),
    LP_NUMBER("walked_l3_cycles", lp_expected, walked_l3_cycles, "From L3"),
    LP_NUMBER("walked_dram_cycles", lp_expected, walked_dram_cycles, "From main memory"),
    LP_NUMBER("source_trips", lp_expected, source_trips, "Each time that the source loop is entered"),
    LP_NUMBER("most_trips", lp_expected, most_trips, "A bound on a count that is unknown"),
    LP_BOOL("may_end_early", lp_expected, may_end_early, "It has an exit that this count leaves out"),
    LP_STRING("version", lp_expected, version, "What selects this copy, if there is a fallback"),
    LP_LIST("arrays", lp_expected, arrays, array_count, array_fields,
            "For large data, if the sizes are unknown"),
    LP_LIST("calls", lp_expected, calls, call_count, addition_fields, "The costliest first"),
    LP_LIST("branches", lp_expected, branches, branch_count, addition_fields, "On data; the costliest first"),
};
const lp_fields lp_expected_fields = LP_FIELDS("expected", lp_expected, expected);

static const lp_field curve_point[] = {
    LP_NUMBER("data_bytes", lp_curve_point, data_bytes, "That one call of the function touches",
              .is_fixed = true),
    LP_NUMBER("trips", lp_curve_point, trips, "Source iterations of a run, unless the sizes are constants"),
    LP_NUMBER("cycles", lp_curve_point, cycles, "For a machine iteration", .is_fixed = true),
    LP_ENUM("limit", lp_curve_point, limit, lp_limit_names, "What then takes most of the time"),
};
const lp_fields lp_curve_point_fields = LP_FIELDS("curve_point", lp_curve_point, curve_point);

static const lp_field inner[] = {
    LP_STRING("id", lp_inner_share, id, "Of the inner loop"),
    LP_INT("line", lp_inner_share, line, "Where it starts", .is_positive = true),
    LP_NUMBER("share", lp_inner_share, share, "Of the nest's time", .is_fixed = true),
};
static const lp_fields inner_fields = LP_FIELDS("inner_loop", lp_inner_share, inner);

static const lp_field nest[] = {
    LP_INLINE(lp_nest, identity, lp_identity_fields),
    LP_STRING("cpu", lp_nest, cpu, "The model that gave the figures"),
    LP_STRING("tree", lp_nest, tree, "The symbol of its function's tree"),
    LP_INT("region", lp_nest, region, "Its main copy in that tree"),
    LP_BOOL("asked_for", lp_nest, is_asked_for, "Its own mark or line selects it"),
    LP_FIGURE("cycles", lp_nest, cycles, "For one whole run", .is_fixed = true),
    LP_ENUM("limit", lp_nest, limit, lp_limit_names, "What takes most of the time", .is_fixed = true),
    LP_OBJECT("expected", lp_nest, expected, lp_expected_fields, "For a source iteration", .is_fixed = true),
    LP_NUMBER("own_cycles", lp_nest, own_cycles, "Of those, outside its inner loops", .is_fixed = true),
    LP_NUMBER("chain_cycles", lp_nest, chain_cycles, "Of the slowest chain from one iteration to the next"),
    LP_STRING("chain_variable", lp_nest, chain_variable, "That carries it"),
    LP_LIST("inner", lp_nest, inner, inner_count, inner_fields,
            "The loops that it holds, the costliest first"),
    LP_BOOL("guessed_trips", lp_nest, has_guessed_trips,
            "The figures rest on a guess at an inner loop's trips"),
    LP_NUMBER("trip_count", lp_nest, trip_count, "Source iterations each time it is entered"),
    LP_ENUM("trip_count_source", lp_nest, trip_count_source, lp_count_source_names, "Its origin"),
    LP_NUMBER("entries", lp_nest, entries, "Its runs in a profiled run, else in a call"),
    LP_ENUM("entries_source", lp_nest, entries_source, lp_count_source_names, "Their origin"),
    LP_NUMBER("function_share", lp_nest, function_share, "Of the cycles of one call of its function"),
    LP_FIGURE("profile_share", lp_nest, profile_share, "Of the samples of a profile, with its inner loops"),
    LP_FIGURE("own_profile_share", lp_nest, own_profile_share, "Of those, in no other loop or nest"),
    LP_STRING("formula", lp_nest, formula, "Its cycles in terms of the sizes, where those are unknown"),
};
const lp_fields lp_nest_fields = LP_FIELDS("nest", lp_nest, nest, .is_tall = true);
