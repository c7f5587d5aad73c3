/* The words of a verdict. For a dot product they come to:

       loop 'dot': 3.00 cycles/iteration on znver1, bound by a dependency chain through 'sum'     headline
       'addsd' (3 cycles) waits for its own last result; 67% of issue slots are idle              evidence
       1.00 cycles (3.0x) without the chain: use several accumulators                             advice

   The headline and advice count in source iterations where those are known; the evidence counts in machine
   iterations, like the instructions that it names. */
#include "report/verdict.h"

#include <math.h>
#include <string.h>

#include "report/figure.h"
#include "report/printable.h"
#include "report/source.h"

enum { ADVICE_LIMIT = 3, CAVEAT_LIMIT = 3, NAMED_MNEMONICS = 3, COUNTED_MNEMONICS = 32, NAMED_LINES = 4 };
enum { NAMED_COPIES = 4, NAME_BYTES = 100 };
/* Smaller effects are within the model's error. */
static const double notable_gain = 1.15, notable_hardware_gain = 1.5, notable_idle_share = 0.25,
                    notable_spread = 1.05;

lp_wording lp_wording_for(lp_arena *arena, const lp_record *record)
{
    return (lp_wording){.arena = arena, .is_assembly = !record->compiler};
}

double lp_lead_cycles(const lp_loop *loop, double machine_cycles)
{
    return loop->source_iterations > 0 ? machine_cycles / loop->source_iterations : machine_cycles;
}

static const char *lead_figure(const lp_wording *wording, const lp_loop *loop, double machine_cycles)
{
    return lp_figure_cycles(wording->arena, lp_lead_cycles(loop, machine_cycles));
}

const char *lp_say_unit(const lp_wording *wording, const lp_loop *loop)
{
    return loop->source_iterations > 0 || wording->is_assembly ? "iteration" : "machine iteration";
}

const char *lp_say_figure(const lp_wording *wording, const lp_loop *loop)
{
    const char *figure = lead_figure(wording, loop, loop->cycles);
    return loop->lower_bound ? lp_arena_printf(wording->arena, ">=%s", figure) : figure;
}

/* A long C++ name loses its template arguments and parameters: "gemm<...>::run(...)". */
static const char *say_symbol(const lp_wording *wording, const char *symbol)
{
    symbol = lp_printable(wording->arena, symbol);
    if (strlen(symbol) <= NAME_BYTES)
        return symbol;
    lp_text text = lp_text_create(wording->arena);
    for (size_t depth = 0; *symbol; symbol++) {
        depth -= depth > 0 && (*symbol == '>' || *symbol == ')');
        if (depth == 0)
            lp_text_append_bytes(&text, symbol, 1);
        if ((*symbol == '<' || *symbol == '(') && depth++ == 0 && symbol[1] != ')')
            lp_text_append(&text, "...");
    }
    return text.bytes;
}

const char *lp_say_name(const lp_wording *wording, const lp_identity *identity)
{
    return say_symbol(wording, identity->name ? identity->name : identity->id);
}

const char *lp_say_loop(const lp_wording *wording, const lp_identity *identity)
{
    if (!identity->inlined_into)
        return lp_arena_printf(wording->arena, "loop '%s'", lp_say_name(wording, identity));
    return lp_arena_printf(wording->arena, "loop '%s' inlined into '%s'", lp_say_name(wording, identity),
                           say_symbol(wording, identity->inlined_into));
}

const char *lp_say_missing(const lp_wording *wording, const lp_missing_loop *missing)
{
    return lp_arena_printf(wording->arena, "%s has no figure: %s", lp_say_loop(wording, &missing->identity),
                           lp_printable(wording->arena, missing->reason));
}

const char *lp_say_role(const lp_loop *loop)
{
    static const char *const roles[] = {"main loop", "prologue", "epilogue", "fallback"};
    return roles[loop->input.provenance.role];
}

const char *lp_say_bottleneck_kind(lp_bottleneck bottleneck)
{
    static const char *const kinds[] = {"dependency", "ports", "issue", "front end", "window", "memory"};
    return kinds[bottleneck];
}

const char *lp_say_carrier(const lp_wording *wording, const lp_chain *chain)
{
    if (!chain->variable)
        return chain->carrier ? lp_printable(wording->arena, chain->carrier) : "memory";
    return lp_arena_printf(wording->arena, "'%s'%s", lp_printable(wording->arena, chain->variable),
                           chain->through == LP_LINK_MEMORY ? " in memory" : "");
}

/* What stands before item `index` of `count` in "a, b and c". */
static const char *separator(size_t index, size_t count)
{
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

const char *lp_say_twins(const lp_wording *wording, const char *const *twin_hosts, size_t count)
{
    const char *hosts[NAMED_COPIES + 1];
    size_t host_count = 0;
    for (size_t i = 0; i < count && host_count <= NAMED_COPIES; i++) {
        const char *host = twin_hosts[i];
        if (host && (host_count == 0 || strcmp(host, hosts[host_count - 1]) != 0))
            hosts[host_count++] = host;
    }
    lp_text text = lp_text_create(wording->arena);
    lp_text_printf(&text, "the same in %zu other cop%s", count, count == 1 ? "y" : "ies");
    for (size_t i = 0; i < host_count; i++) {
        lp_text_append(&text, i == 0 ? ", in " : separator(i, host_count));
        if (i < NAMED_COPIES)
            lp_text_printf(&text, "'%s'", say_symbol(wording, hosts[i]));
        else
            lp_text_append(&text, "others");
    }
    return text.bytes;
}

static size_t count_limiting(const lp_loop *loop, bool is_port)
{
    size_t count = 0;
    for (size_t i = 0; i < loop->resource_count; i++)
        count += loop->resources[i].is_limiting && loop->resources[i].is_port == is_port;
    return count;
}

/* Where ports and the units behind them tie, the ports are the better known. */
static const char *say_limiting_resources(const lp_wording *wording, const lp_loop *loop)
{
    bool is_port = count_limiting(loop, true) > 0;
    size_t count = count_limiting(loop, is_port), named = 0;
    if (count == 0)
        return "the execution ports";
    lp_text text = lp_text_create(wording->arena);
    const char *purpose = NULL;
    for (size_t i = 0; i < loop->resource_count && !is_port; i++)
        purpose = loop->resources[i].is_limiting ? loop->resources[i].purpose : purpose;
    lp_text_printf(&text, "%s%s%s ", purpose ? "the " : "",
                   purpose   ? lp_printable(wording->arena, purpose)
                   : is_port ? "port"
                             : "unit",
                   count > 1 ? "s" : "");
    for (size_t i = 0; i < loop->resource_count; i++) {
        if (loop->resources[i].is_limiting && loop->resources[i].is_port == is_port) {
            lp_text_append(&text, separator(named++, count));
            lp_text_append(&text, lp_printable(wording->arena, loop->resources[i].name));
        }
    }
    return text.bytes;
}

bool lp_is_bound_by_chain(const lp_loop *loop)
{
    return loop->bottleneck == LP_BOTTLENECK_DEPENDENCY && loop->chain_count > 0 && !loop->is_bound_by_stalls;
}

const char *lp_say_bottleneck(const lp_wording *wording, const lp_loop *loop)
{
    if (loop->is_bound_by_stalls)
        return "in-order stalls";
    switch (loop->bottleneck) {
    case LP_BOTTLENECK_DEPENDENCY:
        if (loop->chain_count == 0)
            return "dependencies";
        return lp_arena_printf(
            wording->arena, "a %sdependency chain through %s%s", loop->chains[0].is_false ? "false " : "",
            loop->chains[0].is_counter ? "the counter " : "", lp_say_carrier(wording, &loop->chains[0]));
    case LP_BOTTLENECK_PORTS:
        return say_limiting_resources(wording, loop);
    case LP_BOTTLENECK_ISSUE:
        return "the issue width";
    case LP_BOTTLENECK_FRONT_END:
        return "the front end";
    case LP_BOTTLENECK_WINDOW:
        return "the out-of-order window";
    default:
        return "memory accesses";
    }
}

const char *lp_say_verdict(const lp_wording *wording, const lp_loop *loop)
{
    lp_arena *arena = wording->arena;
    lp_text text = lp_text_create(arena);
    lp_text_printf(&text, "%s%s cycles/%s on %s, bound by %s", loop->lower_bound ? "at least " : "",
                   lead_figure(wording, loop, loop->cycles), lp_say_unit(wording, loop),
                   lp_printable(arena, loop->cpu), lp_say_bottleneck(wording, loop));
    if (loop->callee_count > 0)
        lp_text_printf(&text, ", without the time in '%s'%s", say_symbol(wording, loop->callees[0]),
                       loop->callee_count > 1 ? " and others" : "");
    bool vectorized = loop->input.provenance.vectorized;
    if (loop->source_iterations > 1)
        lp_text_printf(&text, "; %s, %d iterations in %s cycles", vectorized ? "vectorised" : "unrolled",
                       loop->source_iterations, lp_figure_cycles(arena, loop->cycles));
    else if (vectorized)
        lp_text_append(&text, "; vectorised");
    double per = loop->input.identity.clauses.per;
    if (per != 0 && per != 1 && !isnan(loop->cycles_per_unit))
        lp_text_printf(&text, "; %s cycles/unit", lp_figure_cycles(arena, loop->cycles_per_unit));
    if (!isnan(loop->measured_cycles))
        lp_text_printf(&text, "; measured %s", lead_figure(wording, loop, loop->measured_cycles));
    return text.bytes;
}

const char *lp_say_headline(const lp_wording *wording, const lp_loop *loop)
{
    const lp_identity *identity = &loop->input.identity;
    const char *verdict = lp_say_verdict(wording, loop);
    /* The instances of a template share the name that its mark gives. */
    if (identity->clauses.name && identity->function && strchr(identity->function, '<'))
        verdict =
            lp_arena_printf(wording->arena, "%s; in '%s'", verdict, say_symbol(wording, identity->function));
    return lp_arena_printf(wording->arena, "%s: %s", lp_say_loop(wording, identity), verdict);
}

const char *lp_say_costliest(const lp_wording *wording, const lp_source_loop *group, double share)
{
    return lp_arena_printf(
        wording->arena, "loop '%s' costs most: %s of the cycles of this file's loops, %s",
        lp_say_name(wording, &group->lead->input.identity), lp_figure_percent(wording->arena, share),
        group->cost_source == LP_COUNT_PROFILE ? "by the profile"
                                               : "estimated for one call of each function");
}

/* Evidence */

typedef struct culprit {
    const char *mnemonic;
    int count;
    double cycles;
    int instruction; /* the first */
} culprit;

/* Instructions by mnemonic, the costliest first. */
typedef struct tally {
    culprit culprits[COUNTED_MNEMONICS];
    size_t count;
} tally;

static void tally_add(tally *self, const lp_loop *loop, int instruction, double cycles)
{
    const lp_instruction_result *result = &loop->instructions[instruction];
    const char *mnemonic = result->mnemonic ? result->mnemonic : result->text;
    size_t place = 0;
    while (place < self->count && lp_compare_names(self->culprits[place].mnemonic, mnemonic) != 0)
        place++;
    if (!(cycles > 0) || place == COUNTED_MNEMONICS)
        return;
    culprit entry = place < self->count ? self->culprits[place] : (culprit){mnemonic, 0, 0, instruction};
    self->count += place == self->count;
    entry.count++;
    entry.cycles += cycles;
    for (; place > 0 && self->culprits[place - 1].cycles < entry.cycles; place--)
        self->culprits[place] = self->culprits[place - 1];
    self->culprits[place] = entry;
}

static void say_cycles(lp_text *text, double cycles)
{
    lp_text_append(text, lp_figure_short(text->arena, cycles));
    lp_text_append(text, cycles == 1 ? " cycle" : " cycles");
}

/* "4 'addsd' (12 cycles), 'mulsd' (4 cycles) and others" */
static void say_culprits(lp_text *text, const tally *self, bool with_cycles)
{
    size_t count = self->count > NAMED_MNEMONICS ? NAMED_MNEMONICS + 1 : self->count;
    for (size_t i = 0; i < count; i++) {
        const culprit *entry = &self->culprits[i];
        lp_text_append(text, separator(i, count));
        if (i == NAMED_MNEMONICS) {
            lp_text_append(text, "others");
            break;
        }
        if (entry->count > 1)
            lp_text_printf(text, "%d x ", entry->count);
        lp_text_printf(text, "'%s'", lp_printable(text->arena, entry->mnemonic));
        if (with_cycles) {
            lp_text_append(text, " (");
            say_cycles(text, entry->cycles);
            lp_text_append(text, ")");
        }
    }
}

/* " over lines 5 and 6", where the chain spans a few lines of the user's file. */
static void say_chain_lines(lp_text *text, const lp_loop *loop, const lp_chain *chain)
{
    int lines[NAMED_LINES + 1];
    size_t count = 0;
    for (size_t i = 0; i < chain->instruction_count && count <= NAMED_LINES; i++) {
        int line = lp_instruction_location(loop, chain->instructions[i]).line;
        size_t place = 0;
        while (place < count && lines[place] < line)
            place++;
        if (place == count || lines[place] != line) {
            memmove(&lines[place + 1], &lines[place], (count++ - place) * sizeof *lines);
            lines[place] = line;
        }
    }
    for (size_t i = 0; count > 1 && count <= NAMED_LINES && i < count; i++)
        lp_text_printf(text, "%s%d", i == 0 ? " over lines " : separator(i, count), lines[i]);
}

/* The next three give the instruction that the evidence is about, or -1. */
static int say_chain(lp_text *text, const lp_loop *loop, const lp_chain *chain)
{
    tally links = {0};
    bool is_alone = chain->instruction_count == 1;
    for (size_t i = 0; i < chain->instruction_count; i++)
        tally_add(&links, loop, chain->instructions[i],
                  is_alone ? chain->latency : loop->instructions[chain->instructions[i]].chain_cycles);
    if (links.count == 0)
        return -1;
    say_culprits(text, &links, true);
    if (is_alone && chain->distance > 1) {
        lp_text_printf(text, " waits for its own result of %d iterations before", chain->distance);
    } else if (is_alone) {
        lp_text_append(text, chain->is_false ? " waits for its own last result, which it does not need"
                                             : " waits for its own last result");
    } else {
        lp_text_append(text, links.count == 1 && links.culprits[0].count == 1 ? " is on" : " form");
        lp_text_append(text, " a chain of ");
        say_cycles(text, chain->latency);
        say_chain_lines(text, loop, chain);
        if (chain->distance > 1)
            lp_text_printf(text, " that spans %d iterations", chain->distance);
    }
    return links.culprits[0].instruction;
}

static int say_port_users(const lp_wording *wording, lp_text *text, const lp_loop *loop)
{
    bool is_port = count_limiting(loop, true) > 0;
    tally users = {0};
    for (size_t i = 0; i < loop->instruction_count; i++) {
        double cycles = 0;
        for (size_t k = 0; k < loop->instructions[i].pressure_count; k++)
            if (loop->resources[k].is_limiting && loop->resources[k].is_port == is_port)
                cycles += loop->instructions[i].pressure[k];
        tally_add(&users, loop, (int)i, cycles);
    }
    if (users.count == 0)
        return -1;
    say_culprits(text, &users, false);
    lp_text_printf(text, " keep%s %s busy for ", users.count == 1 && users.culprits[0].count == 1 ? "s" : "",
                   say_limiting_resources(wording, loop));
    say_cycles(text, loop->bounds.ports);
    return users.culprits[0].instruction;
}

static int say_evidence(const lp_wording *wording, lp_text *text, const lp_loop *loop)
{
    int instruction = -1;
    if (lp_is_bound_by_chain(loop)) {
        instruction = say_chain(text, loop, &loop->chains[0]);
        if (text->length > 0 && loop->path_count > 1)
            lp_text_append(text, " on one of the paths");
    } else if (loop->bottleneck == LP_BOTTLENECK_PORTS && !loop->is_bound_by_stalls) {
        instruction = say_port_users(wording, text, loop);
    } else if (loop->bottleneck == LP_BOTTLENECK_ISSUE && loop->summary.issue_slots > 0) {
        lp_text_printf(text, "%s instructions take %s issue slots, and the core has %d a cycle",
                       lp_figure_short(text->arena, loop->summary.instructions),
                       lp_figure_short(text->arena, loop->summary.issue_slots), loop->summary.dispatch_width);
    }
    if (text->length > 0 && loop->path_count > 1 && !lp_is_bound_by_chain(loop))
        lp_text_append(text, ", on average over the paths");
    if (loop->evidence)
        lp_text_printf(text, "%s%s", text->length > 0 ? "; " : "", lp_printable(text->arena, loop->evidence));
    double idle_share = 1 - loop->topdown.retiring - fmax(loop->topdown.bad_speculation, 0);
    if (text->length > 0 && idle_share >= notable_idle_share && !loop->lower_bound &&
        loop->bottleneck != LP_BOTTLENECK_ISSUE)
        lp_text_printf(text, "; %s of issue slots are idle", lp_figure_percent(text->arena, idle_share));
    return instruction;
}

/* Notes */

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
    static const char *const odds[] = {"even odds", "GCC's estimated odds", "the profile", "known odds"};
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
                                 lead_figure(self->wording, loop, least),
                                 lead_figure(self->wording, loop, most),
                                 odds[loop->input.provenance.probability_source]));
}

static void note_mispredictions(notes *self)
{
    const lp_loop *loop = self->loop;
    double share = loop->topdown.bad_speculation;
    if (share >= notable_idle_share && share < 1 && !loop->lower_bound)
        add_note(self, LP_NOTE_PATHS, -1,
                 lp_arena_printf(self->wording->arena,
                                 "branches that follow no pattern would add an estimated %s cycles",
                                 lead_figure(self->wording, loop, loop->cycles * share / (1 - share))));
}

static void note_caveats(notes *self, lp_caveat_kind caveat_kind, lp_note_kind note_kind)
{
    lp_arena *arena = self->wording->arena;
    size_t count = 0;
    for (size_t i = 0; i < self->loop->caveat_count; i++) {
        const lp_caveat *caveat = &self->loop->caveats[i];
        if (caveat->kind == caveat_kind && count++ < CAVEAT_LIMIT)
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
    if (loop->callee_count == 0 &&
        loop->worst_placement_cycles > loop->best_placement_cycles * notable_spread)
        add_note(self, LP_NOTE_PLACEMENT, -1,
                 lp_arena_printf(self->wording->arena, "%s to %s cycles, depending on the code's address",
                                 lead_figure(self->wording, loop, loop->best_placement_cycles),
                                 lead_figure(self->wording, loop, loop->worst_placement_cycles)));
}

static const char *say_outcome(const notes *self, double cycles, double gain, const char *change)
{
    lp_arena *arena = self->wording->arena;
    return lp_arena_printf(arena, "%s cycles (%s) %s", lead_figure(self->wording, self->loop, cycles),
                           lp_figure_gain(arena, gain), lp_printable(arena, change));
}

static void note_advice(notes *self)
{
    lp_arena *arena = self->wording->arena;
    for (size_t i = 0; i < self->loop->advice_count && i < ADVICE_LIMIT; i++) {
        const lp_advice *advice = &self->loop->advice[i];
        const char *text = say_outcome(self, advice->cycles, advice->gain, advice->change);
        if (advice->how)
            text = lp_arena_printf(arena, "%s: %s", text, lp_printable(arena, advice->how));
        /* The evidence has just pointed at the chain's instruction; what has to change is the loop. */
        add_note(self, LP_NOTE_ADVICE, advice->kind == LP_ADVICE_BREAK_CHAIN ? -1 : advice->instruction,
                 text);
    }
}

size_t lp_loop_experiments(const lp_loop *loop, lp_experiment experiments[LP_EXPERIMENT_LIMIT])
{
    bool only_counts = loop->chain_count > 0 && loop->chains[0].is_counter;
    const lp_experiment all[LP_EXPERIMENT_LIMIT] = {
        {"with every load in L1", "work on blocks that fit the cache, or prefetch", loop->what_if.l1_loads},
        {"without dependencies", only_counts ? "unroll the loop" : "interleave independent work",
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
    double gain = loop->cycles / experiments[0].cycles;
    for (size_t i = 0; i < loop->advice_count; i++)
        if (!experiments[0].how || loop->advice[i].gain * notable_gain >= gain ||
            (removes_dependencies(loop->advice[i].kind) &&
             experiments[0].cycles == loop->what_if.no_dependencies))
            return;
    if (gain >= (experiments[0].how ? notable_gain : notable_hardware_gain))
        add_note(self, LP_NOTE_WHAT_IF, -1,
                 lp_arena_printf(self->wording->arena, "%s, the change that pays most: %s",
                                 say_outcome(self, experiments[0].cycles, gain, experiments[0].change),
                                 experiments[0].how ? experiments[0].how
                                                    : "do the work in fewer or wider instructions"));
}

static void note_copies(notes *self, const lp_source_loop *group)
{
    lp_text text = lp_text_create(self->wording->arena);
    lp_text_append(&text, "other copies, in cycles/iteration:");
    size_t named = 0;
    for (const lp_loop *copy = group->loops; copy < group->loops + group->loop_count; copy++) {
        if (copy == self->loop || named++ >= NAMED_COPIES)
            continue;
        lp_text_printf(&text, "%s %s %s %s%s", named > 1 ? "," : "",
                       copy->input.provenance.vectorized ? "vector" : "scalar", lp_say_role(copy),
                       lp_say_figure(self->wording, copy),
                       copy->source_iterations > 0 ? "" : " (per machine iteration)");
    }
    if (named > NAMED_COPIES)
        lp_text_printf(&text, " and %zu more", named - NAMED_COPIES);
    add_note(self, LP_NOTE_COPIES, -1, text.bytes);
}

lp_note *lp_loop_notes(const lp_wording *wording, const lp_loop *loop, const lp_source_loop *group,
                       size_t *count)
{
    notes self = {.wording = wording, .loop = loop};
    lp_text evidence = lp_text_create(wording->arena);
    int instruction = say_evidence(wording, &evidence, loop);
    if (evidence.length > 0)
        add_note(&self, LP_NOTE_EVIDENCE, instruction, evidence.bytes);
    note_paths(&self);
    note_mispredictions(&self);
    note_caveats(&self, LP_CAVEAT_LOWER_BOUND, LP_NOTE_LOWER_BOUND);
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
    static const char *const names[] = {"evidence",  "paths",  "lower bound", "assumption", "guess",
                                        "placement", "advice", "what if",     "copies"};
    return names[kind];
}

const char *lp_say_note(const lp_wording *wording, const lp_note *note)
{
    if (note->kind != LP_NOTE_LOWER_BOUND && note->kind != LP_NOTE_ASSUMPTION && note->kind != LP_NOTE_GUESS)
        return note->text;
    return lp_arena_printf(wording->arena, "%s: %s", lp_note_kind_name(note->kind), note->text);
}
