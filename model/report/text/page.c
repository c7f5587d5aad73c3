#include "report/text/page.h"

#include <string.h>

#include "report/printable.h"
#include "support/cursor.h"

enum { LABEL_WIDTH = 15, GAP_WIDTH = 2, STYLE_BYTES = 12 };
/* So much of a ruling is copied at once, so it is that much longer than a line. */
enum { USUAL_GAP_BYTES = 32 };

static inline char *put_styled(char *cursor, const lp_page *page, lp_style style, const char *text,
                               size_t length)
{
    static const char *const escapes[] = {"", "\33[1m", "\33[2m", "\33[1;31m", "\33[32m", "\33[33m"};
    if (!page->colour || style == LP_STYLE_PLAIN)
        return lp_cursor_put(cursor, text, length);
    return stpcpy(lp_cursor_put(stpcpy(cursor, escapes[style]), text, length), "\33[0m");
}

void lp_page_write(const lp_page *page, lp_style style, const char *text)
{
    size_t length = strlen(text);
    char *cursor = lp_cursor_open(page->output, length + STYLE_BYTES);
    lp_cursor_close(page->output, put_styled(cursor, page, style, text, length));
}

void lp_page_heading(const lp_page *page, const char *title)
{
    lp_text_append(page->output, "\n  ");
    lp_page_write(page, LP_STYLE_STRONG, title);
    lp_text_append(page->output, "\n");
}

/* The bytes of `text` that go on one line: whole words, and at least one. */
static size_t fitting_length(const char *text, size_t room)
{
    size_t length = strnlen(text, room + 1);
    if (length <= room)
        return length;
    for (length = room; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return room + strcspn(text + room, " ");
}

void lp_page_entry(const lp_page *page, lp_style label_style, const char *label, const char *text)
{
    if (!*text)
        return;
    lp_text_repeat(page->output, ' ', LP_PAGE_INDENT);
    lp_page_write(page, label_style, label);
    size_t label_width = strlen(label);
    size_t padding = label_width < LABEL_WIDTH ? LABEL_WIDTH - label_width : 1;
    for (; *text; padding = LP_PAGE_INDENT + LABEL_WIDTH) {
        size_t length = fitting_length(text, LP_PAGE_WIDTH - LP_PAGE_INDENT - LABEL_WIDTH);
        lp_text_repeat(page->output, ' ', padding);
        lp_text_append_bytes(page->output, text, length);
        lp_text_append_bytes(page->output, "\n", 1);
        text += length + strspn(text + length, " ");
    }
}

lp_table lp_table_create(const lp_page *page, lp_column *columns, size_t column_count, size_t row_count)
{
    return (lp_table){.columns = columns,
                      .column_count = column_count,
                      .cells = LP_NEW(page->arena, lp_cell, column_count * row_count),
                      .row_count = row_count};
}

static inline lp_cell make_cell(const char *text, lp_style style, size_t *most_excess_bytes)
{
    size_t length = 0;
    while ((signed char)text[length] > 0)
        length++;
    size_t width = length;
    if (text[length]) {
        length = strlen(text);
        width = lp_printable_width(text);
        *most_excess_bytes = length - width > *most_excess_bytes ? length - width : *most_excess_bytes;
    }
    return (lp_cell){text, (unsigned)length, (unsigned)width, style};
}

void lp_table_set_styled(lp_table *table, size_t row, size_t column, lp_style style, const char *text)
{
    if (!text || !*text)
        return;
    lp_column *self = &table->columns[column];
    lp_cell cell = make_cell(text, style, &table->most_excess_bytes);
    table->cells[row * table->column_count + column] = cell;
    if (cell.width <= self->width)
        return;
    size_t title_width = self->width ? 0 : lp_printable_width(self->title);
    self->width = cell.width > title_width ? cell.width : title_width;
}

void lp_table_set(lp_table *table, size_t row, size_t column, const char *text)
{
    lp_table_set_styled(table, row, column, LP_STYLE_PLAIN, text);
}

static size_t gap_width(const lp_column *column)
{
    return column->gap ? strlen(column->gap) : GAP_WIDTH;
}

size_t lp_table_room(const lp_table *table)
{
    size_t used = LP_PAGE_INDENT;
    for (size_t i = 0; i < table->column_count; i++)
        if (table->columns[i].width > 0)
            used += table->columns[i].width + gap_width(&table->columns[i]);
    return used < LP_PAGE_WIDTH ? LP_PAGE_WIDTH - used : 0;
}

/* A column that is shown, and where it starts on the line. */
typedef struct placement {
    size_t index;
    size_t start;
    size_t width;
    bool is_right_aligned;
} placement;

/* What every row starts from: spaces, and the bars between columns. */
typedef struct ruling {
    placement *columns;
    size_t column_count;
    lp_text line;
    size_t caption_start;
    size_t marked_length; /* up to the last bar */
    size_t most_row_bytes;
} ruling;

static ruling rule_lines(const lp_page *page, const lp_table *table, size_t most_excess_bytes)
{
    ruling self = {.columns = LP_NEW(page->arena, placement, table->column_count),
                   .line = lp_text_create(page->arena)};
    for (size_t i = 0; i < table->column_count; i++) {
        const lp_column *column = &table->columns[i];
        if (column->width == 0)
            continue;
        lp_text_append(&self.line, self.column_count > 0 && column->gap ? column->gap : "  ");
        self.columns[self.column_count++] =
            (placement){i, self.line.length, column->width, column->alignment == LP_ALIGN_RIGHT};
        if (i == table->caption_column)
            self.caption_start = self.line.length;
        lp_text_repeat(&self.line, ' ', column->width);
    }
    const char *last_bar = strrchr(self.line.bytes, '|');
    self.marked_length = last_bar ? (size_t)(last_bar - self.line.bytes) + 1 : 0;
    lp_text_repeat(&self.line, ' ', USUAL_GAP_BYTES);
    self.most_row_bytes = self.line.length + self.column_count * (most_excess_bytes + STYLE_BYTES);
    return self;
}

/* The ruling is copied only up to the next cell that holds something, so no line ends in a space. */
static void write_row(const lp_page *page, const ruling *lines, const lp_cell *cells)
{
    char *cursor = lp_cursor_open(page->output, lines->most_row_bytes);
    const char *ruled = lines->line.bytes;
    size_t done = 0;
    const placement *end = lines->columns + lines->column_count;
    for (const placement *column = lines->columns; column < end; column++) {
        const lp_cell *cell = &cells[column->index];
        if (cell->length == 0)
            continue;
        size_t start = column->start + (column->is_right_aligned ? column->width - cell->width : 0);
        memcpy(cursor, ruled + done, USUAL_GAP_BYTES);
        if (start - done > USUAL_GAP_BYTES)
            memcpy(cursor, ruled + done, start - done);
        cursor = put_styled(cursor + (start - done), page, cell->style, cell->text, cell->length);
        done = start + cell->width;
    }
    if (done < lines->marked_length)
        cursor = lp_cursor_put(cursor, ruled + done, lines->marked_length - done);
    *cursor++ = '\n';
    lp_cursor_close(page->output, cursor);
}

static void write_caption(const lp_page *page, const ruling *lines, const char *caption)
{
    caption = lp_printable_cut(page->arena, caption, LP_PAGE_WIDTH - LP_PAGE_INDENT);
    size_t latest_start = LP_PAGE_WIDTH - lp_printable_width(caption);
    lp_text_append_bytes(page->output, lines->line.bytes,
                         lines->caption_start < latest_start ? lines->caption_start : latest_start);
    lp_page_write(page, LP_STYLE_FAINT, caption);
    lp_text_put(page->output, '\n');
}

void lp_table_write(const lp_page *page, const lp_table *table)
{
    size_t most_excess_bytes = table->most_excess_bytes;
    lp_cell *titles = LP_RESERVE(page->arena, lp_cell, table->column_count);
    for (size_t i = 0; i < table->column_count; i++) {
        const lp_column *column = &table->columns[i];
        titles[i] = make_cell(column->title, column->title_style ? column->title_style : LP_STYLE_FAINT,
                              &most_excess_bytes);
    }
    ruling lines = rule_lines(page, table, most_excess_bytes);
    if (!table->is_continued)
        write_row(page, &lines, titles);
    for (size_t row = 0; row < table->row_count; row++) {
        if (table->captions && table->captions[row])
            write_caption(page, &lines, table->captions[row]);
        write_row(page, &lines, &table->cells[row * table->column_count]);
    }
}
