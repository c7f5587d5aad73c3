"""What counts as the same work, when types, names, functions or the algorithm change around a loop."""

import json
import re

import pytest
import yaml

from test_gate_changes import CHAIN, DIVIDE, MARK, SCALAR, SCALE, each, function, verdict
from tools import build, loopperf


def compared(directory, old, new, flags="-O2", **options):
    """What the compile finds, and the whole of `diff`."""
    found = verdict(directory, old, new, flags, **options)
    return found, loopperf("diff", directory / "baseline.yaml", directory / "new", status=None).stdout


MEMBERS = "#include <vector>\nstruct P { float m, more[%d]; };\n"
SUMS = {
    "a range": "float f(const std::vector<P> &v) { float t = 0; for (const P &p : v) t += p.m; return t; }",
    "an index": (
        "float f(std::vector<P> &v) { float t = 0;"
        " for (auto i = 0ul; i < v.size(); i++) t += v[i].m; return t; }"
    ),
    "two pointers": "float f(P *p, P *end) { float t = 0; for (; p != end; p++) t += p->m; return t; }",
    "a count": "float f(P *p, int n) { float t = 0; for (int i = 0; i < n; i++) t += p[i].m; return t; }",
    "a member": (
        "struct S { std::vector<P> v; float f(); };\n"
        "float S::f() { float t = 0; for (auto &p : v) t += p.m; return t; }"
    ),
}


@pytest.mark.parametrize("loop", SUMS.values(), ids=SUMS)
@pytest.mark.parametrize("old, new, fails", [(3, 63, True), (2, 50, True), (7, 3, False), (63, 2, False)])
def test_elements_change_their_size(tmp_path, loop, old, new, fails):
    found = verdict(tmp_path, MEMBERS % old + loop, MEMBERS % new + loop, name="unit.cc")
    assert "is slower" in found and "with large data" in found if fails else not found


@pytest.mark.parametrize("old, new", [(3, 63), (63, 3)])
def test_elements_before_a_sentinel(tmp_path, old, new):
    loop = "float f(P *p) { float t = 0; for (; p->m >= 0; p++) t += p->m; return t; }"
    found, said = compared(tmp_path, MEMBERS % old + loop, MEMBERS % new + loop, name="unit.cc")
    assert not found and "faster" not in said


TOTAL = "#include <vector>\nusing T = %s;\nT f(std::vector<T> &v) { T t{}; for (T x : v) t += x; return t; }"


@pytest.mark.parametrize("old, new", [("double", "float"), ("long", "int"), ("int", "char")])
def test_narrower_numbers(tmp_path, old, new):
    assert verdict(tmp_path, TOTAL % old, TOTAL % new, SCALAR, name="unit.cc") == ""


def test_narrower_numbers_before_a_sentinel(tmp_path):
    loop = "T f(T *p) { T t = 0; while (*p > 0) t += *p++; return t; }"
    assert verdict(tmp_path, loop.replace("T", "double"), loop.replace("T", "float")) == ""


def test_shorter_steps_through_one_type(tmp_path):
    loop = "long f(char *p, char *end) { long s = 0; for (; p < end; p += %d) s |= *(%s *)p; return s; }"
    found = verdict(tmp_path, loop % (8, "long"), loop % (1, "char"), SCALAR)
    assert re.search(r"8\.[01]x the iterations", found)


TREE = """struct node { int count, value; struct node **children; };
int NAME(struct node *p)
{
    int t = p->value;
    for (int i = 0; i < p->count; i++) t += NAME(p->children[i]);
    return t;
}
"""
EXTERNAL = function(each("a[i] = NAME(b[i]);"), before="float NAME(float);\n")


@pytest.mark.parametrize("source", [TREE, EXTERNAL], ids=["recursive", "external"])
def test_a_renamed_callee_is_a_note(tmp_path, source):
    found, said = compared(tmp_path, source.replace("NAME", "walk"), source.replace("NAME", "visit"))
    assert not found and "now calls 'visit'; no longer calls 'walk'" in said
    loopperf("baseline", "-o", tmp_path / "baseline.yaml", tmp_path / "new")
    assert "visit" not in loopperf("diff", tmp_path / "baseline.yaml", tmp_path / "new").stdout


def helper(operator, name="helper"):
    return (
        f"__attribute__((noipa)) void {name}(float *restrict out, float *restrict in, float x, long length)\n"
        f"{{ for (long j = 0; j < length; j++) out[j] = in[j] {operator} x; }}\n"
    )


CALL = "helper(a, b, k, n);"
SECOND_PASS = "for (long i = 1; i < n; i++) a[i] /= a[i - 1];"
MIX = each("a[i] += b[i] * b[i];")
MARKED = {"before": MARK + "\n"}
# The old source, the new, and what the finding says.
FUNCTIONS = {
    "one of two loops moves out and divides": (
        function(SCALE, CHAIN),
        function(CALL, CHAIN, before=helper("/")),
        "1 new division",
    ),
    "one of two loops moves out": (function(SCALE, CHAIN), function(CALL, CHAIN, before=helper("*")), ""),
    "it moves out and divides beside an edit": (
        function(SCALE, MIX),
        function(CALL, MIX.replace("* b[i]", "* k"), before=helper("/")),
        "is slower",
    ),
    "it moves out beside an edit": (
        function(SCALE, MIX),
        function(CALL, MIX.replace("* b[i]", "* k"), before=helper("*")),
        "",
    ),
    "all loops move out, and one divides": (
        function(SCALE, each("c[i] = t[i] + k;")),
        function(CALL, "other(c, t, k, n);", before=helper("/") + helper("+", "other")),
        "1 new division",
    ),
    "all loops move out": (
        function(SCALE, each("c[i] = t[i] + k;")),
        function(CALL, "other(c, t, k, n);", before=helper("*") + helper("+", "other")),
        "",
    ),
    "the only loop moves out beside a new function": (
        function(SCALE),
        function(CALL, before=helper("/") + helper("+", "other")),
        "1 new division",
    ),
    "a loop goes, and a helper comes for a rare case": (
        function(SCALE, CHAIN),
        function("if (k == 7)", CALL, CHAIN, before=helper("/")),
        "",
    ),
    "a helper moves in and divides": (
        function(CALL, CHAIN, before=helper("*")),
        function(DIVIDE, CHAIN),
        "1 new division",
    ),
    "a helper moves in beside an edit": (
        function(CALL, MIX, before=helper("*")),
        function(SCALE, MIX.replace("* b[i]", "* k")),
        "",
    ),
    "a loop goes, and a function comes that is not called": (
        function(SCALE, CHAIN),
        function(CHAIN, before=helper("/")),
        "",
    ),
    "a new helper for new work": (function(CHAIN), function(CALL, CHAIN, before=helper("/")), ""),
    "a second pass in a marked function": (
        function(SCALE, **MARKED),
        function(SCALE, SECOND_PASS, **MARKED),
        "the sum of",
    ),
    "a second pass without a mark": (function(SCALE), function(SCALE, SECOND_PASS), "the sum of"),
    "a second pass as an option": (function(SCALE), function(SCALE, "if (k == 3)", SECOND_PASS), ""),
    "a second pass over a few": (function(SCALE), function(SCALE, SECOND_PASS.replace("< n", "< 30")), ""),
    "a second pass of another length": (
        function("long m = *c;", SCALE),
        function("long m = *c;", SCALE, SECOND_PASS.replace("< n", "< m")),
        "",
    ),
    "a second pass in the place of a call": (
        function(SCALE, "finish(a, n);", before="void finish(float *, long);"),
        function(SCALE, SECOND_PASS),
        "",
    ),
    "other work in a marked function": (function(SCALE, **MARKED), function(SCALE, CHAIN, **MARKED), ""),
}


@pytest.mark.parametrize("old, new, says", FUNCTIONS.values(), ids=FUNCTIONS)
def test_what_a_function_had_and_has(tmp_path, old, new, says):
    found = verdict(tmp_path, old, new, SCALAR)
    assert says in found and bool(found) == bool(says)


def test_a_second_pass_by_another_name(tmp_path):
    source = "#include <vector>\nvoid f(std::vector<double> &v)\n{\nfor (double &x : v) x *= 3;\n%s\n}\n"
    second_pass = "for (auto i = 1ul; i < v.size(); i++) v[i] /= v[i - 1];"
    assert "the sum of" in verdict(tmp_path, source % "", source % second_pass, name="unit.cc")


COPY, FILL = each("a[i] = b[i];"), each("a[i] = 0;")
OTHER = function(CHAIN, name="other")
ROUTINES = {
    "a copy divides": (COPY, DIVIDE, "memcpy"),
    "a fill computes": (FILL, each("a[i] = k / i;"), "memset"),
    "a copy stays": (COPY, COPY + "*c = 1;", ""),
    "a loop comes before a copy": (COPY, CHAIN + "\n" + COPY, ""),
    "a copy is deleted": (COPY, "", ""),
}


@pytest.mark.parametrize("old, new, routine", ROUTINES.values(), ids=ROUTINES)
def test_a_loop_that_was_a_routine(tmp_path, old, new, routine):
    found = verdict(tmp_path, function(old) + OTHER, function(new) + OTHER)
    assert f"it was a call of '{routine}'" in found if routine else not found
    loopperf("diff", tmp_path / "old", tmp_path / "new", status=int(bool(routine)))
    loopperf("baseline", "-o", tmp_path / "baseline.yaml", tmp_path / "new")
    loopperf("diff", "--strict", tmp_path / "baseline.yaml", tmp_path / "new")


def test_a_routine_is_all_that_there_was(tmp_path):
    assert "is slower" in verdict(tmp_path, function(COPY), function(DIVIDE))


def test_a_partial_build_keeps_a_routine(tmp_path):
    baseline = tmp_path / "baseline.yaml"
    build(tmp_path / "one", function(COPY) + OTHER, "-O2", ["cpu=znver3", "all"], "one.c")
    build(tmp_path / "two", function(SCALE), "-O2", ["cpu=znver3", "all"], "two.c")
    for part in "one", "two":
        loopperf("baseline", "--update", "-o", baseline, tmp_path / part)
    loops = yaml.safe_load(baseline.read_text())["loops"]
    assert [loop.get("routine") for loop in loops] == [None, "memcpy", None]


def search(loop, mark=""):
    return f"int f(const int *a, int n, int key)\n{{\nint lo = 0, hi = n;\n{mark}\n{loop}\nreturn lo;\n}}\n"


HALVING = {
    "by its ends": "while (lo < hi) { int m = (lo + hi) / 2; if (a[m] < key) lo = m + 1; else hi = m; }",
    "by its length": "while (n > 1) { int half = n >> 1; lo += a[lo + half] < key ? half : 0; n -= half; }",
    "by its step": "for (int step = n >> 1; step > 0; step >>= 1) lo += a[lo + step] < key ? step : 0;",
    "until it is found": (
        "for (hi--; lo <= hi;) { int m = lo + (hi - lo) / 2; if (a[m] == key) return m;"
        " if (a[m] < key) lo = m + 1; else hi = m - 1; }"
    ),
}
STEPPING = {
    "to a bound": "while (lo < hi && a[lo] < key) lo++;",
    "to a sentinel": "while (a[lo] < key) lo++;",
    "counting": "for (int i = 0; i < n; i++) lo += a[i] < key;",
}
LOOKUP = "#include <algorithm>\nint *f(int *a, int *end, int key) { return std::%s(a, end, key); }"
EACH_KEY = """long f(const int *a, int length, const int *keys, long count)
{
    long sum = 0;
    for (long k = 0; k < count; k++) {
        int n = length, lo = 0, hi = n, key = keys[k];
        %s
        sum += lo;
    }
    return sum;
}
"""
SEARCHES = {
    **{
        f"{first}, {second}": (search(HALVING[first]), search(STEPPING[second]))
        for first in HALVING
        for second in STEPPING
    },
    "of the library": (LOOKUP % "lower_bound", LOOKUP % "find"),
    "by its step, in a loop": (EACH_KEY % HALVING["by its step"], EACH_KEY % STEPPING["to a bound"]),
    "in a loop": (EACH_KEY % HALVING["by its ends"], EACH_KEY % STEPPING["to a bound"]),
}


@pytest.mark.parametrize("halving, stepping", SEARCHES.values(), ids=SEARCHES)
def test_a_search_changes_its_method(tmp_path, halving, stepping):
    assert "now steps through it" in verdict(tmp_path / "worse", halving, stepping, name="unit.cc")
    found, said = compared(tmp_path / "better", stepping, halving, name="unit.cc")
    assert not found and "now halves it" in said


def test_stepping_through_a_few_is_no_slower(tmp_path):
    loops = HALVING["by its ends"], STEPPING["to a bound"]
    old, new = (search(loop, f"{MARK} assume(n=6)") for loop in loops)
    assert verdict(tmp_path, old, new) == ""


PROBING = "for (lo = key & (n - 1); a[lo] != key;) lo = (lo * 5 + 1) & (n - 1);"


@pytest.mark.parametrize("mark", ["", MARK])
@pytest.mark.parametrize("loops", [(PROBING, STEPPING["to a bound"]), (STEPPING["to a bound"], PROBING)])
def test_trips_that_cannot_be_related(tmp_path, loops, mark):
    found, said = compared(tmp_path, *(search(loop, mark) for loop in loops))
    assert bool(found) == bool(mark) and "is not comparable" in said and said.endswith(": 1 not comparable\n")
    words = "diff", "--strict", "--format", "json", tmp_path / "baseline.yaml", tmp_path / "new"
    [loop] = json.loads(loopperf(*words, status=1).stdout)["loops"]
    assert loop["fails"] and loop["change"] is None
    loopperf("baseline", "-o", tmp_path / "baseline.yaml", tmp_path / "new")
    loopperf(*words)


def test_an_array_becomes_a_list(tmp_path):
    source = "struct node { long value; struct node *next; };\n"
    source += "long f(struct node *p, long n) { long s = 0; %s return s; }"
    old, new = source % each("s += p[i].value;"), source % "for (; p; p = p->next) s += p->value;"
    assert "is slower" in verdict(tmp_path, old, new)
