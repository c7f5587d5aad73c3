/* Remedies that change the order of the iterations: swapping two loops, tiling, and fusing. */
#include <math.h>

#include "advice/advice.h"
#include "advice/nest/trial.h"
#include "advice/remedies.h"

/* A shorter inner loop may be unrolled away, or spend its time starting. */
enum { LEAST_TRIPS = 8 };

/* The loop around the trial's, if the two may change places. */
static const lp_scope *swappable_outer(const lp_nest_trial *trial)
{
    const lp_scope *outer = &trial->expansion->scopes[trial->scope->parent];
    const lp_region *region = lp_scope_region(outer);
    bool is_plain = outer->region > 0 && region->identity.id && !region->is_part &&
                    !lp_scope_region(trial->scope)->is_part;
    return is_plain && trial->loop->input.provenance.swap != LP_SWAP_UNKNOWN ? outer : NULL;
}

static bool skips_lines(const lp_nest_trial *trial, const lp_nest_access *touch, int depth)
{
    const lp_expansion *expansion = trial->expansion;
    const lp_scope *loop =
        depth == trial->scope->depth ? trial->scope : &expansion->scopes[trial->scope->parent];
    return fabs(touch->motions[depth].stride_bytes) / lp_own_factor(expansion, loop) >=
           expansion->machine->pipeline.cache_line_bytes;
}

/* The accesses that skip lines at one depth, and not at the other. */
static int count_column_walks(const lp_nest_trial *trial, int depth, int other_depth)
{
    int sweep = lp_sweep_of(trial->expansion, trial->scope), count = 0;
    LP_EACH_TOUCH(touch, &trial->expansion->plan)
    count +=
        touch->sweep == sweep && skips_lines(trial, touch, depth) && !skips_lines(trial, touch, other_depth);
    return count;
}

/* What the outer loop does around each run is shared among fewer iterations. */
static void shorten_runs(const lp_scope *outer, double trips, lp_sketch *sketch)
{
    lp_sweep *sweep = &sketch->plan.sweeps[sketch->sweep];
    sketch->core.cycles +=
        outer->core_cycles / outer->cost.iterations * fmax(1 / trips - 1 / sweep->trips, 0);
    sweep->trips = trips;
}

static void state_risks(lp_nest_trial *trial, const char *change, const char *how)
{
    const lp_provenance *facts = &trial->loop->input.provenance;
    const char *rounding = "this changes the order of a floating-point reduction";
    trial->advice.change = lp_say_provided(trial->arena, change,
                                           facts->swap != LP_SWAP_SAFE ? "no arrays or rows overlap" : NULL);
    trial->advice.how = !facts->swap_changes_results ? how
                        : how                        ? lp_arena_printf(trial->arena, "%s; %s", how, rounding)
                                                     : rounding;
}

/* What GCC has lifted out of the inner loop goes back into it. A sum that was kept in a register for a whole
   run then goes to another element each time, and is no chain. */
static void sink_outer_accesses(const lp_nest_trial *trial, lp_sketch *sketch)
{
    const double access_cycles = 0.5;
    const lp_bounds *bounds = &trial->loop->bounds;
    int outer_sweep = sketch->plan.sweeps[sketch->sweep].parent, count = 0;
    bool stores = false;
    LP_EACH_TOUCH(touch, &sketch->plan)
    {
        if (touch->sweep != outer_sweep || touch->motions[trial->scope->depth - 1].stride_bytes == 0)
            continue;
        touch->sweep = sketch->sweep;
        stores |= touch->is_store;
        count++;
    }
    if (stores && trial->loop->chain_count > 0 && trial->loop->chains[0].is_reduction) {
        sketch->core.cycles *=
            fmin(fmax(fmax(bounds->ports, bounds->issue), bounds->front_end) / trial->loop->cycles, 1);
        sketch->core.chain_cycles = 0;
    }
    double added = (double)count / lp_max(trial->loop->source_iterations, 1);
    sketch->core.cycles += added * access_cycles;
    sketch->core.issue_slots += added;
}

/* What a nest needs whose outer loop holds more than the inner one; else NULL. */
static const char *say_carried(const lp_nest_trial *trial)
{
    const lp_loop *loop = trial->loop;
    lp_name_list names = {0};
    for (const lp_chain *chain = loop->chains; chain < loop->chains + loop->chain_count; chain++)
        if (!chain->is_counter && chain->variable)
            lp_name_list_add(&names, chain->variable);
    return loop->input.provenance.swap != LP_SWAP_WITH_ARRAY
               ? NULL
               : lp_arena_printf(trial->arena,
                                 "keep %s in an array with an element for each iteration of this loop, and "
                                 "move what stands around the inner loop into loops of its own",
                                 lp_name_list_text(trial->arena, &names, "what the inner loop carries"));
}

double lp_try_swapping(lp_nest_trial *trial)
{
    const lp_scope *outer = swappable_outer(trial);
    int depth = trial->scope->depth;
    lp_sketch sketch;
    if (!outer || lp_mean_trips(outer) < LEAST_TRIPS ||
        count_column_walks(trial, depth, depth - 1) <= count_column_walks(trial, depth - 1, depth) ||
        !lp_sketch_of(trial, trial->scope, &trial->expansion->plan, &sketch))
        return 0;
    sink_outer_accesses(trial, &sketch);
    LP_EACH_TOUCH(touch, &sketch.plan)
    {
        if (touch->sweep != sketch.sweep)
            continue;
        lp_motion inner = touch->motions[depth];
        touch->motions[depth] = touch->motions[depth - 1];
        touch->motions[depth - 1] = inner;
    }
    lp_sweep *inner = &sketch.plan.sweeps[sketch.sweep];
    double outer_trips = sketch.plan.sweeps[inner->parent].trips;
    sketch.plan.sweeps[inner->parent].trips = inner->trips;
    shorten_runs(outer, outer_trips, &sketch);

    const lp_location *place = &lp_scope_region(outer)->identity.location;
    lp_rewrite edit = lp_sources_rewrite(trial->sources, trial->loop, LP_REWRITE_SWAP);
    /* GCC has unrolled the loop in between, or has swapped them itself. */
    if (edit.splice_count > 0 && edit.line != place->line)
        return 0;
    state_risks(trial,
                edit.splice_count > 0
                    ? lp_arena_printf(trial->arena, "with the loops over '%s' and '%s' swapped",
                                      edit.counters[0], edit.counters[1])
                    : lp_arena_printf(trial->arena, "with the loops at lines %d and %d swapped", place->line,
                                      trial->loop->input.identity.location.line),
                say_carried(trial));
    trial->advice.location = *place;
    lp_advice_add_fixes(trial->arena, &edit, &trial->advice);
    return lp_sketch_gain(trial, &sketch);
}

/* The outer loop's sweep becomes that over the tiles, the inner one's takes its place, and a new one runs
   through a tile. */
static double gain_with_tiles(const lp_nest_trial *trial, const lp_scope *outer, double tile_trips)
{
    int depth = trial->scope->depth;
    lp_sketch sketch;
    if (!lp_sketch_of(trial, trial->scope, &trial->expansion->plan, &sketch))
        return 0;
    lp_access_plan *plan = &sketch.plan;
    int middle = sketch.sweep, tiles = plan->sweeps[middle].parent;
    double trips = plan->sweeps[middle].trips;
    if (2 * tile_trips > trips)
        return 0;
    lp_sweep *sweeps = LP_RESERVE(trial->arena, lp_sweep, plan->sweep_count + 1);
    plan->sweeps = memcpy(sweeps, plan->sweeps, plan->sweep_count * sizeof *sweeps);
    sketch.sweep = (int)plan->sweep_count++;
    sweeps[sketch.sweep] = (lp_sweep){middle, depth + 1, .order = 1, .trips = trips};
    sweeps[middle].trips = sweeps[tiles].trips;
    sweeps[tiles].trips = trips / tile_trips;
    shorten_runs(outer, tile_trips, &sketch);
    LP_EACH_TOUCH(touch, plan)
    {
        if (touch->sweep != middle && touch->sweep != tiles)
            continue;
        lp_motion *motions = &touch->motions[depth];
        if (motions[0].is_irregular || motions[0].steps > 0)
            return 0;
        motions[1] = motions[0];
        motions[0] = motions[-1];
        motions[-1] = (lp_motion){.stride_bytes = motions[1].stride_bytes * tile_trips};
        touch->sweep = touch->sweep == middle ? sketch.sweep : middle;
    }
    return lp_sketch_gain(trial, &sketch);
}

/* All that an iteration of the outer loop touches, if that pushes out what the next one needs; else 0. */
static double lost_distance_bytes(const lp_nest_trial *trial, const lp_scope *outer)
{
    const lp_expansion *expansion = trial->expansion;
    int sweep = lp_sweep_of(expansion, trial->scope), outer_sweep = lp_sweep_of(expansion, outer);
    double bytes = 0;
    for (size_t i = 0; i < expansion->plan.touch_count; i++)
        if (expansion->plan.touches[i].sweep == sweep &&
            expansion->misses.touches[i].lost_sweep == outer_sweep)
            bytes = fmax(bytes, expansion->misses.touches[i].lost_distance_bytes);
    return bytes;
}

double lp_try_tiling(lp_nest_trial *trial)
{
    /* A smaller tile must earn its place. */
    const double better = 1.05;
    enum { SIZE_COUNT = 4, LONGEST_COLUMN = 64 };
    const lp_scope *outer = swappable_outer(trial);
    int depth = trial->scope->depth;
    double distance_bytes = outer && depth < LP_SWEEP_DEPTH_LIMIT ? lost_distance_bytes(trial, outer) : 0;
    if (!outer || distance_bytes == 0 || trial->loop->input.provenance.swap == LP_SWAP_WITH_ARRAY)
        return 0;
    double trips = lp_mean_trips(trial->scope) * lp_own_factor(trial->expansion, trial->scope);
    double fitting =
        trips * lp_machine_tier(trial->expansion->machine, LP_TIER_L1).reach_bytes / distance_bytes;
    double size =
        count_column_walks(trial, depth, depth - 1) > 0 ? LONGEST_COLUMN : exp2(floor(log2(fitting)));
    double best_gain = 0, best_size = 0;
    for (int i = 0; i < SIZE_COUNT && size >= LEAST_TRIPS; i++, size /= 2) {
        double gain = gain_with_tiles(trial, outer, size);
        if (gain > better * best_gain) {
            best_gain = gain;
            best_size = size;
        }
    }
    trial->advice.location = lp_scope_region(outer)->identity.location;
    state_risks(trial, lp_arena_printf(trial->arena, "in tiles of %.0f iterations", best_size),
                lp_arena_printf(trial->arena,
                                "let the loop at line %d cover one tile, and step through the tiles in a new "
                                "loop around that at line %d",
                                trial->loop->input.identity.location.line, trial->advice.location.line));
    return best_gain;
}

static bool has_call_between(const lp_tree *tree, int first_line, int last_line)
{
    for (const lp_call *call = tree->calls_made; call < tree->calls_made + tree->call_count; call++) {
        int line =
            tree->regions[tree->blocks[call->block].region].body.statements[call->statement].location.line;
        if (call->symbol && line >= first_line && line <= last_line)
            return true;
    }
    return false;
}

/* Whether the two run side by side, with the same counts at each depth. */
static bool run_alike(const lp_expansion *expansion, const lp_scope *first, const lp_scope *second)
{
    const double rounding = 1e-6;
    if (first->depth != second->depth)
        return false;
    for (; first != second;
         first = &expansion->scopes[first->parent], second = &expansion->scopes[second->parent]) {
        int factor = lp_own_factor(expansion, first), other_factor = lp_own_factor(expansion, second);
        if (first->trips_vary || second->trips_vary ||
            fabs(first->cost.entries / second->cost.entries - 1) > rounding ||
            lp_scope_region(first)->may_end_early || lp_scope_region(second)->may_end_early ||
            fabs(lp_mean_trips(first) * factor - lp_mean_trips(second) * other_factor) >=
                lp_max(factor, other_factor))
            return false;
        if (has_call_between(first->frame->tree, lp_scope_region(first)->identity.location.line,
                             lp_scope_region(second)->last_line))
            return false;
    }
    return true;
}

/* The innermost loop that ends last before this one starts. The second may need what the first leaves in a
   register, so the first must be known to carry nothing. */
static const lp_scope *pass_before(const lp_nest_trial *trial)
{
    const lp_frame *frame = trial->scope->frame;
    const lp_location *own = &trial->loop->input.identity.location;
    const lp_scope *found = NULL;
    for (int i = 1; i < (int)frame->tree->region_count; i++) {
        const lp_region *region = &frame->tree->regions[i];
        const lp_location *place = &region->identity.location;
        if (frame->prepared->shape.is_innermost[i] && region->role == LP_ROLE_MAIN && place->file &&
            own->file && strcmp(place->file, own->file) == 0 && place->line < own->line &&
            (!found || place->line > lp_scope_region(found)->identity.location.line))
            found = lp_scope_of(trial->expansion, frame, i);
    }
    const lp_loop *loop = found ? lp_scope_facts(found)->loop : NULL;
    for (size_t i = 0; loop && i < loop->chain_count; i++)
        if (!loop->chains[i].is_counter && !loop->chains[i].is_false)
            return NULL;
    return loop && run_alike(trial->expansion, found, trial->scope) ? found : NULL;
}

/* Where the access is in the first iteration of all its loops. */
static double first_byte(const lp_expansion *expansion, const lp_scope *scope, const lp_nest_access *touch)
{
    double byte = touch->offset_bytes;
    for (; scope->depth > 0; scope = &expansion->scopes[scope->parent])
        byte -= touch->motions[scope->depth].stride_bytes * (double)scope->counter.value;
    return byte;
}

/* Whether the second loop's access never runs ahead of the first one's. */
static bool stays_behind(const lp_nest_trial *trial, const lp_scope *before, const lp_nest_access *first,
                         const lp_nest_access *second)
{
    const lp_expansion *expansion = trial->expansion;
    for (int depth = 1; depth <= before->depth; depth++) {
        bool is_inner = depth == before->depth;
        const lp_motion *one = &first->motions[depth], *other = &second->motions[depth];
        if (one->is_irregular || other->is_irregular || one->steps + other->steps > 0 ||
            one->stride_bytes < 0 || (is_inner && one->stride_bytes == 0) ||
            one->stride_bytes * (is_inner ? lp_own_factor(expansion, trial->scope) : 1) !=
                other->stride_bytes * (is_inner ? lp_own_factor(expansion, before) : 1))
            return false;
    }
    return first_byte(expansion, trial->scope, second) + second->size_bytes -
               second->motions[before->depth].stride_bytes <=
           first_byte(expansion, before, first);
}

/* The name of an array that both loops go through, if they may be fused; else NULL. */
static const char *shared_array(const lp_nest_trial *trial, const lp_scope *before)
{
    const lp_expansion *expansion = trial->expansion;
    int first_sweep = lp_sweep_of(expansion, before), second_sweep = lp_sweep_of(expansion, trial->scope);
    const char *name = NULL;
    LP_EACH_TOUCH(first, &expansion->plan)
    {
        LP_EACH_TOUCH(second, &expansion->plan)
        {
            if (first->sweep != first_sweep || second->sweep != second_sweep || first->array != second->array)
                continue;
            if ((first->is_store || second->is_store) && !stays_behind(trial, before, first, second))
                return NULL;
            name = name ? name : expansion->origins[second - expansion->plan.touches].name;
        }
    }
    return name;
}

double lp_try_fusing(lp_nest_trial *trial)
{
    const lp_scope *before = trial->expansion->options.is_large ? NULL : pass_before(trial);
    const char *name = before ? shared_array(trial, before) : NULL;
    lp_sketch first, both;
    if (!name || !lp_sketch_of(trial, before, &trial->expansion->plan, &first) ||
        !lp_sketch_of(trial, trial->scope, &first.plan, &both))
        return 0;
    const lp_sweep *sweeps = both.plan.sweeps;
    for (int from = first.sweep, to = both.sweep; from != to;
         from = sweeps[from].parent, to = sweeps[to].parent)
        LP_EACH_TOUCH(touch, &both.plan)
    touch->sweep = touch->sweep == from ? to : touch->sweep;
    both.cycles += first.cycles;
    both.core.cycles += first.core.cycles;
    both.core.issue_slots += first.core.issue_slots;
    both.core.access_cycles += first.core.access_cycles;
    trial->advice.change = lp_say_provided(trial->arena,
                                           lp_arena_printf(trial->arena, "if fused with the loop at line %d",
                                                           lp_scope_region(before)->identity.location.line),
                                           "no arrays overlap");
    trial->advice.how =
        lp_arena_printf(trial->arena, "'%s' is then fetched once, and the gain is for both loops", name);
    return lp_sketch_gain(trial, &both);
}
