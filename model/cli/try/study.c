#include "cli/try/study.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "advice/advice.h"
#include "report/ranking.h"

/* Of the weights, the part that all loops share equally, since a call's cycles say little of a program's. */
static const double EVEN_SHARE = 0.3;
/* A call that is made more often than this takes an unknown part of the time. */
static const double RARE_CALL_FREQUENCY = 0.01;

static double cycles_of(const lp_loop *loop)
{
    return loop->expected.cycles_per_unit;
}

/* NAN if the sizes are known. */
static double large_cycles_of(const lp_loop *loop)
{
    const lp_expected *expected = &loop->expected;
    return expected->large_cycles > 0 ? cycles_of(loop) * expected->large_cycles / expected->cycles : NAN;
}

double lp_patient_cycles(const lp_patient *patient)
{
    return cycles_of(patient->lead);
}

/* Of all its copies in one call, or 0 if the sizes are unknown. That needs no count of source iterations, and
   holds a remainder that is a nest of its own, as when GCC vectorises the outer loop. */
static double call_cycles_of(const lp_source_loop *group)
{
    const lp_loop *lead = group->lead;
    if (lead->expected.sizes == LP_SIZES_UNKNOWN || !(lead->function_share > 0) || !lead->input.tree)
        return 0;
    double share = 0;
    for (const lp_loop *copy = group->loops; copy < group->loops + group->loop_count; copy++)
        share += copy->function_share;
    double long_cycles = lead->expected.cycles - lead->expected.trip_cycles;
    return lead->input.provenance.executions *
           fmax(long_cycles * share / lead->function_share, lead->expected.cycles);
}

static int by_source_id(const void *left, const void *right)
{
    return strcmp(((const lp_patient *)left)->id, ((const lp_patient *)right)->id);
}

static int heaviest_first(const void *left, const void *right)
{
    double first = ((const lp_patient *)left)->weight, second = ((const lp_patient *)right)->weight;
    return first != second ? (first < second) - (first > second) : by_source_id(left, right);
}

static lp_patient patient_of(const lp_source_loop *group)
{
    const lp_identity *identity = &group->lead->input.identity;
    lp_patient patient = {lp_source_id(identity), group->lead, call_cycles_of(group), group->cost_cycles,
                          .is_inlined = identity->inlined_into != NULL};
    for (size_t i = 0; i < group->loop_count; i++)
        patient.has_fallback |= group->loops[i].input.provenance.role == LP_ROLE_FALLBACK;
    return patient;
}

/* Sorted by id. */
static lp_patient *source_loops(lp_arena *arena, const lp_record *record, size_t *count)
{
    size_t group_count, copy_count = 0;
    const lp_source_loop *groups = lp_record_rank(arena, record, LP_ORDER_RECORD, &group_count);
    lp_patient *loops = LP_NEW(arena, lp_patient, group_count);
    for (const lp_source_loop *group = groups; group < groups + group_count; group++)
        if (strcmp(group->lead->cpu, record->cpu) == 0)
            loops[copy_count++] = patient_of(group);
    qsort(loops, copy_count, sizeof *loops, by_source_id);
    *count = 0;
    for (const lp_patient *copy = loops; copy < loops + copy_count; copy++) {
        if (*count == 0 || by_source_id(copy, &loops[*count - 1]) != 0) {
            loops[(*count)++] = *copy;
            continue;
        }
        lp_patient *loop = &loops[*count - 1];
        loop->lead = cycles_of(copy->lead) > cycles_of(loop->lead) ? copy->lead : loop->lead;
        loop->call_cycles = 0;
        loop->weight += copy->weight;
        loop->has_fallback |= copy->has_fallback;
        loop->is_inlined |= copy->is_inlined;
    }
    return loops;
}

/* How an #include names the header, if the source's own directory or an -I leads to it. Headers of the system
   are not the user's to edit. */
static const char *header_name(const lp_study *study, const char *path)
{
    const lp_words *directories = &study->compile.include_directories;
    const char *own_directory = lp_directory_of(study->arena, study->compile.source), *name = NULL;
    if (!strchr(study->compile.source, '/') && path[0] != '/')
        name = path;
    for (size_t i = 0; i <= directories->count; i++) {
        const char *directory = i < directories->count ? directories->items[i] : own_directory;
        size_t length = strlen(directory) - (*directory && directory[strlen(directory) - 1] == '/');
        if (strncmp(path, directory, length) == 0 && path[length] == '/' &&
            (!name || strlen(path + length + 1) < strlen(name)))
            name = path + length + 1;
    }
    return name && *name != '/' && !strstr(name, "..") &&
                   strncmp(path, "/usr/include/", strlen("/usr/include/")) != 0
               ? name
               : NULL;
}

lp_status lp_study_open(lp_study *study, const char *path, const char *included_as, lp_original **source,
                        lp_error *error)
{
    *source = LP_NEW(study->arena, lp_original, 1);
    lp_status status = lp_original_read(study->arena, path, study->compile.is_fortran, *source, error);
    if (status != LP_OK)
        return status;
    (*source)->included_as = included_as;
    *LP_APPEND(study->arena, study->sources, study->source_count) = *source;
    return LP_OK;
}

/* NULL if it cannot be edited. */
static lp_original *source_at(lp_study *study, const char *path)
{
    for (size_t i = 0; path && i < study->source_count; i++)
        if (strcmp(study->sources[i]->path, path) == 0)
            return study->sources[i];
    const char *name = path ? header_name(study, path) : NULL;
    lp_original *source;
    lp_error error;
    return name && lp_study_open(study, path, name, &source, &error) == LP_OK ? source : NULL;
}

static void prescribe(lp_study *study, lp_patient *patient)
{
    patient->tweaks = lp_tweaks_for(patient->lead, patient->has_fallback, &study->compile, &study->cpu);
    lp_original *source = source_at(study, patient->lead->input.identity.location.file);
    LP_EACH_TWEAK (kind, patient->tweaks & LP_EDITS) {
        if (source)
            patient->edits[kind] =
                lp_rewrite_for(study->arena, source, patient->lead, lp_tweak_rewrite(kind));
        if (patient->edits[kind].splice_count == 0)
            patient->tweaks &= ~LP_BIT(kind);
    }
}

void lp_study_admit(lp_study *study)
{
    study->patients = source_loops(study->arena, &study->record, &study->patient_count);
    lp_patient *end = study->patients + study->patient_count;
    double total_cycles = 0;
    for (const lp_patient *patient = study->patients; patient < end; patient++)
        total_cycles += patient->weight;
    for (lp_patient *patient = study->patients; patient < end; patient++) {
        patient->weight = EVEN_SHARE / (double)study->patient_count +
                          (1 - EVEN_SHARE) * patient->weight / fmax(total_cycles, 1);
        prescribe(study, patient);
    }
    qsort(study->patients, study->patient_count, sizeof *study->patients, heaviest_first);
}

/* Whether the change trades branches for a loop that runs all their sides, with nothing known of their odds.
 */
static bool removes_guessed_branches(const lp_loop *before, const lp_loop *after)
{
    return after->path_count < before->path_count &&
           before->input.provenance.probability_source < LP_COUNT_PROFILE;
}

/* An index that a predicted branch chooses costs nothing, unlike one that is loaded. As a vector it needs
   gathers, which then wait for the comparison, and such loops were timed at a fraction of their gain. A
   filter that fails the test for vectors gets slower. */
static double least_gain_of(const lp_loop *before, const lp_loop *after)
{
    bool adds_gathers = removes_guessed_branches(before, after) &&
                        after->work.gathers > before->work.gathers && !lp_loop_walks_integers(before);
    bool adds_test = after->input.provenance.vectorized && !before->input.provenance.vectorized &&
                     lp_may_read_own_output(before);
    return adds_gathers || adds_test ? LP_LEAST_RISKY_GAIN : LP_LEAST_LISTED_GAIN;
}

/* The cheap side of a branch may be the usual one. Unless a profile says otherwise, only its share of the
   loop's cycles can be counted on. */
static double cheap_share(const lp_loop *loop)
{
    if (loop->input.provenance.probability_source >= LP_COUNT_PROFILE)
        return 1;
    double cycles = loop->cycles;
    for (const lp_path_result *path = loop->paths; path < loop->paths + loop->path_count; path++)
        cycles = path->probability >= LP_LIKELY_PROBABILITY ? fmin(cycles, path->cycles) : cycles;
    return 1 - fmax(loop->cycles - cycles, 0) / fmax(loop->expected.cycles, loop->cycles);
}

/* Of a gain, what the cheap side keeps. A change that removes the branch does the work of both sides. */
static double usual_share(const lp_loop *before, const lp_loop *after)
{
    return fmin(cheap_share(before) / (removes_guessed_branches(before, after) ? 1 : cheap_share(after)), 1);
}

/* Unrolling and vectors need long runs of independent iterations, and a loop that ends on its data seldom has
   them. */
static bool needs_unproved_length(const lp_loop *before, const lp_loop *after)
{
    const lp_provenance *facts = &before->input.provenance;
    bool is_counted =
        facts->trip_count_source == LP_COUNT_PROFILE || facts->trip_count_source == LP_COUNT_ASSUMED;
    return after->source_iterations > before->source_iterations &&
           ((lp_ends_on_data(before) && !is_counted) || lp_is_likely_filter(before));
}

/* Without sizes, nothing says that a copy other than the main one ever runs. */
static bool is_side_copy(const lp_loop *loop)
{
    return loop->input.provenance.role != LP_ROLE_MAIN && loop->expected.sizes == LP_SIZES_UNKNOWN;
}

/* Whether what its figure leaves out is at most a rare call, as for errno. */
static bool is_nearly_whole(const lp_loop *loop)
{
    if (!loop->expected.lower_bound)
        return true;
    bool is_whole = loop->lower_bound && loop->unknown_instructions == 0;
    for (const lp_caveat *caveat = loop->caveats; caveat < loop->caveats + loop->caveat_count; caveat++)
        if (caveat->kind == LP_CAVEAT_LOWER_BOUND)
            is_whole &= caveat->instruction >= 0 &&
                        loop->instructions[caveat->instruction].frequency <= RARE_CALL_FREQUENCY;
    return is_whole;
}

/* A swap changes what is fetched, so each order has its own figure for large data. */
static void promise_swap(const lp_loop *before, const lp_loop *after, lp_reading *reading)
{
    double large_gain = large_cycles_of(before) / large_cycles_of(after);
    reading->needs_large_data = reading->gain < LP_LEAST_GAIN && reading->gain * LP_NOTABLE_SLOWDOWN >= 1 &&
                                large_gain >= LP_LEAST_GAIN * LP_LEAST_GAIN;
    if (reading->needs_large_data) {
        reading->gain = reading->best_gain = large_gain;
        reading->cycles = large_cycles_of(after);
        reading->promise =
            (lp_promise){large_gain, .tier = LP_TIER_DRAM, .place = "the data lies far beyond the caches"};
    }
    double gain = fmin(reading->promise.gain, large_gain);
    reading->promise.gain = gain >= LP_LEAST_GAIN ? gain : 0;
    reading->promise.large_gain = large_gain;
}

/* An old figure that leaves some cost out only makes the gain too small. */
static lp_reading compare(const lp_study *study, const lp_patient *before, const lp_patient *after,
                          bool is_swapped)
{
    if (!after || !is_nearly_whole(after->lead) || is_side_copy(after->lead))
        return (lp_reading){.gain = NAN, .promise.large_gain = NAN};
    const lp_provenance *old_facts = &before->lead->input.provenance,
                        *new_facts = &after->lead->input.provenance;
    bool is_same_call = before->call_cycles > 0 && after->call_cycles > 0 &&
                        strcmp(before->lead->input.tree, after->lead->input.tree) == 0;
    double gain = is_same_call ? before->call_cycles / after->call_cycles
                               : lp_patient_cycles(before) / lp_patient_cycles(after);
    double best_gain = gain, usual_gain = gain * usual_share(before->lead, after->lead);
    double least_gain = least_gain_of(before->lead, after->lead);
    /* While the branches stay, the cheap side loses nothing by a bet on the dear one. */
    bool needs_dearer_side = usual_gain < least_gain && best_gain >= LP_LEAST_RISKY_GAIN &&
                             !removes_guessed_branches(before->lead, after->lead);
    gain = needs_dearer_side ? best_gain : usual_gain;
    if (gain < least_gain || needs_unproved_length(before->lead, after->lead))
        gain = fmin(best_gain, 1);
    lp_reading reading = {
        .gain = gain,
        .best_gain = best_gain,
        .needs_dearer_side = needs_dearer_side,
        .cycles = lp_patient_cycles(before) / gain,
        .tested_lanes = after->has_fallback && new_facts->role == LP_ROLE_MAIN ? new_facts->vector_lanes : 0,
        .test = after->lead->expected.version ? lp_arena_string(study->arena, after->lead->expected.version)
                                              : NULL,
        .starts_fusing = new_facts->has_fma && !old_facts->has_fma && !new_facts->forbids_contraction &&
                         lp_loop_has_float_products(before->lead)};
    lp_prospect prospect = {
        gain, before->lead->expected.cycles * (needs_dearer_side ? 1 : cheap_share(before->lead)),
        after->lead->source_iterations > before->lead->source_iterations ? after->lead->source_iterations : 0,
        .has_its_ends = true, .changes_transfers = is_swapped};
    if (gain > 1)
        reading.promise = lp_promise_of(study->arena, before->lead, prospect);
    if (is_swapped)
        promise_swap(before->lead, after->lead, &reading);
    reading.gain = reading.gain < 1 && !is_nearly_whole(before->lead) ? NAN : reading.gain;
    return reading;
}

lp_reading *lp_study_compare(const lp_study *study, lp_arena *scratch, lp_tweaks tweaks,
                             const lp_record *changed)
{
    size_t count;
    const lp_patient *loops = source_loops(scratch, changed, &count);
    lp_reading *readings = LP_NEW(study->arena, lp_reading, study->patient_count);
    for (size_t i = 0; i < study->patient_count; i++)
        readings[i] = compare(study, &study->patients[i],
                              bsearch(&study->patients[i], loops, count, sizeof *loops, by_source_id),
                              tweaks & study->patients[i].tweaks & LP_ONLY(SWAP));
    /* A flag holds for the whole file, so the rounding of any of its loops is the concern of all. */
    bool starts_fusing = false;
    for (size_t i = 0; i < study->patient_count; i++)
        starts_fusing |= readings[i].starts_fusing;
    for (size_t i = 0; i < study->patient_count; i++)
        readings[i].starts_fusing = starts_fusing;
    return readings;
}
