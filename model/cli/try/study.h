/* The loops of one file, and what each cost in each compile. */
#ifndef LP_CLI_TRY_STUDY_H
#define LP_CLI_TRY_STUDY_H

#include "advice/promise.h"
#include "advice/rewrite/rewrite.h"
#include "cli/try/tweaks.h"
#include "record/record.h"

/* Smaller gains are within the model's error. */
#define LP_LEAST_GAIN 1.15
/* Two compiles differ all over, so the errors of their figures do not cancel. Of the smaller gains that were
   timed, only half came true. */
#define LP_LEAST_LISTED_GAIN 1.25
/* As the gate's own tolerance. */
#define LP_NOTABLE_SLOWDOWN 1.05

/* A selected source loop, with all its inlined copies. */
typedef struct lp_patient {
    const char *id;
    const lp_loop *lead; /* the slowest copy in the user's own build */
    double call_cycles;  /* in one call of its function; 0 without sizes, or if it has several copies */
    double weight;       /* how much its trials matter; they add up to about 1 */
    bool has_fallback;
    bool is_inlined;
    lp_tweaks tweaks;                 /* that it could gain from */
    lp_rewrite edits[LP_TWEAK_COUNT]; /* for those of them that are edits */
} lp_patient;

typedef struct lp_reading {
    double gain;      /* NAN if the two figures cannot be compared */
    double cycles;    /* for a unit of work */
    double best_gain; /* if GCC's odds hold; `gain` takes the cheapest way through its branches for the usual
                         one */
    int tested_lanes; /* of a vector loop that a test at run time selects; 0 if there is no test */
    const char *test; /* what it asks for, if that is known */
    bool starts_fusing;
    bool needs_dearer_side; /* the cheapest way gains too little, so `gain` is `best_gain` */
    lp_promise promise;
    bool needs_large_data; /* nothing is gained in L1, so the figures above are for such data too */
} lp_reading;

typedef struct lp_attempt {
    lp_tweaks tweaks;
    lp_reading *readings; /* one for each patient; NULL if the compile failed */
} lp_attempt;

typedef struct lp_study {
    lp_arena *arena;
    lp_compile compile;
    lp_cpu_flags cpu;
    lp_record record;     /* of the user's own build */
    lp_patient *patients; /* the costliest first */
    size_t patient_count;
    lp_original **sources;
    size_t source_count;
    lp_attempt *attempts;
    size_t attempt_count;
    size_t compile_count;
} lp_study;

lp_status lp_study_open(lp_study *study, const char *path, const char *included_as, lp_original **source,
                        lp_error *error);
/* Finds the patients in `record`. */
void lp_study_admit(lp_study *study);
lp_reading *lp_study_compare(const lp_study *study, lp_arena *scratch, lp_tweaks tweaks,
                             const lp_record *changed);
/* For a unit of work, where the loop stands. */
double lp_patient_cycles(const lp_patient *patient);

#endif
