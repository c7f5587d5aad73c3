/* Times each form of forms.def as a chain, alone, among filler and among its partners. A form that the
   parent's timing explains is left alone; any other gets the ports that fit best (port_fit.c). */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "probe/calibrate/timing_text.h"

typedef enum family_kind { PARTNER, PLAIN, GATHER } family_kind;

typedef struct family {
    family_kind kind;
    const char *shapes, *mnemonics;
} family;

static const family families[] = {
#define LP_PARTNER(...) {PARTNER, __VA_ARGS__},
#define LP_FAMILY(...) {PLAIN, __VA_ARGS__},
#define LP_GATHER(...) {GATHER, __VA_ARGS__},
#include "probe/calibrate/forms.def"
};

/* Results go to registers 0 to 10; sources are 11 and 12. In a mix, the partner has the last three of the
 * former. */
enum {
    RESULT_COUNT = 11,
    PARTNER_RESULT_COUNT = 3,
    SOURCE = 11,
    OTHER_SOURCE = 12,
    MICROCODE_SLOTS = 5,
    PARTNER_LIMIT = 8
};
static const double fit_tolerance = 0.08;

typedef struct form {
    const char *prefix; /* "v" or "" */
    const char *mnemonics, *shape;
    const lp_instruction *instruction;
    lp_form inherited;
    bool is_new; /* of an extension that the parent lacks, so `inherited` is made up */
    lp_text siblings;
    size_t sibling_count;
    lp_port_usage usage;
    double cycles; /* for each, when nothing depends on another */
} form;

typedef struct census {
    lp_bench *bench;
    form partners[PARTNER_LIMIT];
    size_t partner_count;
    lp_resource_set ports[2]; /* of general and of vector instructions */
    lp_resource_set sequencer;
    const char **done; /* "shape mnemonic" */
    size_t done_count;
} census;

static void append_operand(lp_text *text, const char *kind, int number)
{
    static const char *const general[][3] = {
        {"al", "eax", "rax"},    {"bl", "ebx", "rbx"},    {"dl", "edx", "rdx"},    {"dil", "edi", "rdi"},
        {"bpl", "ebp", "rbp"},   {"r8b", "r8d", "r8"},    {"r9b", "r9d", "r9"},    {"r10b", "r10d", "r10"},
        {"r11b", "r11d", "r11"}, {"r12b", "r12d", "r12"}, {"r13b", "r13d", "r13"}, {"sil", "esi", "rsi"},
        {"cl", "ecx", "rcx"}};
    if (*kind == 'r')
        lp_text_append(text, general[number][kind[1] == '8' ? 0 : kind[1] == '3' ? 1 : 2]);
    else if (strchr("bns", *kind))
        lp_text_printf(text, "[%s + %s]", general[number][2],
                       *kind == 'b'   ? "8"
                       : *kind == 'n' ? "rcx"
                                      : "rcx * 2 + 8");
    else if (*kind == 'k')
        lp_text_printf(text, "k%d", number % 8);
    else if (*kind == 'i' || *kind == 'c')
        lp_text_append(text, *kind == 'i' ? "3" : "cl");
    else
        lp_text_printf(text, "%cmm%d", *kind, number);
}

/* The last register of the shape is `last_source`. */
static void append_instruction(lp_text *text, const form *self, const char *mnemonic, int result,
                               int last_source)
{
    lp_text_printf(text, "%s%.*s ", self->prefix, (int)strcspn(mnemonic, " "), mnemonic);
    append_operand(text, self->shape, result);
    for (const char *comma = strchr(self->shape, ','); comma; comma = strchr(comma + 1, ',')) {
        const char *next = strchr(comma + 1, ',');
        lp_text_append(text, ", ");
        append_operand(text, comma + 1, !next || next[1] == 'i' ? last_source : OTHER_SOURCE);
    }
    lp_text_append(text, "\n");
}

static const char *one_instruction(const lp_bench *bench, const form *self, const char *mnemonic,
                                   int last_source)
{
    if (strchr(self->shape, '['))
        return lp_arena_printf(bench->arena, "%.*s %s\n", (int)strcspn(mnemonic, " "), mnemonic, self->shape);
    lp_text text = lp_text_create(bench->arena);
    append_instruction(&text, self, mnemonic, 0, last_source);
    return text.bytes;
}

/* Both take about as long alone, which shows a conflict best. */
static void time_mix(lp_bench *bench, const form *self, const form *partner, lp_evidence *evidence)
{
    enum { OWN_COUNT = 3 * (RESULT_COUNT - PARTNER_RESULT_COUNT) };
    int other_count = (int)fmin(8 * OWN_COUNT, fmax(1, round(OWN_COUNT * self->cycles / partner->cycles)));
    lp_text text = lp_text_create(bench->arena);
    for (int own = 0, other = 0; own < OWN_COUNT; own++) {
        append_instruction(&text, self, self->mnemonics, own % (RESULT_COUNT - PARTNER_RESULT_COUNT), SOURCE);
        for (; other * OWN_COUNT < (own + 1) * other_count; other++)
            append_instruction(&text, partner, partner->mnemonics,
                               RESULT_COUNT - 1 - other % PARTNER_RESULT_COUNT, SOURCE);
    }
    double cycles = lp_bench_time(bench, text.bytes);
    if (!isnan(cycles))
        evidence->mixes[evidence->mix_count++] = (lp_mix){OWN_COUNT, other_count, partner->usage, cycles};
}

/* The parent's, unless a chain shows that to be wrong. */
static int find_latency(lp_bench *bench, const form *self)
{
    bool reads_result = false;
    for (size_t i = 0; i < self->instruction->read_count; i++)
        reads_result |=
            self->instruction->reads[i].operand == 0 && self->instruction->reads[i].kind == LP_READ_VALUE;
    bool has_result = self->instruction->operation != LP_OPERATION_COMPARE || self->instruction->vector_bytes;
    if (!has_result || *self->shape == 'k' || (!reads_result && !strchr(self->shape, ',')))
        return self->inherited.timing.latency_cycles;
    const char *chain = one_instruction(bench, self, self->mnemonics, reads_result ? SOURCE : 0);
    double cycles = lp_bench_time(bench, chain);
    if (isnan(cycles) || cycles < 0.75 || fabs(cycles - lp_bench_predict(bench, chain)) < 0.6)
        return self->inherited.timing.latency_cycles;
    return (int)round(cycles);
}

/* From a comparison to the result, if that is not what the parent or the form's own latency says. */
static int find_flags_latency(lp_bench *bench, const form *self, int latency_cycles)
{
    if (strncmp(self->mnemonics, "cmov", strlen("cmov")) != 0)
        return 0;
    const char *chain = lp_arena_printf(bench->arena, "cmp rax, rbx\n%s",
                                        one_instruction(bench, self, self->mnemonics, SOURCE));
    double cycles = round(lp_bench_time(bench, chain) - 1);
    bool is_known = latency_cycles == self->inherited.timing.latency_cycles &&
                    cycles == round(lp_bench_predict(bench, chain) - 1);
    return cycles >= 1 && !is_known ? (int)cycles : 0;
}

static bool is_same_timing(const lp_timing *first, const lp_timing *second)
{
    lp_port_usage one = lp_port_usage_of(first), other = lp_port_usage_of(second);
    bool is_same = first->latency_cycles == second->latency_cycles && one.slots == other.slots &&
                   one.count == other.count;
    for (size_t i = 0; i < one.count && is_same; i++)
        is_same =
            one.uses[i].resources == other.uses[i].resources && one.uses[i].cycles == other.uses[i].cycles;
    return is_same;
}

static const char *next_word(const char *words)
{
    const char *space = strchr(words, ' ');
    return space ? space + 1 : NULL;
}

static const char *key_of(const lp_bench *bench, const lp_instruction *instruction)
{
    return lp_arena_printf(bench->arena, "%s %s", instruction->shapes[0], instruction->mnemonic);
}

static bool is_done(const census *all, const lp_instruction *instruction)
{
    const char *key = key_of(all->bench, instruction);
    for (size_t i = 0; i < all->done_count; i++)
        if (strcmp(all->done[i], key) == 0)
            return true;
    return false;
}

static bool is_new(const lp_bench *bench, const lp_instruction *instruction)
{
    return !instruction->problem && lp_bench_is_new(bench, instruction->extension);
}

/* The form's first mnemonic stands for the later ones that the parent treats alike. */
static void claim_siblings(census *all, form *self)
{
    lp_bench *bench = all->bench;
    self->siblings = lp_text_create(bench->arena);
    for (const char *mnemonic = self->mnemonics; mnemonic; mnemonic = next_word(mnemonic)) {
        const lp_instruction *sibling =
            lp_bench_decode(bench, one_instruction(bench, self, mnemonic, SOURCE));
        lp_form inherited;
        bool is_alike = self->is_new ? is_new(bench, sibling)
                                     : lp_bench_find_form(bench, sibling, &inherited) &&
                                           is_same_timing(&inherited.timing, &self->inherited.timing);
        if (!is_alike || is_done(all, sibling))
            continue;
        *LP_APPEND(bench->arena, all->done, all->done_count) = key_of(bench, sibling);
        lp_text_printf(&self->siblings, " %s", sibling->mnemonic);
        self->sibling_count++;
    }
}

/* A memory form that the parent lists by itself would keep the old timing. NULL if it lists none. */
static const char *listed_memory_shape(const lp_bench *bench, const form *self)
{
    char *text = lp_arena_string(bench->arena, one_instruction(bench, self, self->mnemonics, SOURCE));
    char *source = strstr(text, "mm11");
    if (!source)
        return NULL;
    memcpy(source - 1, "[rsi]", strlen("xmm11")); /* NOLINT: the text goes on */
    const lp_instruction *instruction = lp_bench_decode(bench, text);
    lp_form inherited;
    bool is_listed = lp_bench_find_form(bench, instruction, &inherited) &&
                     instruction->accesses[0].size_bytes == self->instruction->vector_bytes &&
                     !is_same_timing(&inherited.timing, &self->inherited.timing);
    return is_listed ? instruction->shapes[0] : NULL;
}

static void write_timing(lp_bench *bench, const form *self, lp_chain_times times)
{
    lp_write_usage(bench, &self->usage);
    lp_write_latency(bench, &self->inherited.timing, times);
    if (self->is_new && (*self->shape == 'k' || self->instruction->access_count > 0))
        lp_text_append(&bench->timings, "  guess: true  # the latency\n");
    lp_text_printf(&bench->timings, "  source: loopperf calibrate, by timing %s\n  forms:\n    %s:%s\n",
                   self->instruction->mnemonic, self->instruction->shapes[0], self->siblings.bytes);
    const char *memory_shape = listed_memory_shape(bench, self);
    if (memory_shape)
        lp_text_printf(&bench->timings, "    %s:%s\n", memory_shape, self->siblings.bytes);
    bench->summary.changed_count += self->sibling_count;
}

/* A divider, or a microcode sequencer: one unit sets the pace, and the ports hardly matter. */
static lp_port_usage pace_by_unit(census *all, const form *self, int slots)
{
    lp_bench *bench = all->bench;
    lp_port_usage inherited = lp_port_usage_of(&self->inherited.timing), usage = {.slots = slots};
    lp_resource_set unit = 0;
    for (size_t i = 0; i < inherited.count; i++) {
        lp_resource_set set = inherited.uses[i].resources;
        if (!bench->resources[__builtin_ctzll(set)].is_port)
            unit = unit ? unit : set;
        else if (usage.count == 0)
            usage.uses[usage.count++] = (lp_busy){set, 1};
    }
    if (!unit && !all->sequencer)
        all->sequencer = lp_bench_add_resource(bench, "SEQUENCER", false);
    unit = unit ? unit : all->sequencer;
    if (unit)
        usage.uses[usage.count++] = (lp_busy){unit, round(2 * self->cycles * lp_set_size(unit)) / 2};
    return usage;
}

static lp_resource_set *ports_for(census *all, const form *self)
{
    return &all->ports[self->instruction->vector_bytes > 0];
}

static lp_resource_set inherited_ports(const form *self)
{
    lp_resource_set ports = 0;
    for (size_t i = 0; i < self->inherited.timing.uops_count; i++)
        ports |= self->inherited.timing.uops[i].ports;
    return ports;
}

/* False if the parent's usage explains the times. */
static bool fit_usage(census *all, form *self, int slots)
{
    lp_bench *bench = all->bench;
    lp_evidence evidence = {{{.own_count = 1, .cycles = self->cycles}}, 1, bench->issue_width};
    lp_operation operation = self->instruction->operation;
    bool is_paced = operation == LP_OPERATION_DIVIDE || operation == LP_OPERATION_SQUARE_ROOT;
    /* So much filler blurs the count of a slow instruction's slots. */
    if (is_paced)
        slots =
            self->cycles < 0.75 * lp_mix_bound(&self->usage, evidence.mixes, bench->issue_width) || slots <= 1
                ? 1
                : self->usage.slots;
    /* Where instructions run out before slots do, a second slot cannot be seen. */
    if (bench->filler_width < bench->issue_width && slots == 1 && self->usage.slots == 2 &&
        lp_mix_bound(&self->usage, evidence.mixes, bench->issue_width) < (1 + fit_tolerance) * self->cycles)
        slots = 2;
    is_paced |= slots >= MICROCODE_SLOTS;
    for (const form *partner = all->partners; partner < all->partners + all->partner_count && !is_paced;
         partner++) {
        if (ports_for(all, partner) == ports_for(all, self))
            time_mix(bench, self, partner, &evidence);
    }
    double inherited_error = lp_fit_error(&self->usage, &evidence);
    bool has_same_slots = abs(slots - self->usage.slots) <= slots / MICROCODE_SLOTS;
    if (inherited_error <= fit_tolerance && has_same_slots)
        return false;
    lp_resource_set *ports = ports_for(all, self);
    if (slots == 1 && !self->is_new)
        *ports = lp_bench_widen(bench, *ports, (int)fmin(LP_FIT_PORT_LIMIT, floor(1 / self->cycles + 0.3)),
                                ports == all->ports ? "ALU" : "VECTOR", true);
    lp_port_usage fitted =
        is_paced ? pace_by_unit(all, self, slots) : lp_fit_ports(&evidence, slots, *ports, &self->usage);
    if (has_same_slots && lp_fit_error(&fitted, &evidence) > inherited_error - fit_tolerance / 2)
        return false;
    self->usage = fitted;
    return true;
}

/* A new form starts from its narrower kin, which names the divider; or else from one µop on any port. */
static void make_up(census *all, form *self)
{
    enum { GUESSED_LATENCY_CYCLES = 3 };
    lp_bench *bench = all->bench;
    form narrower = *self;
    char *shape = lp_arena_string(bench->arena, self->shape);
    for (char *letter = strchr(shape, 'z'); letter; letter = strchr(letter, 'z'))
        *letter = 'y';
    narrower.shape = shape;
    const char *text = one_instruction(bench, &narrower, self->mnemonics, SOURCE);
    if (lp_bench_find_form(bench, lp_bench_decode(bench, text), &self->inherited))
        return;
    lp_uops *uops = LP_NEW(bench->arena, lp_uops, 1);
    *uops = (lp_uops){.ports = *ports_for(all, self), .count = 1};
    self->inherited.timing = (lp_timing){
        .uops = uops, .uops_count = 1, .issue_slots = 1, .latency_cycles = GUESSED_LATENCY_CYCLES};
}

static bool look_up(census *all, form *self)
{
    lp_bench *bench = all->bench;
    self->instruction = lp_bench_decode(bench, one_instruction(bench, self, self->mnemonics, SOURCE));
    self->is_new = is_new(bench, self->instruction);
    if (self->is_new)
        make_up(all, self);
    else if (!lp_bench_find_form(bench, self->instruction, &self->inherited))
        return false;
    self->usage = lp_port_usage_of(&self->inherited.timing);
    return true;
}

/* False if there is nothing to time. */
static bool take_up(census *all, form *self)
{
    if (!look_up(all, self) || is_done(all, self->instruction))
        return false;
    claim_siblings(all, self);
    return true;
}

static void calibrate_form(census *all, form self, bool is_partner)
{
    lp_bench *bench = all->bench;
    if (!take_up(all, &self))
        return;
    /* Renaming hides its ports. */
    if (strncmp(self.mnemonics, "vmov", strlen("vmov")) == 0) {
        if (self.is_new)
            write_timing(bench, &self, (lp_chain_times){.cycles = self.inherited.timing.latency_cycles});
        return;
    }
    lp_text alone = lp_text_create(bench->arena);
    for (int i = 0; i < RESULT_COUNT; i++)
        append_instruction(&alone, &self, self.mnemonics, i, SOURCE);
    self.cycles = lp_bench_time(bench, alone.bytes) / RESULT_COUNT;
    int slots = lp_bench_count_slots(bench, alone.bytes, RESULT_COUNT, self.cycles * RESULT_COUNT);
    if (slots == 0)
        return;
    lp_chain_times times = {find_latency(bench, &self), .other_operand = LP_OPERAND_FLAGS};
    times.other_cycles = find_flags_latency(bench, &self, times.cycles);
    if (fit_usage(all, &self, slots) || self.is_new || times.other_cycles ||
        times.cycles != self.inherited.timing.latency_cycles)
        write_timing(bench, &self, times);
    if (is_partner && all->partner_count < PARTNER_LIMIT)
        all->partners[all->partner_count++] = self;
}

static bool is_explained(lp_bench *bench, const char *snippet, double cycles)
{
    return fabs(lp_bench_predict(bench, snippet) / cycles - 1) <= fit_tolerance;
}

/* A gather clears its mask, so that is set anew. It merges into its result, which makes a chain unless that
   is zeroed first. Its loads have slots of their own. */
static void calibrate_gather(census *all, form self)
{
    lp_bench *bench = all->bench;
    if (!take_up(all, &self))
        return;
    const char *mask = strchr(self.shape, '{') ? "kxnorw k1, k2, k2" : "vpcmpeqd ymm2, ymm3, ymm3";
    const char *chain =
        lp_arena_printf(bench->arena, "%s\n%s", mask, one_instruction(bench, &self, self.mnemonics, SOURCE));
    const char *snippet = lp_arena_printf(bench->arena, "vpxor xmm0, xmm0, xmm0\n%s", chain);
    self.cycles = lp_bench_time(bench, snippet);
    double chain_cycles = lp_bench_time(bench, chain);
    if (isnan(self.cycles + chain_cycles) ||
        (is_explained(bench, snippet, self.cycles) && is_explained(bench, chain, chain_cycles)))
        return;
    int slots =
        (int)fmin(lp_bench_count_slots(bench, snippet, 1, self.cycles), self.cycles * bench->issue_width);
    int stall_slots = bench->parent->pipeline.gather_stall_cycles * bench->issue_width;
    self.usage = pace_by_unit(
        all, &self, (int)fmax(1, slots - 2 - stall_slots - self.instruction->accesses[0].element_count));
    int merge_cycles = chain_cycles > (1 + fit_tolerance) * self.cycles ? (int)round(chain_cycles) : 0;
    write_timing(
        bench, &self,
        (lp_chain_times){(int)fmax(self.inherited.timing.latency_cycles, merge_cycles), 0, merge_cycles});
}

static void calibrate_shape(census *all, const family *kin, const char *prefix, const char *shape)
{
    for (const char *mnemonics = kin->mnemonics; mnemonics; mnemonics = next_word(mnemonics)) {
        form self = {.prefix = prefix, .mnemonics = mnemonics, .shape = shape};
        if (kin->kind == GATHER)
            calibrate_gather(all, self);
        else
            calibrate_form(all, self, kin->kind == PARTNER && mnemonics == kin->mnemonics);
    }
}

static void calibrate_widths(census *all, const family *kin, const char *pattern)
{
    lp_arena *arena = all->bench->arena;
    for (const char *width = "xxyz"; *width; width++) {
        bool is_legacy = width[0] == width[1];
        char *shape =
            lp_arena_string(arena, is_legacy && strncmp(pattern, "v,v,v", 5) == 0 ? pattern + 2 : pattern);
        for (char *letter = strchr(shape, 'v'); letter; letter = strchr(letter, 'v'))
            *letter = *width;
        calibrate_form(
            all, (form){.prefix = is_legacy ? "" : "v", .mnemonics = kin->mnemonics, .shape = shape}, false);
    }
}

size_t lp_form_step_count(void)
{
    return LP_COUNT_OF(families);
}

void lp_calibrate_forms(lp_bench *bench)
{
    census all = {.bench = bench};
    for (const family *kin = families; kin->kind == PARTNER; kin++) {
        form partner = {.prefix = "", .mnemonics = kin->mnemonics, .shape = kin->shapes};
        if (look_up(&all, &partner))
            *ports_for(&all, &partner) |= inherited_ports(&partner);
    }
    for (size_t i = 0; i < LP_COUNT_OF(families); i++) {
        const family *kin = &families[i];
        lp_bench_start_step(bench);
        if (kin->kind == GATHER) {
            calibrate_shape(&all, kin, "", kin->shapes);
            continue;
        }
        char *rest = lp_arena_string(bench->arena, kin->shapes);
        for (char *shape = strtok_r(rest, " ", &rest); shape; shape = strtok_r(NULL, " ", &rest)) {
            if (*shape == 'v')
                calibrate_widths(&all, kin, shape);
            else
                calibrate_shape(&all, kin, "", shape);
        }
    }
}
