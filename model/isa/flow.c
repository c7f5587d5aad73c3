#include "isa/flow.h"

#include <stdlib.h>

#include "isa/span.h"

typedef struct label {
    const char *name;
    int statement;
} label;

struct lp_labels {
    label *sorted;
    size_t count;
};

void lp_body_decode(lp_arena *arena, const lp_isa *isa, int scalable_vector_bytes, lp_body *body)
{
    for (size_t i = 0; i < body->statement_count; i++) {
        lp_statement *statement = &body->statements[i];
        if (statement->instruction)
            continue;
        lp_instruction *instruction = LP_NEW(arena, lp_instruction, 1);
        isa->decode(arena, statement->text, &(lp_decode_options){statement->syntax, scalable_vector_bytes},
                    instruction);
        if (statement->length_bytes && !instruction->problem && !instruction->far_length_bytes)
            instruction->length_bytes = statement->length_bytes;
        statement->instruction = instruction;
    }
}

static int compare_labels(const void *left, const void *right)
{
    const label *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->statement - b->statement;
}

const lp_labels *lp_labels_create(lp_arena *arena, const lp_body *body)
{
    lp_labels *labels = LP_NEW(arena, lp_labels, 1);
    size_t total = 0;
    for (size_t i = 0; i < body->statement_count; i++)
        total += body->statements[i].label_count;
    labels->sorted = LP_NEW(arena, label, total);
    for (size_t i = 0; i < body->statement_count; i++) {
        for (size_t j = 0; j < body->statements[i].label_count; j++)
            labels->sorted[labels->count++] = (label){body->statements[i].labels[j], (int)i};
    }
    qsort(labels->sorted, labels->count, sizeof(label), compare_labels);
    return labels;
}

int lp_labels_find(const lp_labels *labels, const char *name, int from)
{
    char number[24];
    size_t digits = strlen(name) - 1;
    char direction = '\0';
    if (lp_is_numeric_reference(lp_span_of(name)) && digits < sizeof number) {
        direction = lp_lower(name[digits]);
        memcpy(number, name, digits);
        number[digits] = '\0';
        name = number;
    } else if (strcmp(name, ".") == 0) {
        return from;
    }
    size_t after = 0;
    for (size_t end = labels->count; after < end;) {
        size_t middle = (after + end) / 2;
        if (compare_labels(&labels->sorted[middle], &(label){name, from}) <= 0)
            after = middle + 1;
        else
            end = middle;
    }
    if (direction != 'f' && after > 0 && strcmp(labels->sorted[after - 1].name, name) == 0)
        return labels->sorted[after - 1].statement;
    if (direction != 'b' && after < labels->count && strcmp(labels->sorted[after].name, name) == 0)
        return labels->sorted[after].statement;
    return LP_LEAVES_BODY;
}

static double taken_probability(const lp_statement *statement)
{
    const char *target = statement->instruction->target;
    for (size_t i = 0; i < statement->target_count; i++) {
        double probability = statement->targets[i].probability;
        if (target && statement->targets[i].label && strcmp(statement->targets[i].label, target) == 0)
            return probability > 1 ? 1 : probability > 0 ? probability : 0;
    }
    return 0.5;
}

static void follow_table(const lp_labels *labels, const lp_statement *statement, int index,
                         lp_successors *list)
{
    double total = 0;
    for (size_t i = 0; i < statement->target_count; i++)
        total += statement->targets[i].probability > 0 ? statement->targets[i].probability : 0;
    for (size_t i = 0; i < statement->target_count; i++) {
        const lp_target *target = &statement->targets[i];
        double share = total <= 0                ? 1.0 / (double)statement->target_count
                       : target->probability > 0 ? target->probability / total
                                                 : 0;
        int to = target->label ? lp_labels_find(labels, target->label, index) : LP_LEAVES_BODY;
        list->edges[list->count++] = (lp_successor){to, true, share};
    }
}

static void follow(const lp_labels *labels, const lp_body *body, int index, lp_successors *list)
{
    const lp_statement *statement = &body->statements[index];
    lp_flow flow = statement->instruction->flow;
    const char *target = statement->instruction->target;
    if (flow == LP_FLOW_JUMP && !target && statement->target_count) {
        follow_table(labels, statement, index, list);
        return;
    }
    double taken =
        flow == LP_FLOW_BRANCH ? taken_probability(statement) : flow == LP_FLOW_JUMP || flow == LP_FLOW_STOP;
    if (flow != LP_FLOW_NEXT && flow != LP_FLOW_CALL)
        list->edges[list->count++] =
            (lp_successor){target ? lp_labels_find(labels, target, index) : LP_LEAVES_BODY, true, taken};
    if (flow != LP_FLOW_JUMP && flow != LP_FLOW_STOP) {
        bool leaves = statement->falls_out || (size_t)index + 1 == body->statement_count;
        list->edges[list->count++] = (lp_successor){leaves ? LP_LEAVES_BODY : index + 1, false, 1 - taken};
    }
}

lp_successors *lp_body_successors(lp_arena *arena, const lp_body *body)
{
    const lp_labels *labels = lp_labels_create(arena, body);
    lp_successors *lists = LP_NEW(arena, lp_successors, body->statement_count);
    size_t room = 0;
    for (size_t i = 0; i < body->statement_count; i++) {
        const lp_statement *statement = &body->statements[i];
        room += 1 + (statement->instruction->flow == LP_FLOW_BRANCH) + statement->target_count;
    }
    lp_successor *edges = LP_NEW(arena, lp_successor, room);
    for (size_t i = 0; i < body->statement_count; i++) {
        lists[i].edges = edges;
        follow(labels, body, (int)i, &lists[i]);
        edges += lists[i].count;
    }
    return lists;
}
