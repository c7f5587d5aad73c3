/* Writes JSON straight from the structs. This runs in every compile, where building a Jansson tree first
   would cost more than the analysis, and it lets an instruction stand on one line. Jansson escapes the
   strings. */
#include "report/json.h"

#include "report/formats.h"
#include "report/json_members.h"

typedef lp_json_container container;

static container begin(const container *parent, char bracket, bool is_tall)
{
    lp_text_put(parent->output, bracket);
    return (container){.output = parent->output,
                       .depth = parent->depth + 1,
                       .is_tall = is_tall,
                       .inherited_file = parent->file,
                       .file = parent->file,
                       .loop = parent->loop};
}

static void end(const container *self, char bracket)
{
    char *cursor = lp_cursor_open(self->output, (size_t)self->depth + 1);
    if (self->is_tall && self->has_members)
        cursor = lp_json_start_line(cursor, self->depth - 1);
    *cursor++ = bracket;
    lp_cursor_close(self->output, cursor);
}

static void start_member(container *self)
{
    lp_cursor_close(self->output, lp_json_open_member(self));
}

static void write_cycles(container *object, const char *name, double cycles)
{
    start_member(object);
    lp_json_append_string(object->output, name);
    char *cursor = lp_cursor_put(lp_cursor_open(object->output, 2 + LP_FIGURE_BYTES), ": ", 2);
    lp_cursor_close(object->output, lp_figure_put_json(cursor, isfinite(cycles) ? cycles : 0));
}

static void write_map(const container *parent, const lp_field *field, const void *source)
{
    container object = begin(parent, '{', false);
    size_t count = LP_LENGTH(source, field);
    if (field->type == LP_FIELD_NAMED_CYCLES) {
        const lp_named_cycles *entries = LP_MEMBER(lp_named_cycles *, source, field);
        for (size_t i = 0; i < count; i++)
            write_cycles(&object, entries[i].name, entries[i].cycles);
    } else if (object.loop) {
        const double *cycles = LP_MEMBER(double *, source, field);
        for (size_t i = 0; i < count; i++)
            if (cycles[i] > 0)
                write_cycles(&object, object.loop->resources[i].name, cycles[i]);
    }
    end(&object, '}');
}

static void write_item(const container *array, const lp_field *list, const void *source, size_t index)
{
    container object = begin(array, '{', list->fields->is_tall);
    for (; list && index < LP_LENGTH(source, list); list = list->twin)
        lp_json_write_members(&object, list->fields,
                              LP_MEMBER(char *, source, list) + index * list->fields->size_bytes);
    end(&object, '}');
}

static void write_array(const container *parent, const lp_field *field, const void *source)
{
    container array = begin(parent, '[', parent->is_tall && field->type == LP_FIELD_LIST);
    for (size_t i = 0; i < LP_LENGTH(source, field); i++) {
        char *cursor = lp_json_open_member(&array);
        if (field->type == LP_FIELD_INDICES)
            cursor = lp_cursor_put_int(cursor, LP_MEMBER(int *, source, field)[i]);
        lp_cursor_close(array.output, cursor);
        if (field->type == LP_FIELD_LIST)
            write_item(&array, field, source, i);
        else if (field->type == LP_FIELD_STRINGS)
            lp_json_append_string(array.output, LP_MEMBER(const char **, source, field)[i]);
    }
    end(&array, ']');
}

static void write_object(const container *parent, const lp_fields *fields, const void *source)
{
    container object = begin(parent, '{', fields->is_tall);
    lp_json_write_members(&object, fields, source);
    end(&object, '}');
}

/* The record's loops or its functions, of which only one need be in memory. */
static void write_stored(const container *parent, const lp_field *list)
{
    const lp_record *record = parent->record;
    container array = begin(parent, '[', true);
    lp_arena scratch = lp_arena_like(parent->output->arena);
    for (size_t i = 0; i < LP_LENGTH(record, list); i++) {
        start_member(&array);
        if (list->fields == &lp_loop_fields)
            write_object(&array, list->fields, lp_record_loops(&scratch, record, i, 1));
        else
            write_object(&array, list->fields, lp_record_function(&scratch, record, i));
        lp_arena_release(&scratch);
    }
    end(&array, ']');
}

void lp_json_write_compound(const container *object, const lp_field *field, const void *source)
{
    if (field->type == LP_FIELD_OBJECT)
        write_object(object, field->fields, &LP_MEMBER(char, source, field));
    else if (field->type == LP_FIELD_NAMED_CYCLES || field->type == LP_FIELD_PRESSURE)
        write_map(object, field, source);
    else if (object->record && (field->fields == &lp_loop_fields || field->fields == &lp_function_fields))
        write_stored(object, field);
    else
        write_array(object, field, source);
}

void lp_json_write_members(container *object, const lp_fields *fields, const void *source)
{
    if (fields->write_json) {
        fields->write_json(object, source);
        return;
    }
    if (fields == &lp_loop_fields)
        object->loop = source;
    for (const lp_field *field = fields->fields, *last = field + fields->count; field < last; field++)
        lp_json_write_field(object, field, source);
}

void lp_json_write(lp_text *output, const lp_fields *fields, const void *object)
{
    write_object(&(container){.output = output}, fields, object);
}

void lp_render_json(lp_text *output, const lp_record *record, const lp_render_options *options)
{
    (void)options;
    container object = begin(&(container){.output = output}, '{', true);
    object.record = record;
    start_member(&object);
    lp_text_printf(output, "\"schema\": %d", LP_RECORD_SCHEMA);
    lp_json_write_members(&object, &lp_record_fields, record);
    end(&object, '}');
    lp_text_append(output, "\n");
}
