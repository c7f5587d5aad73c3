/* The JSON fields of record/result.h. A released name never changes. */
#include "record/fields.h"

#include "record/result.h"

const lp_names lp_bottleneck_names =
    LP_NAMES("dependency", "ports", "issue", "front_end", "window", "memory");
const lp_names lp_link_kind_names = LP_NAMES("register", "memory", "resource");
const lp_names lp_advice_kind_names =
    LP_NAMES("break_chain", "restrict", "vectorize", "wider_vectors", "fma", "spills", "division", "gather",
             "conversion", "false_dependency", "reorder", "swap", "tile", "pad", "fuse", "pack",
             "branch_free", "inline", "vector_maths", "microcode");
static const lp_names handling_names =
    LP_NAMES("executed", "no_port", "zero_idiom", "eliminated_move", "fused", "unknown");
static const lp_names stall_names =
    LP_NAMES("none", "source", "earlier_write", "pending_read", "unit", "pairing");
static const lp_names caveat_names = LP_NAMES("lower_bound", "assumption", "guess");

static const lp_field bounds[] = {
    LP_FIGURE("ports", lp_bounds, ports, "By the best assignment to ports and units", .is_fixed = true),
    LP_FIGURE("issue", lp_bounds, issue, "By the issue width", .is_fixed = true),
    LP_FIGURE("front_end", lp_bounds, front_end, "By fetching and decoding", .is_fixed = true),
    LP_FIGURE("dependency", lp_bounds, dependency, "By the slowest chain", .is_fixed = true),
    LP_FIGURE("memory", lp_bounds, memory, "By split lines, store commits, failed forwarding and misses"),
};
static const lp_fields bound_fields = LP_FIELDS("bounds", lp_bounds, bounds);

static const lp_field resource[] = {
    LP_STRING("name", lp_resource_use, name, "As the model names it", .is_required = true),
    LP_STRING("purpose", lp_resource_use, purpose, "What a unit is for"),
    LP_BOOL("port", lp_resource_use, is_port, "Otherwise a unit behind the ports"),
    LP_BOOL("limiting", lp_resource_use, is_limiting, "One of those that set the port bound"),
    LP_NUMBER("cycles", lp_resource_use, cycles, "Busy cycles under the best assignment"),
    LP_NUMBER("pressure", lp_resource_use, pressure, "Share of cycles in which pressure rose for want of it"),
};
static const lp_fields resource_fields = LP_FIELDS("resource", lp_resource_use, resource);

static const lp_field instruction[] = {
    LP_STRING("text", lp_instruction_result, text, "The statement's", .is_read_only = true),
    LP_STRING("mnemonic", lp_instruction_result, mnemonic, "As written"),
    LP_ENUM("handling", lp_instruction_result, handling, handling_names, "What the core does with it"),
    LP_STRING("problem", lp_instruction_result, problem, "Why it is unknown"),
    LP_BOOL("guess", lp_instruction_result, is_guess, "Its timing is a guess"),
    LP_NUMBER("frequency", lp_instruction_result, frequency, "Runs in an iteration", .fallback = 1),
    LP_INT("length_bytes", lp_instruction_result, length_bytes, "Of its encoding",
           .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("uops", lp_instruction_result, uops, "Micro-operations that execute",
           .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("issue_slots", lp_instruction_result, issue_slots, "Slots that it takes at issue",
           .most = LP_FIELD_COUNT_LIMIT),
    LP_FIGURE("latency", lp_instruction_result, latency_cycles, "Cycles from its sources to its results"),
    LP_ITEMS(PRESSURE, "pressure", lp_instruction_result, pressure, pressure_count, "Cycles by resource"),
    LP_FIGURE("critical_path_cycles", lp_instruction_result, critical_path_cycles, "Its part of that path"),
    LP_FIGURE("chain_cycles", lp_instruction_result, chain_cycles, "Its part of the slowest chain"),
    LP_FIGURE("stride_bytes", lp_instruction_result, stride_bytes, "Its access's step in an iteration"),
    LP_NUMBER("stall_cycles", lp_instruction_result, stall_cycles, "Its wait on an in-order core"),
    LP_ENUM("stall_cause", lp_instruction_result, stall_cause, stall_names, "What it waits for"),
    LP_NUMBER("profile_share", lp_instruction_result, profile_share, "Of the samples of a profile"),
};
static const lp_fields instruction_fields = LP_FIELDS("timing", lp_instruction_result, instruction);

static const lp_field link[] = {
    LP_INDEX("from", lp_link, from, "The instruction that is waited for", .is_required = true),
    LP_INDEX("to", lp_link, to, "The one that waits", .is_required = true),
    LP_ENUM("kind", lp_link, kind, lp_link_kind_names, "What links them"),
    LP_STRING("through", lp_link, through, "The register or resource"),
    LP_NUMBER("cycles", lp_link, cycles, "The cost"),
    LP_INT("distance", lp_link, distance, "Iterations between the two, if loop-carried"),
    LP_BOOL("false", lp_link, is_false, "The value is not needed"),
};
static const lp_fields link_fields = LP_FIELDS("link", lp_link, link);

static const lp_field chain[] = {
    LP_NUMBER("latency", lp_chain, latency, "Cycles once around", .is_fixed = true),
    LP_INT("distance", lp_chain, distance, "Iterations that it spans", .fallback = 1, .is_fixed = true),
    LP_ENUM("through", lp_chain, through, lp_link_kind_names, "Memory if any link is", .is_fixed = true),
    LP_ITEMS(INDICES, "instructions", lp_chain, instructions, instruction_count, "In order",
             .is_fixed = true),
    LP_STRING("carrier", lp_chain, carrier, "The register that carries it into the next iteration"),
    LP_STRING("variable", lp_chain, variable, "The source's name for what is carried"),
    LP_BOOL("counter", lp_chain, is_counter, "It only steps a register by a fixed amount"),
    LP_BOOL("false", lp_chain, is_false, "One of its links is a false dependency"),
    LP_BOOL("reduction", lp_chain, is_reduction, "It only accumulates, with one associative operation"),
};
static const lp_fields chain_fields = LP_FIELDS("chain", lp_chain, chain);

static const lp_field path[] = {
    LP_NUMBER("probability", lp_path_result, probability, "Share of iterations", .is_fixed = true),
    LP_FIGURE("cycles", lp_path_result, cycles, "If every iteration took it", .is_fixed = true),
    LP_ENUM("bottleneck", lp_path_result, bottleneck, lp_bottleneck_names, "Its limit", .is_fixed = true),
    LP_ITEMS(INDICES, "instructions", lp_path_result, instructions, instruction_count, "In order"),
    LP_BOOL("from_bounds", lp_path_result, is_from_bounds,
            "The figure comes from the bounds, not from a simulation"),
};
static const lp_fields path_fields = LP_FIELDS("path", lp_path_result, path);

static const lp_field summary[] = {
    LP_FIGURE("instructions", lp_summary, instructions, "In an iteration"),
    LP_FIGURE("uops", lp_summary, uops, "Micro-operations in an iteration"),
    LP_FIGURE("issue_slots", lp_summary, issue_slots, "Taken by an iteration"),
    LP_INT("dispatch_width", lp_summary, dispatch_width, "Issue slots in a cycle"),
    LP_FIGURE("ipc", lp_summary, ipc, "Instructions in a cycle"),
};
static const lp_fields summary_fields = LP_FIELDS("summary", lp_summary, summary);

static const lp_field pressure[] = {
    LP_FIGURE("increase", lp_pressure, increase, "For any reason", .is_fixed = true),
    LP_FIGURE("resources", lp_pressure, resources, "For want of a port or unit", .is_fixed = true),
    LP_FIGURE("register_dependencies", lp_pressure, register_dependencies, "For registers", .is_fixed = true),
    LP_FIGURE("memory_dependencies", lp_pressure, memory_dependencies, "For stores", .is_fixed = true),
};
static const lp_fields pressure_fields = LP_FIELDS("pressure", lp_pressure, pressure);

static const lp_field topdown[] = {
    LP_FIGURE("retiring", lp_topdown, retiring, "Doing work", .is_fixed = true),
    LP_FIGURE("front_end", lp_topdown, front_end, "Lost to the front end", .is_fixed = true),
    LP_FIGURE("bad_speculation", lp_topdown, bad_speculation, "An estimate from odds", .is_fixed = true),
    LP_FIGURE("memory", lp_topdown, memory, "Lost to memory", .is_fixed = true),
    LP_FIGURE("core_dependency", lp_topdown, core_dependency, "Lost to dependencies", .is_fixed = true),
    LP_FIGURE("core_ports", lp_topdown, core_ports, "Lost to busy ports", .is_fixed = true),
};
static const lp_fields topdown_fields = LP_FIELDS("topdown", lp_topdown, topdown);

static const lp_field what_if[] = {
    LP_FIGURE("no_dependencies", lp_what_if, no_dependencies, "Without dependencies", .is_fixed = true),
    LP_FIGURE("l1_loads", lp_what_if, l1_loads, "With every load in L1", .is_fixed = true),
    LP_FIGURE("unlimited_ports", lp_what_if, unlimited_ports, "With unlimited ports"),
    LP_FIGURE("wider_front_end", lp_what_if, wider_front_end, "With a wider front end"),
};
static const lp_fields what_if_fields = LP_FIELDS("what_if", lp_what_if, what_if);

static const lp_field work[] = {
    LP_NUMBER("flops", lp_work, flops, "Floating-point operations"),
    LP_NUMBER("loaded_bytes", lp_work, loaded_bytes, "Bytes loaded"),
    LP_NUMBER("stored_bytes", lp_work, stored_bytes, "Bytes stored"),
    LP_FIGURE("vector_lane_share", lp_work, vector_lane_share, "Of the CPU's widest vectors"),
    LP_INT("spill_loads", lp_work, spill_loads, "Reloads of spilled values", .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("spill_stores", lp_work, spill_stores, "Stores of spilled values", .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("divisions", lp_work, divisions, "Divisions and square roots", .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("gathers", lp_work, gathers, "Gathers and scatters", .most = LP_FIELD_COUNT_LIMIT),
    LP_INT("conversions", lp_work, conversions, "Conversions between number formats",
           .most = LP_FIELD_COUNT_LIMIT),
};
static const lp_fields work_fields = LP_FIELDS("work", lp_work, work);

static const lp_field timeline[] = {
    LP_INT("iteration", lp_timeline_row, iteration, "Counted from 0", .is_fixed = true),
    LP_INDEX("instruction", lp_timeline_row, instruction, "The instruction", .is_required = true),
    LP_INT("issued", lp_timeline_row, issued, "The cycle of its issue", .is_fixed = true),
    LP_INT("ready", lp_timeline_row, ready, "When its sources were ready", .is_fixed = true),
    LP_INT("started", lp_timeline_row, started, "When it began to execute", .is_fixed = true),
    LP_INT("finished", lp_timeline_row, finished, "When its results were ready", .is_fixed = true),
    LP_INT("retired", lp_timeline_row, retired, "When it retired", .is_fixed = true),
};
static const lp_fields timeline_fields = LP_FIELDS("timeline_row", lp_timeline_row, timeline);

static const lp_field caveat[] = {
    LP_ENUM("kind", lp_caveat, kind, caveat_names, "How it qualifies the figure", .is_fixed = true),
    LP_STRING("text", lp_caveat, text, "In words", .is_required = true),
    LP_INDEX("instruction", lp_caveat, instruction, "The one that it concerns", .fallback = -1),
    LP_BOOL("routine", lp_caveat, is_routine, "Holds for most loops, so remarks leave it out"),
};
static const lp_fields caveat_fields = LP_FIELDS("caveat", lp_caveat, caveat);

static const lp_field fix[] = {
    LP_STRING("file", lp_fix, file, "The source file", .is_required = true),
    LP_INT("line", lp_fix, line, "From 1", .is_positive = true),
    LP_INT("column", lp_fix, column, "In bytes, from 1", .is_positive = true),
    LP_INT("replaced_bytes", lp_fix, replaced_bytes, "From there on; 0 for an insertion",
           .most = LP_FIELD_COUNT_LIMIT),
    LP_STRING("text", lp_fix, text, "What takes their place", .is_required = true),
};
static const lp_fields fix_fields = LP_FIELDS("fix", lp_fix, fix);

static const lp_field advice[] = {
    LP_ENUM("kind", lp_advice, kind, lp_advice_kind_names, "The class of change", .is_fixed = true),
    LP_STRING("change", lp_advice, change, "What would be different", .is_required = true),
    LP_STRING("how", lp_advice, how, "What to do"),
    LP_FIGURE("cycles", lp_advice, cycles, "Afterwards, for the work of one of today's machine iterations"),
    LP_FIGURE("gain", lp_advice, gain, "Today's cycles over those"),
    LP_INDEX("instruction", lp_advice, instruction, "The one that it concerns", .fallback = -1),
    LP_OBJECT("location", lp_advice, location, lp_location_fields, "Of what has to change"),
    LP_BOOL("needs_large_data", lp_advice, needs_large_data,
            "The figures are for data far beyond the caches"),
    LP_NUMBER("large_gain", lp_advice, large_gain, "Where the sizes are unknown, the gain for such data"),
    LP_NUMBER("promised_gain", lp_advice, promised_gain, "What can be counted on; remarks lead with it"),
    LP_INT("taken_at_once", lp_advice, taken_at_once, "Source iterations, if the change makes them more"),
    LP_LIST("fixes", lp_advice, fixes, fix_count, fix_fields, "Edits that together make the change"),
};
const lp_fields lp_advice_fields = LP_FIELDS("advice", lp_advice, advice);

static const lp_field timings =
    LP_LIST("instructions", lp_loop, instructions, instruction_count, instruction_fields, "Their timing");

static const lp_field loop[] = {
    LP_INLINE(lp_loop, input.identity, lp_identity_fields),
    LP_INLINE(lp_loop, input.provenance, lp_provenance_fields),
    LP_STRING("cpu", lp_loop, cpu, "The model that gave the figures"),
    LP_STRING("model_hash", lp_loop, model_hash, "Changes when any figure of the model does"),
    LP_STRING("model_checked_on", lp_loop, model_checked_on, "The hardware that it was compared with"),
    LP_INT("source_iterations", lp_loop, source_iterations, "In one machine iteration; null if unknown",
           .is_positive = true, .is_fixed = true),
    LP_FIGURE("cycles", lp_loop, cycles, "For a machine iteration in the steady state", .is_fixed = true),
    LP_FIGURE("cycles_per_source_iteration", lp_loop, cycles_per_source_iteration,
              "cycles / source_iterations", .is_fixed = true),
    LP_FIGURE("cycles_per_unit", lp_loop, cycles_per_unit, "That over the per clause", .is_fixed = true),
    LP_OBJECT("expected", lp_loop, expected, lp_expected_fields, "For a machine iteration where it stands",
              .is_fixed = true),
    LP_FIGURE("best_placement_cycles", lp_loop, best_placement_cycles, "At the code's best address"),
    LP_FIGURE("worst_placement_cycles", lp_loop, worst_placement_cycles, "At its worst"),
    LP_BOOL("bound_by_stalls", lp_loop, is_bound_by_stalls, "An in-order core's stalls set the cycles"),
    LP_FIGURE("profile_share", lp_loop, profile_share, "Of the samples of a profile, without its callees"),
    LP_NUMBER("function_share", lp_loop, function_share, "Of the cycles of one call of its function"),
    LP_INT("break_even_iterations", lp_loop, break_even_iterations,
           "With fewer source iterations, scalar code beats this vector loop"),
    LP_FIGURE("measured_cycles", lp_loop, measured_cycles, "Timed by loopperf measure"),
    LP_FIGURE("measured_spread", lp_loop, measured_spread,
              "Half the range of the middle rounds, as a fraction"),
    LP_STRING("measured_note", lp_loop, measured_note, "What to know about the measurement"),
    LP_STRING("not_measured", lp_loop, not_measured, "Why loopperf measure gave no figure"),
    LP_BOOL("lower_bound", lp_loop, lower_bound, "Some of the loop's cost is unknown", .is_fixed = true),
    LP_BOOL("at_least", lp_loop, at_least, "Some cost is unknown, but no path or operand takes fewer cycles"),
    LP_INT("unknown_instructions", lp_loop, unknown_instructions, "That have no timing", .is_fixed = true,
           .most = LP_FIELD_COUNT_LIMIT),
    LP_ITEMS(STRINGS, "callees", lp_loop, callees, callee_count, "The functions that it calls"),
    LP_LIST("caveats", lp_loop, caveats, caveat_count, caveat_fields, "What qualifies the figure"),
    LP_ENUM("bottleneck", lp_loop, bottleneck, lp_bottleneck_names, "What limits it", .is_fixed = true),
    LP_STRING("evidence", lp_loop, evidence, "For the front end, window or memory: how"),
    LP_LIST("advice", lp_loop, advice, advice_count, lp_advice_fields, "The most valuable first"),
    LP_OBJECT("bounds", lp_loop, bounds, bound_fields, "Lower bounds on cycles", .is_fixed = true),
    LP_FIGURE("block_rthroughput", lp_loop, block_rthroughput, "As llvm-mca defines it", .is_fixed = true),
    LP_FIGURE("critical_path", lp_loop, critical_path, "Latency of one iteration", .is_fixed = true),
    LP_LIST("chains", lp_loop, chains, chain_count, chain_fields, "Loop-carried cycles, the slowest first",
            .is_fixed = true),
    /* Before the instructions, whose pressure names them. */
    LP_LIST("resources", lp_loop, resources, resource_count, resource_fields, "The model's ports and units"),
    LP_LIST("instructions", lp_loop, input.body.statements, input.body.statement_count, lp_statement_fields,
            "The body in layout order; other fields index it from 0", .is_fixed = true, .parallel = &timings),
    LP_LIST("dependences", lp_loop, dependences, dependence_count, link_fields, "Of the likeliest path"),
    LP_LIST("paths", lp_loop, paths, path_count, path_fields, "The likeliest first", .is_fixed = true),
    LP_BOOL("paths_are_sampled", lp_loop, paths_are_sampled, "The loop has too many paths to list"),
    LP_OBJECT("summary", lp_loop, summary, summary_fields, "Counts for a machine iteration"),
    LP_OBJECT("pressure", lp_loop, pressure, pressure_fields,
              "Shares of cycles in which back-end pressure rose", .is_fixed = true),
    LP_LIST("critical_sequence", lp_loop, critical_sequence, critical_sequence_count, link_fields,
            "The waits that set the pace"),
    LP_OBJECT("topdown", lp_loop, topdown, topdown_fields, "Shares of issue slots", .is_fixed = true),
    LP_FIGURE("ilp", lp_loop, ilp, "Micro-operations started in a cycle in which any is", .is_fixed = true),
    LP_FIGURE("mlp", lp_loop, mlp, "Loads in flight while any is", .is_fixed = true),
    LP_FIGURE("idle_share", lp_loop, idle_share, "Share of cycles in which nothing starts"),
    LP_OBJECT("what_if", lp_loop, what_if, what_if_fields, "Cycles after one change", .is_fixed = true),
    LP_OBJECT("work", lp_loop, work, work_fields, "Done in a machine iteration"),
    LP_LIST("timeline", lp_loop, timeline, timeline_count, timeline_fields, "On request"),
    LP_LIST("curve", lp_loop, curve, curve_count, lp_curve_point_fields,
            "Cycles against size, beside a text or HTML report"),
    LP_INLINE(lp_loop, input, lp_input_fact_fields),
};
const lp_fields lp_loop_fields = LP_FIELDS("loop", lp_loop, loop, .is_tall = true, .has_body = true);
