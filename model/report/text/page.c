#include "report/text/page.h"

#include <limits.h>
#include <string.h>

enum { LABEL_WIDTH = 15, GAP_WIDTH = 2, STYLE_BYTES = 12 };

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
    size_t cell_count = column_count * row_count;
    return (lp_table){.columns = columns,
                      .column_count = column_count,
                      .cells = LP_NEW(page->arena, lp_measured, cell_count),
                      .styles = page->colour ? LP_NEW(page->arena, unsigned char, cell_count) : NULL,
                      .row_count = row_count};
}

static inline lp_measured measure(const char *text)
{
    size_t length = 0;
    while ((signed char)text[length] > 0)
        length++;
    if (LP_RARELY(text[length]))
        return (lp_measured){text, (unsigned)strlen(text), (unsigned)lp_printable_width(text)};
    return (lp_measured){text, (unsigned)length, (unsigned)length};
}

lp_measured lp_cell_of(const char *text)
{
    return measure(text);
}

static size_t larger(size_t left, size_t right)
{
    return left > right ? left : right;
}

void lp_table_fit(lp_table *table, size_t column, lp_measured cell)
{
    lp_column *self = &table->columns[column];
    self->width = larger(cell.width, self->width ? self->width : measure(self->title).width);
    table->most_excess_bytes = larger(table->most_excess_bytes, cell.length - cell.width);
}

void lp_table_set_styled(lp_table *table, size_t row, size_t column, lp_style style, const char *text)
{
    if (text && *text)
        lp_table_put(table, row, column, style, measure(text));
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

/* A column that is shown, and where it stands on the line. */
typedef struct placement {
    size_t index;
    size_t edge;        /* its start, or its end if it is aligned there */
    unsigned edge_mask; /* all ones in that case */
} placement;

/* What every row starts from: spaces, and the bars between columns. */
typedef struct ruling {
    placement *columns, *columns_end;
    lp_text line;
    size_t caption_start;
    size_t marked_length; /* up to the last bar */
    size_t most_row_bytes;
    bool is_plain; /* no colour, and one byte to each character */
} ruling;

static ruling rule_lines(const lp_page *page, const lp_table *table, size_t most_excess_bytes)
{
    ruling self = {.columns = LP_RESERVE(page->arena, placement, table->column_count),
                   .line = lp_text_create(page->arena),
                   .is_plain = !page->colour && most_excess_bytes == 0};
    size_t count = 0;
    for (size_t i = 0; i < table->column_count; i++) {
        const lp_column *column = &table->columns[i];
        if (column->width == 0)
            continue;
        lp_text_append(&self.line, count > 0 && column->gap ? column->gap : "  ");
        self.columns[count++] = column->alignment == LP_ALIGN_RIGHT
                                    ? (placement){i, self.line.length + column->width, UINT_MAX}
                                    : (placement){i, self.line.length, 0};
        if (i == table->caption_column)
            self.caption_start = self.line.length;
        lp_text_repeat(&self.line, ' ', column->width);
    }
    self.columns_end = self.columns + count;
    const char *last_bar = strrchr(self.line.bytes, '|');
    self.marked_length = last_bar ? (size_t)(last_bar - self.line.bytes) + 1 : 0;
    self.most_row_bytes = self.line.length + 1 + count * (most_excess_bytes + STYLE_BYTES);
    return self;
}

static inline size_t start_of(const placement *column, const lp_measured *cell)
{
    return column->edge - (cell->width & column->edge_mask);
}

/* The ruling is copied only up to the next cell that holds something, so no line ends in a space. */
static char *put_any_row(char *cursor, const lp_page *page, const ruling *lines, const lp_measured *cells,
                         const unsigned char *styles)
{
    size_t done = 0;
    for (const placement *column = lines->columns; column < lines->columns_end; column++) {
        const lp_measured *cell = &cells[column->index];
        if (cell->length == 0)
            continue;
        size_t start = start_of(column, cell);
        cursor = lp_cursor_put(cursor, lines->line.bytes + done, start - done);
        cursor = put_styled(cursor, page, styles ? styles[column->index] : LP_STYLE_PLAIN, cell->text,
                            cell->length);
        done = start + cell->width;
    }
    if (done < lines->marked_length)
        cursor = lp_cursor_put(cursor, lines->line.bytes + done, lines->marked_length - done);
    return cursor;
}

/* Most cells are too short to be worth a call. */
static inline void copy_cell(char *target, const char *text, size_t length)
{
    if (length > 8) {
        memcpy(target, text, length);
    } else if (length >= 4) {
        memcpy(target, text, 4);
        memcpy(target + length - 4, text + length - 4, 4);
    } else {
        target[0] = text[0];
        target[length / 2] = text[length / 2];
        target[length - 1] = text[length - 1];
    }
}

/* Where each byte takes one column, the cells go straight onto a copy of the ruling. */
static inline char *put_plain_row(char *line, const ruling *lines, const lp_measured *cells)
{
    memcpy(line, lines->line.bytes, lines->line.length);
    char *end = line, *marked_end = line + lines->marked_length;
    for (const placement *column = lines->columns, *last = lines->columns_end; column < last; column++) {
        const lp_measured *cell = &cells[column->index];
        if (cell->length == 0)
            continue;
        char *start = line + start_of(column, cell);
        end = start + cell->length;
        copy_cell(start, cell->text, cell->length);
    }
    return end > marked_end ? end : marked_end;
}

/* `styles` may be NULL without colour. */
static inline void write_row(const lp_page *page, const ruling *lines, const lp_measured *cells,
                             const unsigned char *styles)
{
    char *cursor = lp_cursor_open(page->output, lines->most_row_bytes);
    cursor = lines->is_plain ? put_plain_row(cursor, lines, cells)
                             : put_any_row(cursor, page, lines, cells, styles);
    *cursor++ = '\n';
    lp_cursor_close(page->output, cursor);
}

static void write_caption(const lp_page *page, const ruling *lines, const char *caption)
{
    caption = lp_printable_cut(page->arena, caption, LP_PAGE_WIDTH - LP_PAGE_INDENT);
    size_t latest_start = LP_PAGE_WIDTH - measure(caption).width;
    lp_text_append_bytes(page->output, lines->line.bytes,
                         lines->caption_start < latest_start ? lines->caption_start : latest_start);
    lp_page_write(page, LP_STYLE_FAINT, caption);
    lp_text_put(page->output, '\n');
}

void lp_table_write(const lp_page *page, const lp_table *table)
{
    size_t most_excess_bytes = table->most_excess_bytes;
    lp_measured *titles = LP_RESERVE(page->arena, lp_measured, table->column_count);
    unsigned char *title_styles = LP_RESERVE(page->arena, unsigned char, table->column_count);
    for (size_t i = 0; i < table->column_count; i++) {
        const lp_column *column = &table->columns[i];
        titles[i] = measure(column->width > 0 ? column->title : "");
        title_styles[i] = (unsigned char)(column->title_style ? column->title_style : LP_STYLE_FAINT);
        most_excess_bytes = larger(most_excess_bytes, titles[i].length - titles[i].width);
    }
    ruling lines = rule_lines(page, table, most_excess_bytes);
    if (!table->is_continued)
        write_row(page, &lines, titles, title_styles);
    for (size_t row = 0; row < table->row_count; row++) {
        if (table->captions && table->captions[row])
            write_caption(page, &lines, table->captions[row]);
        size_t first = row * table->column_count;
        write_row(page, &lines, &table->cells[first], table->styles ? &table->styles[first] : NULL);
    }
}
