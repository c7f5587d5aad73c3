#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for CPU_COUNT
#include "cli/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

/* Starting a thread takes as long as a few loops. */
enum { LEAST_LOOPS_PER_JOB = 8 };

typedef struct helper {
    void (*work)(void *job);
    void *job;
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

static void *help(void *context)
{
    const helper *self = context;
    sched_setaffinity(0, sizeof *self->cores, self->cores);
    self->work(self->job);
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

void lp_jobs_run(void (*work)(void *job), void *jobs, size_t job_bytes, size_t count)
{
    cpu_set_t cores = allowed_cores();
    helper helpers[LP_JOB_LIMIT];
    for (size_t i = 1; i < count; i++) {
        helpers[i] = (helper){work, (char *)jobs + i * job_bytes, .cores = &cores};
        start(&helpers[i]);
    }
    work(jobs);
    for (size_t i = 1; i < count; i++) {
        if (helpers[i].has_started)
            pthread_join(helpers[i].thread, NULL);
        else
            work(helpers[i].job);
    }
}
