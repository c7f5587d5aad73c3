#include "gate/survey.h"

#include <math.h>

#include "gate/traits.h"
#include "report/ranking.h"

/* Of its entries, for a loop in it to count as running at all. */
static const double telling_share = 1e-6;
/* Of its parent's iterations, for a loop to count as running in each. */
static const double nearly_all = 0.9;
/* GCC gives 10% to a way that the source calls unlikely, and seldom so little by a guess of its own. */
static const double unlikely_odds = 0.105;
/* Its author means next to none. */
static const double unlikely_weight = 0.1;
/* Of a search or a short copy. */
static const double short_trips = 8;

int lp_loop_around(const lp_expansion *expansion, int scope)
{
    int outer = expansion->scopes[scope].parent;
    while (outer > 0 && expansion->scopes[outer].region == 0)
        outer = expansion->scopes[outer].parent;
    return outer;
}

int lp_whole_loop_of(const lp_expansion *expansion, int scope)
{
    while (scope > 0 && lp_scope_region(&expansion->scopes[scope])->is_part)
        scope = expansion->scopes[scope].parent;
    return scope;
}

bool lp_scope_is_counted(const lp_expansion *expansion, int scope)
{
    const lp_region_cost *cost = &expansion->scopes[lp_whole_loop_of(expansion, scope)].cost;
    return cost->is_counted || cost->trips_source != LP_SIZES_UNKNOWN;
}

bool lp_scope_is_search(const lp_expansion *expansion, int scope)
{
    return !lp_scope_is_counted(expansion, scope) ||
           lp_scope_region(&expansion->scopes[scope])->may_end_early;
}

bool lp_scope_rests_on_guesses(const lp_expansion *expansion, int scope)
{
    const lp_scope *subject = &expansion->scopes[scope];
    return (subject->used_odds && isnan(subject->frame->tree->calls)) ||
           (subject->region > 0 && lp_scope_is_search(expansion, scope));
}

bool *lp_nodes_leading_to(lp_arena *arena, const lp_frame *frame, int region, int node)
{
    const lp_shape *shape = &frame->prepared->shape;
    const lp_indices *order = &shape->orders[region];
    bool *leads_to = LP_NEW(arena, bool, frame->tree->block_count + frame->tree->region_count);
    leads_to[node] = true;
    for (size_t i = order->count; i-- > 0;) {
        const lp_indices *arcs = &shape->arcs_in[order->items[i]];
        for (size_t j = 0; j < arcs->count; j++)
            leads_to[shape->passages[arcs->items[j]].from_node] |= leads_to[order->items[i]];
    }
    return leads_to;
}

size_t lp_scope_branch_count(const lp_scope *scope)
{
    const lp_indices *blocks = &lp_scope_facts(scope)->blocks;
    size_t count = 0;
    for (size_t i = 0; i < blocks->count; i++)
        count += scope->frame->prepared->shape.arcs_out[blocks->items[i]].count > 1;
    return count;
}

static bool are_one_loop(const lp_tree *tree, int first, int second)
{
    const char *id = tree->regions[first].identity.id;
    return first == second || (id && lp_compare_names(id, tree->regions[second].identity.id) == 0);
}

bool lp_survey_owns(const lp_survey *self, size_t scope)
{
    return scope < self->tree->region_count &&
           are_one_loop(self->tree, self->entry->place.region, (int)scope);
}

static double overlapped_cycles(const lp_survey *self, size_t index)
{
    const lp_scope *scope = &self->expansion->scopes[index];
    return scope->core_cycles * (self->speed_ups[index] - scope->speed_up);
}

double lp_survey_cycles(const lp_survey *self, size_t scope)
{
    const lp_scope *subject = &self->expansion->scopes[scope];
    return (subject->cost.own_cycles + overlapped_cycles(self, scope)) * self->weights[scope];
}

double lp_survey_ending_cycles(const lp_survey *self, size_t scope)
{
    const lp_scope *subject = &self->expansion->scopes[scope];
    return (subject->cost.expected.trip_cycles * subject->cost.iterations + overlapped_cycles(self, scope)) *
           self->weights[scope];
}

double lp_survey_remote_cycles(const lp_survey *self, size_t scope)
{
    const lp_costing *costing = self->expansion->costing;
    const lp_scope *subject = &self->expansion->scopes[scope];
    const lp_frame *frame = subject->frame;
    double cycles = 0;
    for (size_t i = 0; i < frame->tree->call_count; i++) {
        const lp_call *call = &frame->tree->calls_made[i];
        int tree = frame->tree->blocks[call->block].region == subject->region && !frame->callees[i]
                       ? lp_costing_find(costing, call->symbol)
                       : LP_NONE;
        if (tree != LP_NONE && costing->trees[tree].has_unknown_sizes &&
            costing->trees[tree].tree != frame->tree)
            cycles += costing->trees[tree].cycles * frame->block_runs[call->block];
    }
    return cycles * self->weights[scope];
}

double lp_survey_units(const lp_survey *self, size_t scope)
{
    const lp_region *region = lp_scope_region(&self->expansion->scopes[scope]);
    return fmax(lp_region_factor(self->expansion->machine, region), 1) * lp_per_of(&region->identity.clauses);
}

lp_event lp_survey_branches(const lp_survey *self, size_t scope)
{
    const lp_machine *machine = self->expansion->machine;
    const lp_region_cost *cost = &self->expansion->scopes[scope].cost;
    double penalty_cycles = machine->pipeline.mispredict_penalty_cycles;
    lp_event sum = {0};
    for (size_t i = 0; i < cost->expected.branch_count; i++) {
        const lp_addition *branch = &cost->expected.branches[i];
        double runs =
            branch->cycles / penalty_cycles / branch->odds * cost->iterations * self->weights[scope];
        if (branch->is_guess && branch->odds > lp_mispredicted_share(machine, unlikely_odds))
            lp_event_add(&sum,
                         (lp_event){NULL, runs, runs * penalty_cycles / 2, .location = branch->location});
    }
    return sum;
}

/* A loop's versions take turns, and its remainder follows one of them. So does a copy that GCC
   made by unrolling the loop around it, which is more of the same work. */
double lp_survey_entries(const lp_survey *self, int region, double *iterations)
{
    const lp_shape *shape = &self->expansion->frames[0]->prepared->shape;
    const lp_indices *order = &shape->orders[self->tree->regions[region].parent];
    lp_arena scratch = lp_arena_like(self->expansion->arena);
    bool *has_run = LP_NEW(&scratch, bool, self->tree->block_count + self->tree->region_count);
    bool *is_repeat = LP_NEW(&scratch, bool, self->tree->region_count);
    for (const int *node = order->items; node < order->items + order->count; node++) {
        for (size_t i = 0; i < shape->arcs_in[*node].count; i++)
            has_run[*node] |= has_run[shape->passages[shape->arcs_in[*node].items[i]].from_node];
        int inner = lp_node_region(shape, *node);
        if (inner != LP_NONE && are_one_loop(self->tree, region, inner)) {
            is_repeat[inner] = has_run[*node];
            has_run[*node] |= self->tree->regions[inner].role == LP_ROLE_MAIN;
        }
    }
    double first_entries = 0, most_entries = 0;
    *iterations = 0;
    for (int i = 1; (size_t)i < self->tree->region_count; i++) {
        const lp_region_cost *cost = &self->expansion->scopes[i].cost;
        if (!are_one_loop(self->tree, region, i))
            continue;
        *iterations += cost->iterations;
        if (are_one_loop(self->tree, region, self->tree->regions[i].parent)) {
            *iterations -= cost->entries;
            continue;
        }
        first_entries += self->tree->regions[i].role == LP_ROLE_MAIN && !is_repeat[i] ? cost->entries : 0;
        most_entries = fmax(most_entries, cost->entries);
    }
    lp_arena_release(&scratch);
    return fmax(first_entries, most_entries);
}

/* Whether every way to the inner loop passes a branch that the source calls unlikely. */
static bool is_unlikely(const lp_expansion *expansion, const lp_scope *scope)
{
    const lp_tree *tree = scope->frame->tree;
    const lp_shape *shape = &scope->frame->prepared->shape;
    if (scope->region == 0 || !isnan(tree->calls) || !expansion->scopes[scope->parent].used_odds)
        return false;
    const lp_indices *order = &shape->orders[lp_scope_region(scope)->parent];
    lp_arena scratch = lp_arena_like(expansion->arena);
    bool *is_likely = LP_NEW(&scratch, bool, tree->block_count + tree->region_count);
    is_likely[order->items[0]] = true;
    for (const int *node = order->items; node < order->items + order->count; node++)
        for (size_t i = 0; i < shape->arcs_in[*node].count; i++) {
            int arc = shape->arcs_in[*node].items[i], from = shape->passages[arc].from_node;
            is_likely[*node] |= is_likely[from] && (lp_node_region(shape, from) != LP_NONE ||
                                                    tree->arcs[arc].probability > unlikely_odds);
        }
    bool result = !is_likely[tree->block_count + (size_t)scope->region];
    lp_arena_release(&scratch);
    return result;
}

/* A guessed size is only a limit for a loop that may end early, or that handles a special case in a loop
   without a count. Taken at its word, it would drown all else in the nest. So would a long pass at guessed
   odds, as when a window slides. */
static double weight_of(const lp_expansion *expansion, int index)
{
    const lp_scope *scope = &expansion->scopes[index];
    int outer = lp_loop_around(expansion, index);
    bool lies_in_search = lp_scope_is_search(expansion, outer), has_search_around = lies_in_search;
    for (int further = outer; further > 0; further = lp_loop_around(expansion, further))
        has_search_around |= lp_scope_is_search(expansion, further);
    bool is_optional = scope->cost.entries < expansion->scopes[outer].cost.iterations / 2;
    double short_share = fmin(short_trips / lp_mean_trips(scope), 1);
    if (scope->cost.trips_source != LP_SIZES_UNKNOWN) {
        bool is_constant = scope->cost.trips_source == LP_SIZES_KNOWN && isnan(scope->frame->tree->calls);
        return is_constant && has_search_around && is_optional ? short_share : 1;
    }
    if (lp_scope_region(scope)->may_end_early || (lies_in_search && is_optional))
        return short_share;
    /* A count may be the distance between two pointers that were guessed apart. */
    return lies_in_search ? fmin(expansion->options.unknown_size / lp_mean_trips(scope), 1) : 1;
}

static void find_speed_ups(lp_survey *self)
{
    const lp_scope *scopes = self->expansion->scopes;
    int outside = self->tree->regions[self->top].parent;
    self->speed_ups[0] = 1;
    for (int i = 1; (size_t)i < self->expansion->scope_count; i++) {
        int loop = scopes[i].region > 0 ? i : lp_loop_around(self->expansion, i), outer = scopes[i].parent;
        bool is_sure =
            scopes[loop].depth > scopes[outside].depth && !lp_scope_is_search(self->expansion, loop);
        self->speed_ups[i] =
            self->speed_ups[outer] * (is_sure ? scopes[i].speed_up / scopes[outer].speed_up : 1);
    }
}

lp_survey lp_survey_start(lp_arena *arena, const lp_entry *entry, const lp_function_cost *cost)
{
    const lp_expansion *expansion = cost->expansion;
    lp_survey self = {entry,
                      expansion,
                      entry->codes[0]->tree,
                      LP_NEW(arena, bool, expansion->scope_count),
                      LP_NEW(arena, bool, expansion->scope_count),
                      LP_NEW(arena, double, expansion->scope_count),
                      LP_NEW(arena, double, expansion->scope_count),
                      entry->place.region,
                      0};
    double iterations;
    self.reach = lp_survey_entries(&self, self.top, &iterations);
    double least_entries = self.reach * telling_share;
    for (int i = 1; (size_t)i < expansion->scope_count; i++) {
        const lp_scope *scope = &expansion->scopes[i];
        bool is_own = (size_t)i < self.tree->region_count && are_one_loop(self.tree, entry->place.region, i);
        self.holds[i] = (is_own || self.holds[scope->parent]) && scope->cost.entries > least_entries &&
                        !lp_scope_region(scope)->identity.clauses.ignore;
        self.weights[i] =
            is_own || !self.holds[i] ? 1 : self.weights[scope->parent] * weight_of(expansion, i);
        if (!is_own && self.holds[i] && is_unlikely(expansion, scope))
            self.weights[i] *= unlikely_weight;
        for (int outer = scope->parent; self.holds[i] && scope->region > 0 && outer > 0;
             outer = expansion->scopes[outer].parent)
            self.has_inner_loop[outer] = true;
    }
    for (int outer; (outer = lp_whole_loop_of(expansion, self.tree->regions[self.top].parent)) > 0 &&
                    lp_scope_is_counted(expansion, outer);) {
        double entries = lp_survey_entries(&self, outer, &iterations);
        if (self.reach < iterations * nearly_all)
            break;
        self.top = outer;
        self.reach = entries;
    }
    find_speed_ups(&self);
    return self;
}
