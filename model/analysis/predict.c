#include "analysis/predict.h"

#include <math.h>

#include "analysis/lines.h"

/* How many µops a run may take when no steady state repeats. */
enum { FULL_BUDGET_UOPS = 6000, QUICK_BUDGET_UOPS = 1200 };

/* A change that gains less than this share is not worth a run. */
static const double NEGLIGIBLE_SHARE = 0.02;
static const double FAR_SHARE = 0.5;

void lp_node_demands(const lp_kernel *kernel, const lp_node *node, lp_demand_taker *take, void *context)
{
    double repeats = 1;
    if (node->kind == LP_NODE_LOAD) {
        const lp_reference *load = &kernel->references[node->reference];
        repeats = lp_max(load->access->element_count, 1);
        take(context, load->split_resources, load->split_share);
    }
    for (size_t i = 0; i < node->uop_count; i++)
        take(context, node->uops[i].ports, 1);
    for (size_t i = 0; node->uop_count > 0 && i < node->busy_count; i++)
        take(context, node->busy[i].resources, node->busy[i].cycles * repeats);
}

static void add_demand(void *problem, lp_resource_set resources, double cycles)
{
    lp_ports_add(problem, resources, cycles);
}

double lp_greatest_bound(const lp_bounds *bounds)
{
    return fmax(fmax(fmax(bounds->ports, bounds->issue), fmax(bounds->front_end, bounds->dependency)),
                bounds->memory);
}

static void find_bounds(lp_arena *arena, lp_prediction *prediction)
{
    const lp_kernel *kernel = &prediction->kernel;
    prediction->ports = (lp_port_problem){.arena = arena, .resource_count = kernel->machine->resource_count};
    for (size_t i = 0; i < kernel->node_count; i++)
        lp_node_demands(kernel, &kernel->nodes[i], add_demand, &prediction->ports);
    prediction->chains = lp_slowest_cycles(arena, kernel, &prediction->chain_count);
    prediction->front_end = lp_front_end_rate(arena, kernel);

    double issue_cycles = (double)kernel->issue_slots / kernel->machine->pipeline.issue_width;
    int stall_cycles = 0;
    for (size_t i = 0; i < kernel->step_count; i++)
        stall_cycles += kernel->steps[i].stall_cycles;
    prediction->bounds = (lp_bounds){
        .ports = lp_ports_solve(&prediction->ports),
        .issue = issue_cycles,
        .front_end = fmax(prediction->front_end.cycles, stall_cycles ? stall_cycles + issue_cycles : 0),
        .dependency = prediction->chain_count ? lp_cycle_ratio(&prediction->chains[0]) : 0,
        .memory = fmax(lp_commit_bound(kernel), lp_miss_bound(kernel))};
}

/* Runs the core that the model asks for. A run of finite length can come out a little below a bound. */
static double run_core(lp_arena *arena, lp_prediction *prediction, lp_relaxation relaxation, lp_effort effort)
{
 int budget_uops = effort == LP_EFFORT_FULL ? FULL_BUDGET_UOPS : QUICK_BUDGET_UOPS;
    if (prediction->kernel.machine->pipeline.in_order) {
        prediction->board = lp_scoreboard_run(arena, &prediction->kernel, relaxation, budget_uops);
        return prediction->board.cycles;
    }
    prediction->run =
        lp_simulate(arena, &prediction->kernel, &prediction->front_end, relaxation, budget_uops, effort == LP_EFFORT_CYCLES ? lp_greatest_bound(&prediction->bounds) : 0);
    return prediction->run.cycles;
}

void lp_predict_run(lp_arena *arena, lp_prediction *prediction, lp_effort effort)
{
    prediction->cycles =
        fmax(prediction->cycles, run_core(arena, prediction, (lp_relaxation){0}, effort));
}

lp_prediction lp_predict_path(lp_arena *arena, const lp_subject *subject, const lp_path *path,
                              lp_effort effort)
{
    lp_prediction prediction = {.kernel = lp_kernel_build(arena, subject->machine, subject->isa,
                                                          subject->body, path, subject->load_latency)};
    find_bounds(arena, &prediction);
    prediction.cycles = lp_greatest_bound(&prediction.bounds);
    if (effort != LP_EFFORT_BOUNDS)
        lp_predict_run(arena, &prediction, effort);
    return prediction;
}

static double relaxed_cycles(lp_arena *arena, const lp_prediction *prediction, lp_relaxation relaxation)
{
    lp_bounds bounds = prediction->bounds;
    /* A limit that the loop is far from is not the one that holds it. */
    double lifted_cycles =
        relaxation.no_dependencies ? bounds.dependency : fmax(bounds.issue, bounds.front_end);
    if (!relaxation.unlimited_ports && !prediction->kernel.machine->pipeline.in_order &&
        lifted_cycles < FAR_SHARE * prediction->cycles)
        return prediction->cycles;
    if (relaxation.no_dependencies)
        bounds.dependency = 0;
    if (relaxation.unlimited_ports)
        bounds.ports = 0;
    if (relaxation.wider_front_end) {
        bounds.issue /= 2;
        bounds.front_end /= 2;
    }
    double least_cycles = lp_greatest_bound(&bounds);
    if (least_cycles >= prediction->cycles * (1 - NEGLIGIBLE_SHARE))
        return prediction->cycles;
    lp_arena scratch = lp_arena_like(arena);
    lp_prediction relaxed = *prediction;
    relaxed.bounds = bounds;
    double cycles = run_core(&scratch, &relaxed, relaxation, LP_EFFORT_CYCLES);
    lp_arena_release(&scratch);
    return fmin(fmax(cycles, least_cycles), prediction->cycles);
}

lp_what_if lp_predict_what_if(lp_arena *arena, const lp_subject *subject, const lp_path *path,
                              const lp_prediction *prediction)
{
    lp_what_if what_if = {
        .no_dependencies = relaxed_cycles(arena, prediction, (lp_relaxation){.no_dependencies = true}),
        .l1_loads = prediction->cycles,
        .unlimited_ports = relaxed_cycles(arena, prediction, (lp_relaxation){.unlimited_ports = true}),
        .wider_front_end = relaxed_cycles(arena, prediction, (lp_relaxation){.wider_front_end = true})};
    if (lp_miss_bound(&prediction->kernel) > 0) {
        lp_subject cached = *subject;
        cached.load_latency = (lp_load_latency){.level = LP_LEVEL_L1};
        what_if.l1_loads =
            fmin(lp_predict_path(arena, &cached, path, LP_EFFORT_FULL).cycles, prediction->cycles);
    }
    return what_if;
}
