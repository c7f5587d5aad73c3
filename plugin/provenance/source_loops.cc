#include "provenance/source_loops.h"

namespace loopperf
{
namespace
{

bool comes_before(const SourceLoop &first, const SourceLoop &second)
{
    if (first.range.first == second.range.first)
        return second.range.last < first.range.last;
    return first.range.first < second.range.first;
}

auto place_key(const Position &position)
{
    return std::make_tuple(reinterpret_cast<uintptr_t>(position.file), position.line, position.column);
}

bool is_at_same_place(const SourceLoop &first, const SourceLoop &second)
{
    return first.range.first == second.range.first && first.range.last == second.range.last;
}

/* `omp simd` brings loops that set up and sum each lane's part of a reduction, all at the directive. */
bool is_simd_helper(const GccLoop *around, const Range &range)
{
    gimple *test = gsi_stmt(gsi_last_nondebug_bb(around->header));
    return cfun->has_simduid_loops && !around->simduid && !around->inner && range.first == range.last &&
           test && !gimple_has_location(test);
}

/* OpenMP merges a thread's part of a reduction with a compare-and-swap loop, at the directive too. */
bool is_atomic_helper(const GccLoop *around, const Range &range)
{
    if (!flag_openmp || around->inner || range.first.line != range.last.line)
        return false;
    gimple *test = gsi_stmt(gsi_last_nondebug_bb(around->header));
    for (auto at = gsi_start_bb(around->header); !gsi_end_p(at); gsi_next(&at)) {
        gimple *statement = gsi_stmt(at);
        bool is_swap =
            gimple_call_internal_p(statement, IFN_ATOMIC_COMPARE_EXCHANGE) ||
            (gimple_call_builtin_p(statement, BUILT_IN_NORMAL) &&
             contains(IDENTIFIER_POINTER(DECL_NAME(gimple_call_fndecl(statement))), "compare_and_swap"));
        if (is_swap)
            return !gimple_has_location(test) || range.first == range.last;
    }
    return false;
}

/* By loop number. A stray location, such as a default argument's, lies outside the function. */
std::vector<Range> find_ranges(const Range &function)
{
    std::vector<Range> ranges(number_of_loops(cfun));
    auto include = [&](const GccLoop *around, const Position &position) {
        if (position && function.contains(position))
            for (; loop_outer(around); around = loop_outer(around))
                ranges[around->num].include(position);
    };
    basic_block block;
    FOR_EACH_BB_FN(block, cfun)
    {
        const GccLoop *around = block->loop_father;
        if (!around || !loop_outer(around))
            continue;
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_real_statement(gsi_stmt(at)))
                include(around, position_of(gimple_location(gsi_stmt(at))));
        if (block != around->header)
            continue;
        /* `for` and `while` begin with a jump to their test, which has the keyword's place. */
        for (edge entry : block->preds)
            if (!flow_bb_inside_loop_p(around, entry->src))
                include(around, extent_of(entry->goto_locus));
    }
    return ranges;
}

} // namespace

Range current_function_range()
{
    Position start = position_of(DECL_SOURCE_LOCATION(current_function_decl));
    Position end = position_of(cfun->function_end_locus);
    bool has_end = end.file == start.file && start < end;
    return whole_lines(start.file, start.line, has_end ? end.line : INT_MAX);
}

void Catalogue::add_current_function()
{
    if (!current_loops || number_of_loops(cfun) <= 1)
        return;
    SourceLoops found;
    std::vector<Range> ranges = find_ranges(current_function_range());
    for (unsigned number = 1; number < ranges.size(); number++) {
        const Range &range = ranges[number];
        const GccLoop *around = get_loop(cfun, number);
        if (!range.first || is_simd_helper(around, range) || is_atomic_helper(around, range))
            continue;
        SourceLoop next{range, false};
        auto place = std::lower_bound(found.begin(), found.end(), next, comes_before);
        if (place != found.end() && is_at_same_place(*place, next))
            place->is_shared = true;
        else
            found.insert(place, next);
    }
    /* The function may be known already, from an OpenMP region or another variant of a constructor. */
    SourceLoops &loops = functions[key_of(current_function_decl)];
    loops.insert(loops.end(), found.begin(), found.end());
    std::stable_sort(loops.begin(), loops.end(), comes_before);
    loops.erase(std::unique(loops.begin(), loops.end(), is_at_same_place), loops.end());
}

void Catalogue::index_by_place() const
{
    for (const auto &[function, loops] : functions)
        for (const SourceLoop &loop : loops)
            by_place.push_back({&loop.range, &function, &loop.range.last});
    std::stable_sort(by_place.begin(), by_place.end(), [](const Placed &first, const Placed &second) {
        return place_key(first.range->first) < place_key(second.range->first);
    });
    for (size_t index = 1; index < by_place.size(); index++) {
        const Placed &before = by_place[index - 1];
        Placed &own = by_place[index];
        if (before.range->first.file == own.range->first.file && *own.reach < *before.reach)
            own.reach = before.reach;
    }
}

const FunctionKey *Catalogue::function_with_loop_at(const Position &position) const
{
    if (by_place.empty())
        index_by_place();
    auto at = std::partition_point(by_place.begin(), by_place.end(), [&](const Placed &placed) {
        return place_key(placed.range->first) <= place_key(position);
    });
    const FunctionKey *found = nullptr;
    for (; at != by_place.begin() && at[-1].range->first.file == position.file && !(*at[-1].reach < position);
         --at)
        if (at[-1].range->contains(position) && (!found || *at[-1].function < *found))
            found = at[-1].function;
    return found;
}

int Catalogue::ordinal_at(const Frame &frame) const
{
    auto function = functions.find(frame.function);
    if (function == functions.end())
        return 0;
    int ordinal = static_cast<int>(function->second.size());
    while (ordinal > 0 && !function->second[ordinal - 1].range.contains(frame.position))
        ordinal--;
    return ordinal;
}

} // namespace loopperf
