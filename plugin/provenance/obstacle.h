/* Why a loop was not vectorised, in plain words. */
#ifndef LP_PLUGIN_PROVENANCE_OBSTACLE_H
#define LP_PLUGIN_PROVENANCE_OBSTACLE_H

#include "gcc_api.h"

namespace loopperf
{

struct Obstacle {
    lp_obstacle kind = LP_OBSTACLE_NONE;
    std::string text;
};

/* What the loop's shape rules out under today's flags, whatever the vectoriser makes of it. */
Obstacle evident_obstacle(GccLoop *around);
/* That the loop may end after any iteration. Newer GCCs vectorise some such loops. */
Obstacle open_end(const GccLoop *around);
/* What the cost model of -O2 would refuse the loop for, among other things. Nothing under another model. */
Obstacle presumed_obstacle(GccLoop *around);
/* When the vectoriser did not run. */
Obstacle disabled_obstacle();

/* A loop as it was before the vectoriser. */
struct Question {
    location_t location; /* from find_loop_location */
    Obstacle open_end;
    Obstacle presumed; /* if known, the vectoriser is not asked */
};

/* Collects the vectoriser's complaints while it runs on one function. They cost time to produce. */
class VectorizerLog
{
    dump_file_info *dump = nullptr;
    dump_file_info saved{};
    std::map<location_t, std::string> by_loop;

  public:
    /* Hears nothing if the user has asked for -fopt-info. */
    explicit VectorizerLog(const opt_pass *vectorizer);
    VectorizerLog(const VectorizerLog &) = delete;
    ~VectorizerLog();

    Obstacle explain(const Question &question) const;
};

} // namespace loopperf

#endif
