#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/try/views.h"
#include "report/source.h"
#include "support/file.h"
#include "support/printable.h"

/* `patch` and `git apply` pass over the lines before the first file's. */
static void explain(lp_text *output, const lp_study *study, const lp_patient *patient, const lp_cure *cure)
{
    lp_arena *arena = study->arena;
    lp_words flags = lp_tweaks_flags(arena, cure->tweaks, &study->cpu);
    LP_EACH_TWEAK (kind, cure->tweaks & LP_EDITS) {
        const lp_rewrite *edit = &patient->edits[kind];
        lp_text_printf(output, "# %s: %s", lp_location_label(arena, &patient->lead->input.identity.location),
                       lp_printable(arena, edit->description));
        for (size_t i = 0; i < flags.count; i++)
            lp_text_printf(output, "%s %s", i == 0 ? "; compile with" : "", flags.items[i]);
        lp_text_printf(output, "; %s\n",
                       lp_printable(arena, lp_say_safety(arena, patient, cure, ", and if ")));
    }
}

static lp_rewrite_list chosen_edits(lp_text *output, const lp_study *study)
{
    lp_rewrite_list edits = {0};
    for (size_t i = 0; i < study->patient_count; i++) {
        size_t count;
        const lp_cure *cures = lp_search_cures(study->arena, study, i, &count), *cure = cures;
        while (cure < cures + count && !(cure->tweaks & LP_EDITS))
            cure++;
        if (cure == cures + count)
            continue;
        explain(output, study, &study->patients[i], cure);
        LP_EACH_TWEAK (kind, cure->tweaks & LP_EDITS)
            lp_rewrite_list_add(study->arena, &edits, &study->patients[i].edits[kind]);
    }
    return edits;
}

static bool is_edited(const lp_original *source, const lp_rewrite_list *edits)
{
    for (size_t i = 0; i < edits->count; i++)
        if (edits->items[i]->source == source)
            return true;
    return false;
}

static const char *real_path(lp_arena *arena, const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? lp_arena_string(arena, resolved) : path;
}

/* `patch` refuses names that lead upwards, so they start from the nearest directory that holds both the
   working directory and all edited files. It ends in a slash. */
static const char *patch_root(lp_text *output, lp_arena *arena, const lp_rewrite_list *edits)
{
    const char *here = real_path(arena, ".");
    here = lp_arena_printf(arena, "%s%s", here, strcmp(here, "/") == 0 ? "" : "/");
    size_t length = strlen(here);
    for (size_t i = 0; i < edits->count; i++) {
        const char *path = real_path(arena, edits->items[i]->source->path);
        while (length > 0 && (here[length - 1] != '/' || strncmp(path, here, length) != 0))
            length--;
    }
    const char *root = lp_arena_substring(arena, here, length);
    if (length < strlen(here))
        lp_text_printf(output, "# Apply this in %s\n", lp_printable(arena, root));
    return root;
}

static lp_status write_diff(lp_text *output, lp_workshop *workshop, const lp_original *source,
                            const char *root, const lp_rewrite_list *edits, lp_error *error)
{
    lp_arena *arena = workshop->arena;
    const char *bench = lp_workshop_bench(workshop), *name = real_path(arena, source->path) + strlen(root);
    const char *old_path = lp_arena_printf(arena, "%s/old", bench),
               *new_path = lp_arena_printf(arena, "%s/new", bench);
    lp_text edited = lp_original_edited(arena, source, edits, false);
    if (lp_file_write(old_path, &source->text, error) != LP_OK ||
        lp_file_write(new_path, &edited, error) != LP_OK)
        return LP_FILE_ERROR;
    /* A tab ends a name that has blanks. */
    const char *end = strchr(name, ' ') ? "\t" : "";
    const char *words[] = {"diff",
                           "-ua",
                           lp_arena_printf(arena, "--label=a/%s%s", name, end),
                           lp_arena_printf(arena, "--label=b/%s%s", name, end),
                           "--",
                           old_path,
                           new_path};
    lp_task task = {{words, LP_COUNT_OF(words)}, .log = lp_arena_printf(arena, "%s/diff", bench)};
    lp_workshop_run(workshop, &task, 1, NULL, 0);
    if (task.status != 0 && task.status != 1)
        return LP_FAIL(error, LP_FILE_ERROR, NULL, 0, "cannot run 'diff' for the patch: %s",
                       task.problem ? strerror(task.problem) : lp_task_output(arena, &task));
    lp_text_append(output, lp_task_output(arena, &task));
    return LP_OK;
}

lp_status lp_study_write_patch(lp_text *output, const lp_study *study, lp_workshop *workshop, lp_error *error)
{
    lp_rewrite_list edits = chosen_edits(output, study);
    lp_status status = LP_OK;
    const char *root = patch_root(output, study->arena, &edits);
    for (size_t i = 0; i < study->source_count && status == LP_OK; i++)
        if (is_edited(study->sources[i], &edits))
            status = write_diff(output, workshop, study->sources[i], root, &edits, error);
    return status;
}
