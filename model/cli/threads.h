/* Shares work on many loops among the host's cores. */
#ifndef LP_CLI_THREADS_H
#define LP_CLI_THREADS_H

#include "support/arena.h"

enum { LP_JOB_LIMIT = 8 };

/* From 1 to LP_JOB_LIMIT. A `wanted_count` of 0 asks for one on each core. */
size_t lp_jobs_count(size_t wanted_count, size_t loop_count);

/* `arena` is this job's alone. */
typedef void lp_job(void *context, size_t index, lp_arena *arena);

/* Does `count` jobs, and waits for all. This thread does the first, and any for which no thread could start.
   What they leave in their arenas goes to `arena`. */
void lp_jobs_run(lp_arena *arena, lp_job *job, void *context, size_t count);

#endif
