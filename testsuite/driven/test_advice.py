"""Advice keeps its promise: the mended loop's own prediction is within 25% of it."""
import re

import pytest

from tools import ROOT, SCALAR_LEVEL, analyze, build, by_version

EXAMPLES = ROOT / "doc" / "examples" / "advice"
KINDS = ["break_chain", "restrict", "vectorize", "wider_vectors", "fma", "spills", "division", "gather",
         "conversion", "false_dependency", "reorder"]
# GCC 16 gives a vectorised reduction several accumulators, and so gains more than was promised.
ONE_ACCUMULATOR = by_version(gcc11="", gcc16="--param=ix86-vect-unroll-limit=1")


def loops_of(directory, source, flags, cpu="skylake", name="unit.c"):
    return build(directory, source, f"{flags} -I{EXAMPLES}", [f"cpu={cpu}"], name).report["loops"]


def main_loops(*arguments, **options):
    return [loop for loop in loops_of(*arguments, **options) if loop["role"] == "main"]


def advice_of(loop):
    return {advice["kind"]: advice for advice in loop.get("advice", [])}


def example(directory, stem):
    """Its first line says how to build it."""
    path, = EXAMPLES.glob(f"{stem}.*")
    text = path.read_text()
    command, cpu = re.match(r"/\* (.*), for (\S+) \*/", text).groups()
    if path.suffix == ".s":
        return analyze(text, cpu)
    return main_loops(directory, text, command.removeprefix("gcc "), cpu)


def assert_promise_kept(loop, kind, mended_loops):
    promised = advice_of(loop)[kind]["cycles"] / (loop["source_iterations"] or 1)
    reached = sum(mended["cycles_per_unit"] or mended["cycles"] for mended in mended_loops)
    assert reached == pytest.approx(promised, rel=0.25)
    assert reached < (loop["cycles_per_unit"] or loop["cycles"])


@pytest.mark.parametrize("kind", KINDS)
def test_example(tmp_path, kind):
    loop, = example(tmp_path, kind)
    assert_promise_kept(loop, kind, example(tmp_path, f"{kind}_mended"))


def kernel(body, element="float", before="", after=""):
    return f"""typedef {element} T;
        void kernel(T *restrict a, const T *restrict b, const T *restrict c, T s, long n) {{
            {before}
            #pragma loopperf
            for (long i = 0; i < n; i++) {{ {body} }}
            {after}
        }}"""


def reduction(body, element="float"):
    return kernel(body, element, "T r = 0;", "*a = r;")


@pytest.mark.parametrize("cpu", ["znver3", "icelake-server"])
@pytest.mark.parametrize("kind, flags, source", [
    ("vectorize", SCALAR_LEVEL, kernel("a[i] = b[i] + s * c[i];", "double")),
    ("vectorize", "-O2 -fno-tree-vectorize", kernel("a[i] = b[i] ^ c[i];", "int")),
    ("vectorize", "-O2", kernel("a[i] = __builtin_sqrtf(b[i]);")),
    ("vectorize", f"{SCALAR_LEVEL} -march=x86-64-v3 {ONE_ACCUMULATOR}", reduction("r += b[i] * c[i];")),
    ("break_chain", "-O3", reduction("r += b[i] * c[i];")),
    ("break_chain", "-O3", reduction("r += b[i];", "double")),
    ("break_chain", "-O3 -ffast-math", reduction("r += b[i];", "double")),
    ("wider_vectors", "-O3", kernel("a[i] = (b[i] * s + c[i]) * b[i] + s;")),
    ("division", "-O2", kernel("a[i] = b[i] / s;", "double")),
])
def test_the_flags_that_it_names_keep_the_promise(tmp_path, cpu, kind, flags, source):
    loop, = main_loops(tmp_path, source, flags, cpu)
    more_flags = re.search(r"with (-[^,]*)", advice_of(loop)[kind]["how"])[1]
    assert_promise_kept(loop, kind, main_loops(tmp_path, source, f"{flags} {more_flags}", cpu))


@pytest.mark.parametrize("source, needs_more", [
    (kernel("counts[i] = b[i] > s;", "double", "extern int counts[];"), True),
    (kernel("count += b[i] > s;", "float", "int count = 0;", "*a = count;"), False),
    (kernel("a[i] = b[i] > s ? 1.5 : 2.5;", "double"), False),
])
def test_counting_comparisons_of_doubles_names_what_an_older_gcc_needs(tmp_path, source, needs_more):
    # For a marked loop, GCC is asked, and names the missing operation itself.
    unmarked = source.replace("#pragma loopperf", "")
    loop, = build(tmp_path, unmarked, SCALAR_LEVEL, ["all", "cpu=skylake"]).report["loops"]
    assert ("-msse4.2" in advice_of(loop)["vectorize"]["how"]) == needs_more
    mended, = main_loops(tmp_path, source, "-O3 -msse4.2" if needs_more else "-O3")
    assert mended["source_iterations"] > 1


def test_more_accumulators_count_those_that_gcc_has_made(tmp_path):
    source = reduction("r += b[i];", "double")
    flags = (f"-O3 -ffast-math -funroll-loops -fvariable-expansion-in-unroller {ONE_ACCUMULATOR} "
             "--param=max-variable-expansions-in-unroller=")
    loop, = main_loops(tmp_path, source, flags + "3")
    assert advice_of(loop)["break_chain"]["how"].endswith("unroller=7")
    assert_promise_kept(loop, "break_chain", main_loops(tmp_path, source, flags + "7"))


def test_a_maximum_of_longs_takes_two_vector_instructions(tmp_path):
    source = reduction("r = b[i] > r ? b[i] : r;", "long")
    loop, = main_loops(tmp_path, source, f"{SCALAR_LEVEL} -fno-unroll-loops -march=skylake")
    # vpcmpgtq takes 3 cycles and vpblendvb 2, for four lanes.
    assert advice_of(loop)["vectorize"]["cycles"] == pytest.approx(5 / 4, rel=0.25)


def test_a_constant_integer_divisor(tmp_path):
    flags = "-O2 -fno-tree-vectorize"
    loop, = main_loops(tmp_path, kernel("a[i] = b[i] % s;", "int"), flags)
    assert_promise_kept(loop, "division", main_loops(tmp_path, kernel("a[i] = b[i] % 7;", "int"), flags))


def test_a_divisor_from_a_macro_is_not_named_by_its_first_letter(tmp_path):
    source = "#define VALUE(x) x\n" + kernel("a[i] = b[i] / VALUE(9.0);", "double")
    loop, = main_loops(tmp_path, source, "-O2 -fno-tree-vectorize")
    assert advice_of(loop)["division"]["how"].startswith("the divisor never changes")


def test_divisions_that_share_a_divisor(tmp_path):
    shared = "T d = c[i]; a[2 * i] = b[i] / d; a[2 * i + 1] = s / d;"
    once = "T d = 1 / c[i]; a[2 * i] = b[i] * d; a[2 * i + 1] = s * d;"
    flags = "-O2 -fno-tree-vectorize"
    loop, = main_loops(tmp_path, kernel(shared, "double"), flags)
    assert_promise_kept(loop, "division", main_loops(tmp_path, kernel(once, "double"), flags))


def words(loop):
    return " ".join(advice["how"] for advice in advice_of(loop).values())


@pytest.mark.parametrize("source, flags", [(reduction("r += b[i];"), "-O2 -ffast-math"),
                                           (reduction("r += b[i];"), "-Ofast"),
                                           (reduction("r ^= b[i] * c[i];", "int"), "-O2")])
def test_fast_math_is_not_advised_where_it_changes_nothing(tmp_path, source, flags):
    loop, = main_loops(tmp_path, source, flags)
    assert advice_of(loop) and "fast-math" not in words(loop)


@pytest.mark.parametrize("kind, source, flags", [
    ("vectorize", reduction("r += b[i];"), SCALAR_LEVEL),
    ("break_chain", reduction("r += b[i] * c[i];"), "-O3"),
    ("division", kernel("a[i] = b[i] / s;", "double"), "-O2")])
def test_fast_math_comes_with_its_risk(tmp_path, kind, source, flags):
    loop, = main_loops(tmp_path, source, flags)
    assert "-ffast-math, which also drops tests for NaN" in advice_of(loop)[kind]["how"]


@pytest.mark.parametrize("body, element", [("a[i] /= a[n / 2];", "double"), ("a[i] /= a[n / 2];", "long"),
                                           ("a[i] = s / (a[n / 2] + 1);", "double")])
def test_a_divisor_that_a_store_may_reach_is_not_called_fixed(tmp_path, body, element):
    loop, = main_loops(tmp_path, kernel(body, element), "-O2 -fno-tree-vectorize")
    how = advice_of(loop)["division"]["how"]
    assert "if the loop never stores there" in how and "never changes" not in how and "fast-math" not in how


def test_a_small_gain_does_not_overrule_the_cost_model(tmp_path):
    source = kernel("r *= b[i] | 1;", "unsigned long", "T r = 1;", "*a = r;")
    assert "cost-model" not in " ".join(map(words, main_loops(tmp_path, source, "-O3")))


def test_a_stack_slot_in_a_small_loop_is_not_blamed_on_full_registers(tmp_path):
    source = """#include <complex>
        std::complex<double> total(const std::complex<double> *a, long n) {
            std::complex<double> sum;
            #pragma loopperf
            for (long i = 0; i < n; i++) sum += a[i];
            return sum;
        }"""
    loop, = main_loops(tmp_path, source, "-O2", name="unit.cc")
    assert advice_of(loop) and "no registers left" not in words(loop)


def test_only_vectors_that_the_cpu_has(tmp_path):
    source = kernel("a[i] = (b[i] * s + s) * b[i] + s;")
    assert "wider_vectors" not in advice_of(main_loops(tmp_path, source, "-O3 -march=haswell", "haswell")[0])
    loop, = main_loops(tmp_path, reduction("r += b[i];"), "-Ofast -march=icelake-server", "icelake-server")
    assert advice_of(loop)["wider_vectors"]["how"] == "compile with -mprefer-vector-width=512"


def test_locals_in_unoptimised_code_are_not_called_aliases(tmp_path):
    loop, = main_loops(tmp_path, kernel("a[i] = b[i] + s;"), "-O0")
    assert "restrict" not in advice_of(loop)


def test_contraction_that_the_standard_forbids(tmp_path):
    loop, = main_loops(tmp_path, reduction("r = r * s + b[i];"), "-O2 -march=haswell -std=c11")
    assert advice_of(loop)["fma"]["how"] == "compile with -ffp-contract=fast; fusing changes rounding"


def test_restrict_is_spelled_as_the_language_does(tmp_path):
    loop, = main_loops(tmp_path, (EXAMPLES / "restrict.c").read_text(), "-O2", name="unit.cc")
    assert "'__restrict'" in advice_of(loop)["restrict"]["how"]


@pytest.mark.parametrize("source", [
    "float f(float);" + reduction("r += f(b[i]) / s;"),
    reduction("r = r * r + b[i];", "int"),
    kernel("a[i + 3] = a[i] * s;"),
    reduction("r = b[i] - r;"),
    reduction("r = b[i] - r;", "int"),
    reduction("r = r > b[i] ? r : b[i]; r = r < c[i] ? r : c[i];"),
    "#pragma loopperf\nvoid f(int n) { volatile int s = 0; for (volatile int i = 0; i < n; i++) s++; }",
], ids=["call", "recurrence", "recurrence in memory", "alternating", "alternating integers", "clamp",
        "volatile"])
def test_nothing_to_gain(tmp_path, source):
    assert [advice_of(loop) for loop in main_loops(tmp_path, source, "-O2")] == [{}]


@pytest.mark.parametrize("source", [
    kernel("if (b[i] > 0) a[k++] = b[i];", "int", "long k = 0;"),
    kernel("a[i] = (77 * b[3 * i] + 150 * b[3 * i + 1] + 29 * b[3 * i + 2]) >> 8;", "unsigned char"),
    kernel("a[i] ^= b[i % (n >> 3)];", "unsigned char"),
    reduction("r += i * b[i];", "double"),
    reduction("r *= b[i];", "unsigned long").replace("r = 0", "r = 1"),
    reduction("r += b[i] * 0.1;"),
], ids=["compress", "interleaved bytes", "cycling index", "long to double", "long product", "through double"])
def test_no_vectors_are_promised_that_gcc_cannot_make(tmp_path, source):
    loop, = main_loops(tmp_path, source, "-O2")
    assert "vectorize" not in advice_of(loop)


def test_at_most_three_and_only_for_the_main_loop(tmp_path):
    source = reduction("r += b[i]; a[i] = c[i] + s;").replace("restrict", "")
    loops = loops_of(tmp_path, source, "-Ofast", "icelake-server")
    assert {loop["role"] for loop in loops if advice_of(loop)} == {"main"} != {loop["role"] for loop in loops}
    gains = [advice["promised_gain"] for advice in loops[0]["advice"]]
    assert 2 <= len(gains) <= 3 and gains == sorted(gains, reverse=True)


def test_bare_assembly_gets_no_compiler_flags():
    loop, = analyze("1: movsd (%rdi,%rax), %xmm1; mulsd (%rsi,%rax), %xmm1; addsd %xmm1, %xmm0\n"
                    "addq $8, %rax; cmpq %rax, %rdx; jne 1b\n", "znver1")
    # Two loads an iteration, and two load ports.
    assert advice_of(loop)["break_chain"]["cycles"] == pytest.approx(1, abs=0.1)
    assert not re.search(r" -[fmO]|GCC", words(loop))


@pytest.mark.parametrize("flags", ["-O2", "-O3", "-O2 -funroll-loops"])
def test_the_remainder_of_a_loop_written_with_vectors_gets_no_advice(tmp_path, flags):
    source = """
        typedef float four __attribute__((vector_size(16)));
        float total(const four *blocks, const float *rest, long block_count, long rest_count)
        {
            four sums = {0};
            for (long i = 0; i < block_count; i++)
                sums += blocks[i];
            float sum = sums[0] + sums[1] + sums[2] + sums[3];
            for (long i = 0; i < rest_count; i++)
                sum += rest[i];
            return sum;
        }"""
    blocks, rest = build(tmp_path, source, flags, ["all"]).report["loops"]
    assert blocks["advice"]
    assert not rest.get("advice")


@pytest.mark.parametrize("body, premise", [
    ("out[i] = in[i] + out[i - back];", "no iteration loads what one of the last 31 stored in 'out' "
                                        "(or else it gains nothing, and may get slower)"),
    ("out[i] = in[i] + 1;", "'out' and 'in' do not overlap")])
def test_a_promise_states_its_condition(tmp_path, body, premise):
    source = f"""void f(unsigned char *out, const unsigned char *in, int n, int back) {{
        #pragma loopperf
        for (int i = back; i < n; i++) {body} }}"""
    said = build(tmp_path, source, f"{SCALAR_LEVEL} -march=znver3").stderr
    assert f"), if vectorised 32 wide, provided that {premise}, and that it runs at least " in said


@pytest.mark.parametrize("clause, loop, is_promised", [
    ("assume(n=4000)", "for (int i = 0; i < n; i++) out[i] = in[i] + 1;", True),
    ("assume(n=4000)", "for (int i = 0; i < n; i++) out[i] = out[i - k] + 1;", True),
    ("assume(n=20)", "for (int i = 0; i < n; i++) out[i] = in[i] + 1;", False),
    ("", "for (; n > 0; n--, out++) *out = out[-2] + 1;", False),
    ("", "for (int i = 0; i < n; i++) { out[k++] = 5; if (k >= 257) return -1; }",
     by_version(gcc11=False, gcc14=True)),
], ids=["long", "filter", "short", "known distance", "second exit"])
def test_vectors_are_promised_only_where_they_would_run(tmp_path, clause, loop, is_promised):
    source = f"int f(char *out, const char *in, int n, int k) {{\n#pragma loopperf {clause}\n"
    source += f"{loop} return k; }}"
    said = build(tmp_path, source, f"{SCALAR_LEVEL} -march=znver3").stderr
    assert ("if vectorised" in said) == is_promised and not (clause and "at a time" in said)


def test_bytes_that_are_compared_as_ints_gain_as_ints(tmp_path):
    """A vector holds 32 bytes, but only 8 ints."""
    source = kernel("int t = b[i] + c[i] - 77, u = 3 * b[i] - c[i]; a[i] = t < u ? b[i] : c[i];",
                    "unsigned char")
    loop, = main_loops(tmp_path, source, f"{SCALAR_LEVEL} -march=znver3", "znver3")
    assert advice_of(loop)["vectorize"]["gain"] < 16


def test_wider_vectors_for_a_stream_of_unknown_size_need_a_mark(tmp_path):
    source = """void f(double *restrict a, const double *b, long n) {
        #pragma loopperf
        for (long i = 0; i < n; i++) a[i] = b[i] + 1; }"""
    for text, is_advised in (source, True), (source.replace("#pragma loopperf", ""), False):
        assert ("256-bit vectors" in build(tmp_path, text, "-O3", ["all", "cpu=znver3"]).stderr) == is_advised


def test_a_store_on_both_sides_of_a_branch_is_a_selection(tmp_path):
    source = kernel("T t = b[i] / c[i]; a[i] = t < -1e-9 ? c[i] / t : 1e9;", "double")
    loop, = main_loops(tmp_path, source, "-O3 -march=znver3", "znver3")
    assert advice_of(loop)["vectorize"]["how"].endswith("compile with -fno-trapping-math")
    mended = main_loops(tmp_path, source, "-O3 -march=znver3 -fno-trapping-math", "znver3")
    assert_promise_kept(loop, "vectorize", mended)


@pytest.mark.skipif(by_version(gcc11=False, gcc15=True), reason="this GCC spills nothing here")
def test_a_split_that_would_gain_little_is_not_advised(tmp_path):
    targets, sources = "abcdef", "pqrstu"
    source = f"""void pick(int n, const int *restrict at,
        {", ".join(f"double *restrict {x}" for x in targets)},
        {", ".join(f"const double *{x}" for x in sources)}) {{
        #pragma loopperf
        for (int i = 0; i < n; i++)
            {", ".join(f"{x}[i] = {y}[at[i]]" for x, y in zip(targets, sources))}; }}"""
    loop, = main_loops(tmp_path, source, "-O3 -march=znver3 -fno-tree-vectorize", "znver3")
    assert any(step.get("memory", {}).get("spill") for step in loop["instructions"])
    assert "spills" not in advice_of(loop)


def test_a_split_is_advised_where_nothing_passes_between_the_parts(tmp_path):
    loop, = example(tmp_path, "spills")
    second_half = (EXAMPLES / "spills.c").read_text().split("\n").index("        SECOND_HALF(ADD);") + 1
    assert f"split the loop before line {second_half}," in advice_of(loop)["spills"]["how"]


def test_a_split_is_not_advised_where_a_value_would_pass_between_the_parts(tmp_path):
    """On Zen 4, CloverLeaf's accelerate kernel ran at 0.86x after such a split, where 1.7x was promised."""
    source = (EXAMPLES / "spills.c").read_text() \
        .replace("FIRST_HALF(ADD);", "long weight = rows[i][0] >> 3; FIRST_HALF(ADD);") \
        .replace("SECOND_HALF(ADD);", "SECOND_HALF(ADD); v += weight * rows[i][10];")
    loop, = main_loops(tmp_path, source, "-O2 -fno-tree-vectorize")
    assert loop["work"]["spill_loads"] > 4 and "spills" not in advice_of(loop)


@pytest.mark.parametrize("dear_side, gain", [
    ("t / s", None), ("t / s + b[i] / (s + 1) + b[i + 1] / (s * s)", 2.5)])
def test_a_gain_on_the_dear_side_alone_is_promised_if_it_is_twofold(tmp_path, dear_side, gain):
    """Every iteration divides once, and half of them once or thrice more: 1.5 or 2.5 divisions become 1."""
    source = kernel(f"T t = b[i] / c[i]; if (t < c[i]) t = {dear_side}; a[i] = t;", "double")
    loop, = main_loops(tmp_path, source, "-O2 -fno-tree-vectorize", "znver3")
    advice = advice_of(loop).get("division")
    assert (advice and advice["gain"]) == pytest.approx(gain, rel=0.1)
    assert not advice or advice["change"].endswith("provided that its branches often take the dearer side")


@pytest.mark.parametrize("element, is_promised", [("char", False), ("short", False), ("float", True)])
def test_vectors_for_a_filter_of_small_elements_need_a_mark(tmp_path, element, is_promised):
    source = f"""void f({element} *out, long n, long back) {{
        for (long i = 0; i < n; i++) out[i] = out[i - back] + 1; }}"""
    said = build(tmp_path, source, f"{SCALAR_LEVEL} -march=znver3", ["all"]).stderr
    assert ("if vectorised" in said) == is_promised


def test_fusing_is_not_advised_where_its_flag_would_change_a_selection(tmp_path):
    fused = "r = r * s + b[i];"
    for body, is_advised in ((fused, True), (f"{fused} a[i] = __builtin_fabsf(c[i]) < s ? 0 : c[i];", False)):
        loop, = main_loops(tmp_path, reduction(body), "-O2 -fno-tree-vectorize")
        assert ("fma" in advice_of(loop)) == is_advised


@pytest.mark.parametrize("body", ["a[i] = a[i - 2] + 1;", "a[i] = b[2 * i + 1];"])
def test_no_vectors_for_a_short_recurrence_or_for_every_other_byte(tmp_path, body):
    loop, = main_loops(tmp_path, kernel(body, "char"), "-O2", "znver3")
    assert "vectorize" not in advice_of(loop)


def test_divisions_are_named_by_their_divisors(tmp_path):
    body = "a[i] = b[i] / s + c[i] / (s * s) + s / b[i];"
    loop, = main_loops(tmp_path, kernel(body, "double"), "-O2 -fno-tree-vectorize")
    assert re.match(r"the divisors ('s' and '\(s \* s\)'|'\(s \* s\)' and 's') "
                    r"in 2 of the 3 divisions never change",
                    advice_of(loop)["division"]["how"])


def test_divisions_in_fortran_are_named_by_their_lines(tmp_path):
    source = """subroutine f(a, b, s, n)
        real(8) :: a(n), b(n), s
        !$loopperf
        do i = 1, n
            a(i) = 1 / a(i)
            b(i) = b(i) / s
        end do
        end"""
    loop, = main_loops(tmp_path, source, "-O2 -fno-tree-vectorize", name="unit.f90")
    assert "in 1 of the 2 divisions (line 6)" in advice_of(loop)["division"]["how"]


@pytest.mark.parametrize("result, statement", [
    ("std::complex<double>", "for (long i = 0; i < n; i++) r += ((const std::complex<double> *)a)[i];"),
    ("bool", "for (long i = 0; i < n; i++) r &= ((const int *)a)[i] > 3;"),
    ("double", "r = std::reduce(a, a + n);")])
def test_no_vectors_are_promised_for_these_reductions(tmp_path, result, statement):
    source = f"""#include <complex>
        #include <numeric>
        {result} f(const double *a, long n, {result} r) {{
            #pragma loopperf
            {statement}
            return r; }}"""
    loops = main_loops(tmp_path, source, f"{SCALAR_LEVEL} -std=c++17", name="unit.cc")
    assert "vectorize" not in advice_of(loops[0])


@pytest.mark.parametrize("bound", [15, 63])
def test_no_condition_asks_for_more_trips_than_the_loop_can_have(tmp_path, bound):
    source = f"""void f(char *to, const char *a, const char *b, unsigned long n) {{
        n &= {bound};
        #pragma loopperf
        for (unsigned long i = 0; i < n; i++) to[i] = a[i] ^ b[i]; }}"""
    loop, = main_loops(tmp_path, source, SCALAR_LEVEL, cpu="icelake-server")
    assert loop["expected"]["most_trips"] == bound
    asked = re.findall(r"at least (\d+) iterations", str(loop.get("advice")))
    assert all(int(trips) <= bound for trips in asked) and (asked or bound == 15)


@pytest.mark.parametrize("kind, rounds", [("double", True), ("long", False)])
def test_advice_says_when_it_changes_rounding(tmp_path, kind, rounds):
    source = f"""{kind} f(const {kind} *a, long n) {{ {kind} product = 1;
        #pragma loopperf
        for (long i = 0; i < n; i++) product *= a[i];
        return product; }}"""
    loop, = main_loops(tmp_path, source, "-O2 -fno-tree-vectorize")
    assert ("changes rounding" in advice_of(loop)["break_chain"]["how"]) == rounds
