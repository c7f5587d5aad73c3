"""Figures that rest on guesses, and loops that nobody has called hot. The verdicts are worked by hand."""

import pytest

from test_gate_changes import MARK, SCALAR, verdict
from test_gate_work import compared
from tools import loopperf


def slots(count, instruction="lea 1(%%r10), %%r11"):
    """With its counter, a loop of this takes about 60 issue slots, and `count` more."""
    work = "nop;" * 56 + f"{instruction};" * count
    return f'#define WORK __asm__ volatile("{work}" ::: "r11")\n'


PLAIN = "void f(int *a, int n) {\n%s\nfor (int i = 0; i < n; i++) WORK; }"
BRANCHING = "void f(int *a, int n) {\n%s\nfor (int i = 0; i < n; i++) { WORK; if (a[i] > 5) a[i] = 0; } }"


@pytest.mark.parametrize("loop, mark, count, fails", [
    (PLAIN, "", 8, True), (BRANCHING, "", 8, False), (BRANCHING, "", 24, True), (BRANCHING, MARK, 8, True)])
def test_guessed_odds_widen_the_tolerance_without_a_mark(tmp_path, loop, mark, count, fails):
    found, said = compared(tmp_path, slots(0) + loop % mark, slots(count) + loop % mark, "-O1")
    assert bool(found) == fails
    assert fails or ("may be slower" in said and "fails beyond 25%" in said and "1 may be slower" in said)


@pytest.mark.parametrize("mark, count, fails", [("", 8, False), ("", 24, True), (MARK, 8, True)])
def test_more_moves_in_an_unedited_loop(tmp_path, mark, count, fails):
    old, new = (slots(added, "mov %%r10, %%r11") + PLAIN % mark for added in (0, count))
    assert bool(verdict(tmp_path, old, new, "-O1")) == fails


def test_doubtful_steps_add_up(tmp_path):
    baseline = tmp_path / "baseline.yaml"
    assert not verdict(tmp_path, slots(0) + BRANCHING % "", slots(10) + BRANCHING % "", "-O1")
    loopperf("baseline", "-o", baseline, tmp_path / "new")
    assert not verdict(tmp_path / "next", slots(10) + BRANCHING % "", slots(22) + BRANCHING % "", "-O1")
    assert "is slower" in loopperf("diff", baseline, tmp_path / "next" / "new", status=1).stdout


TABLE = "for (int i = 0; i < 32; i++) { WORK; table[i] = i; }"
PASS = "for (int i = 0; i < n; i++) a[i] = table[a[i] & 31] / k;"
SETTING_UP = {
    "before a pass over the data": (f"{TABLE}\n{PASS}", False),
    "with a mark": (f"{MARK}\n{TABLE}\n{PASS}", True),
    "alone": (TABLE, True),
    "in place of that pass": (f"if (k == 7) {TABLE}\nelse {PASS}", True),
    "beside other fixed work": (f"{TABLE}\n{PASS.replace('< n', '< 1000')}", True),
}


@pytest.mark.parametrize("body, fails", SETTING_UP.values(), ids=SETTING_UP)
def test_a_short_loop_is_judged_by_what_it_adds(tmp_path, body, fails):
    """It grows by a fifth, or 64 cycles. A thousand divisions take at least 6,000."""
    old, new = (f"{slots(count)}void f(int *a, int *table, int n, int k) {{\n{body}\n}}" for count in (0, 12))
    assert bool(verdict(tmp_path, old, new, "-O1")) == fails


DECODER = """void f(char *to, const char *from, const int *codes, int *table, unsigned k) {
    for (; *codes; codes++) {
        %s
    }
}"""
COPY = "if (%s)\n do\n *to++ = *from++ ^ 1;\n while (*from);"
SLIDE = "k = %s;\nif (*codes == k)\n for (int i = 0; i < %d; i++)\n table[i] -= 9;"


def test_a_new_guess_at_an_inner_loop_fails_nothing(tmp_path):
    """GCC gives equality a third of the runs, and inequality two thirds."""
    old, new = (DECODER % (COPY % test) for test in ("*codes == k", "*codes != k"))
    assert verdict(tmp_path, old, new, SCALAR) == ""


def test_a_long_pass_at_guessed_odds_hides_nothing(tmp_path):
    old, new = (DECODER % (SLIDE % (step, 4096)) for step in ("k + *codes", "(k * 77 + 5) % *codes"))
    assert "is slower" in verdict(tmp_path, old, new, SCALAR)


def test_a_longer_pass_at_guessed_odds_is_slower(tmp_path):
    old, new = (DECODER % (SLIDE % ("k + *codes", count)) for count in (64, 256))
    assert "is slower" in verdict(tmp_path, old, new, SCALAR)


BLOCKS = """unsigned f(const unsigned char *p, unsigned long length) {
    unsigned low = 1, high = 0;
    while (length) {
        unsigned long n = length < 5552 ? length : 5552;
        length -= n;
        for (; n >= 4 && %d; n -= 4, p += 4) { %s high += low += p[0] + p[1] + p[2] + p[3]; }
        for (; n; n--) high += low += *p++;
        low %%= 65521, high %%= 65521;
    }
    return high << 16 | low;
}"""


@pytest.mark.parametrize("new", [(1, "low %= 65521;"), (0, "")], ids=["a longer chain", "only the remainder"])
def test_data_in_long_blocks(tmp_path, new):
    assert "is slower" in verdict(tmp_path, BLOCKS % (1, ""), BLOCKS % new, SCALAR)


READER = """int refill(void);
int f(const int *p, int k) { int s = 0; for (; *p; p++) { %s s = (s + *p) / k; } return s; }"""


@pytest.mark.parametrize("new, fails", [("if (*p != k) s += refill();", False), ("s += refill();", True)])
def test_an_old_call_must_surely_be_made_more_often(tmp_path, new, fails):
    assert bool(verdict(tmp_path, READER % "if (*p == k) s += refill();", READER % new, SCALAR)) == fails


LENGTHS = """void f(unsigned *out, const unsigned *count, const unsigned char *length) {
    unsigned dynamic = 0, fixed = 0, i;
    %s
    out[0] = dynamic, out[1] = fixed;
}"""


def test_parts_of_a_range_are_fused(tmp_path):
    """Each product is still made once, and there are half as many iterations."""
    old = """for (i = 0; i < 256; i++) dynamic += count[i] * length[i];
    for (i = 0; i < 144; i++) fixed += count[i] * 8;
    for (; i < 256; i++) fixed += count[i] * 9;"""
    new = """for (i = 0; i < 144; i++) dynamic += count[i] * length[i], fixed += count[i] * 8;
    for (; i < 256; i++) dynamic += count[i] * length[i], fixed += count[i] * 9;"""
    assert verdict(tmp_path, LENGTHS % old, LENGTHS % new, SCALAR) == ""


ROWS = """void f(char *restrict to, const char *restrict from, const char *kinds, int rows, int n, int k) {
    for (int row = 0; row < rows; row++, to += n, from += n)
        if (kinds[row] == 3)
            for (int i = 0; i < n; i++) to[i] = from[i] %s;
        else
            for (int i = 0; i < n; i++) { WORK; WORK; WORK; WORK; to[i] = from[i]; }
}"""


def test_a_loop_at_guessed_odds_counts_by_itself(tmp_path):
    old, new = (slots(0) + ROWS % work for work in ("+ k", "/ k"))
    assert "1 new division" in verdict(tmp_path, old, new, SCALAR)


MATCHER = """int f(const char *text, const int *chain, int place, int best) {
    for (; place; place = chain[place]) {
        %s
        int length = 0;
        while (text[place + length] == text[length])
            length++;
        best = length > best ? length : best;
    }
    return best;
}"""
SHORTCUT = "if (text[place + best] != text[best] || text[place + 1] != text[1]) continue;"


def test_a_shortcut_is_lost(tmp_path):
    found = verdict(tmp_path, MATCHER % SHORTCUT, MATCHER % "", SCALAR)
    assert "fewer tests keep it from the inner loop" in found


FAST = "for (int i = 0; i < n; i++) to[i] = from[i] >> 1;"
GENERAL = "for (int i = 0; i < n; i++) to[i] = from[i] / k;"
DISPATCH = "void f(unsigned *restrict to, const unsigned *restrict from, int n, unsigned k) {\n%s\n}"
DELETIONS = {
    "the fast path": (f"if (k == 2) {FAST}\nelse\n{GENERAL}", GENERAL, True),
    "the general path": (f"if (k == 2) {FAST}\nelse\n{GENERAL}", FAST, False),
    "a pass": (f"{FAST}\n__asm__(\"\" ::: \"memory\");\n{GENERAL}", GENERAL, False),
}


@pytest.mark.parametrize("old, new, fails", DELETIONS.values(), ids=DELETIONS)
def test_a_deleted_loop_leaves_its_calls_to_another(tmp_path, old, new, fails):
    found = verdict(tmp_path, DISPATCH % old, DISPATCH % new, SCALAR)
    assert bool(found) == fails and ("it takes over from" in found) == fails
    loopperf("baseline", "-o", tmp_path / "baseline.yaml", tmp_path / "new")
    loopperf("diff", "--strict", tmp_path / "baseline.yaml", tmp_path / "new")


ARMS = ["to[i] = from[i] + 1;", "to[i] = from[i] >> 1;", "to[i] = from[i] ^ k;", "to[i] = from[i] * k;"]


def test_a_switch_moves_into_the_loop(tmp_path):
    loop = "for (int i = 0; i < n; i++)"
    outside = "".join(f"case {number}: {loop} {arm} break;\n" for number, arm in enumerate(ARMS))
    inside = "".join(f"case {number}: {arm} break;\n" for number, arm in enumerate(ARMS))
    old, new = f"switch (k & 3) {{\n{outside}}}", f"{loop} switch (k & 3) {{\n{inside}}}"
    assert "is slower" in verdict(tmp_path, DISPATCH % old, DISPATCH % new, "-O1")


def test_a_call_of_memcpy_becomes_a_loop(tmp_path):
    source = "void f(char *to, const char *from, int *sums, long n) {\n%s\n%s\n}"
    other = "for (int i = 1; i < 99; i++) sums[i] += sums[i - 1];"
    copies = "__builtin_memcpy(to, from, n);", "for (long i = 0; i < n; i++) to[i] = from[i];"
    found = verdict(tmp_path, *(source % (copy, other) for copy in copies), SCALAR)
    assert "it was a call of 'memcpy'" in found


def test_a_loop_over_a_buffer_is_fused_with_the_one_that_fills_it(tmp_path):
    source = "unsigned f(const char *p, int k) {\nint dots[64];\nunsigned mask = 0;\n%s\nreturn mask; }"
    loop = "for (int i = 0; i < 64; i++)"
    old = f"{loop} dots[i] = p[i] * k;\n{loop} mask = mask * 3 + dots[i];"
    assert verdict(tmp_path, source % old, source % f"{loop} mask = mask * 3 + p[i] * k;", SCALAR) == ""
