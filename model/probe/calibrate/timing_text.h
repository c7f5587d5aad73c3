/* The keys of one timing, as YAML. */
#ifndef LP_PROBE_CALIBRATE_TIMING_TEXT_H
#define LP_PROBE_CALIBRATE_TIMING_TEXT_H

#include "probe/calibrate/bench.h"
#include "probe/calibrate/port_fit.h"

typedef struct lp_chain_times {
    int cycles;
    int other_operand;
    int other_cycles; /* from that operand; 0 if nothing shows it to be another figure */
} lp_chain_times;

/* Starts a timing. */
void lp_write_usage(lp_bench *bench, const lp_port_usage *usage);
/* The parent's exceptions hold while its latency does. */
void lp_write_latency(lp_bench *bench, const lp_timing *inherited, lp_chain_times times);

#endif
