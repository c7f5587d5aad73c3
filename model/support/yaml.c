#include "support/yaml.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

#include "support/invisible.h"
#include "support/text.h"

void lp_yaml_fail(lp_yaml_reader *reader, const lp_yaml *node, const char *format, ...)
{
    if (reader->status != LP_OK)
        return;
    lp_text cause = lp_text_create(reader->arena);
    va_list arguments;
    va_start(arguments, format);
    lp_text_vprintf(&cause, format, arguments);
    va_end(arguments);
    reader->status = LP_FAIL(reader->error, LP_BAD_INPUT, node->file, node->line, "%s", cause.bytes);
}

static void fail_expecting(lp_yaml_reader *reader, const lp_yaml *node, const char *expected)
{
    const char *found = node->kind == LP_YAML_LIST      ? "a list"
                        : node->kind == LP_YAML_MAPPING ? "a mapping"
                        : node->is_null                 ? "nothing"
                                        : lp_arena_printf(reader->arena, "'%.80s'", node->text);
    const char *invisible = lp_invisible_character(node->text, node->text + strlen(node->text));
    if (invisible)
        found = lp_arena_printf(reader->arena, "%s, which holds %s", found, invisible);
    if (node->key)
        lp_yaml_fail(reader, node, "'%.80s' must be %s, but is %s", node->key, expected, found);
    else
        lp_yaml_fail(reader, node, "expected %s, but found %s", expected, found);
}

static bool can_read(const lp_yaml_reader *reader, const lp_yaml *node)
{
    return node && reader->status == LP_OK;
}

const lp_yaml *lp_yaml_find(const lp_yaml *mapping, const char *key)
{
    for (size_t i = 0; mapping && mapping->kind == LP_YAML_MAPPING && i < mapping->count; i++)
        if (strcasecmp(mapping->items[i].key, key) == 0)
            return &mapping->items[i];
    return NULL;
}

const lp_yaml *lp_yaml_require(lp_yaml_reader *reader, const lp_yaml *mapping, const char *key)
{
    const lp_yaml *value = lp_yaml_find(mapping, key);
    if (!value && mapping) {
        lp_yaml_count(reader, mapping, LP_YAML_MAPPING);
        lp_yaml_fail(reader, mapping, "the key '%s' is missing", key);
    }
    return value;
}

size_t lp_yaml_count(lp_yaml_reader *reader, const lp_yaml *node, lp_yaml_kind kind)
{
    if (!can_read(reader, node) || node->is_null)
        return 0;
    if (node->kind == kind)
        return node->count;
    fail_expecting(reader, node, kind == LP_YAML_LIST ? "a list" : "a mapping of keys to values");
    return 0;
}

int lp_yaml_choose(lp_yaml_reader *reader, const lp_yaml *node, const char *what, const char *word,
                   const char *const *choices, size_t count)
{
    if (!can_read(reader, node))
        return -1;
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(word, choices[i]) == 0)
            return (int)i;
    const char *invisible = lp_invisible_character(word, word + strlen(word));
    if (invisible)
        lp_yaml_fail(reader, node, "the %s '%.80s' holds %s", what, word, invisible);
    else if (count == 0)
        lp_yaml_fail(reader, node, "unknown %s '%.80s'; none is defined", what, word);
    else
        lp_yaml_fail(reader, node, "unknown %s '%.80s'; expected %s", what, word,
                     lp_join_choices(reader->arena, choices, count));
    return -1;
}

bool lp_yaml_check_keys(lp_yaml_reader *reader, const lp_yaml *node, const char *const *keys)
{
    size_t key_count = 0;
    while (keys[key_count])
        key_count++;
    size_t count = lp_yaml_count(reader, node, LP_YAML_MAPPING);
    for (size_t i = 0; i < count && reader->status == LP_OK; i++) {
        const lp_yaml *item = &node->items[i], *first = lp_yaml_find(node, item->key);
        lp_yaml_choose(reader, item, "key", item->key, keys, key_count);
        if (first != item)
            lp_yaml_fail(reader, item, "'%s' is given twice, first on line %d", item->key, first->line);
    }
    return can_read(reader, node);
}

const char *lp_yaml_string(lp_yaml_reader *reader, const lp_yaml *node, const char *fallback)
{
    if (!can_read(reader, node))
        return fallback;
    if (node->kind == LP_YAML_SCALAR && !node->is_null)
        return node->text;
    fail_expecting(reader, node, "text");
    return fallback;
}

bool lp_yaml_boolean(lp_yaml_reader *reader, const lp_yaml *node, bool fallback)
{
    static const char spellings[][6] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (!can_read(reader, node))
        return fallback;
    for (size_t i = 0; i < LP_COUNT_OF(spellings); i++)
        if (strcasecmp(node->text, spellings[i]) == 0)
            return i % 2;
    fail_expecting(reader, node, "true or false");
    return fallback;
}

long lp_yaml_integer(lp_yaml_reader *reader, const lp_yaml *node, long least, long most, long fallback)
{
    if (!can_read(reader, node))
        return fallback;
    char *end;
    errno = 0;
    long value = strtol(node->text, &end, 10);
    if (end != node->text && !*end && errno == 0 && value >= least && value <= most)
        return value;
    fail_expecting(reader, node,
                   lp_arena_printf(reader->arena, "a whole number from %ld to %ld", least, most));
    return fallback;
}

double lp_yaml_number(lp_yaml_reader *reader, const lp_yaml *node, double least, double most, double fallback)
{
    if (!can_read(reader, node))
        return fallback;
    char *end;
    double value = strtod(node->text, &end);
    if (end != node->text && !*end && value >= least && value <= most)
        return value;
    fail_expecting(reader, node, lp_arena_printf(reader->arena, "a number from %g to %g", least, most));
    return fallback;
}
