"""Advice that needs a loop's surroundings: what it promises, when it is silent, and its fix-it hints."""
import json
import re

import pytest

from test_advice import EXAMPLES, advice_of, example, main_loops
from tools import build


def expected_cycles(loops):
    return sum(loop["expected"]["cycles_per_unit"] for loop in loops)


@pytest.mark.parametrize("kind",
                         ["swap", "tile", "pad", "fuse", "pack", "branch_free", "inline", "vector_maths"])
def test_example(tmp_path, kind):
    loops = example(tmp_path, kind)
    reached = expected_cycles(loops) / expected_cycles(example(tmp_path, f"{kind}_mended"))
    assert reached == pytest.approx(advice_of(loops[-1])[kind]["gain"], rel=0.3)


def test_gcc_may_do_better_than_the_library_call_that_is_promised_in_place_of_rep(tmp_path):
    loop, = example(tmp_path, "microcode")
    assert expected_cycles(example(tmp_path, "microcode_mended")) <= advice_of(loop)["microcode"]["cycles"]


def advice_for(directory, source, flags="-O2", name="unit.c"):
    return advice_of(main_loops(directory, source, flags, "znver3", name)[-1])


def changed(stem, old, new):
    text = (EXAMPLES / f"{stem}.c").read_text()
    assert old in text
    return text.replace(old, new)


def test_the_tile_of_the_example_is_the_advised_one(tmp_path):
    size = re.search(r"TILE = (\d+)", (EXAMPLES / "tile_mended.c").read_text())[1]
    assert advice_of(example(tmp_path, "tile")[0])["tile"]["change"] == f"in tiles of {size} iterations"


@pytest.mark.parametrize("kind, old, new", [
    ("swap", "best = a[q][p] > best ? a[q][p] : best", "a[q][p] = a[(q + 1) % N][p ? p - 1 : 0]"),
    ("swap", "N = 1024", "N = 40"),
    ("fuse", "dt * v[i]", "dt * (v + 1)[i]"),
    ("fuse", "v[i] -= dt * x[i]", "dt += x[i]"),
    ("fuse", "N = 20000000", "N = 1000"),
    ("pad", "N = 256", "N = 250"),
    ("pack", "N = 8000000", "N = 200"),
    ("branch_free", "branches(random)", "branches(predictable)"),
    ("vector_maths", "y[i] = exp(-t[i])", "y[i + 1] = exp(-y[i])"),
])
def test_silence_where_the_change_is_wrong_or_useless(tmp_path, kind, old, new):
    assert kind not in advice_for(tmp_path, changed(kind, old, new), "-O2 -fno-tree-vectorize")


def test_a_swap_without_sizes_is_for_large_data_and_states_its_condition(tmp_path):
    swap = advice_for(tmp_path, """void f(double *a, const double *b, long n) {
        for (long j = 0; j < n; j++)
            #pragma loopperf
            for (long i = 0; i < n; i++) a[i * n + j] += b[i * n + j]; }""")["swap"]
    assert swap["needs_large_data"]
    assert swap["change"] == \
        "with the loops over 'j' and 'i' swapped, provided that no arrays or rows overlap"


def test_a_swap_of_a_loop_that_gcc_has_vectorised_across_its_runs(tmp_path):
    source = """int a[6000][6000], r[6000];
        void f(void) { for (long %s = 0; %s < 6000; %s++)
            #pragma loopperf
            for (long %s = 0; %s < 6000; %s++) r[j] += a[i][j]; }"""
    slow, fast = (main_loops(tmp_path, source % tuple(order), "-O2", "znver3")
                  for order in ("jjjiii", "iiijjj"))
    assert advice_of(slow[0])["swap"]["gain"] == \
        pytest.approx(expected_cycles(slow) / expected_cycles(fast), rel=0.3)


def test_a_swap_names_the_sum_that_must_become_an_array(tmp_path):
    swap = advice_for(tmp_path, """void f(float *restrict y, const float *x, const float *m, long n) {
        for (long j = 0; j < n; j++) {
            float t = 0;
            #pragma loopperf
            for (long i = 0; i < n; i++) t += x[i] * m[i * n + j];
            y[j] = t; } }""")["swap"]
    assert swap["how"].startswith("keep 't' in an array") and "fixes" not in swap


def test_a_gain_that_memory_would_hide_says_so(tmp_path):
    advice = advice_for(tmp_path, """void f(double *restrict a, const double *b, long n) {
        #pragma loopperf
        for (long i = 0; i < n; i++) a[i] += b[i]; }""", "-O2 -march=x86-64-v3")["vectorize"]
    assert advice["gain"] > 2 and advice["large_gain"] < 1.3


def test_the_inner_loop_of_a_deep_nest_may_be_the_long_one(tmp_path):
    """On Zen 3, a line takes 7 cycles from memory and 2.2 back, and the caches add to that. So two arrays
    of doubles take at least 2 cycles an element, beside which the core's single cycle hardly counts."""
    advice = advice_for(tmp_path, """void f(double *restrict a, double *restrict b, long n, long m, long k,
                                            const double *grid) {
        for (long plane = 0; plane < k; plane++)
            for (long row = 0; row < m; row++) {
                for (long i = 0; i < n; i++) b[i] = grid[(plane * m + row) * n + i] / b[i];
                #pragma loopperf
                for (long i = 0; i < n; i++) a[i] += b[i]; } }""", "-O2 -march=x86-64-v3")["vectorize"]
    assert advice["gain"] > 2 and 1 <= advice["large_gain"] < 1.15


def test_a_scalar_gain_needs_a_loop_that_does_not_wait_for_its_own_stores(tmp_path):
    """On Ice Lake, fusing gained nothing in such a rotation with a step of 1, where 1.5x was predicted."""
    loop, = main_loops(tmp_path, """void f(float *x, long n, long step, float c, float s) {
        #pragma loopperf
        for (long i = 0; i < n; i++) {
            float near = x[i], far = x[i + step];
            x[i + step] = (c * far + s * near) * c + s, x[i] = (c * near - s * far) * s + c; } }""",
                       "-O2 -fno-tree-vectorize", "icelake-server")
    assert "that no iteration loads what one of the last few stored" in advice_of(loop)["fma"]["change"]


def test_a_loop_that_may_end_early_is_not_taken_to_be_long(tmp_path):
    """On Ice Lake, a bit reader that mostly takes one byte gained nothing from `restrict`."""
    loop, = main_loops(tmp_path, """struct reader { unsigned char *next; unsigned bits; };
        void f(struct reader *r, unsigned char *copy, long n) {
        #pragma loopperf
        for (long i = 0; i < n; i++) {
            r->bits = r->bits * 5 + (*copy++ = *r->next++);
            if (!r->bits) return; } }""", "-O2", "icelake-server")
    assert "it runs at least" in advice_of(loop)["restrict"]["change"]


@pytest.mark.parametrize("conversion, is_advised", [("(int)", True), ("rounded", False)])
def test_an_intrinsic_that_rounds_stays_scalar(tmp_path, conversion, is_advised):
    source = f"""#include <xmmintrin.h>
        #define rounded(x) _mm_cvt_ss2si(_mm_set_ss(x))
        void f(int *restrict y, const float *x, long n) {{
        #pragma loopperf assume(n=1000)
        for (long i = 0; i < n; i++) y[i] = {conversion}(x[i] * 3); }}"""
    assert ("vectorize" in advice_for(tmp_path, source, "-O2")) == is_advised


def promise_for(tmp_path, clauses):
    source = f"""void f(double *restrict a, const double *b, long n) {{
        #pragma loopperf {clauses}
        for (long i = 0; i < n; i++) a[i] += b[i]; }}"""
    return advice_for(tmp_path, source, "-O2 -march=x86-64-v3").get("vectorize")


def test_a_gain_that_memory_would_hide_is_promised_only_for_the_caches(tmp_path):
    """On Zen 3, a line takes 7 cycles from memory and 2.2 back, and the caches add to that. So two arrays
    of doubles take at least 2 cycles an element, beside which the core's single cycle hardly counts."""
    advice = promise_for(tmp_path, "")
    assert advice["large_gain"] < 1.2 <= advice["promised_gain"] < advice["gain"]
    assert re.search(r"it runs at least \d+ iterations at a time, and that its data stays in the caches$",
                     advice["change"])


def test_known_sizes_settle_the_promise(tmp_path):
    advice = promise_for(tmp_path, "assume(n=1000)")
    assert advice["promised_gain"] == advice["gain"] and "provided" not in advice["change"]
    assert not promise_for(tmp_path, "assume(n=100000000)")
    assert not promise_for(tmp_path, "assume(n=7)")


def applied(source, edits):
    """Each edit is a line, the first column, the one after the last, and the new text."""
    lines = source.split("\n")
    for line, first, end, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:first - 1] + text + lines[line - 1][end - 1:]
    return "\n".join(lines)


def test_the_hints_of_a_swap_make_the_mended_form(tmp_path):
    source, mended = (EXAMPLES / "swap.c").read_text(), (EXAMPLES / "swap_mended.c").read_text()
    built = build(tmp_path, source, "-O2 -fdiagnostics-parseable-fixits", ["cpu=znver3", "report=sarif"])
    assert re.search(r":8:5: note: \S+ cycles \(\S+x\) with the loops over 'p' and 'q' swapped\n",
                     built.stderr)
    hints = re.findall(r'^fix-it:".*":\{(\d+):(\d+)-\d+:(\d+)\}:"(.*)"$', built.stderr, re.M)
    assert applied(source,
                   [(int(line), int(first), int(end), text) for line, first, end, text in hints]) == mended

    sarif, = tmp_path.rglob("*.sarif")
    (fix,), = [result["fixes"]
               for result in json.loads(sarif.read_text())["runs"][0]["results"] if "fixes" in result]
    assert applied(source, [(*part["deletedRegion"].values(), part["insertedContent"]["text"])
                            for part in fix["artifactChanges"][0]["replacements"]]) == mended


def test_the_hint_of_restrict_keeps_the_promise(tmp_path):
    source = (EXAMPLES / "restrict.c").read_text()
    flags = re.match(r"/\* gcc (.*), for", source)[1]
    advice = advice_of(example(tmp_path, "restrict")[0])["restrict"]
    edits = [(fix["line"], fix["column"], fix["column"], fix["text"]) for fix in advice["fixes"]]
    mended, = main_loops(tmp_path, applied(source, edits), flags)
    assert mended["cycles_per_unit"] == pytest.approx(advice["cycles"], rel=0.25)
