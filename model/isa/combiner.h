/* Whether an instruction folds other values into one of its operands, so that their order could change.
   `s - x` adds to s; `x - s` does not. */
#ifndef LP_ISA_COMBINER_H
#define LP_ISA_COMBINER_H

#include "isa/instruction.h"

typedef enum lp_combiner {
    LP_COMBINER_NONE,
    LP_COMBINER_SUM,
    LP_COMBINER_PRODUCT,
    LP_COMBINER_MINIMUM,
    LP_COMBINER_MAXIMUM,
    LP_COMBINER_AND,
    LP_COMBINER_OR,
    LP_COMBINER_XOR,
} lp_combiner;

typedef enum lp_accumulator {
    LP_ACCUMULATOR_ANY,
    LP_ACCUMULATOR_FIRST,
    LP_ACCUMULATOR_LAST,
    LP_ACCUMULATOR_NOT_LAST,
    LP_ACCUMULATOR_ADDEND,
} lp_accumulator;

/* The first rule that fits an instruction wins. A list ends with LP_OPERATION_OTHER. */
typedef struct lp_combiner_rule {
    const char *name_part;
    lp_operation operation;
    lp_combiner combiner;
    lp_accumulator accumulator;
} lp_combiner_rule;

#define LP_COMBINER_RULE(operation, name_part, combiner, accumulator)                                        \
    {                                                                                                        \
        name_part, LP_OPERATION_##operation, LP_COMBINER_##combiner, LP_ACCUMULATOR_##accumulator            \
    }

/* For the value that comes in through `operand`, from `reg` if that is not 0. */
lp_combiner lp_combiner_of(const lp_combiner_rule *rules, const lp_instruction *instruction, int operand,
                           lp_register reg);

#endif
