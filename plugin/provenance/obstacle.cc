/* GCC's own last word on a loop is about the narrowest vectors that it tried, and often about a symptom. So
   the plain cases are read from the loop itself, and the rest from the first complaint that names a cause. */
#include "provenance/obstacle.h"

#include "provenance/position.h"
#include "provenance/variables.h"

namespace loopperf
{
namespace
{

std::string quoted_or(const std::string &name, const char *otherwise)
{
    return name.empty() ? otherwise : "'" + name + "'";
}

Obstacle obstacle_in_statement(gimple *statement)
{
    if (gimple_code(statement) == GIMPLE_ASM)
        return {LP_OBSTACLE_OTHER, "it holds inline assembly"};
    if (gimple_has_volatile_ops(statement))
        return {LP_OBSTACLE_OTHER, "it accesses volatile data"};
    if (gimple_code(statement) == GIMPLE_SWITCH)
        return {LP_OBSTACLE_CONTROL_FLOW, "it holds a switch"};
    if (!is_gimple_call(statement) || gimple_call_internal_p(statement) ||
        (gimple_call_flags(statement) & ECF_CONST))
        return {};
    tree callee = gimple_call_fndecl(statement);
    if (!callee)
        return {LP_OBSTACLE_CALL, "it calls a function through a pointer"};
    if (lookup_attribute("omp declare simd", DECL_ATTRIBUTES(callee)))
        return {};
    std::string name = key_of(callee).plain_name();
    if (starts_with(name, "__builtin_"))
        name.erase(0, strlen("__builtin_"));
    if (flag_errno_math && gimple_call_builtin_p(statement, BUILT_IN_NORMAL) && starts_with(name, "sqrt"))
        return {LP_OBSTACLE_MATH_ERRNO, "'" + name + "' may set errno, which -fno-math-errno rules out"};
    return {LP_OBSTACLE_CALL, "it calls '" + name + "'"};
}

/* The statements through which a header PHI's next value depends on its last. */
class Recurrence
{
    const GccLoop *around;
    const gphi *start;
    std::map<tree, bool> depends;

    bool visit(tree value, int depth)
    {
        const int depth_limit = 200;
        if (value == gimple_phi_result(start))
            return true;
        if (!value || TREE_CODE(value) != SSA_NAME || depth == depth_limit)
            return false;
        gimple *definition = SSA_NAME_DEF_STMT(value);
        basic_block block = gimple_bb(definition);
        if (!block || !flow_bb_inside_loop_p(around, block))
            return false;
        auto [known, is_new] = depends.emplace(value, false);
        if (!is_new)
            return known->second;
        use_operand_p use;
        ssa_op_iter operands;
        FOR_EACH_PHI_OR_STMT_USE(use, definition, operands, SSA_OP_USE)
        known->second |= visit(USE_FROM_PTR(use), depth + 1);
        if (known->second)
            note(definition);
        return known->second;
    }

    void note(gimple *statement)
    {
        if (gimple_code(statement) == GIMPLE_PHI || gimple_assign_cast_p(statement) ||
            gimple_assign_ssa_name_copy_p(statement))
            return;
        tree_code code = is_gimple_assign(statement) ? gimple_assign_rhs_code(statement) : CALL_EXPR;
        if (gimple_assign_load_p(statement))
            code = MEM_REF;
        else if (code == MINUS_EXPR || code == POINTER_PLUS_EXPR)
            code = PLUS_EXPR;
        operations.insert(code);
    }

  public:
    std::set<tree_code> operations;

    Recurrence(const GccLoop *around, const gphi *phi) : around(around), start(phi)
    {
        visit(incoming_value(phi, true), 0);
    }
};

Obstacle obstacle_in_recurrence(const GccLoop *around, const gphi *phi)
{
    std::set<tree_code> operations = Recurrence(around, phi).operations;
    if (operations.empty() || operations.count(CALL_EXPR) || operations.count(COND_EXPR))
        return {};
    tree value = gimple_phi_result(phi);
    tree_code first = *operations.begin();
    if (operations.size() > 1 || !associative_tree_code(first))
        return {LP_OBSTACLE_DEPENDENCE,
                "each iteration needs " + quoted_or(source_name(value), "a result") + " from the one before"};
    /* The order makes no difference to a minimum or maximum. */
    if (FLOAT_TYPE_P(TREE_TYPE(value)) && !flag_associative_math && first != MIN_EXPR && first != MAX_EXPR)
        return {LP_OBSTACLE_REASSOCIATION, "the reduction needs -ffast-math"};
    return {};
}

/* GCC would have kept the value in a register if nothing else could touch it. */
Obstacle obstacle_in_stores(const GccLoop *around)
{
    Evolution evolution;
    for (gimple *statement : statements_of(blocks_of(around))) {
        if (!is_gimple_assign(statement) || !gimple_store_p(statement))
            continue;
        tree stored = gimple_assign_lhs(statement);
        auto address = evolution.progression(around, evolution.address_of(stored));
        if (is_fixed(address) && is_gimple_reg_type(TREE_TYPE(stored)) &&
            runs_every_iteration(around, gimple_bb(statement)))
            return {LP_OBSTACLE_ALIASING,
                    quoted_or(array_name(evolution, stored), "a result") +
                        " is stored in each iteration, since another access may overlap it"};
    }
    return {};
}

/* In GCC's words, and in ours. The first row that matches the first complaint wins. */
const struct Complaint {
    const char *phrase;
    lp_obstacle kind;
    const char *text;
} complaints[] = {
    {"control flow in loop", LP_OBSTACLE_CONTROL_FLOW, "it has a branch that GCC cannot turn into a select"},
    {"multiple exits", LP_OBSTACLE_CONTROL_FLOW, "it can end early"},
    {"latch block not empty", LP_OBSTACLE_CONTROL_FLOW, "its exit test stands in the middle of the body"},
    {"number of iterations cannot be computed", LP_OBSTACLE_TRIP_COUNT,
     "the number of iterations is not known when it starts"},
    {"iteration count smaller", LP_OBSTACLE_TRIP_COUNT, "it has too few iterations"},
    {"iteration count too small", LP_OBSTACLE_TRIP_COUNT, "it has too few iterations"},
    {"would need a runtime alias check", LP_OBSTACLE_ALIASING,
     "its arrays may overlap, and below -O3 GCC adds no test for that"},
    {"versioning for alias not supported", LP_OBSTACLE_ALIASING,
     "its accesses may overlap in a way that GCC cannot test for"},
    {"versioning not supported", LP_OBSTACLE_ALIASING, "its arrays may overlap"},
    {"number of versioning for alias", LP_OBSTACLE_ALIASING,
     "too many of its arrays may overlap to test them all"},
    {"possible alias involving gather", LP_OBSTACLE_ALIASING, "an indexed access may overlap a store"},
    {"possible dependence between data-refs", LP_OBSTACLE_DEPENDENCE,
     "an iteration reads what an earlier one stored"},
    {"compilation time alias", LP_OBSTACLE_DEPENDENCE, "an iteration reads what an earlier one stored"},
    {"bad data dependence", LP_OBSTACLE_ALIASING, "a store may overlap another access"},
    {"some scalar iterations would need to be peeled", LP_OBSTACLE_DISABLED,
     "below -O3 GCC vectorises only loops that leave no remainder"},
    {"one iteration of the vector loop would be more expensive", LP_OBSTACLE_DISABLED,
     "below -O3 GCC vectorises only loops that gain from the first iteration"},
    {"not profitable", LP_OBSTACLE_NOT_PROFITABLE, "GCC expects no gain from it"},
    {"costings", LP_OBSTACLE_NOT_PROFITABLE, "GCC expects no gain from it"},
    {"cost model: the vector iteration cost", LP_OBSTACLE_NOT_PROFITABLE, "GCC expects no gain from it"},
    {"clobbers memory", LP_OBSTACLE_CALL, "it calls a function that may change memory"},
    {"function is not vectorizable", LP_OBSTACLE_OPERATION,
     "one of its functions has no vector form under these flags"},
    {"not suitable for gather", LP_OBSTACLE_ACCESS_PATTERN,
     "it loads through an index that GCC cannot gather"},
    {"not suitable for scatter", LP_OBSTACLE_ACCESS_PATTERN,
     "it stores through an index that GCC cannot scatter"},
    {"emulated scatter", LP_OBSTACLE_ACCESS_PATTERN,
     "it stores through an index, and this target cannot scatter"},
    {"complicated access pattern", LP_OBSTACLE_ACCESS_PATTERN, "its accesses are not consecutive"},
    {"data ref analysis failed", LP_OBSTACLE_ACCESS_PATTERN, "GCC cannot tell how its addresses move"},
    {"not suitable for strided", LP_OBSTACLE_ACCESS_PATTERN, "its accesses are not consecutive"},
    {"bitfield access", LP_OBSTACLE_ACCESS_PATTERN, "it accesses a bit-field"},
    {"unsupported use in stmt", LP_OBSTACLE_DEPENDENCE, "each iteration needs a result from the one before"},
    {"value used after loop", LP_OBSTACLE_DEPENDENCE, "a value from its last iteration is used after it"},
    {"no vectype for stmt", LP_OBSTACLE_OPERATION, "no vector holds its type of data"},
    {"unsupported data-type", LP_OBSTACLE_OPERATION, "no vector holds its type of data"},
    {"relevant stmt not supported", LP_OBSTACLE_OPERATION,
     "this target has no vector form of one of its operations"},
    {"relevant phi not supported", LP_OBSTACLE_OPERATION, "this target has no vector form of its reduction"},
};

/* About a loop that may end after any iteration. Each text follows the one that says so. */
const Complaint early_exit_complaints[] = {
    {"would read beyond size", LP_OBSTACLE_NONE, "a vector might read past the end of its array"},
    {"unsupported unaligned access", LP_OBSTACLE_NONE,
     "GCC cannot align its loads to make reading ahead safe"},
    {"unsupported access", LP_OBSTACLE_NONE, "GCC cannot align its loads to make reading ahead safe"},
    {"flag setting vector comparisons", LP_OBSTACLE_NONE, "under these flags there is no branch on a vector"},
    {"operation may trap", LP_OBSTACLE_NONE, "an operation might trap if it ran ahead"},
    {"can't safely apply code motion", LP_OBSTACLE_NONE, "GCC cannot move its work past the exit"},
    {"unsupported use in stmt", LP_OBSTACLE_NONE, "each iteration needs a value from the one before"},
};

/* With its offset in the log, or npos. */
template <size_t count>
std::pair<const Complaint *, size_t> first_complaint(const std::string &log, const Complaint (&table)[count])
{
    std::pair<const Complaint *, size_t> first{nullptr, std::string::npos};
    for (const Complaint &complaint : table)
        if (const char *found = strstr(log.c_str(), complaint.phrase);
            found && static_cast<size_t>(found - log.c_str()) < first.second)
            first = {&complaint, found - log.c_str()};
    return first;
}

bool is_counted(const GccLoop *around, edge exit)
{
    const gcond *test = safe_dyn_cast<gcond *>(gsi_stmt(gsi_last_nondebug_bb(exit->src)));
    Evolution evolution;
    return test && evolution.progression(around, evolution.expand(gimple_cond_lhs(test))) &&
           evolution.progression(around, evolution.expand(gimple_cond_rhs(test)));
}

/* Through pointers that are not `restrict`, and whose distance is unknown. */
bool has_unrelated_arrays(const GccLoop *around)
{
    struct Access {
        Affine address;
        bool is_store, is_unrestricted_pointer;
    };
    Evolution evolution;
    std::vector<Access> accesses;
    for (gimple *statement : statements_of(blocks_of(around))) {
        /* A masked access has lost its `restrict`. */
        bool is_masked_store = gimple_call_internal_p(statement, IFN_MASK_STORE);
        if (is_masked_store || gimple_call_internal_p(statement, IFN_MASK_LOAD))
            accesses.push_back({evolution.expand(gimple_call_arg(statement, 0)), is_masked_store, true});
        for (tree reference : references_of(statement)) {
            tree base = get_base_address(reference);
            accesses.push_back({evolution.address_of(reference), reference == gimple_get_lhs(statement),
                                base && TREE_CODE(base) == MEM_REF && MR_DEPENDENCE_BASE(base) == 0});
        }
    }
    auto store = std::find_if(accesses.begin(), accesses.end(),
                              [](const Access &one) { return one.is_store && one.is_unrestricted_pointer; });
    return store != accesses.end() && std::any_of(accesses.begin(), accesses.end(), [&](Access other) {
               return other.is_unrestricted_pointer && !other.address.add(store->address, -1).is_constant();
           });
}

/* In GCC's words, and in the order of its own checks. */
const char *likely_complaint(const GccLoop *around)
{
    const int64_t least_trip_count = 4;
    std::vector<edge> exits = exits_of(around);
    if (around->num_nodes > 2)
        return "control flow in loop";
    if (exits.empty() || !is_counted(around, exits[0]))
        return "number of iterations cannot be computed";
    if (has_unrelated_arrays(around))
        return "would need a runtime alias check";
    int64_t trip_count = Evolution().trip_count(around);
    if (trip_count > 0 && trip_count < least_trip_count)
        return "iteration count too small";
    bool may_leave_remainder = trip_count == 0 || trip_count % 2 != 0;
    return may_leave_remainder && !cheapest_vectors_leave_remainder
               ? "some scalar iterations would need to be peeled"
               : "";
}

} // namespace

Obstacle open_end(const GccLoop *around)
{
    std::vector<edge> exits = exits_of(around);
    if (exits.size() > 1)
        return {LP_OBSTACLE_CONTROL_FLOW, "it can end early"};
    if (tries_uncounted_loops && exits.size() == 1 && !is_counted(around, exits[0]))
        return {LP_OBSTACLE_TRIP_COUNT, "the number of iterations is not known when it starts"};
    return {};
}

Obstacle evident_obstacle(GccLoop *around)
{
    for (gimple *statement : statements_of(blocks_of(around)))
        if (Obstacle obstacle = obstacle_in_statement(statement); obstacle.kind)
            return obstacle;
    if (!tries_early_exits && exits_of(around).size() > 1)
        return open_end(around);
    Obstacle found;
    for (const gphi *phi : header_phis(around)) {
        Obstacle obstacle = obstacle_in_recurrence(around, phi);
        if (obstacle.kind == LP_OBSTACLE_DEPENDENCE)
            return obstacle;
        if (obstacle.kind)
            found = obstacle;
    }
    Obstacle overlap = obstacle_in_stores(around);
    return overlap.kind ? overlap : found;
}

Obstacle presumed_obstacle(GccLoop *around)
{
    if (around->force_vectorize || flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP)
        return {};
    if (Obstacle end = open_end(around); end.kind)
        return end;
    if (const Complaint *complaint = first_complaint(likely_complaint(around), complaints).first)
        return {complaint->kind, complaint->text};
    return {LP_OBSTACLE_OTHER, "GCC gave up on it; mark the loop to learn why"};
}

Obstacle disabled_obstacle()
{
    if (optimize_function_for_size_p(cfun))
        return {LP_OBSTACLE_DISABLED, "GCC optimises this function for size"};
    bool is_off = optimize >= 3 || user_forbids_vectorizer();
    return {LP_OBSTACLE_DISABLED, is_off ? "the vectoriser is turned off" : "the vectoriser needs -O3"};
}

VectorizerLog::VectorizerLog(const opt_pass *vectorizer)
{
    dump_file_info *info = g->get_dumps()->get_dump_file_info(vectorizer->static_pass_number);
    if (info->alt_state || info->alt_filename)
        return;
    cookie_io_functions_t functions{};
    functions.write = [](void *log, const char *bytes, size_t length) {
        static_cast<VectorizerLog *>(log)->by_loop[vect_location.get_location_t()].append(bytes, length);
        return static_cast<ssize_t>(length);
    };
    FILE *stream = fopencookie(this, "w", functions);
    if (!stream)
        return;
    setvbuf(stream, nullptr, _IOLBF, 0);
    dump = info;
    saved = *info;
    /* GCC closes the stream when the pass ends. */
    info->alt_stream = stream;
    info->alt_filename = "loopperf";
    info->alt_state = 1;
    info->alt_flags = MSG_MISSED_OPTIMIZATION | MSG_PRIORITY_USER_FACING | MSG_PRIORITY_INTERNALS;
}

VectorizerLog::~VectorizerLog()
{
    if (!dump)
        return;
    dump->alt_filename = saved.alt_filename;
    dump->alt_state = saved.alt_state;
    dump->alt_flags = saved.alt_flags;
}

Obstacle VectorizerLog::explain(const Question &question) const
{
    auto log = by_loop.find(question.location);
    if (log == by_loop.end())
        return {};
    auto [first, offset] = first_complaint(log->second, complaints);
    const Obstacle &end = question.open_end;
    if (end.kind) {
        auto [early, early_offset] = first_complaint(log->second, early_exit_complaints);
        if (early && early_offset <= offset)
            return {end.kind, end.text + ", and " + early->text};
        if (!first)
            return {end.kind, end.text + ", and GCC gave up on it"};
    }
    if (!first)
        return {LP_OBSTACLE_OTHER, "GCC gave up on it; -fopt-info-vec-missed has its own words"};
    return {first->kind, first->text};
}

} // namespace loopperf
