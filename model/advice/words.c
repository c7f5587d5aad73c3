#include <math.h>
#include <string.h>

#include "advice/advice.h"
#include "advice/remedies.h"
#include "isa/span.h"
#include "support/text.h"

void lp_name_list_add(lp_name_list *list, const char *name)
{
    for (size_t i = 0; name && i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return;
    if (name && list->count < LP_COUNT_OF(list->names))
        list->names[list->count++] = name;
    else
        list->has_more = true;
}

const char *lp_name_list_text(lp_arena *arena, const lp_name_list *list, const char *unnamed)
{
    if (list->count == 0)
        return unnamed;
    lp_text text = lp_text_create(arena);
    for (size_t i = 0; i < list->count; i++) {
        bool is_last = i + 1 == list->count && !list->has_more;
        lp_text_printf(&text, "%s'%s'", i == 0 ? "" : is_last ? " and " : ", ", list->names[i]);
    }
    lp_text_append(&text, list->has_more ? " and others" : "");
    return text.bytes;
}

/* A load that stays in place, as of a container's pointer, has no distance. */
static bool has_unknown_distance(const lp_loop *loop, const lp_memory_dependence *fact)
{
    return !fact->is_certain && lp_dependence_array(&loop->input.body, fact) &&
           loop->instructions[fact->load].stride_bytes != 0;
}

static const lp_memory_dependence *find_unknown_distance(const lp_loop *loop)
{
    for (size_t i = 0; i < loop->input.body.dependence_count; i++)
        if (has_unknown_distance(loop, &loop->input.body.dependences[i]))
            return &loop->input.body.dependences[i];
    return NULL;
}

bool lp_may_read_own_output(const lp_loop *loop)
{
    return find_unknown_distance(loop) != NULL;
}

bool lp_is_likely_filter(const lp_loop *loop)
{
    const lp_body *body = &loop->input.body;
    for (const lp_memory_dependence *fact = body->dependences;
         fact < body->dependences + body->dependence_count; fact++)
        if (has_unknown_distance(loop, fact) &&
            fabs(loop->instructions[fact->load].stride_bytes) <= 2 * lp_max(loop->source_iterations, 1))
            return !loop->input.identity.mark.file;
    return false;
}

const char *lp_say_apart(lp_arena *arena, const lp_loop *loop, int lane_count)
{
    const lp_body *body = &loop->input.body;
    lp_name_list arrays = {0};
    bool is_in_doubt = false;
    for (const lp_memory_dependence *fact = body->dependences;
         fact < body->dependences + body->dependence_count; fact++) {
        if (fact->is_certain)
            continue;
        if (lp_dependence_array(body, fact) && (lane_count == 0 || !has_unknown_distance(loop, fact)))
            return lp_arena_printf(arena, "the accesses to '%s' do not overlap",
                                   lp_dependence_array(body, fact));
        if (lp_dependence_array(body, fact))
            return lp_arena_printf(arena,
                                   "no iteration loads what one of the last %d stored in '%s' (or else it "
                                   "gains nothing, and may get slower)",
                                   lane_count - 1, lp_dependence_array(body, fact));
        is_in_doubt = true;
        lp_name_list_add(&arrays, body->statements[fact->store].memory.name);
        lp_name_list_add(&arrays, body->statements[fact->load].memory.name);
    }
    if (!is_in_doubt)
        return NULL;
    return lp_arena_printf(arena, "%s do not overlap",
                           arrays.count > 1 ? lp_name_list_text(arena, &arrays, NULL) : "the arrays");
}

const char *lp_say_no_recurrence(lp_arena *arena, const lp_loop *loop)
{
    const lp_memory_dependence *fact = find_unknown_distance(loop);
    return fact ? lp_arena_printf(arena, "no iteration loads what one of the last few stored in '%s'",
                                  lp_dependence_array(&loop->input.body, fact))
                : NULL;
}

bool lp_ends_on_data(const lp_loop *loop)
{
    return loop->expected.may_end_early || loop->input.provenance.obstacle == LP_OBSTACLE_TRIP_COUNT;
}

const char *lp_say_provided(lp_arena *arena, const char *change, const char *condition)
{
    static const char first[] = ", provided that ";
    return condition ? lp_arena_printf(arena, "%s%s%s", change, strstr(change, first) ? ", and that " : first,
                                       condition)
                     : change;
}

const char *lp_divisor_text(lp_arena *arena, const lp_loop *loop, int statement)
{
    enum { LONGEST_BYTES = 40 };
    const lp_location *place = &loop->input.body.statements[statement].location;
    for (size_t i = 0; place->file && place->end_line == place->line && i < loop->input.source_line_count;
         i++) {
        const lp_source_line *line = &loop->input.source_lines[i];
        if (line->line != place->line || strcmp(line->file, place->file) != 0 || place->column < 1 ||
            place->end_column <= place->column || (size_t)place->end_column > strlen(line->text) ||
            !strchr("/%", line->text[place->column - 1]))
            continue;
        const char *start = line->text + place->column, *end = line->text + place->end_column;
        start += strspn(start, "= \t");
        /* A range that ends in a macro ends at its first letter. */
        return start < end && end - start <= LONGEST_BYTES && !lp_is_symbol_character(*end)
                   ? lp_arena_substring(arena, start, (size_t)(end - start))
                   : NULL;
    }
    return NULL;
}
