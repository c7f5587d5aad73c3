"""Under `all`, a unit with many loops prints its remarks without GCC's quote of the source."""
import re

import pytest

from tools import build

MARKED = """
double marked(const double *a, int n) {
    double sum = 0;
#pragma loopperf
    for (int i = 0; i < n; i++) sum += a[i];
    return sum;
}
"""


def unit(loop_count, indent="    "):
    return "".join(f"int f{i}(const int *a, int n) {{\n    int s = 0;\n"
                   f"{indent}while (n--) s = s * {i + 3} + a[n];\n    return s;\n}}\n"
                   for i in range(loop_count))


def quotes(result):
    return re.findall(r"(?m)^ +\d+ \| +(\w+)", result.stderr)


def remarks(result):
    return [line for line in result.stderr.splitlines() if ": note: " in line]


@pytest.mark.parametrize("loop_count, flags, is_quoted", [
    (9, "", True), (10, "", False), (10, "-fdiagnostics-show-caret", True)])
def test_quotes_end_at_ten_loops_unless_asked_for(tmp_path, loop_count, flags, is_quoted):
    result = build(tmp_path, unit(loop_count), f"-O1 {flags}", ["all"])
    assert result.stderr.count("[loopperf]") == loop_count
    assert len(quotes(result)) >= loop_count if is_quoted else not quotes(result)


def test_a_marked_loop_and_what_comes_later_keep_their_quotes(tmp_path):
    source = unit(10) + MARKED.replace("loopperf", "loopperf max_cycles(1)")
    result = build(tmp_path, source, "-O1", ["all"])
    assert set(quotes(result)) == {"for"}
    assert re.search(r"warning: .*\n +\d+ \| #pragma", result.stderr)


@pytest.mark.parametrize("indent", ["    ", "\t", " \t/* \u00e9\u4e16 */ "])
def test_columns_are_those_of_the_quoted_remarks(tmp_path, indent):
    brief, quoted = [build(tmp_path, unit(10, indent), flags, ["all"])
                     for flags in ("-O1", "-O1 -fdiagnostics-show-caret")]
    assert len(remarks(brief)) >= 10
    assert remarks(brief) == remarks(quoted)
