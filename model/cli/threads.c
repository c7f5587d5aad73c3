#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for CPU_COUNT
#include "cli/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

/* Starting a thread takes as long as a few loops. */
enum { LEAST_LOOPS_PER_JOB = 8 };

typedef struct helper {
    lp_job *job;
    void *context;
    size_t index;
    lp_arena kept;
    const cpu_set_t *cores; /* that the process may use */
    pthread_t thread;
    bool has_started;
} helper;

/* Empty if they are unknown. */
static cpu_set_t allowed_cores(void)
{
    cpu_set_t cores = {0};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}

size_t lp_jobs_count(size_t wanted_count, size_t loop_count)
{
    cpu_set_t cores = allowed_cores();
    size_t count = wanted_count ? wanted_count : (size_t)CPU_COUNT(&cores);
    size_t useful_count = loop_count / LEAST_LOOPS_PER_JOB;
    count = count < useful_count ? count : useful_count;
    return count < 1 ? 1 : count < LP_JOB_LIMIT ? count : LP_JOB_LIMIT;
}

/* The arena is on this thread's stack, so that no two threads write to one cache line. */
static void work(helper *self)
{
    lp_pool pool = {0};
    lp_arena arena = lp_arena_like(&self->kept);
    arena.pool = &pool;
    self->job(self->context, self->index, &arena);
    lp_arena_adopt(&self->kept, &arena);
    lp_pool_release(&pool);
}

static void *help(void *context)
{
    helper *self = context;
    sched_setaffinity(0, sizeof *self->cores, self->cores);
    work(self);
    return NULL;
}

/* Linux may queue a new thread behind its parent for milliseconds, so this one starts on another core. */
static void start(helper *self)
{
    cpu_set_t others = *self->cores;
    CPU_CLR(sched_getcpu(), &others);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (CPU_COUNT(&others) > 0)
        pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
    self->has_started = pthread_create(&self->thread, &attributes, help, self) == 0;
    pthread_attr_destroy(&attributes);
}

void lp_jobs_run(lp_arena *arena, lp_job *job, void *context, size_t count)
{
    cpu_set_t cores = allowed_cores();
    helper helpers[LP_JOB_LIMIT];
    for (size_t i = 0; i < count; i++) {
        helpers[i] = (helper){job, context, i, lp_arena_like(arena), .cores = &cores};
        if (i > 0)
            start(&helpers[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (helpers[i].has_started)
            pthread_join(helpers[i].thread, NULL);
        else
            work(&helpers[i]);
        lp_arena_adopt(arena, &helpers[i].kept);
    }
}
