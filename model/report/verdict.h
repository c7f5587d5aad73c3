/* The words of a verdict, which every format shares. All results are printable. */
#ifndef LP_REPORT_VERDICT_H
#define LP_REPORT_VERDICT_H

#include "report/ranking.h"

typedef struct lp_wording {
    lp_arena *arena;
    bool is_assembly; /* there are no source iterations to tell a machine iteration from */
} lp_wording;

lp_wording lp_wording_for(lp_arena *arena, const lp_record *record);

/* Cycles for a machine iteration, in the unit that the loop's verdict leads with. */
double lp_lead_cycles(const lp_loop *loop, double machine_cycles);
/* That unit: "iteration" or "machine iteration". */
const char *lp_say_unit(const lp_wording *wording, const lp_loop *loop);
/* The figure alone, for a table: "3.00", or ">=3.00" for a lower bound. */
const char *lp_say_figure(const lp_wording *wording, const lp_loop *loop);

const char *lp_say_name(const lp_wording *wording, const lp_identity *identity);
/* "loop 'dot'", "loop 'dot' inlined into 'main'" */
const char *lp_say_loop(const lp_wording *wording, const lp_identity *identity);
/* "loop 'copy' has no figure: it became a call to memcpy" */
const char *lp_say_missing(const lp_wording *wording, const lp_missing_loop *missing);
/* "the same in 3 other copies, in 'f' and 'g'", from the function whose code holds each. */
const char *lp_say_twins(const lp_wording *wording, const char *const *twin_hosts, size_t count);
/* "main loop", "epilogue" */
const char *lp_say_role(const lp_loop *loop);
/* "dependency", "front end" */
const char *lp_say_bottleneck_kind(lp_bottleneck bottleneck);
/* A chain explains the cycles: the first. */
bool lp_is_bound_by_chain(const lp_loop *loop);
/* "a dependency chain through 'sum'" */
const char *lp_say_bottleneck(const lp_wording *wording, const lp_loop *loop);
/* "'sum'", "%xmm0", "memory" */
const char *lp_say_carrier(const lp_wording *wording, const lp_chain *chain);
/* "3.00 cycles/iteration on znver1, bound by a dependency chain through 'sum'" */
const char *lp_say_verdict(const lp_wording *wording, const lp_loop *loop);
/* "loop 'dot': " and the verdict. */
const char *lp_say_headline(const lp_wording *wording, const lp_loop *loop);
/* "loop 'dot' costs most: 79% of ..." */
const char *lp_say_costliest(const lp_wording *wording, const lp_source_loop *group, double share);

typedef enum lp_note_kind {
    LP_NOTE_EVIDENCE,
    LP_NOTE_PATHS,
    LP_NOTE_LOWER_BOUND,
    LP_NOTE_ASSUMPTION,
    LP_NOTE_GUESS,
    LP_NOTE_PLACEMENT,
    LP_NOTE_ADVICE,
    LP_NOTE_WHAT_IF,
    LP_NOTE_COPIES,
} lp_note_kind;

/* A line that explains a verdict. */
typedef struct lp_note {
    lp_note_kind kind;
    const char *text;
    lp_location location;
    bool is_routine; /* true of most loops: a report has room for it, a build's output has not */
} lp_note;

/* "evidence", "lower bound" */
const char *lp_note_kind_name(lp_note_kind kind);
/* The note as a line on its own: a caveat gains its kind in front. */
const char *lp_say_note(const lp_wording *wording, const lp_note *note);
/* The evidence, what qualifies the figure, and at most three pieces of advice. With `group`, a last note
   folds the source loop's other machine loops. */
lp_note *lp_loop_notes(const lp_wording *wording, const lp_loop *loop, const lp_source_loop *group,
                       size_t *count);

/* A change that the analysis tried. */
typedef struct lp_experiment {
    const char *change; /* "without dependencies" */
    const char *how;    /* "interleave independent work"; NULL if only other hardware would do */
    double cycles;      /* for a machine iteration */
} lp_experiment;

enum { LP_EXPERIMENT_LIMIT = 4 };
/* Those that have a figure, the one that pays most first. Gives their number. */
size_t lp_loop_experiments(const lp_loop *loop, lp_experiment experiments[LP_EXPERIMENT_LIMIT]);

#endif
