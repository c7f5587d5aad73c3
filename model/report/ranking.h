/* A record's machine loops, gathered by source loop and put in order. */
#ifndef LP_REPORT_RANKING_H
#define LP_REPORT_RANKING_H

#include "report/render.h"

/* One source loop on one CPU. */
typedef struct lp_source_loop {
    const lp_identity *identity;
    const char *cpu;
    const lp_expected *expected; /* the lead's or the nest's */
    const lp_loop *loops;        /* its machine loops, among the record's */
    size_t loop_count;
    const lp_loop *lead; /* the copy with the most samples, else the main loop; of several, the slowest */
    const lp_nest *nest; /* if it holds other loops; then it has no lead */
    /* Cycles in all its machine loops: in the whole run under a profile, else in one call. Without any count,
       in one iteration. Those of inner loops, and of callees with loops, count there alone, so that all costs
       add up. */
    double cost_cycles;
    lp_count_source cost_source;
    /* What its share is taken from: its part of a sampled run, else `cost_cycles` if any count is behind
     * them. */
    double weight;
    double gain; /* of the lead's best advice; 1 without any */
    bool gain_depends_on_size;
    size_t position; /* in the record, where a nest stands before its inner loops */
} lp_source_loop;

/* Older reports have no promise, and then it is the lesser of their two gains. */
double lp_promised_gain(const lp_advice *advice);
/* That holds only for small data, or only for large, and the sizes are unknown. */
bool lp_depends_on_size(const lp_advice *advice);

/* The innermost loops. Ties keep the record's order. */
lp_source_loop *lp_record_rank(lp_arena *arena, const lp_record *record, lp_order order, size_t *count);
/* The same with the nests, and by the samples if the record has a profile. */
lp_source_loop *lp_record_rank_all(lp_arena *arena, const lp_record *record, lp_order order, size_t *count);
/* Whether the sizes and the arrays, as far as they are known, never lead to this copy, and no sample fell in
 * it. */
bool lp_is_unreached(const lp_loop *loop);
/* The part of its weight that its best advice would save. */
double lp_saved_weight(const lp_source_loop *group);
/* Of all that a share is a part of: also the loops that were filtered out, and a profile's other code. */
double lp_total_weight(const lp_record *record, const lp_source_loop *groups, size_t count);

/* The same source loops on several CPUs, in the order in which they first appear. */
typedef struct lp_comparison {
    const char **cpus;
    size_t cpu_count;
    const lp_loop **leads; /* [row * cpu_count + cpu]; NULL where that CPU has no figure */
    size_t row_count;      /* 0 unless some loop has figures for several CPUs */
} lp_comparison;

lp_comparison lp_record_compare_cpus(lp_arena *arena, const lp_record *record);

/* What the inlined copies of a source loop share. */
const char *lp_source_id(const lp_identity *identity);

/* strcmp in which NULL comes first. */
int lp_compare_names(const char *left, const char *right);

#endif
