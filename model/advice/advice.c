/* Each piece of advice is an experiment. A remedy rewrites a copy of the loop's instructions as the compiler
   would after the change, and the copy is predicted like any loop:

       mulsd (%rsi,%rax), %xmm1              four copies, each with its own %xmm0 and %xmm1,
       addsd %xmm1, %xmm0      3.00    ->    and one counter: 4.00 cycles, 1.00 for each iteration

   Three sieves keep this cheap: a look at the result says whether a remedy can apply, the remedy gives up
   if the code has nothing for it, and a copy whose bounds show no gain is not simulated. */
#include "advice/advice.h"

#include <math.h>

#include "advice/remedies.h"

enum { TRIED_PATH_LIMIT = 4 };

/* Smaller gains are within the model's error. */
static const double LEAST_GAIN = 1.15;
/* A call that is made more often than this takes an unknown part of the time. */
static const double RARE_CALL_FREQUENCY = 0.01;

typedef struct advisor {
    lp_arena *arena;
    lp_arena scratch;
    const lp_subject *subject;
    lp_loop *loop;
    const lp_vector_level *level; /* that the code may use today */
    const lp_chain **chains;      /* for each statement */
    /* These are made when a remedy first needs them. */
    lp_paths paths;
    lp_kernel kernels[TRIED_PATH_LIMIT];
    lp_advice found[LP_ADVICE_REORDER + 1]; /* the best of each kind */
} advisor;

static bool has_compiler(const advisor *self)
{
    return self->loop->input.provenance.enabled_vector_bytes > 0;
}

static const lp_paths *paths_of(advisor *self)
{
    if (self->paths.count == 0)
        self->paths = lp_paths_find(&self->scratch, self->subject->body);
    return &self->paths;
}

/* A draft asks the graph only whether a fixed address is stored to, so most loops need none. */
static const lp_kernel *kernel_of(advisor *self, size_t path)
{
    lp_kernel *kernel = &self->kernels[path];
    if (kernel->machine)
        return kernel;
    *kernel = lp_kernel_start(&self->scratch, self->subject, &paths_of(self)->paths[path]);
    for (size_t i = 0; i < kernel->reference_count && !kernel->nodes; i++)
        if (lp_is_invariant(&kernel->references[i].address))
            lp_kernel_finish(&self->scratch, self->subject, kernel);
    return kernel;
}

/* The path's cycles after the remedy, or INFINITY. The first path that it applies to gives the words. */
static double try_on_path(advisor *self, lp_remedy *remedy, const lp_vector_level *target, size_t path,
                          double wanted_cycles, lp_advice *advice)
{
    if (paths_of(self)->has_inner_loop)
        return INFINITY;
    lp_arena scratch = lp_arena_like(self->arena);
    lp_trial trial = {
        lp_draft_create(&scratch, self->subject, self->level, kernel_of(self, path), self->chains),
        self->loop,
        &self->loop->input.provenance,
        has_compiler(self),
        target,
        .advice = {.kind = advice->kind, .instruction = -1}};
    double cycles = INFINITY;
    if (remedy(&trial)) {
        /* Whoever writes the changed loop also schedules it. */
        if (lp_core_of(self->subject->machine)->depends_on_order && trial.draft.work > 1 &&
            !trial.draft.has_failed)
            lp_draft_reorder(&trial.draft);
        cycles = lp_draft_cycles(&trial.draft, wanted_cycles);
        cycles = cycles * trial.least_gain > self->loop->cycles ? INFINITY : cycles;
    }
    if (cycles < wanted_cycles && !advice->change) {
        *advice = trial.advice;
        const char *premise = trial.lane_count > 0 || trial.doubted_count > 0
                                  ? lp_say_apart(&scratch, self->loop, trial.lane_count)
                                  : lp_say_no_recurrence(&scratch, self->loop);
        advice->change = lp_arena_string(&self->scratch, lp_say_provided(&scratch, advice->change, premise));
        if (trial.draft.work > 1)
            advice->taken_at_once = (int)trial.draft.work * lp_max(self->loop->source_iterations, 1);
        advice->how = lp_arena_string(&self->scratch, advice->how);
    }
    lp_arena_release(&scratch);
    return cycles;
}

/* A wider level must earn its place over a narrower one. */
static double gain_to_beat(const advisor *self, lp_advice_kind kind)
{
    return LEAST_GAIN * fmax(self->found[kind].gain, 1);
}

static void keep(advisor *self, lp_advice advice, double cycles)
{
    advice.cycles = cycles;
    advice.promised_gain = advice.gain = self->loop->cycles / cycles;
    if (advice.change && advice.gain >= gain_to_beat(self, advice.kind))
        self->found[advice.kind] = advice;
}

/* Rarer paths than those tried are taken to gain as much as they do. Where the odds are only guessed, any
   likely path may be the only one that runs, so a change that spares one is a bet, and must say so. */
static void try_remedy(advisor *self, lp_advice_kind kind, lp_remedy *remedy, const lp_vector_level *target)
{
    const lp_loop *loop = self->loop;
    lp_advice advice = {.kind = kind};
    double before_cycles = 0;
    double after_cycles = 0;
    bool spares_likely_path = false;
    for (size_t i = 0; i < loop->path_count && i < TRIED_PATH_LIMIT; i++) {
        const lp_path_result *path = &loop->paths[i];
        double wanted_cycles = path->cycles / (loop->path_count == 1 ? gain_to_beat(self, kind) : LEAST_GAIN);
        double cycles = try_on_path(self, remedy, target, i, wanted_cycles, &advice);
        before_cycles += path->probability * path->cycles;
        after_cycles += path->probability * (cycles < wanted_cycles ? cycles : path->cycles);
        spares_likely_path |= cycles >= path->cycles && path->probability >= LP_LIKELY_PROBABILITY;
    }
    if (advice.change && spares_likely_path && loop->input.provenance.probability_source < LP_COUNT_PROFILE) {
        if (after_cycles * LP_LEAST_RISKY_GAIN > before_cycles)
            return;
        advice.change = lp_say_provided(&self->scratch, advice.change, LP_DEARER_SIDE);
    }
    keep(self, advice, loop->cycles * after_cycles / before_cycles);
}

/* A vector loop runs both sides of a branch, so one side must hold nearly all the work. A branch to a call
   goes away instead. */
static void try_vectorizing(advisor *self)
{
    enum { OTHER_SIDE_LIMIT = 3 };
    const lp_loop *loop = self->loop;
    if (loop->path_count > 2)
        return;
    size_t path = loop->path_count == 2 && loop->callee_count == 0 &&
                  loop->paths[1].instruction_count > loop->paths[0].instruction_count;
    size_t twin_count = 0;
    for (size_t i = 0; loop->path_count == 2 && i < loop->paths[path].instruction_count; i++)
        twin_count += lp_is_on_both_sides(loop, loop->paths[path].instructions[i]);
    if (loop->callee_count == 0 &&
        loop->instruction_count > loop->paths[path].instruction_count + twin_count + OTHER_SIDE_LIMIT)
        return;
    lp_advice advice = {.kind = LP_ADVICE_VECTORIZE};
    double cycles = try_on_path(self, lp_try_vectorizing, NULL, path, loop->cycles / LEAST_GAIN, &advice);
    keep(self, advice, cycles);
}

/* What the instructions show at a glance. */
typedef struct outline {
    int packed_bytes; /* the widest vectors that it computes with */
    bool has_fixed_access;
    bool has_float_product;
    bool has_frequent_call;
} outline;

static outline outline_of(const advisor *self)
{
    outline seen = {0};
    for (size_t i = 0; i < self->loop->instruction_count; i++) {
        const lp_instruction *instruction = self->subject->body->statements[i].instruction;
        const lp_instruction_result *result = &self->loop->instructions[i];
        bool only_moves_bits =
            instruction->access_count == 0 &&
            (instruction->operation == LP_OPERATION_MOVE || instruction->operation == LP_OPERATION_LOGIC);
        if (instruction->lane_count > 1 && !only_moves_bits)
            seen.packed_bytes = lp_max(seen.packed_bytes, instruction->vector_bytes);
        seen.has_fixed_access |= result->stride_bytes == 0;
        seen.has_float_product |=
            instruction->is_floating_point && instruction->operation == LP_OPERATION_MULTIPLY;
        seen.has_frequent_call |= (instruction->flow == LP_FLOW_CALL || instruction->has_unknown_cost) &&
                                  result->frequency > RARE_CALL_FREQUENCY;
    }
    return seen;
}

static bool has_level(const lp_machine *machine, const lp_vector_level *level)
{
    return lp_machine_has_extension(machine, level->extension);
}

static void try_levels(advisor *self, const outline *seen)
{
    const lp_machine *machine = self->subject->machine;
    const lp_variants *variants = self->subject->isa->variants;
    const lp_provenance *provenance = &self->loop->input.provenance;
    bool could_fuse = seen->has_float_product && (!provenance->has_fma || provenance->forbids_contraction);
    for (const lp_vector_level *level = variants->levels; level < variants->levels + variants->level_count;
         level++) {
        if (!has_level(machine, level))
            continue;
        if (seen->packed_bytes > 0 && lp_level_bytes(machine, level) > seen->packed_bytes && level->flags)
            try_remedy(self, LP_ADVICE_WIDER_VECTORS, lp_try_wider_vectors, level);
        if (could_fuse && level->has_fma && (level->flags || provenance->has_fma || !has_compiler(self)))
            try_remedy(self, LP_ADVICE_FMA, lp_try_fma, level);
        could_fuse &= !level->has_fma;
    }
}

static void try_chains(advisor *self)
{
    const lp_loop *loop = self->loop;
    if (loop->chain_count == 0 || loop->what_if.no_dependencies * LEAST_GAIN > loop->cycles)
        return;
    /* One that runs through memory has to leave it first, which is advice of its own. */
    if (loop->chains[0].is_reduction && loop->chains[0].through == LP_LINK_REGISTER) {
        if (loop->input.provenance.vectorized)
            try_remedy(self, LP_ADVICE_BREAK_CHAIN, lp_try_reassociation, NULL);
        try_remedy(self, LP_ADVICE_BREAK_CHAIN, lp_try_accumulators, NULL);
    }
    if (loop->chains[0].is_false)
        try_remedy(self, LP_ADVICE_FALSE_DEPENDENCY, lp_try_clearing, NULL);
}

static void try_all(advisor *self, const outline *seen)
{
    const lp_loop *loop = self->loop;
    try_chains(self);
    if (seen->has_fixed_access && loop->work.stored_bytes > 0)
        try_remedy(self, LP_ADVICE_RESTRICT, lp_try_restrict, NULL);
    if (loop->work.spill_loads > 0 || (seen->has_fixed_access && !has_compiler(self)))
        try_remedy(self, LP_ADVICE_SPILLS, lp_try_unspilling, NULL);
    if (seen->packed_bytes == 0 && !loop->input.provenance.vectorized)
        try_vectorizing(self);
    try_levels(self, seen);
    if (loop->work.divisions > 0)
        try_remedy(self, LP_ADVICE_DIVISION, lp_try_reciprocals, NULL);
    if (loop->work.gathers > 0)
        try_remedy(self, LP_ADVICE_GATHER, lp_try_contiguous, NULL);
    if (loop->work.conversions > 1)
        try_remedy(self, LP_ADVICE_CONVERSION, lp_try_single_precision, NULL);
    if (lp_core_of(self->subject->machine)->depends_on_order &&
        lp_greatest_bound(&loop->bounds) * LEAST_GAIN <= loop->cycles) {
        try_remedy(self, LP_ADVICE_REORDER, lp_try_reordering, NULL);
        /* It is more work, so it is offered only where reordering alone leaves most of the stalls. */
        if (self->found[LP_ADVICE_REORDER].gain == 0 ||
            2 * self->found[LP_ADVICE_REORDER].cycles > loop->cycles + lp_greatest_bound(&loop->bounds))
            try_remedy(self, LP_ADVICE_REORDER, lp_try_interleaving, NULL);
    }
}

/* The widest that the flags enable. For bare assembly, the first with wide vectors that the CPU has: the
   widest ones of all are a step of their own. */
static const lp_vector_level *current_level(const advisor *self)
{
    const lp_machine *machine = self->subject->machine;
    const lp_variants *variants = self->subject->isa->variants;
    const lp_vector_level *found = variants->levels;
    for (const lp_vector_level *level = found + 1; level < variants->levels + variants->level_count; level++)
        if (has_level(machine, level) &&
            (has_compiler(self)
                 ? lp_level_bytes(machine, level) <= self->loop->input.provenance.enabled_vector_bytes
                 : level == variants->levels + 1))
            found = level;
    return found;
}

static void publish(advisor *self)
{
    lp_loop *loop = self->loop;
    while (loop->advice_count < LP_ADVICE_LIMIT) {
        lp_advice *best = self->found;
        for (lp_advice *other = self->found; other < self->found + LP_COUNT_OF(self->found); other++)
            best = other->gain > best->gain ? other : best;
        if (best->gain == 0)
            return;
        best->change = lp_arena_string(self->arena, best->change);
        best->how = lp_arena_string(self->arena, best->how);
        *LP_APPEND(self->arena, loop->advice, loop->advice_count) = *best;
        best->gain = 0;
    }
}

/* Stored inputs can say anything. */
static bool is_plausible(const lp_provenance *provenance)
{
    enum { WIDEST_BYTES = 256 };
    return provenance->preferred_vector_bytes >= 0 && provenance->preferred_vector_bytes <= WIDEST_BYTES;
}

void lp_loop_advise(lp_arena *arena, const lp_machine *machine, lp_loop *loop)
{
    lp_subject subject = {machine, lp_isa_find(machine->isa), &loop->input.body,
                          .load_latency = loop->input.load_latency};
    if (!subject.isa->variants || loop->input.provenance.role != LP_ROLE_MAIN ||
        loop->unknown_instructions > 0 || !is_plausible(&loop->input.provenance))
        return;
    advisor self = {arena, lp_arena_like(arena), &subject, .loop = loop};
    outline seen = outline_of(&self);
    if (seen.has_frequent_call)
        return;
    self.level = current_level(&self);
    self.chains = LP_NEW(&self.scratch, const lp_chain *, loop->instruction_count);
    /* A load that steps its pointer lies on a counter, and perhaps on a slower chain too. */
    for (size_t i = loop->chain_count; i-- > 0;)
        for (size_t j = 0; j < loop->chains[i].instruction_count; j++)
            self.chains[loop->chains[i].instructions[j]] = &loop->chains[i];
    try_all(&self, &seen);
    publish(&self);
    lp_arena_release(&self.scratch);
}
