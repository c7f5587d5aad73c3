/* Advice counts in source iterations where those are known, as the verdict does:

       1.00 cycles (3.0x) without the chain: use several accumulators */
#include "report/notes.h"

#include <math.h>

#include "report/expected.h"
#include "report/sampled.h"
#include "report/source.h"
#include "support/figure.h"
#include "support/printable.h"

enum { ADVICE_LIMIT = 3, CAVEAT_LIMIT = 3, NAMED_COPIES = 4 };
/* Smaller effects are within the model's error. */
static const double notable_gain = 1.15, notable_hardware_gain = 1.5, notable_misprediction_share = 0.25,
                    notable_spread = 1.05;

typedef struct notes {
    const lp_wording *wording;
    const lp_loop *loop;
    lp_note *items;
    size_t count;
} notes;

static lp_note *add_note(notes *self, lp_note_kind kind, int instruction, const char *text)
{
    *LP_APPEND(self->wording->arena, self->items, self->count) =
        (lp_note){.kind = kind, .text = text, .location = lp_instruction_location(self->loop, instruction)};
    return &self->items[self->count - 1];
}

static void note_paths(notes *self)
{
    static const char *const odds[] = {"even odds", "GCC's estimated odds", "the profile", "assumed odds",
                                       "known odds"};
    const lp_loop *loop = self->loop;
    if (loop->path_count < 2)
        return;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < loop->path_count; i++) {
        least = fmin(least, loop->paths[i].cycles);
        most = fmax(most, loop->paths[i].cycles);
    }
    if (most > least * notable_spread || loop->paths_are_sampled)
        add_note(self, LP_NOTE_PATHS, -1,
                 lp_arena_printf(self->wording->arena, "%s%zu paths take %s to %s cycles, weighted by %s",
                                 loop->paths_are_sampled ? "a sample of " : "", loop->path_count,
                                 lp_say_lead_figure(self->wording, loop, least),
                                 lp_say_lead_figure(self->wording, loop, most),
                                 odds[loop->input.provenance.probability_source]));
}

/* A call whose callee has been costed is no longer left out. */
static bool is_settled(const lp_loop *loop, const lp_caveat *caveat)
{
    for (size_t i = 0; i < loop->expected.call_count && caveat->kind == LP_CAVEAT_LOWER_BOUND; i++)
        if (loop->expected.calls[i].instruction == caveat->instruction)
            return loop->expected.calls[i].cycles > 0;
    return caveat->kind == LP_CAVEAT_LOWER_BOUND && !loop->expected.lower_bound;
}

/* A loop without a tree of regions has only its own estimate. */
static void note_mispredictions(notes *self)
{
    const lp_loop *loop = self->loop;
    double share = loop->topdown.bad_speculation;
    if (share >= notable_misprediction_share && share < 1 && !loop->lower_bound && !loop->input.tree)
        add_note(self, LP_NOTE_BRANCH, -1,
                 lp_arena_printf(
                     self->wording->arena, "branches that follow no pattern would add an estimated %s cycles",
                     lp_say_lead_figure(self->wording, loop, loop->cycles * share / (1 - share))));
}

/* The reader must know that the figure is not for every input. */
static void note_version(notes *self, const lp_source_loop *group)
{
    const lp_loop *loop = self->loop, *fallback = NULL;
    for (size_t i = 0; group && i < group->loop_count; i++)
        fallback = group->loops[i].input.provenance.role == LP_ROLE_FALLBACK ? &group->loops[i] : fallback;
    bool is_fallback = loop->input.provenance.role == LP_ROLE_FALLBACK;
    if (is_fallback && !loop->expected.version && group && group->lead == loop)
        add_note(self, LP_NOTE_ASSUMPTION, -1,
                 "this copy is a fallback, which runs only if the main one cannot");
    if (!loop->expected.version)
        return;
    lp_arena *arena = self->wording->arena;
    const char *text = lp_arena_printf(arena, "this copy runs %s %s", is_fallback ? "because" : "only if",
                                       lp_printable(arena, loop->expected.version));
    if (fallback && !is_fallback)
        text = lp_arena_printf(arena, "%s; otherwise a fallback takes %s cycles or more", text,
                               lp_say_figure(self->wording, fallback));
    add_note(self, LP_NOTE_ASSUMPTION, -1, text);
}

static void note_caveats(notes *self, lp_caveat_kind caveat_kind, lp_note_kind note_kind)
{
    lp_arena *arena = self->wording->arena;
    size_t count = 0;
    for (size_t i = 0; i < self->loop->caveat_count; i++) {
        const lp_caveat *caveat = &self->loop->caveats[i];
        if (caveat->kind == caveat_kind && !is_settled(self->loop, caveat) && count++ < CAVEAT_LIMIT)
            add_note(self, note_kind, caveat->instruction, lp_printable(arena, caveat->text))->is_routine =
                caveat->is_routine;
    }
    if (count > CAVEAT_LIMIT) {
        lp_note *last = &self->items[self->count - 1];
        last->text = lp_arena_printf(arena, "%s (and %zu more)", last->text, count - CAVEAT_LIMIT);
    }
}

static void note_placement(notes *self)
{
    const lp_loop *loop = self->loop;
    if (loop->callee_count == 0 && loop->expected.cycles == loop->cycles &&
        loop->worst_placement_cycles > loop->best_placement_cycles * notable_spread)
        add_note(self, LP_NOTE_PLACEMENT, -1,
                 lp_arena_printf(self->wording->arena, "%s to %s cycles, depending on the code's address",
                                 lp_say_lead_figure(self->wording, loop, loop->best_placement_cycles),
                                 lp_say_lead_figure(self->wording, loop, loop->worst_placement_cycles)));
}

/* It leads with the gain to count on. */
static const char *say_outcome(const notes *self, const lp_advice *advice)
{
    lp_arena *arena = self->wording->arena;
    double gain = lp_promised_gain(advice);
    const char *figures = lp_arena_printf(
        arena, "%s cycles (%s%s)", lp_say_lead_figure(self->wording, self->loop, advice->cycles),
        lp_figure_gain(arena, advice->gain), advice->needs_large_data ? " for large data" : "");
    if (gain < advice->gain)
        figures = lp_arena_printf(arena, "%s, at best %s,", lp_figure_gain(arena, gain), figures);
    return lp_arena_printf(
        arena, "%s %s%s", figures, lp_printable(arena, advice->change),
        lp_say_saving(self->wording, self->loop->profile_share, gain, lp_depends_on_size(advice)));
}

static void note_advice(notes *self)
{
    lp_arena *arena = self->wording->arena;
    for (size_t i = 0; i < self->loop->advice_count && i < ADVICE_LIMIT; i++) {
        const lp_advice *advice = &self->loop->advice[i];
        const char *text = say_outcome(self, advice);
        if (advice->how)
            text = lp_arena_printf(arena, "%s: %s", text, lp_printable(arena, advice->how));
        /* The evidence has just pointed at the chain's instruction; what has to change is the loop. */
        lp_note *note = add_note(self, LP_NOTE_ADVICE,
                                 advice->kind == LP_ADVICE_BREAK_CHAIN ? -1 : advice->instruction, text);
        note->location = advice->location.file ? advice->location : note->location;
        note->advice = advice;
    }
}

/* Whether no chain is slower than a counter. */
static bool counter_sets_pace(const lp_loop *loop)
{
    for (const lp_chain *chain = loop->chains; chain < loop->chains + loop->chain_count; chain++)
        if (chain->is_counter &&
            chain->latency * loop->chains[0].distance >= loop->chains[0].latency * chain->distance)
            return true;
    return false;
}

size_t lp_loop_experiments(const lp_loop *loop, lp_experiment experiments[LP_EXPERIMENT_LIMIT])
{
    const lp_experiment all[LP_EXPERIMENT_LIMIT] = {
        {"with every load in L1", "work on blocks that fit the cache, or prefetch", loop->what_if.l1_loads},
        {"without dependencies",
         counter_sets_pace(loop) ? "unroll the loop, so that its counter steps less often"
                                 : "interleave independent work",
         loop->what_if.no_dependencies},
        {"with unlimited ports", NULL, loop->what_if.unlimited_ports},
        {"with a wider front end", NULL, loop->what_if.wider_front_end},
    };
    size_t count = 0;
    for (size_t i = 0; i < LP_EXPERIMENT_LIMIT; i++) {
        if (!(all[i].cycles > 0))
            continue;
        size_t place = count++;
        for (; place > 0 && experiments[place - 1].cycles > all[i].cycles; place--)
            experiments[place] = experiments[place - 1];
        experiments[place] = all[i];
    }
    return count;
}

static bool removes_dependencies(lp_advice_kind kind)
{
    return kind == LP_ADVICE_BREAK_CHAIN || kind == LP_ADVICE_RESTRICT ||
           kind == LP_ADVICE_FALSE_DEPENDENCY || kind == LP_ADVICE_REORDER;
}

/* Left out where advice promises as much, since advice also says how. */
static void note_what_if(notes *self)
{
    const lp_loop *loop = self->loop;
    lp_experiment experiments[LP_EXPERIMENT_LIMIT];
    if (loop->lower_bound || loop->advice_count >= ADVICE_LIMIT ||
        lp_loop_experiments(loop, experiments) == 0)
        return;
    double gain = loop->expected.cycles / experiments[0].cycles;
    for (size_t i = 0; i < loop->advice_count; i++)
        if (!experiments[0].how || loop->advice[i].gain * notable_gain >= gain ||
            (removes_dependencies(loop->advice[i].kind) &&
             experiments[0].cycles == loop->what_if.no_dependencies))
            return;
    if (gain < (experiments[0].how ? notable_gain : notable_hardware_gain))
        return;
    /* It is a limit, not a change that anyone could be sure to make, so only a report has room for it. */
    add_note(self, LP_NOTE_WHAT_IF, -1,
             lp_arena_printf(self->wording->arena, "%s, the change that pays most: %s",
                             say_outcome(self, &(lp_advice){.cycles = experiments[0].cycles,
                                                            .gain = gain,
                                                            .change = experiments[0].change}),
                             experiments[0].how ? experiments[0].how
                                                : "do the work in fewer or wider instructions"))
        ->is_routine = true;
}

/* Without those that never run. The note on versions has given the fallback's figure. */
static void note_copies(notes *self, const lp_source_loop *group)
{
    lp_text text = lp_text_create(self->wording->arena);
    lp_text_append(&text, "other copies, in cycles/iteration:");
    size_t named = 0;
    for (const lp_loop *copy = group->loops; copy < group->loops + group->loop_count; copy++) {
        if (copy == self->loop || lp_is_unreached(copy) || named++ >= NAMED_COPIES)
            continue;
        lp_text_printf(&text, "%s %s %s%s", named > 1 ? "," : "", lp_say_copy(self->wording, copy),
                       lp_say_figure(self->wording, copy),
                       copy->source_iterations > 0 ? "" : " (per machine iteration)");
    }
    if (named > NAMED_COPIES)
        lp_text_printf(&text, " and %zu more", named - NAMED_COPIES);
    if (named > 0)
        add_note(self, LP_NOTE_COPIES, -1, text.bytes);
}

lp_note *lp_loop_notes(const lp_wording *wording, const lp_loop *loop, const lp_source_loop *group,
                       size_t *count)
{
    notes self = {.wording = wording, .loop = loop};
    if (wording->is_sampled)
        add_note(&self, LP_NOTE_SAMPLES, -1, lp_say_loop_samples(wording, loop, group));
    lp_text evidence = lp_text_create(wording->arena);
    int instruction = lp_say_evidence(wording, &evidence, loop);
    bool is_aside = lp_say_limit(wording, &loop->expected, loop->expected.limit) != NULL;
    if (evidence.length > 0)
        add_note(
            &self, LP_NOTE_EVIDENCE, instruction,
            lp_arena_printf(wording->arena, "%s%s", is_aside ? "in the core alone, " : "", evidence.bytes))
            ->is_routine = is_aside;
    lp_add_expected_notes(wording, lp_standing_of(loop), &self.items, &self.count);
    note_paths(&self);
    note_mispredictions(&self);
    note_caveats(&self, LP_CAVEAT_LOWER_BOUND, lp_is_at_least(loop) ? LP_NOTE_LOWER_BOUND : LP_NOTE_LEFT_OUT);
    note_version(&self, group);
    /* Those are about overlap, which the sizes may have settled. */
    if (loop->expected.recurrence_cycles == 0)
        note_caveats(&self, LP_CAVEAT_ASSUMPTION, LP_NOTE_ASSUMPTION);
    note_caveats(&self, LP_CAVEAT_GUESS, LP_NOTE_GUESS);
    note_placement(&self);
    note_advice(&self);
    note_what_if(&self);
    if (group && group->loop_count > 1)
        note_copies(&self, group);
    *count = self.count;
    return self.items;
}

const char *lp_note_kind_name(lp_note_kind kind)
{
    static const char *const names[] = {"evidence",  "data",        "call",     "branch",     "trips",
                                        "paths",     "lower bound", "left out", "assumption", "guess",
                                        "placement", "advice",      "what if",  "copies",     "samples"};
    return names[kind];
}

const char *lp_say_note(const lp_wording *wording, const lp_note *note)
{
    if (note->kind < LP_NOTE_LOWER_BOUND || note->kind > LP_NOTE_GUESS)
        return note->text;
    return lp_arena_printf(wording->arena, "%s: %s", lp_note_kind_name(note->kind), note->text);
}
