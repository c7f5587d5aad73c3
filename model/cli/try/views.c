#include "cli/try/views.h"

#include <math.h>
#include <string.h>

#include "advice/advice.h"
#include "report/source.h"
#include "report/verdict.h"
#include "support/figure.h"
#include "support/json.h"
#include "support/printable.h"
#include "support/version.h"

enum { NAMED_VICTIMS = 3 };

static const char *joined(lp_arena *arena, lp_words words, const char *separator)
{
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < words.count; i++)
        lp_text_printf(&text, "%s%s", i > 0 ? separator : "", words.items[i]);
    return text.bytes;
}

/* Each completes "safe if". */
static lp_words conditions_of(lp_arena *arena, const lp_patient *patient, const lp_cure *cure)
{
    lp_words conditions = {0};
    LP_EACH_TWEAK (tweak, lp_tweaks_explicit(cure->tweaks)) {
        const char *condition =
            LP_BIT(tweak) & LP_EDITS ? patient->edits[tweak].condition : lp_tweak_table[tweak].condition;
        if (condition)
            lp_words_add(arena, &conditions, condition);
    }
    if (cure->reading.starts_fusing && !(cure->tweaks & LP_ONLY(CONTRACT)))
        lp_words_add(arena, &conditions, lp_tweak_table[LP_TWEAK_CONTRACT].condition);
    return conditions;
}

/* Completes "gains only if". */
static const char *premise_of(lp_arena *arena, const lp_patient *patient, const lp_cure *cure)
{
    const lp_reading *reading = &cure->reading;
    lp_words premises = {0};
    if (reading->needs_dearer_side)
        lp_words_add(arena, &premises, LP_DEARER_SIDE);
    if (reading->tested_lanes > 0) {
        const char *apart = lp_say_apart(arena, patient->lead, reading->tested_lanes);
        if (apart)
            lp_words_add(arena, &premises, apart);
        /* `apart` says the test for overlap in the user's names, but not that for strides. */
        if (!apart || (reading->test && strstr(reading->test, "strides")))
            lp_words_add(arena, &premises,
                         reading->test ? reading->test : "GCC's test at run time chooses the vector loop");
    } else if (lp_may_read_own_output(patient->lead)) {
        lp_words_add(arena, &premises, lp_say_no_recurrence(arena, patient->lead));
    }
    if (reading->promise.length)
        lp_words_add(arena, &premises, reading->promise.length);
    if (reading->promise.place)
        lp_words_add(arena, &premises, reading->promise.place);
    return premises.count > 0 ? joined(arena, premises, ", and ") : NULL;
}

/* Another loop's own edits would not be made with this cure, so what they did to it says nothing. */
static bool is_slowed(const lp_study *study, const lp_patient *patient, const lp_cure *cure, size_t index)
{
    const lp_patient *other = &study->patients[index];
    LP_EACH_TWEAK (kind, cure->attempt->tweaks & other->tweaks & LP_EDITS)
        if (!lp_rewrites_are_same(&other->edits[kind], &patient->edits[kind]))
            return false;
    return other != patient && cure->attempt->readings[index].gain * LP_NOTABLE_SLOWDOWN < 1;
}

static const char *say_changes(lp_arena *arena, const lp_study *study, const lp_patient *patient,
                               const lp_cure *cure)
{
    lp_words parts = {0}, flags = lp_tweaks_flags(arena, cure->tweaks, &study->cpu);
    LP_EACH_TWEAK (kind, cure->tweaks & LP_EDITS)
        lp_words_add(arena, &parts, patient->edits[kind].description);
    if (flags.count > 0)
        lp_words_add(arena, &parts, lp_arena_printf(arena, "compile with %s", joined(arena, flags, " ")));
    return lp_printable(arena, joined(arena, parts, ", and "));
}

const char *lp_say_safety(lp_arena *arena, const lp_patient *patient, const lp_cure *cure,
                          const char *separator)
{
    lp_words conditions = conditions_of(arena, patient, cure);
    return lp_arena_printf(arena, "%s%s%s", cure->changes_results ? "can change results" : "same results",
                           conditions.count ? "; safe if " : "",
                           conditions.count ? joined(arena, conditions, separator) : "");
}

static void write_aside(lp_text *output, const char *text)
{
    lp_text_printf(output, "%10s%s\n", "", text);
}

static void write_victims(lp_text *output, const lp_wording *wording, const lp_study *study,
                          const lp_patient *patient, const lp_cure *cure)
{
    lp_arena *arena = wording->arena;
    size_t count = 0;
    for (size_t i = 0; i < study->patient_count; i++) {
        const lp_identity *other = &study->patients[i].lead->input.identity;
        if (is_slowed(study, patient, cure, i) && count++ < NAMED_VICTIMS)
            write_aside(output,
                        lp_arena_printf(arena, "slows '%s' at %s by %s", lp_say_name(wording, other),
                                        lp_location_label(arena, &other->location),
                                        lp_figure_percent(arena, 1 / cure->attempt->readings[i].gain - 1)));
    }
    if (count > NAMED_VICTIMS)
        write_aside(output, lp_arena_printf(arena, "and slows %zu more", count - NAMED_VICTIMS));
}

static void write_cure(lp_text *output, const lp_wording *wording, const lp_study *study,
                       const lp_patient *patient, const lp_cure *cure)
{
    lp_arena *arena = wording->arena;
    const lp_reading *reading = &cure->reading;
    const char *change = lp_arena_printf(arena, "%s%s", say_changes(arena, study, patient, cure),
                                         cure->is_minimal ? "" : " (fewer may do)");
    lp_text_printf(output, "%8s  %s\n", lp_figure_gain(arena, reading->promise.gain),
                   lp_printable(arena, lp_say_provided(arena, change, premise_of(arena, patient, cure))));
    write_aside(output, lp_arena_printf(arena, "%s%s cycles (%s)",
                                        reading->promise.gain < reading->gain ? "at best " : "",
                                        lp_figure_cycles(arena, reading->cycles),
                                        lp_figure_gain(arena, reading->gain)));
    if (reading->gain * LP_LEAST_GAIN <= reading->best_gain)
        write_aside(output, lp_arena_printf(arena, "up to %s if " LP_DEARER_SIDE,
                                            lp_figure_gain(arena, reading->best_gain)));
    if (reading->promise.large_gain >= reading->gain * LP_LEAST_GAIN)
        write_aside(output, lp_arena_printf(arena, "up to %s for data far beyond the caches",
                                            lp_figure_gain(arena, reading->promise.large_gain)));
    write_aside(output, lp_say_safety(arena, patient, cure, "\n            and if "));
    write_victims(output, wording, study, patient, cure);
}

static void write_summary(lp_text *output, const lp_wording *wording, const lp_study *study,
                          size_t cured_count)
{
    const lp_record *record = &study->record;
    for (size_t i = 0; i < record->missing_count; i++) {
        lp_location place = lp_missing_location(&record->missing[i]);
        if (record->missing[i].identity.mark.file || study->patient_count == 0)
            lp_text_printf(output, "%s: %s\n", lp_location_label(wording->arena, &place),
                           lp_say_missing(wording, &record->missing[i]));
    }
    size_t count = study->patient_count, failed_count = 0;
    for (size_t i = 0; i < study->attempt_count; i++)
        failed_count += !study->attempts[i].readings;
    if (count == 0)
        lp_text_printf(output, "%s has no selected loop with a figure.\n",
                       lp_printable(wording->arena, study->compile.source));
    else
        lp_text_printf(output, "In %zu compiles, a change that pays was found for %zu of %zu loop%s.\n",
                       study->compile_count, cured_count, count, count == 1 ? "" : "s");
    if (failed_count > 0)
        lp_text_printf(output, "The compiler refused %zu of the trials.\n", failed_count);
}

void lp_study_write_text(lp_text *output, const lp_study *study)
{
    lp_arena scratch = lp_arena_like(study->arena);
    lp_wording wording = lp_wording_for(&scratch, &study->record);
    size_t cured_count = 0;
    for (size_t i = 0; i < study->patient_count; i++) {
        const lp_patient *patient = &study->patients[i];
        const lp_identity *identity = &patient->lead->input.identity;
        size_t count;
        const lp_cure *cures = lp_search_cures(&scratch, study, i, &count);
        cured_count += count > 0;
        if (count > 0 || identity->mark.file)
            lp_text_printf(output, "%s: loop '%s': %s%s cycles/%s on %s\n",
                           lp_location_label(&scratch, &identity->location), lp_say_name(&wording, identity),
                           patient->lead->expected.lower_bound ? "about " : "",
                           lp_figure_cycles(&scratch, lp_patient_cycles(patient)),
                           identity->clauses.per > 0 && identity->clauses.per != 1 ? "unit" : "iteration",
                           lp_printable(&scratch, patient->lead->cpu));
        for (size_t j = 0; j < count; j++)
            write_cure(output, &wording, study, patient, &cures[j]);
        lp_text_append(output, count > 0             ? "\n"
                               : identity->mark.file ? "  no change that was tried pays\n\n"
                                                     : "");
        lp_arena_release(&scratch);
    }
    write_summary(output, &wording, study, cured_count);
    lp_arena_release(&scratch);
}

static void write_edits(lp_json *trial, const lp_patient *patient, const lp_cure *cure)
{
    static const char *const kinds[] = {[LP_TWEAK_RESTRICT] = "restrict",
                                        [LP_TWEAK_IVDEP] = "ivdep",
                                        [LP_TWEAK_SIMD] = "simd",
                                        [LP_TWEAK_UNROLL] = "unroll",
                                        [LP_TWEAK_SWAP] = "swap"};
    lp_json edits = lp_json_array(trial, "edits");
    LP_EACH_TWEAK (kind, cure->tweaks & LP_EDITS) {
        lp_json edit = lp_json_object(&edits, NULL);
        lp_json_string(&edit, "kind", kinds[kind]);
        lp_json_string(&edit, "file", patient->edits[kind].source->path);
        lp_json_int(&edit, "line", patient->edits[kind].line);
        lp_json_string(&edit, "description", patient->edits[kind].description);
        lp_json_end(&edit);
    }
    lp_json_end(&edits);
}

static void write_trial(lp_arena *arena, lp_json *trials, const lp_study *study, const lp_patient *patient,
                        const lp_cure *cure)
{
    const lp_identity *identity = &patient->lead->input.identity;
    lp_words flags = lp_tweaks_flags(arena, cure->tweaks, &study->cpu),
             conditions = conditions_of(arena, patient, cure);
    lp_json trial = lp_json_object(trials, NULL);
    lp_json_string(&trial, "loop", patient->id);
    lp_json_string(&trial, "file", identity->location.file);
    lp_json_int(&trial, "line", identity->location.line);
    lp_json_strings(&trial, "flags", flags.items, flags.count);
    write_edits(&trial, patient, cure);
    lp_json_figure(&trial, "gain", cure->reading.gain);
    lp_json_figure(&trial, "promised_gain", cure->reading.promise.gain);
    lp_json_figure(&trial, "best_gain", cure->reading.best_gain);
    lp_json_figure(&trial, "large_gain", cure->reading.promise.large_gain);
    lp_json_figure(&trial, "old_cycles", cure->reading.cycles * cure->reading.gain);
    lp_json_figure(&trial, "new_cycles", cure->reading.cycles);
    lp_json_bool(&trial, "minimal", cure->is_minimal);
    lp_json_string(&trial, "gains_if", premise_of(arena, patient, cure));
    lp_json_bool(&trial, "changes_results", cure->changes_results);
    lp_json_strings(&trial, "safe_if", conditions.items, conditions.count);
    lp_json slowed = lp_json_array(&trial, "slows");
    for (size_t i = 0; i < study->patient_count; i++) {
        if (!is_slowed(study, patient, cure, i))
            continue;
        lp_json victim = lp_json_object(&slowed, NULL);
        lp_json_string(&victim, "loop", study->patients[i].id);
        lp_json_figure(&victim, "gain", cure->attempt->readings[i].gain);
        lp_json_end(&victim);
    }
    lp_json_end(&slowed);
    lp_json_end(&trial);
}

void lp_study_write_json(lp_text *output, const lp_study *study)
{
    lp_arena scratch = lp_arena_like(study->arena);
    lp_json start = lp_json_start(output, true), root = lp_json_object(&start, NULL);
    lp_json_int(&root, "schema", LP_RECORD_SCHEMA);
    lp_json_string(&root, "version", LP_VERSION);
    lp_json_string(&root, "source", study->compile.source);
    lp_json_string(&root, "cpu", study->record.cpu);
    lp_json_int(&root, "compiles", (int64_t)study->compile_count);
    lp_json trials = lp_json_array(&root, "trials");
    for (size_t i = 0; i < study->patient_count; i++) {
        size_t count;
        const lp_cure *cures = lp_search_cures(&scratch, study, i, &count);
        for (size_t j = 0; j < count; j++)
            write_trial(&scratch, &trials, study, &study->patients[i], &cures[j]);
        lp_arena_release(&scratch);
    }
    lp_json_end(&trials);
    lp_json_end(&root);
    lp_text_append(output, "\n");
    lp_arena_release(&scratch);
}
