"""Edits as maintainers make them. The compile and `diff` must give the same verdict on each.

gate_changes.jsonl has changes from trials and public reports, most of them timed; its verdicts are
model-labelled. Those in this file follow from counting the work by hand."""

import json
import pathlib
import re

import pytest

from gate_tools import findings
from tools import GCC_MAJOR, build, loopperf

ROWS = [
    json.loads(line)
    for line in (pathlib.Path(__file__).parent / "gate_changes.jsonl").read_text().splitlines()
]


def verdict(
    directory, old, new, flags="-O2", new_flags=None, arguments=("all",), cpu="znver3", name="unit.c"
):
    """What the compile finds."""
    arguments, baseline = [f"cpu={cpu}", "remarks=off", *arguments], directory / "baseline.yaml"
    build(directory / "old", old, flags, arguments, name)
    loopperf("baseline", "-o", baseline, directory / "old")
    compiled = build(
        directory / "new", new, new_flags or flags, [*arguments, f"baseline={baseline}"], name, status=0
    )
    found = findings(compiled)
    diff = loopperf("diff", baseline, directory / "new", status=int(bool(found))).stdout
    assert all(re.split("[Ww]arning: ", line)[1].split("; to record")[0] in diff for line in found)
    return "\n".join(found)


@pytest.mark.skipif(GCC_MAJOR != 12, reason="the changes were timed with the code of GCC 12")
@pytest.mark.parametrize("row", ROWS, ids=[row["id"] for row in ROWS])
def test_recorded_change(tmp_path, row):
    found = verdict(
        tmp_path, row["old"], row["new"], row["flags"], row.get("new_flags"), row["arguments"], row["cpu"]
    )
    assert bool(found) == row["fails"], row["why"]


def function(*statements, name="f", before=""):
    """Each statement has a line of its own. Without `before`, the first is on line 3."""
    parameters = "float *restrict a, float *restrict b, float *restrict c, float *restrict t, float k, long n"
    return (
        f"{before}void {name}({parameters})\n{{\n" + "".join(f"    {line}\n" for line in statements) + "}\n"
    )


def each(body, counter="i"):
    return f"for (long {counter} = 0; {counter} < n; {counter}++) {{ {body} }}"


def helper(body, attributes="noinline"):
    return (
        f"__attribute__(({attributes})) static void helper(float *restrict a, float *restrict b, float k,"
        f" long n)\n{{ {body} }}\n"
    )


MARK = "#pragma loopperf"
SCALE, DIVIDE = each("a[i] = b[i] * k;"), each("a[i] = b[i] / k;")
CHAIN = each("c[i] = k = k * 0.5f + c[i];")
CLEAR = each("t[i] = i;")
ROWS_FIRST = "for (long i = 0; i < n; i++) for (long j = 0; j < n; j++) a[i * n + j] += b[i * n + j];"
COLUMNS_FIRST = "for (long j = 0; j < n; j++) for (long i = 0; i < n; i++) a[i * n + j] += b[i * n + j];"
TILED = (
    "for (long p = 0; p < n; p += 16) for (long q = 0; q < n; q += 16) for (long i = p; i < p + 16; i++) "
    "for (long j = q; j < q + 16; j++) a[i * 1024 + j] = b[j * 1024 + i];"
).replace("< n", "< 1024")
TRANSPOSE = (
    "for (long i = 0; i < 1024; i++) for (long j = 0; j < 1024; j++) a[i * 1024 + j] = b[j * 1024 + i];"
)
BY_FOUR = (
    "long i = 0;",
    (
        "for (; i + 3 < n; i += 4) { a[i] = b[i] * k; a[i+1] = b[i+1] * k; a[i+2] = b[i+2] * k; a[i+3] ="
        " b[i+3] * k; }"
    ),
    "for (; i < n; i++) a[i] = b[i] * k;",
)
SUM_BY_FOUR = (
    "long i = 0;",
    "for (; i + 3 < n; i += 4) k += (b[i] + b[i+1]) + (b[i+2] + b[i+3]);",
    "for (; i < n; i++) k += b[i];",
    "*a = k;",
)
SHORT_ROWS = (
    "for (long i = 0; i < n; i++) { float s = 0; for (int j = 0; j < 6; j++) s += b[6 * i + j]; a[i] = %s; }"
)
STEP = "__attribute__((noipa)) static float step(float x, float k) { return %s; }\n"
SEARCH = "long f(const %s *p, unsigned d)\n{\n    long s = 0;\n    while (*p) %s\n    return s;\n}\n"
DECODE = """long f(const unsigned char *p, unsigned char *out, unsigned d)
{
    unsigned char *start = out;
    for (unsigned length; (length = *p++) != 0;) {
        unsigned value = *p++;
        do
            *out++ = value = %s;
        while (--length);
    }
    return out - start;
}
"""

MATCH = """long f(const char *p, const char *q, const char *end, const int *next, unsigned d)
{
    long best = 0;
    for (unsigned at = 1; at; at = next[%s]) {
        long length = 0;
        while (p + length < end && p[length] == q[at + length]) length++;
        best += length;
    }
    return best;
}
"""
COPY = """void f(char *to, const char *from, const char *op)
{
    for (; *op; op++) {
        %s
        from += 7;
    }
}
"""
COPY_BY = "do { *(%s *)to = *(const %s *)from; to += %d; from += %d; } while (*to);"
WORDS, BYTES = COPY_BY % ("long", "long", 8, 8), COPY_BY % ("char", "char", 1, 1)
ROUNDS = """unsigned f(const unsigned *p, unsigned h)
{
    for (; *p; p++)
        for (int r = 0; r < %d; r++) h = h * h + *p;
    return h;
}
"""
TWINS = (
    "#define TWIN(name, op) void name(float *a, float k, long n) { for (long i = 0; i < n; i++) a[i] op; }\n"
)
ROW_SUMS = "for (long i = 0; i < n; i++) { for (long j = 0; j < n; j++) k += b[i * n + j]; %s }"
OPEN_TILES = (
    "for (long p = 0; p < n; p += 16) for (long q = 0; q < n; q += 16) "
    "for (long i = p; i < (p + 16 < n ? p + 16 : n); i++) "
    "for (long j = q; j < (q + 16 < n ? q + 16 : n); j++) a[i * n + j] += b[j * n + i];"
)
OPEN_TRANSPOSE = ROWS_FIRST.replace("b[i * n + j]", "b[j * n + i]")
CALLS = "void one(long), two(long);\nint rand(void);\nvoid f(long n) { " + each("%s") + " }\n"
SOMETIMES = """void f(float *a, const int *p, float k, long n)
{
    for (long i = 0; i < n; i++) {
        k = k / 3 + a[i];
        if (%s)
            for (int j = 0; j < 50; j++) a[j] /= k;
    }
}
"""
FLUSH = """#define FLUSH %s
unsigned f(const unsigned *p, char *to, char *end, unsigned h)
{
    for (; *p; p++) { h = (h * h + *p) * h; FLUSH }
    return h;
}
"""
WORD = "*(unsigned *)to = h; to += h & 3;"
BYTEWISE = "for (unsigned v = h; v; v >>= 8) *to++ = v;"
BITS = """static unsigned %s { unsigned s = 0; for (; v; v >>= 1) { %s } return s; }
unsigned f(const unsigned *p, unsigned v, unsigned w) { return %s; }
"""

# The old source, the new, and what the finding says.
SLOWER = {
    "work around a short inner loop": (
        function(SHORT_ROWS % "s"),
        function(SHORT_ROWS % "k = __builtin_fabsf(s / k / 3)"),
        "is slower",
    ),
    "a callee of a callee": (
        *(
            STEP % body
            + STEP.replace("step", "outer") % "step(x, k) + 1"
            + function(each("k = outer(b[i], k); a[i] = k;"))
            for body in ("x", "x / k / k / k")
        ),
        "its call of 'outer'",
    ),
    "twice the passes": (
        function(SCALE),
        function("for (int r = 0; r < 2; r++) " + each("a[i] *= b[i];")),
        "is slower",
    ),
    "a new inner loop": (function(DIVIDE), function(each(each("c[j] += b[i];", "j"))), "is slower"),
    "smaller steps": (function(SCALE.replace("i++", "i += 2")), function(SCALE), "2.0x the iterations"),
    "the unrolled part is deleted": (
        function(*SUM_BY_FOUR),
        function(SUM_BY_FOUR[0], *SUM_BY_FOUR[2:]),
        "is slower",
    ),
    "columns of unknown length": (function(ROWS_FIRST), function(COLUMNS_FIRST), "steps a whole row"),
    "a longer stride": (function(SCALE), function(SCALE.replace("b[i]", "b[32 * i]")), "'b' steps 128 bytes"),
    "no more tiles of unknown rows": (function(OPEN_TILES), function(OPEN_TRANSPOSE), "is slower"),
    "a further call": (CALLS % "one(i);", CALLS % "one(i); two(i);", "now calls 'two'"),
    "an inner loop loses its condition": (SOMETIMES % "p[i] == 5", SOMETIMES % "1", "is slower"),
    "no more tiles": (function(TILED), function(TRANSPOSE), "is slower"),
    "a new branch": (
        function(DIVIDE),
        function(each("if (b[i] > 0) a[i] = b[i] / k;")),
        "a new branch on data",
    ),
    "beside an inserted loop": (function(SCALE), function(CLEAR, DIVIDE), "unit.c:4:"),
    "beside a deleted loop that cost more": (function(CHAIN, SCALE), function(DIVIDE), "1 new division"),
    "beside an edited loop that costs more": (
        function(ROWS_FIRST.replace("a[", "t["), SCALE),
        function(ROWS_FIRST.replace("a[", "t[").replace("+=", "-="), DIVIDE),
        "1 new division",
    ),
    "beside a loop that got faster": (
        function(CHAIN, SCALE),
        function(each("c[i] *= k;"), DIVIDE),
        "1 new division",
    ),
    "in a renamed function": (function(SCALE), function(DIVIDE, name="g"), "was 'unit.c:f:1'"),
    "in a renamed function with other names": (
        function(SCALE),
        function(DIVIDE, name="g").replace(" a", " to").replace(" b", " from"),
        "was 'unit.c:f:1'",
    ),
    "in a new helper": (
        function(SCALE),
        function("helper(a, b, k, n);", before=helper(DIVIDE)),
        "1 new division",
    ),
    "split at a loss": (
        function(each("a[i] = b[i] * k + 1;")),
        function(each("t[i] = b[i] * k;"), each("a[i] = t[i] + 1;")),
        "the sum of",
    ),
    "a loop without a count": (
        SEARCH % ("unsigned", "s += *p++;"),
        SEARCH % ("unsigned", "s += *p++ % d;"),
        "1 new division",
    ),
    "words become bytes without a count": (
        SEARCH % ("long", "s |= *p++;"),
        SEARCH % ("char", "s |= *p++;"),
        "for the bytes",
    ),
    "work around a search": (MATCH % "at & 255", MATCH % "at % d % (d - 1)", "is slower"),
    "a fast path is deleted": (
        COPY % f"if (*op > 0) {WORDS}\nelse {WORDS.replace('8', '16')}",
        COPY % BYTES,
        "it steps 1 byte (was",
    ),
    "more rounds in a loop without a count": (ROUNDS % 40, ROUNDS % 80, "is slower"),
    "columns in a loop without a count": (
        *(function(f"while (*c++ > 0) {nest}") for nest in (ROWS_FIRST, COLUMNS_FIRST)),
        "steps a whole row",
    ),
    "an inner loop without a count": (DECODE % "value + d", DECODE % "(value + 7) % d", "at unit.c:7"),
}

TWO_PASSES = each("t[i] = b[i] * k;"), each("a[i] = t[i] + 1;")
HARMLESS = {
    "unrolled with a remainder": (function(SCALE), function(*BY_FOUR)),
    "fused": (function(*TWO_PASSES), function(each("a[i] = b[i] * k + 1;"))),
    "fused, with marks": (
        function(MARK, TWO_PASSES[0], MARK, TWO_PASSES[1]),
        function(MARK, each("a[i] = b[i] * k + 1;")),
    ),
    "fused in a loop without a count": (
        function("while (*c++ > 0) {", *TWO_PASSES, "}"),
        function("while (*c++ > 0) {", each("a[i] = b[i] * k + 1;"), "}"),
    ),
    "fused beside other data": (
        function(SCALE, CHAIN),
        function(each("a[i] = b[i] * 3; c[i] = k = k * 0.5f + c[i];")),
    ),
    "split in halves": (
        function(SCALE),
        function(SCALE.replace("< n", "< n / 2"), "k += 1;", SCALE.replace("i = 0", "i = n / 2")),
    ),
    "split so that a test leaves the loop": (
        function(each("a[i] = i < 8 ? b[i] / k : b[i] * k;")),
        function(DIVIDE.replace("< n", "< 8"), SCALE.replace("i = 0", "i = 8")),
    ),
    "a test is hoisted": (
        function(each("a[i] = *c > 0 ? b[i] * k : b[i] + k;")),
        function(f"if (*c > 0) {SCALE}", "else " + SCALE.replace("* k", "+ k")),
    ),
    "tiled": (function(TRANSPOSE), function(TILED)),
    "tiled with unknown rows": (function(OPEN_TRANSPOSE), function(OPEN_TILES)),
    "another callee now and then": tuple(
        CALLS % f"one(i); if (rand() == 7) {callee}(0);" for callee in ("one", "two")
    ),
    "an inner loop into another file": (
        function(ROWS_FIRST),
        function(each("row(a + i * n, b + i * n, n);"), before="void row(float *, const float *, long);"),
    ),
    "odds are guessed anew": (SOMETIMES % "p[i] == 5", SOMETIMES % "p[i] > 5"),
    "an unlikely slow path": (
        FLUSH % WORD,
        FLUSH % f"if (__builtin_expect(to < end, 1)) {{ {WORD} }} else {BYTEWISE}",
    ),
    "another algorithm without a count": (
        BITS % ("table(const unsigned *p, unsigned v)", "s ^= *p++;", "table(p, v)"),
        BITS % ("product(unsigned v, unsigned w)", "s ^= w; w = w * w + 1;", "product(v, w)"),
    ),
    "rows of unknown length": (function(COLUMNS_FIRST), function(ROWS_FIRST)),
    "more data": (function(SCALE.replace("< n", "< 101")), function(SCALE.replace("< n", "< 1001"))),
    "a guard is removed": (function("if (*c < 0) return;", SCALE), function(SCALE)),
    "renamed with edits": (
        function(SCALE),
        function(each("a[j] = b[j] + k;", "j"), name="g").replace(" n", " count"),
    ),
    "into a helper": (function(DIVIDE), function("helper(a, b, k, n);", before=helper(DIVIDE))),
    "an inner loop into a helper": (
        function(ROWS_FIRST),
        function(each("helper(a + i * n, b + i * n, k, n);"), before=helper(each("a[i] += b[i];"))),
    ),
    "onto a cold path": (
        function(each("a[i] = b[i] * k;").replace("< n", "< 1024")),
        function("if (k < 0) helper(a, b, k, n);", before=helper(SCALE, "noinline, cold")),
    ),
    "a loop is deleted": (function(CHAIN, SCALE), function(SCALE)),
    "a loop is inserted": (function(SCALE), function(CHAIN, SCALE)),
    "a loop is inserted beside an edit": (function(SCALE), function(CHAIN, SCALE.replace("* k", "+ k"))),
    "two edited loops change places": (
        function(SCALE, CHAIN),
        function(CHAIN.replace("0.5f", "0.25f"), SCALE.replace("* k", "+ k")),
    ),
    "one function goes and another comes": (
        function(SCALE) + function(CLEAR, name="h"),
        function(CHAIN, each("t[i] = -t[i];"), name="g"),
    ),
    "twins are renamed": (
        TWINS + "TWIN(scale, *= k) TWIN(divide, /= k)",
        TWINS + "TWIN(v_scale, += k) TWIN(v_divide, /= -k)",
    ),
    "a slower twin is added": (TWINS + "TWIN(scale, *= k)", TWINS + "TWIN(v_scale, += k) TWIN(divide, /= k)"),
    "an option is added to a renamed function": (
        function(SCALE),
        function(SCALE.replace("* k", "+ k"), "if (k == 3) " + each("a[i] /= b[i];"), name="g"),
    ),
    "a branch for each long row": (
        function(ROW_SUMS % "a[i] = k;"),
        function(ROW_SUMS % "if (k > 0) a[i] = k;"),
    ),
    "bytes become words without a count": (SEARCH % ("char", "s |= *p++;"), SEARCH % ("long", "s |= *p++;")),
}
SCALAR = "-O2 -fno-tree-vectorize"


@pytest.mark.parametrize("old, new, says", SLOWER.values(), ids=SLOWER)
def test_slower(tmp_path, old, new, says):
    found = verdict(tmp_path, old, new, SCALAR)
    assert says in found and "\n" not in found


@pytest.mark.parametrize("old, new", HARMLESS.values(), ids=HARMLESS)
def test_harmless(tmp_path, old, new):
    assert verdict(tmp_path, old, new, SCALAR) == ""


def fortran(body):
    return (
        "subroutine f(a, b, k, n)\ninteger :: n, i, j\nreal(8) :: a(n, n), b(n, n), k\n"
        + body.replace("; ", "\n")
        + "\nend\n"
    )


def cxx(body, before=""):
    return (
        f"#include <array>\nusing row = std::array<float, 1000>;\n{before}\nvoid f(row &a, row &b, float"
        f" k)\n{{\n{body}\n}}\n"
    )


BY_COLUMNS = fortran("do j = 1, n; do i = 1, n; a(i, j) = a(i, j) + k * b(i, j); end do; end do")
BY_ROWS = fortran("do i = 1, n; do j = 1, n; a(i, j) = a(i, j) + k * b(i, j); end do; end do")
RANGE = cxx("for (float &x : a) x *= k;")
APPLY = "template <class F> void apply(row &r, F step) { for (float &x : r) x = step(x); }"
# The file, the old source, the new, and whether that fails.
LANGUAGES = {
    "Fortran's rows": ("unit.f90", BY_COLUMNS, BY_ROWS, True),
    "Fortran's columns": ("unit.f90", BY_ROWS, BY_COLUMNS, False),
    "array syntax": ("unit.f90", BY_COLUMNS, fortran("a = a + k * b"), False),
    "array syntax divides": ("unit.f90", BY_COLUMNS, fortran("a = a + k / b"), True),
    "array syntax is fused": ("unit.f90", fortran("a = a * k; a = a + b"), fortran("a = a * k + b"), False),
    "array syntax is split": ("unit.f90", fortran("a = a * k + b"), fortran("a = a * k; a = a + b"), True),
    "a range becomes an index": (
        "unit.cc",
        RANGE,
        cxx("for (unsigned i = 0; i < a.size(); i++) a[i] *= k;"),
        False,
    ),
    "into a lambda": ("unit.cc", RANGE, cxx("apply(a, [k](float x) { return x * k; });", APPLY), False),
    "into a slower lambda": ("unit.cc", RANGE, cxx("apply(a, [k](float x) { return k / x; });", APPLY), True),
    "a virtual call": (
        "unit.cc",
        RANGE,
        cxx("for (float &x : a) x = op->on(x);", "extern struct base { virtual float on(float); } *op;"),
        True,
    ),
}


@pytest.mark.parametrize("name, old, new, fails", LANGUAGES.values(), ids=LANGUAGES)
def test_other_languages(tmp_path, name, old, new, fails):
    assert bool(verdict(tmp_path, old, new, SCALAR, name=name)) == fails


def test_diff_at_assumed_sizes(tmp_path):
    """Eight columns of eight floats lie in L1, so their order does not matter."""
    old, new = (function(nest.replace("+= b", "/= b")) for nest in (ROWS_FIRST, COLUMNS_FIRST))
    assert verdict(tmp_path, old, new, SCALAR)
    loopperf("diff", "--assume", "n=8", tmp_path / "baseline.yaml", tmp_path / "new", status=0)
    said = loopperf(
        "diff", "--assume", "n=4096", tmp_path / "baseline.yaml", tmp_path / "new", status=1
    ).stdout
    assert "steps 16384 bytes" in said and "baseline --assume n=4096 -o" in said


def test_unmarked_loops_that_come_and_go(tmp_path):
    old = function(SCALE) + function(CLEAR, name="gone") + function(each("a[i] = b[i] + 1;"), name="copy")
    new = function(SCALE, CHAIN) + function(each("a[i] = b[i];"), name="copy")
    assert verdict(tmp_path, old, new) == ""
    gate = ["cpu=znver3", "all", "remarks=off", f"baseline={tmp_path}/baseline.yaml"]
    [line] = [
        line for line in build(tmp_path / "new", new, "-O2", gate).stderr.splitlines() if "[loopperf" in line
    ]
    assert "note: unmarked loops that were not checked: 1 new, 1 gone, 1 not comparable" in line
    assert len(findings(build(tmp_path / "new", new, "-O2", [*gate, "strict"]))) == 3
    diff = loopperf("diff", "--strict", tmp_path / "baseline.yaml", tmp_path / "new", status=1).stdout
    assert diff.endswith("failed: 1 gone, 1 not comparable, 1 new, 1 within tolerance\n")


def test_a_marked_loop_is_gone_beside_an_edited_one(tmp_path):
    found = verdict(tmp_path, function(MARK, CHAIN, MARK, SCALE), function(MARK, SCALE.replace("* k", "+ k")))
    assert "loop 'unit.c:f:1' is gone" in found


def test_small_steps_add_up(tmp_path):
    """An addition takes 4 cycles on Skylake, so each step adds 3% to a chain of 33."""
    baseline, texts = tmp_path / "baseline.yaml", []
    for count, status in (33, None), (34, 0), (35, 1):
        build(tmp_path, function(each("k += b[i];" * count), "*a = k;"), SCALAR, ["cpu=skylake", "all"])
        if status is not None:
            loopperf("diff", baseline, tmp_path, status=status)
        loopperf("baseline", "-o", baseline, tmp_path)
        texts.append(baseline.read_text())
    assert texts[0] == texts[1] != texts[2]
    loopperf("diff", "--tolerance", "0", baseline, tmp_path)


@pytest.mark.parametrize("arguments, options", [(["tolerance=1"], []), ([], ["--tolerance", "1"])])
def test_a_finding_under_a_small_tolerance_can_be_accepted(tmp_path, arguments, options):
    baseline = tmp_path / "baseline.yaml"
    for count in 33, 34:
        build(
            tmp_path,
            function(each("k += b[i];" * count), "*a = k;"),
            SCALAR,
            ["cpu=skylake", "all", *arguments],
        )
        loopperf("baseline", *options, "-o", baseline, tmp_path)
        loopperf("diff", "--tolerance", "1", baseline, tmp_path)
