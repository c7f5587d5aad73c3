/* Shares work on many loops among the host's cores. */
#ifndef LP_CLI_THREADS_H
#define LP_CLI_THREADS_H

#include <stddef.h>

enum { LP_JOB_LIMIT = 8 };

/* From 1 to LP_JOB_LIMIT. A `wanted_count` of 0 asks for one on each core. */
size_t lp_jobs_count(size_t wanted_count, size_t loop_count);

/* Calls `work` on each of `count` jobs that are `job_bytes` apart, and waits for all. This thread does the
   first, and any for which no thread could start. */
void lp_jobs_run(void (*work)(void *job), void *jobs, size_t job_bytes, size_t count);

#endif
