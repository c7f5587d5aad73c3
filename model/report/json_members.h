/* Writes the fields of one table as JSON members. It is all inline, so that the compiler can unroll it over
   a table that is written for every instruction: see LP_JSON_WRITER. json_write.c has the rest. */
#ifndef LP_REPORT_JSON_MEMBERS_H
#define LP_REPORT_JSON_MEMBERS_H

#include "report/figure.h"
#include "report/json.h"
#include "support/cursor.h"

#define LP_UNROLLABLE static inline __attribute__((always_inline))

/* An object or array that is being written. */
typedef struct lp_json_container {
    lp_text *output;
    int depth;
    bool is_tall;
    bool has_members;
    const char *inherited_file;
    const char *file;
    const lp_loop *loop;
    const lp_record *record; /* only in its own object */
} lp_json_container;

void lp_json_write_members(lp_json_container *object, const lp_fields *fields, const void *source);
/* The value of an object, list or map. */
void lp_json_write_compound(const lp_json_container *object, const lp_field *field, const void *source);

static inline char *lp_json_start_line(char *cursor, int depth)
{
    *cursor++ = '\n';
    return (char *)memset(cursor, ' ', (size_t)depth) + depth;
}

/* Writes what separates a member from the one before. There is room after it for a key and a number. */
LP_UNROLLABLE char *lp_json_open_member(lp_json_container *self)
{
    char *cursor =
        lp_cursor_open(self->output, (size_t)self->depth + 2 + LP_FIELD_KEY_BYTES + LP_FIGURE_BYTES);
    lp_cursor_put(cursor, ", ", 2);
    cursor = self->is_tall ? lp_json_start_line(cursor + self->has_members, self->depth)
                           : cursor + 2 * self->has_members;
    self->has_members = true;
    return cursor;
}

LP_UNROLLABLE char *lp_json_put_scalar(char *cursor, const lp_field *field, const void *source)
{
    if (field->type == LP_FIELD_BOOL)
        return stpcpy(cursor, LP_MEMBER(bool, source, field) ? "true" : "false");
    if (field->type == LP_FIELD_INT || field->type == LP_FIELD_INDEX) {
        int number = LP_MEMBER(int, source, field);
        return number <= 0 && field->is_positive ? stpcpy(cursor, "null") : lp_cursor_put_int(cursor, number);
    }
    double number = LP_MEMBER(double, source, field);
    if (isfinite(number))
        return lp_figure_put_json(cursor, number);
    return field->type == LP_FIELD_NUMBER ? lp_figure_put_json(cursor, field->fallback)
                                          : stpcpy(cursor, "null");
}

LP_UNROLLABLE bool lp_json_is_written(lp_json_container *object, const lp_field *field, const void *source)
{
    if (field->type == LP_FIELD_FILE) {
        const char *file = object->file = LP_MEMBER(const char *, source, field);
        return !file || !object->inherited_file ||
               (file != object->inherited_file && strcmp(file, object->inherited_file) != 0);
    }
    return field->is_fixed || field->is_required ||
           (!field->is_read_only && !lp_field_is_unset(field, source));
}

LP_UNROLLABLE void lp_json_write_field(lp_json_container *object, const lp_field *field, const void *source)
{
    if (field->type == LP_FIELD_INLINE) {
        lp_json_write_members(object, field->fields, &LP_MEMBER(char, source, field));
        return;
    }
    if (!lp_json_is_written(object, field, source))
        return;
    char *cursor =
        (char *)memcpy(lp_json_open_member(object), field->key, LP_FIELD_KEY_BYTES) + field->key_length;
    if (field->type < LP_FIELD_STRING && field->type != LP_FIELD_ENUM) {
        lp_cursor_close(object->output, lp_json_put_scalar(cursor, field, source));
        return;
    }
    lp_cursor_close(object->output, cursor);
    if (field->type == LP_FIELD_ENUM) {
        size_t index = (size_t)LP_MEMBER(int, source, field);
        lp_json_append_string(object->output,
                              index < field->names->count ? field->names->names[index] : NULL);
    } else if (field->type <= LP_FIELD_FILE) {
        lp_json_append_string(object->output, LP_MEMBER(const char *, source, field));
    } else {
        lp_json_write_compound(object, field, source);
    }
}

/* Defines write_ARRAY, for `write_json` in the table of that array. */
#define LP_JSON_WRITER(array)                                                                                \
    static void write_##array(lp_json_container *object, const void *source)                                 \
    {                                                                                                        \
        _Pragma("GCC unroll 32") for (size_t i = 0; i < LP_COUNT_OF(array); i++)                             \
            lp_json_write_field(object, &(array)[i], source);                                                \
    }

#endif
