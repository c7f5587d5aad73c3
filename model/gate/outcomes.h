/* What a comparison leaves behind once its entries are gone: a change for each loop, and the news. */
#ifndef LP_GATE_OUTCOMES_H
#define LP_GATE_OUTCOMES_H

#include "gate/gate.h"

typedef struct lp_outcomes {
    lp_arena *arena;
    const char *baseline_path; /* NULL where no findings are wanted */
    bool is_quiet;
    lp_change *changes;
    size_t change_count;
    struct lp_news *news;
    size_t news_count;
    bool has_named_cpu;
} lp_outcomes;

void lp_outcomes_add(lp_outcomes *self, const lp_differences *differences);
/* Sets the record's changes, and adds to `findings`; both by id, then CPU. */
void lp_outcomes_finish(lp_outcomes *self, lp_record *record, lp_findings *findings);

#endif
