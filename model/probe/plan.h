/* The registers and memory with which a loop makes a wanted number of trips, all within L1. */
#ifndef LP_PROBE_PLAN_H
#define LP_PROBE_PLAN_H

#include "probe/survey.h"

enum {
    LP_LEVEL_COUNT = 6, /* of trip counts */
    LP_LEAST_TRIPS = 8,
    LP_VECTOR_COUNT = 32,
    LP_INDEX_RANGE = 64, /* integer data runs from 1 to this */
};

/* The address space: code, the harness's own data, then the loop's. It lies below 2 GiB, where symbols and
   32-bit registers reach it, and within a megabyte no two lines share a way predictor's tag on AMD. */
enum {
    LP_SPACE_BYTES = 256 << 20,
    LP_CODE_BYTES = 256 << 10,
    LP_CONTROL_BYTES = 64 << 10,
    LP_DATA_START_BYTES = LP_SPACE_BYTES / 4,
};

typedef struct lp_line {
    uint64_t address;
    bool is_hot; /* otherwise it is only there in case */
    uint8_t bytes[LP_LINE_BYTES];
} lp_line;

typedef struct lp_setting {
    uint64_t address;
    int64_t value;
} lp_setting;

/* What is set before each run of one trip count. */
typedef struct lp_level {
    int trips;
    int64_t registers[LP_GENERAL_COUNT];
    lp_setting *slots;
} lp_level;

typedef struct lp_plan {
    const lp_survey *survey;
    uint64_t space; /* its start */
    lp_level levels[LP_LEVEL_COUNT];
    int *slot_sizes;
    size_t slot_count;
    lp_line *lines; /* by address */
    size_t line_count;
    uint8_t vectors[LP_VECTOR_COUNT][LP_LINE_BYTES];

    int64_t *values; /* of the unknowns */
    bool *is_set;
    bool *is_stride;
    /* For each test, the unknown that is chosen to suit it, or -1. Only `exit` ever turns. */
    int *limits;
    int exit;
} lp_plan;

typedef struct lp_plan_request {
    const lp_host *host;
    uint64_t space;
    int most_trips;
    bool keeps_limit_positive; /* a counter that runs up to a constant must not start below 0 */
    bool compares_with_zero;   /* for vector registers that the loop only compares */
} lp_plan_request;

typedef enum lp_plan_outcome {
    LP_PLAN_MADE,
    LP_PLAN_NEVER_ENDS,
    LP_PLAN_NEEDS_COUNTER, /* no choice of values sets its trip count */
    LP_PLAN_TRIPS_FROM_DATA,
    LP_PLAN_ADDRESS_FROM_DATA,
    LP_PLAN_TOO_WIDE, /* too few trips fit */
} lp_plan_outcome;

lp_plan_outcome lp_plan_make(lp_arena *arena, const lp_survey *survey, const lp_plan_request *request,
                             lp_plan *plan);

/* The steps of lp_plan_make. Data counts as 0. */
int64_t lp_plan_value(const lp_plan *plan, const lp_formula *formula);
int64_t lp_plan_value_in_trip(const lp_plan *plan, const lp_series *series, int trip);
/* Gives the limits the values for so many trips. */
void lp_plan_set_trips(lp_plan *plan, int trips);
/* How far past its address a touch may reach because of its data: surely, or at the very most. */
int64_t lp_plan_reach_bytes(const lp_plan *plan, const lp_touch *touch, bool is_sure);
/* layout.c: chooses the pointers. False if some address has none. */
bool lp_plan_lay_out(lp_arena *arena, lp_plan *plan, int trips);
/* contents.c: fills `lines` and `vectors`. */
void lp_plan_fill(lp_arena *arena, lp_plan *plan, bool compares_with_zero);

#endif
