#include "cli/try/builds.h"

#include <string.h>
#include <sys/stat.h>

#include "machine/machine.h"
#include "record/json.h"
#include "support/file.h"

#define ARGUMENT "-fplugin-arg-loopperf-"

/* Writes the edited files to `bench`, and makes the compiler find them and all that they include. Gives the
   file to compile. A copy that cannot be written fails that compile. */
static const char *place_edits(const lp_study *study, const char *bench, const lp_rewrite_list *edits,
                               lp_words *words)
{
    lp_arena *arena = study->arena;
    const lp_compile *compile = &study->compile;
    const char *name = strrchr(compile->source, '/') ? strrchr(compile->source, '/') + 1 : compile->source;
    const char *search = compile->is_fortran ? "-I" : "-iquote";
    lp_words_add(arena, words, lp_arena_printf(arena, "-I%s", bench));
    if (!compile->is_fortran)
        lp_words_add(arena, words, lp_arena_printf(arena, "-iquote%s", bench));
    for (size_t i = 0; i < study->source_count; i++) {
        const lp_original *source = study->sources[i];
        bool is_edited = !source->included_as;
        for (size_t j = 0; j < edits->count; j++)
            is_edited |= edits->items[j]->source == source;
        if (!is_edited)
            continue;
        lp_arena scratch = lp_arena_like(arena);
        const char *path =
            lp_arena_printf(&scratch, "%s/%s", bench, source->included_as ? source->included_as : name);
        lp_text text = lp_original_edited(&scratch, source, edits, true);
        lp_error error;
        lp_directory_create(&scratch, lp_directory_of(&scratch, path), &error);
        lp_file_write(path, &text, &error);
        lp_arena_release(&scratch);
        lp_words_add(arena, words,
                     lp_arena_printf(arena, "%s%s", search, lp_directory_of(arena, source->path)));
    }
    return lp_arena_printf(arena, "%s/%s", bench, name);
}

static lp_task task_for(const lp_study *study, lp_workshop *workshop, lp_tweaks set)
{
    lp_arena *arena = study->arena;
    const lp_compile *compile = &study->compile;
    const char *bench = lp_workshop_bench(workshop);
    lp_rewrite_list edits = {0};
    for (const lp_patient *patient = study->patients; patient < study->patients + study->patient_count;
         patient++)
        LP_EACH_TWEAK (kind, set & patient->tweaks & LP_EDITS)
            lp_rewrite_list_add(arena, &edits, &patient->edits[kind]);

    lp_task task = {.log = lp_arena_printf(arena, "%s.log", bench)};
    lp_words *words = &task.words;
    lp_words_add(arena, words, compile->words.items[0]);
    const char *source = edits.count > 0 ? place_edits(study, bench, &edits, words) : compile->source;
    lp_words flags = lp_tweaks_flags(arena, set, &study->cpu);
    for (size_t i = 1; i < compile->words.count; i++)
        lp_words_add(arena, words, compile->words.items[i]);
    for (size_t i = 0; i < flags.count; i++)
        lp_words_add(arena, words, flags.items[i]);
    if (compile->is_fortran)
        lp_words_add(arena, words, lp_arena_printf(arena, "-J%s", bench));
    if (compile->language)
        lp_words_add(arena, words, lp_arena_printf(arena, "-x%s", compile->language));
    lp_words_split(arena, words,
                   "-w " ARGUMENT "remarks=off " ARGUMENT "no-error " ARGUMENT "report=json -S -o");
    lp_words_add(arena, words, lp_arena_printf(arena, "%s.s", bench));
    lp_words_add(arena, words, source);
    return task;
}

/* A unit in which nothing is selected has no report. */
static lp_status read_report(lp_arena *arena, const lp_task *task, lp_record *record, lp_error *error)
{
    int stem_length = (int)(strlen(task->log) - strlen(".log"));
    const char *path = lp_arena_printf(arena, "%.*s.loopperf.json", stem_length, task->log);
    struct stat status;
    lp_text json;
    *record = (lp_record){0};
    if (stat(path, &status) != 0)
        return LP_OK;
    lp_status outcome = lp_file_read(arena, path, LP_RECORD_LIMIT_BYTES, &json, error);
    return outcome == LP_OK ? lp_record_parse(arena, path, json.bytes, json.length, record, error) : outcome;
}

static lp_status build_unchanged(lp_study *study, lp_workshop *workshop, const char **messages,
                                 lp_error *error)
{
    lp_task task = task_for(study, workshop, 0);
    lp_workshop_run(workshop, &task, 1, NULL, 0);
    study->compile_count++;
    if (task.problem)
        return LP_FAIL(error, LP_FILE_ERROR, NULL, 0, "cannot run '%s': %s", task.words.items[0],
                       strerror(task.problem));
    if (task.status == 0)
        return read_report(study->arena, &task, &study->record, error);
    *messages = lp_task_output(study->arena, &task);
    return LP_FAIL(error, LP_BAD_INPUT, study->compile.source, 0,
                   "the compiler failed before anything was changed");
}

/* The main file is copied whenever a header is, since the compiler looks beside it first. */
static lp_status open_main_source(lp_study *study, lp_error *error)
{
    lp_original *source;
    lp_status status = lp_study_open(study, study->compile.source, NULL, &source, error);
    if (status != LP_OK)
        return status;
    const char *text = lp_arena_printf(study->arena, "\n%s", source->text.bytes);
    if (lp_compile_option(&study->compile, "-fmodule") && !source->is_fortran &&
        (strstr(text, "export module") || strstr(text, "\nmodule ")))
        return LP_FAIL(error, LP_UNSUPPORTED, source->path, 0,
                       "compiling a module would replace its compiled interface; try a file that imports it");
    return LP_OK;
}

static bool is_accepted(const lp_study *study, lp_workshop *workshop, const char *flag)
{
    lp_task task = {.log = lp_arena_printf(study->arena, "%s.log", lp_workshop_bench(workshop))};
    lp_words_add(study->arena, &task.words, study->compile.words.items[0]);
    lp_words_add(study->arena, &task.words, flag);
    lp_words_split(study->arena, &task.words, "-E -xc /dev/null");
    lp_workshop_run(workshop, &task, 1, NULL, 0);
    return task.status == 0;
}

static bool names_cpu(const char *value)
{
    return value && strcmp(value, "generic") != 0 && strncmp(value, "x86-64", strlen("x86-64")) != 0 &&
           strncmp(value, "armv", strlen("armv")) != 0;
}

/* Where the command names no CPU, the model only stands in for many, so its name is no flag to advise. Nor is
   one that this GCC is too old for. */
static const char *architecture_flag(const lp_study *study, lp_workshop *workshop, const lp_machine *machine)
{
    const lp_compile *compile = &study->compile;
    bool is_x86 = strcmp(machine->isa, "x86-64") == 0;
    const char *option = is_x86 ? "-march=" : "-mcpu=";
    bool is_named = lp_compile_option(compile, ARGUMENT "cpu=") ||
                    lp_compile_option(compile, ARGUMENT "model=") ||
                    names_cpu(lp_compile_option(compile, "-mtune="));
    if (names_cpu(lp_compile_option(compile, option)))
        return NULL;
    const char *own = lp_arena_printf(study->arena, "%s%s", option, machine->name);
    if (is_named && is_accepted(study, workshop, own))
        return own;
    int enabled_bytes = study->record.loops[0].input.provenance.enabled_vector_bytes;
    if (!is_x86 || enabled_bytes >= machine->pipeline.vector_bytes)
        return NULL;
    return lp_machine_has_extension(machine, "avx512bw") ? "-march=x86-64-v4" : "-march=x86-64-v3";
}

/* Every trial is costed on the same model, whatever its flags name. */
static lp_status settle_cpu(lp_study *study, lp_workshop *workshop, lp_error *error)
{
    lp_arena *arena = study->arena;
    const char *path = lp_compile_option(&study->compile, ARGUMENT "model=");
    const lp_machine *machine;
    lp_status status = path ? lp_machine_load(arena, path, &machine, error)
                            : lp_machine_find(arena, study->record.cpu, &machine, error);
    if (status != LP_OK)
        return status;
    int vector_bytes = machine->pipeline.vector_bytes;
    study->cpu = (lp_cpu_flags){architecture_flag(study, workshop, machine), .vector_bytes = vector_bytes};
    if (strcmp(machine->isa, "x86-64") == 0)
        study->cpu.width = lp_arena_printf(arena, "-mprefer-vector-width=%d", 8 * vector_bytes);
    if (!path)
        lp_words_add(arena, &study->compile.words,
                     lp_arena_printf(arena, ARGUMENT "cpu=%s", study->record.cpu));
    return LP_OK;
}

lp_status lp_build_original(lp_study *study, lp_workshop *workshop, const char **messages, lp_error *error)
{
    lp_status status = open_main_source(study, error);
    if (status == LP_OK)
        status = build_unchanged(study, workshop, messages, error);
    bool has_selection = study->record.loop_count > 0 || study->record.missing_count > 0 ||
                         lp_compile_option(&study->compile, ARGUMENT "all") ||
                         lp_compile_option(&study->compile, ARGUMENT "function=") ||
                         lp_compile_option(&study->compile, ARGUMENT "line=");
    if (status == LP_OK && !has_selection) {
        lp_words_add(study->arena, &study->compile.words, ARGUMENT "all");
        status = build_unchanged(study, workshop, messages, error);
    }
    return status == LP_OK && study->record.loop_count > 0 ? settle_cpu(study, workshop, error) : status;
}

/* False if the messages blame no edit. */
static bool withdraw_blamed_edits(const lp_study *study, lp_tweaks set, const char *messages)
{
    bool is_any_blamed = false;
    for (lp_patient *patient = study->patients; patient < study->patients + study->patient_count; patient++) {
        LP_EACH_TWEAK (kind, set & patient->tweaks & LP_EDITS) {
            const lp_rewrite *edit = &patient->edits[kind];
            if (strstr(messages, lp_arena_printf(study->arena, "%s:%d:", edit->source->path, edit->line))) {
                patient->tweaks &= ~LP_BIT(kind);
                is_any_blamed = true;
            }
        }
    }
    return is_any_blamed;
}

void lp_build_attempts(lp_study *study, lp_workshop *workshop, const lp_tweaks *sets, size_t count,
                       lp_progress *progress)
{
    lp_task *tasks = LP_NEW(study->arena, lp_task, count);
    for (size_t i = 0; i < count; i++)
        tasks[i] = task_for(study, workshop, sets[i]);
    lp_workshop_run(workshop, tasks, count, progress, study->compile_count);
    study->compile_count += count;
    for (size_t i = 0; i < count; i++) {
        lp_arena scratch = lp_arena_like(study->arena);
        lp_record record;
        lp_error error;
        bool has_built = tasks[i].status == 0 && read_report(&scratch, &tasks[i], &record, &error) == LP_OK;
        if (has_built || !withdraw_blamed_edits(study, sets[i], lp_task_output(&scratch, &tasks[i])))
            *LP_APPEND(study->arena, study->attempts, study->attempt_count) =
                (lp_attempt){sets[i], has_built ? lp_study_compare(study, &scratch, sets[i], &record) : NULL};
        lp_arena_release(&scratch);
    }
}
