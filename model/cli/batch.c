#include "cli/batch.h"

#include <stdatomic.h>

#include "cli/cli.h"
#include "cli/threads.h"
#include "isa/decode_cache.h"
#include "report/fields.h"

typedef struct job {
    lp_batch *batch;
    atomic_size_t *next_input;
    size_t job_count;
    lp_arena arena;
    lp_progress *progress; /* of the one job that shows it */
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

/* Loops are decoded several at a time, while the decoder's tables are in the host's cache. The shares shrink
   so that the jobs end together. */
static size_t claim(job *self, size_t *first)
{
    enum { SHARE_LIMIT = 256 };
    size_t count;
    *first = atomic_load(self->next_input);
    do {
        size_t left_count = self->batch->input_count - *first;
        count = (left_count + 2 * self->job_count - 2) / (2 * self->job_count - 1);
        count = count < SHARE_LIMIT ? count : SHARE_LIMIT;
    } while (!atomic_compare_exchange_weak(self->next_input, first, *first + count));
    return count;
}

static void work(void *context)
{
    job *self = context;
    const lp_batch *batch = self->batch;
    const lp_machine *machine = batch->machines[0];
    lp_decode_cache *cache = lp_decode_cache_create(&self->arena, lp_isa_find(machine->isa),
                                                    machine->pipeline.scalable_vector_bytes);
    for (size_t first, count; (count = claim(self, &first)) > 0;) {
        /* Another machine's vectors may be of another length. */
        for (size_t i = first; batch->machine_count == 1 && i < first + count; i++)
            lp_decode_cache_fill(&self->arena, cache, &batch->inputs[i].body);
        for (size_t i = first; i < first + count; i++) {
            batch->failures[i] = analyze_input(self, i);
            if (self->progress)
                lp_progress_update(self->progress, i + 1);
        }
    }
}

void lp_batch_analyze(lp_arena *arena, lp_batch *batch)
{
    batch->loops = LP_NEW(arena, lp_loop, batch->input_count * batch->machine_count);
    batch->failures = LP_NEW(arena, const char *, batch->input_count);
    atomic_size_t next_input = 0;
    size_t count = lp_jobs_count(batch->job_count, batch->input_count);
    lp_progress progress = {.activity = "analysing loops", .total = batch->input_count};
    job jobs[LP_JOB_LIMIT];
    for (size_t i = 0; i < count; i++)
        jobs[i] = (job){batch, &next_input, count, lp_arena_like(arena), i == 0 ? &progress : NULL};
    lp_jobs_run(work, jobs, sizeof *jobs, count);
    for (size_t i = 0; i < count; i++)
        lp_arena_adopt(arena, &jobs[i].arena);
    lp_progress_clear(&progress);
}
