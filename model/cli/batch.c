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
    size_t job_count;
    lp_arena arena;
    lp_progress *progress;  /* of the one job that shows it */
    const cpu_set_t *cores; /* that the process may use */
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

static void *work(void *context)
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
    return NULL;
}

static void *work_anywhere(void *context)
{
    const job *self = context;
    sched_setaffinity(0, sizeof *self->cores, self->cores);
    return work(context);
}

/* Linux may queue a new thread behind its parent for milliseconds, so this one starts on another core. */
static bool start(job *self)
{
    cpu_set_t others = *self->cores;
    CPU_CLR(sched_getcpu(), &others);
    if (CPU_COUNT(&others) == 0)
        return pthread_create(&self->thread, NULL, work, self) == 0;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
    bool has_started = pthread_create(&self->thread, &attributes, work_anywhere, self) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

static size_t count_jobs(const lp_batch *batch, const cpu_set_t *cores)
{
    size_t count = batch->job_count ? batch->job_count : (size_t)CPU_COUNT(cores);
    size_t useful_count = batch->input_count / LEAST_LOOPS_PER_JOB;
    count = count < useful_count ? count : useful_count;
    return count < 1 ? 1 : count < JOB_LIMIT ? count : JOB_LIMIT;
}

void lp_batch_analyze(lp_arena *arena, lp_batch *batch)
{
    batch->loops = LP_NEW(arena, lp_loop, batch->input_count * batch->machine_count);
    batch->failures = LP_NEW(arena, const char *, batch->input_count);
    atomic_size_t next_input = 0;
    cpu_set_t cores = {0};
    sched_getaffinity(0, sizeof cores, &cores);
    size_t wanted_count = count_jobs(batch, &cores), count = 1;
    job jobs[JOB_LIMIT];
    for (size_t i = 0; i < JOB_LIMIT; i++)
        jobs[i] = (job){batch, &next_input, wanted_count, lp_arena_like(arena), .cores = &cores};
    /* The first job is this thread's. It also does the work of any that cannot start. */
    while (count < wanted_count && start(&jobs[count]))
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
