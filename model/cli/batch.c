#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for CPU_COUNT
#include "cli/batch.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "cli/cli.h"
#include "isa/decode_cache.h"
#include "report/fields.h"

/* Starting a thread takes as long as a few loops, and reading and printing stay on one. */
enum { LEAST_LOOPS_PER_JOB = 8, JOB_LIMIT = 8 };

typedef struct job {
    lp_batch *batch;
    atomic_size_t *next_input;
    lp_arena arena;
    lp_progress *progress; /* of the one job that shows it */
    pthread_t thread;
} job;

static const char *analyze_input(job *self, size_t index)
{
    const lp_batch *batch = self->batch;
    for (size_t i = 0; i < batch->machine_count; i++) {
        lp_error error;
        lp_loop *loop = &batch->loops[index * batch->machine_count + i];
        if (lp_loop_analyze(&self->arena, batch->machines[i], &batch->inputs[index], batch->options, loop,
                            &error) != LP_OK)
            return lp_arena_string(&self->arena, error.cause);
        lp_fields_round(&lp_loop_fields, loop);
    }
    return NULL;
}

static void *work(void *context)
{
    job *self = context;
    const lp_batch *batch = self->batch;
    const lp_machine *machine = batch->machines[0];
    lp_decode_cache *cache = lp_decode_cache_create(&self->arena, lp_isa_find(machine->isa),
                                                    machine->pipeline.scalable_vector_bytes);
    for (size_t index; (index = atomic_fetch_add(self->next_input, 1)) < batch->input_count;) {
        /* Another machine's vectors may be of another length. */
        if (batch->machine_count == 1)
            lp_decode_cache_fill(&self->arena, cache, &batch->inputs[index].body);
        batch->failures[index] = analyze_input(self, index);
        if (self->progress)
            lp_progress_update(self->progress, index + 1);
    }
    return NULL;
}

static size_t count_jobs(const lp_batch *batch)
{
    cpu_set_t cores;
    size_t count = batch->job_count;
    if (count == 0 && sched_getaffinity(0, sizeof cores, &cores) == 0)
        count = (size_t)CPU_COUNT(&cores);
    size_t useful_count = batch->input_count / LEAST_LOOPS_PER_JOB;
    count = count < useful_count ? count : useful_count;
    return count < JOB_LIMIT ? count : JOB_LIMIT;
}

void lp_batch_analyze(lp_arena *arena, lp_batch *batch)
{
    batch->loops = LP_NEW(arena, lp_loop, batch->input_count * batch->machine_count);
    batch->failures = LP_NEW(arena, const char *, batch->input_count);
    atomic_size_t next_input = 0;
    job jobs[JOB_LIMIT];
    for (size_t i = 0; i < JOB_LIMIT; i++)
        jobs[i] = (job){batch, &next_input, .arena = lp_arena_like(arena)};
    /* The first job is this thread's. It also does the work of any that cannot start. */
    size_t wanted_count = count_jobs(batch), count = 1;
    while (count < wanted_count && pthread_create(&jobs[count].thread, NULL, work, &jobs[count]) == 0)
        count++;
    lp_progress progress = {.activity = "analysing loops", .total = batch->input_count};
    jobs[0].progress = &progress;
    work(&jobs[0]);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            pthread_join(jobs[i].thread, NULL);
        lp_arena_adopt(arena, &jobs[i].arena);
    }
    lp_progress_clear(&progress);
}
