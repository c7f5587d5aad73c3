/* The verdict is on the whole, and the explanation by its parts: the nest's trips, memory, calls and branches
   first, and then the instructions of the machine loop that has changed most. */
#include "gate/causes.h"

#include <math.h>
#include <string.h>

#include "analysis/analyze.h"
#include "gate/events.h"
#include "gate/searches.h"
#include "gate/stored_input.h"
#include "gate/traits.h"
#include "gate/wording.h"
#include "isa/span.h"
#include "report/ranking.h"
#include "report/verdict.h"
#include "support/figure.h"
#include "support/printable.h"

/* A count or a step that changes by a smaller factor explains nothing. */
static const double telling_factor = 1.2;

/* What the engine says of one side's part. */
typedef struct side {
    const lp_part *part;
    lp_loop loop;
    const lp_chain *chain; /* the slowest that is no counter */
    double chain_cycles;   /* like the next, for a unit of work */
    double cycles;
} side;

typedef struct explanation {
    lp_arena *arena;
    const lp_difference *difference;
    const lp_verdict *verdict;
    const lp_entry *subject;
    side before;
    side after;
    lp_phrases causes;
} explanation;

LP_PRINTF(2, 3) static void add(explanation *self, const char *format, ...)
{
    lp_text text = lp_text_create(self->arena);
    va_list arguments;
    va_start(arguments, format);
    lp_text_vprintf(&text, format, arguments);
    va_end(arguments);
    *LP_APPEND(self->arena, self->causes.items, self->causes.count) = lp_printable(self->arena, text.bytes);
}

static bool is_same_loop(const lp_part *left, const lp_part *right)
{
    const char *first = left->input.identity.id, *second = right->input.identity.id;
    return first && second &&
           strcmp(lp_id_without_directories(first), lp_id_without_directories(second)) == 0;
}

/* The costliest part that is the same loop, else the costliest. */
static const lp_part *counterpart(const lp_figures *figures, const lp_part *part, lp_data_size size)
{
    const lp_part *best = figures->parts;
    for (const lp_part *other = figures->parts; other < figures->parts + figures->part_count; other++) {
        bool is_same = is_same_loop(other, part) && other->is_innermost == part->is_innermost;
        bool best_is_same = is_same_loop(best, part) && best->is_innermost == part->is_innermost;
        best = is_same != best_is_same                    ? (is_same ? other : best)
               : other->cycles[size] > best->cycles[size] ? other
                                                          : best;
    }
    return best;
}

bool lp_most_changed_parts(const lp_verdict *verdict, const lp_part **before, const lp_part **after)
{
    if (!verdict || verdict->before.part_count == 0 || verdict->after.part_count == 0)
        return false;
    bool is_faster = verdict->outcome == LP_OUTCOME_FASTER;
    const lp_figures *slower = is_faster ? &verdict->before : &verdict->after;
    const lp_figures *faster = is_faster ? &verdict->after : &verdict->before;
    double scale = is_faster ? 1 / verdict->scale : verdict->scale, most = -INFINITY;
    *before = verdict->before.parts;
    *after = verdict->after.parts;
    for (const lp_part *part = slower->parts; part < slower->parts + slower->part_count; part++) {
        const lp_part *other = counterpart(faster, part, verdict->size);
        double growth = part->cycles[verdict->size] * scale -
                        (is_same_loop(other, part) ? other->cycles[verdict->size] : 0);
        if (growth > most && counterpart(slower, part, verdict->size) == part) {
            most = growth;
            *before = is_faster ? part : other;
            *after = is_faster ? other : part;
        }
    }
    return true;
}

/* " at a.c:12", unless the finding already stands there. */
static const char *at(const explanation *self, lp_location place)
{
    const lp_location *own = self->subject->identity ? &self->subject->identity->location : NULL;
    if (!place.file || place.line <= 0 ||
        (own && own->file && place.line == own->line && lp_shared_tail_count(place.file, own->file) > 0))
        return "";
    const char *slash = strrchr(place.file, '/');
    return lp_arena_printf(self->arena, " at %s:%d", slash ? slash + 1 : place.file, place.line);
}

static const char *say_ids(lp_arena *arena, lp_entries entries)
{
    lp_name_set ids = {0};
    for (size_t i = 0; i < entries.count; i++)
        lp_name_set_add(arena, &ids, entries.items[i]->id);
    lp_name_set_settle(&ids);
    return lp_say_names(arena, ids.names, ids.count);
}

static void explain_match(explanation *self)
{
    const lp_match *loops = &self->difference->loops;
    if (loops->before.items[0]->object && self->difference->fails)
        add(self, "recorded for '%s'", loops->before.items[0]->object);
    if (loops->before.items[0]->routine)
        add(self, "it was a call of '%s'", loops->before.items[0]->routine);
    if (loops->after.count > 1)
        add(self, "the figure is the sum of %s", say_ids(self->arena, loops->after));
    if (loops->before.count > 1 &&
        strcmp(say_ids(self->arena, loops->before), say_ids(self->arena, loops->after)) != 0)
        add(self, "it replaces %s", say_ids(self->arena, loops->before));
    else if (loops->is_heir)
        add(self, "it takes over from '%s', which is gone", loops->before.items[0]->id);
    else if (loops->before.count == 1 &&
             !lp_is_same_below_root(loops->before.items[0]->id, self->subject->id) &&
             lp_compare_names(loops->before.items[0]->id, self->subject->traits->name) != 0)
        add(self, "was '%s'", loops->before.items[0]->id);
}

static void explain_trips(explanation *self)
{
    const lp_verdict *verdict = self->verdict;
    bool are_counted = verdict->before.is_wholly_counted && verdict->after.is_wholly_counted;
    double factor = verdict->after.amounts[verdict->size].inner_iterations * verdict->scale /
                    verdict->before.amounts[verdict->size].inner_iterations;
    if (!are_counted && !(verdict->before.is_innermost && verdict->after.is_innermost))
        return;
    if (factor > telling_factor && verdict->outcome == LP_OUTCOME_SLOWER)
        add(self, "%s the iterations for the same data", lp_figure_gain(self->arena, factor));
    else if (factor * telling_factor < 1 && verdict->outcome == LP_OUTCOME_FASTER)
        add(self, "%s fewer iterations for the same data", lp_figure_gain(self->arena, 1 / factor));
}

static void explain_memory(explanation *self)
{
    const lp_part *old = self->before.part, *new = self->after.part;
    const char *old_limit = self->verdict->before.amounts[self->verdict->size].limit;
    const char *new_limit = self->verdict->after.amounts[self->verdict->size].limit;
    if (self->verdict->outcome == LP_OUTCOME_SLOWER &&
        new->step.bytes >= LP_LONG_STEP_BYTES &&new->step.bytes > old->step.bytes * telling_factor)
        add(self, "%s%s steps %s%s",
            new->step.array ? lp_say_names(self->arena, &new->step.array, 1) : "an access",
            at(self, new->step.location),
            new->step.is_known ? lp_arena_printf(self->arena, "%.0f bytes", new->step.bytes) : "a whole row",
            old->step.is_known
                ? lp_arena_printf(self->arena, " (the longest step was %.0f bytes)", old->step.bytes)
                : "");
    if (self->verdict->outcome == LP_OUTCOME_SLOWER && !self->verdict->after.is_wholly_counted &&
        !self->verdict->after.is_innermost && new->step.is_known &&
        old->step.is_known &&new->step.bytes *telling_factor < old->step.bytes)
        add(self, "it steps %s (was %.0f)", lp_say_counted(self->arena, (size_t) new->step.bytes, "byte"),
            old->step.bytes);
    if (old_limit && new_limit && strcmp(old_limit, new_limit) != 0)
        add(self, "now limited by %s (was %s)", new_limit, old_limit);
}

static void explain_calls(explanation *self)
{
    const lp_verdict *verdict = self->verdict;
    const lp_figures *before = &verdict->before, *after = &verdict->after;
    double telling_cycles = before->amounts[LP_SMALL_DATA].cycles * verdict->tolerance_percent / 100;
    for (const lp_event *call = after->calls; call < after->calls + after->call_count; call++) {
        const lp_event *old = lp_figures_find_call(before, call->name);
        double growth = call->cycles * verdict->event_scale - (old ? old->cycles : 0);
        if (!lp_call_has_grown(before, after, call, verdict->event_scale) && !(growth > telling_cycles) &&
            (old || !verdict->has_other_callee))
            continue;
        double old_each = old ? old->cycles / old->runs : NAN, new_each = call->cycles / call->runs;
        if (!old)
            add(self, "now calls '%s'%s", call->name, at(self, call->location));
        else if (new_each > old_each * (1 + verdict->tolerance_percent / 100))
            add(self, "its call of '%s'%s takes %s cycles (was %s)", call->name, at(self, call->location),
                lp_say_cycles_beside(self->arena, new_each, old_each),
                lp_say_cycles_beside(self->arena, old_each, new_each));
        else
            add(self, "calls '%s' more often", call->name);
    }
    for (const lp_event *call = before->calls; call < before->calls + before->call_count; call++)
        if (!lp_figures_find_call(after, call->name))
            add(self, "no longer calls '%s'", call->name);
    if (verdict->has_lost_guard)
        add(self, "fewer tests keep it from the inner loop%s", at(self, after->unguarded.location));
    if (verdict->has_new_branch)
        add(self, "a new branch on data%s, which is slow if it follows no pattern",
            at(self, after->branches.location));
}

static void explain_vectors(explanation *self)
{
    const lp_provenance *old = &self->before.part->input.provenance,
                        *new = &self->after.part->input.provenance;
    if (old->vectorized && !new->vectorized && old->vector_lanes > 0)
        add(self, "no longer vectorised (was %d wide)", old->vector_lanes);
    else if (old->vectorized != new->vectorized)
        add(self, new->vectorized ? "now vectorised" : "no longer vectorised");
    else if (new->vectorized &&new->vector_lanes != old->vector_lanes)
        add(self, "vectorised %d wide (was %d)", new->vector_lanes, old->vector_lanes);
}

static bool analyze(explanation *self, side *subject)
{
    lp_error error;
    if (lp_loop_analyze(self->arena, self->difference->machine, &subject->part->input,
                        &(lp_analysis_options){0}, &subject->loop, &error) != LP_OK)
        return false;
    const lp_loop *loop = &subject->loop;
    for (size_t i = 0; i < loop->chain_count && !subject->chain; i++)
        if (!loop->chains[i].is_counter)
            subject->chain = &loop->chains[i];
    if (subject->chain)
        subject->chain_cycles =
            subject->chain->latency / fmax(subject->chain->distance, 1) / subject->part->units;
    subject->cycles = loop->cycles / subject->part->units;
    return true;
}

static const char *carrier(lp_arena *arena, const lp_chain *chain)
{
    return lp_say_carrier(&(lp_wording){.arena = arena}, chain);
}

/* A chain is a cause only where it alone takes longer than the other loop did. */
static void explain_chain(explanation *self)
{
    const side *before = &self->before, *after = &self->after;
    double margin = 1 + fmax(self->verdict->tolerance_percent, 1) / 100;
    bool grew = after->chain_cycles > before->cycles * margin,
         shrank = before->chain_cycles > after->cycles * margin;
    bool is_same_chain =
        before->chain && after->chain &&
        (!before->chain->variable || lp_compare_names(before->chain->variable, after->chain->variable) == 0);
    if ((grew || shrank) && is_same_chain)
        add(self, "the chain through %s takes %s cycles (was %s)", carrier(self->arena, after->chain),
            lp_say_cycles_beside(self->arena, after->chain_cycles, before->chain_cycles),
            lp_say_cycles_beside(self->arena, before->chain_cycles, after->chain_cycles));
    else if (grew && after->chain)
        add(self, "new chain through %s", carrier(self->arena, after->chain));
    else if (shrank && before->chain)
        add(self, "no longer bound by the chain through %s", carrier(self->arena, before->chain));
}

/* Unrolling multiplies a count, and so does losing the vectors if it is taken for each unit: it must do both.
 */
static void explain_count(explanation *self, int old_count, int new_count, const char *noun,
                          const char *place)
{
    double growth = new_count / self->after.part->units / (old_count / self->before.part->units);
    size_t change = (size_t)fabs((double)new_count - old_count);
    bool is_slower = self->verdict->outcome != LP_OUTCOME_FASTER;
    if (is_slower && new_count > old_count && !(growth < 1.01))
        add(self, "%s%s", lp_say_counted(self->arena, change, lp_arena_printf(self->arena, "new %s", noun)),
            old_count == 0 ? place : "");
    else if (!is_slower && new_count < old_count && !(growth > 0.99))
        add(self, "%s", lp_say_counted(self->arena, change, lp_arena_printf(self->arena, "fewer %s", noun)));
}

static const char *place_of_division(const explanation *self)
{
    const lp_body *body = &self->after.loop.input.body;
    for (const lp_statement *statement = body->statements;
         statement < body->statements + body->statement_count; statement++)
        if (statement->instruction && (statement->instruction->operation == LP_OPERATION_DIVIDE ||
                                       statement->instruction->operation == LP_OPERATION_SQUARE_ROOT))
            return at(self, statement->location);
    return "";
}

static void explain_otherwise(explanation *self)
{
    const lp_part *before = self->before.part, *after = self->after.part;
    size_t old_count = before->input.body.statement_count, new_count = after->input.body.statement_count;
    if (fabs(after->units / before->units - 1) > 0.01)
        add(self, "%s for %s iteration%s (was %zu for %s)",
            lp_say_counted(self->arena, new_count, "instruction"), lp_figure_short(self->arena, after->units),
            fabs(after->units - 1) < 0.01 ? "" : "s", old_count, lp_figure_short(self->arena, before->units));
    else if (new_count != old_count)
        add(self, "%s (was %zu)", lp_say_counted(self->arena, new_count, "instruction"), old_count);
    else
        add(self, "as many instructions as before");
    if (self->before.loop.bottleneck != self->after.loop.bottleneck)
        add(self, "now bound by %s (was %s)", lp_say_bottleneck_kind(self->after.loop.bottleneck),
            lp_say_bottleneck_kind(self->before.loop.bottleneck));
}

static void explain_instructions(explanation *self)
{
    const lp_work *old = &self->before.loop.work, *new = &self->after.loop.work;
    explain_chain(self);
    explain_count(self, old->divisions, new->divisions, "division", place_of_division(self));
    explain_count(self, old->spill_loads + old->spill_stores, new->spill_loads + new->spill_stores, "spill",
                  "");
    explain_count(self, old->gathers, new->gathers, "gather", "");
}

static void explain_names(explanation *self, const lp_name_set *these, const lp_name_set *others,
                          const char *verb)
{
    lp_name_set only = {0};
    for (size_t i = 0; i < these->count; i++)
        if (!lp_name_set_has(others, these->names[i]))
            lp_name_set_add(self->arena, &only, these->names[i]);
    if (only.count > 0)
        add(self, "%s %s", verb, lp_say_names(self->arena, only.names, only.count));
}

static bool shapes_only_messages(const char *flag)
{
    static const char *const stems[] = {
        "diagnostics", "message-length", "max-errors",       "show-column",
        "opt-info",    "dump",           "time-report",      "mem-report",
        "stack-usage", "verbose-asm",    "analyzer",         "track-macro-expansion",
        "tabstop",     "elide-type",     "pretty-templates", "template-backtrace-limit"};
    if (!lp_starts_with(flag, "-f"))
        return false;
    flag += strlen(lp_starts_with(flag, "-fno-") ? "-fno-" : "-f");
    for (size_t i = 0; i < LP_COUNT_OF(stems); i++)
        if (lp_starts_with(flag, stems[i]))
            return true;
    return false;
}

static lp_name_set code_flags_of(lp_arena *arena, const char *text)
{
    lp_name_set words = {0};
    for (size_t length; *(text += strspn(text, " ")); text += length) {
        length = strcspn(text, " ");
        const char *flag = lp_arena_substring(arena, text, length);
        if (!shapes_only_messages(flag))
            lp_name_set_add(arena, &words, flag);
    }
    lp_name_set_settle(&words);
    return words;
}

static void explain_settings(explanation *self)
{
    const lp_traits *before = self->difference->loops.before.items[0]->traits, *after = self->subject->traits;
    if (before->compiler && after->compiler && strcmp(before->compiler, after->compiler) != 0)
        add(self, "now built by %s (was %s)", after->compiler, before->compiler);
    if (!before->flags || !after->flags)
        return;
    lp_name_set old_flags = code_flags_of(self->arena, before->flags),
                new_flags = code_flags_of(self->arena, after->flags);
    explain_names(self, &new_flags, &old_flags, "now built with");
    explain_names(self, &old_flags, &new_flags, "no longer built with");
}

static void explain_change(explanation *self)
{
    if (!lp_most_changed_parts(self->verdict, &self->before.part, &self->after.part))
        return;
    const char *place = at(self, self->after.part->input.identity.location);
    if (*place)
        add(self, "mostly in the loop%s", place);
    size_t count = self->causes.count;
    explain_vectors(self);
    explain_trips(self);
    explain_calls(self);
    bool is_analysed = analyze(self, &self->before) && analyze(self, &self->after);
    if (is_analysed)
        explain_instructions(self);
    explain_memory(self);
    if (is_analysed && self->causes.count == count)
        explain_otherwise(self);
    explain_settings(self);
}

static void explain_absence(explanation *self)
{
    switch (self->difference->absence) {
    case LP_ABSENCE_NO_FIGURE:
    case LP_ABSENCE_NO_MODEL:
        add(self, "%s",
            self->difference->missing ? self->difference->missing->reason : "there is no model for its CPU");
        break;
    case LP_ABSENCE_NO_SOURCE:
        add(self, "'%s' was not built, and no longer exists", self->subject->unit);
        break;
    case LP_ABSENCE_NO_REPORT:
        add(self,
            "the build has no report for '%s': it has no selected loop left, or the plugin did not see it",
            self->subject->object ? self->subject->object : self->subject->unit);
        break;
    default:
        add(self, "it was removed or renamed, or is no longer selected");
    }
}

lp_phrases lp_difference_causes(lp_arena *arena, const lp_difference *difference)
{
    explanation self = {arena, difference, difference->verdict, lp_difference_subject(difference),
                        .causes = {0}};
    if (difference->outcome == LP_OUTCOME_GONE && !difference->verdict && !difference->judged_with)
        explain_absence(&self);
    if (difference->outcome == LP_OUTCOME_OTHER_CPU)
        add(&self, "recorded only for other CPUs, such as %s", difference->loops.before.items[0]->cpu);
    if (!self.verdict)
        return self.causes;
    explain_match(&self);
    if (self.verdict->search_length > 0)
        add(&self, lp_search_stops_halving(&self.verdict->before, &self.verdict->after)
                       ? "a search that halved its range now steps through it"
                       : "a search that stepped through its range now halves it");
    else if (difference->outcome == LP_OUTCOME_SLOWER || difference->outcome == LP_OUTCOME_FASTER ||
             self.verdict->may_be_slower)
        explain_change(&self);
    else if (self.verdict->has_other_callee)
        explain_calls(&self);
    return self.causes;
}
