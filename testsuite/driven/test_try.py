"""`loopperf try` finds the smallest change that pays, and a build with that change confirms it."""
import json
import os
import re
import signal
import subprocess
import time

import pytest
from plugin_tools import main_loops
from tools import COMMAND, GCC, SCALAR_LEVEL, build, by_version, loopperf, plugin_flags, run

EACH = "for (long i = 0; i < n; i++)"
TOTAL = f"void add(float *total, const float *b, long n)\n{{\n    {EACH}\n        *total += b[i];\n}}\n"
DOT = f"""float dot(const float *a, const float *b, long n)
{{
    float sum = 0;
    {EACH}
        sum += a[i] * b[i];
    return sum;
}}
"""
# The lowest at which GCC vectorises a loop of unknown length.
VECTOR_LEVEL = by_version(gcc11="-O3", gcc15="-O2")
ZEN = "-march=znver3"


def attempt(directory, source, flags, name="unit.c", options=()):
    (directory / name).parent.mkdir(exist_ok=True)
    (directory / name).write_bytes(source.encode())
    result = loopperf("try", "--format", "json", *options, "--", GCC, *flags.split(), "-c", name,
                      cwd=directory)
    return json.loads(result.stdout)


def trials(*arguments, **options):
    return attempt(*arguments, **options)["trials"]


def kinds(trial):
    return [edit["kind"] for edit in trial["edits"]]


def with_edit(found, kind):
    return [trial for trial in found if kind in kinds(trial)]


def cycles(directory, source, flags, name="unit.c"):
    loops = main_loops(build(directory, source, flags, ["all", "cpu=znver3"], name).report)
    return max(loop["expected"]["cycles_per_unit"] for loop in loops)


@pytest.mark.parametrize("source, flags, cure, changes_results", [
    (f"void f(double *restrict y, const double *restrict a, long n) {{ {EACH} {{\n"
     "double t = a[i] / 3; y[i] = t < -1e-9 ? a[i] / t : 1e9; } }", "-O3", "-fno-trapping-math", False),
    (f"void f(float *restrict y, const float *a, long n) {{ {EACH} y[i] = __builtin_sqrtf(a[i]); }}",
     "-O3", "-fno-math-errno", False),
    (f"void f(_Complex float *restrict y, const _Complex float *a, long n) {{ {EACH} y[i] *= a[i]; }}",
     "-O3", "-fcx-limited-range", True),
    (f"void f(int *restrict y, const int *a, long n) {{ {EACH} y[i] += a[i]; }}", "-O0",
     VECTOR_LEVEL, False),
    (f"void f(int *restrict y, const int *a, long n) {{ {EACH} y[i] += a[i]; }}",
     "-O3 -mprefer-vector-width=128", "-mprefer-vector-width=256", False),
], ids=lambda value: value if str(value).startswith("-") else "")
def test_one_flag_that_pays_is_named_alone(tmp_path, source, flags, cure, changes_results):
    [trial] = [trial for trial in trials(tmp_path, source, f"{flags} {ZEN}")
               if trial["flags"] == [cure] and not trial["edits"]]
    assert trial["minimal"] and trial["changes_results"] == changes_results
    gain = cycles(tmp_path, source, f"{flags} {ZEN}") / cycles(tmp_path, source, f"{flags} {ZEN} {cure}")
    assert trial["best_gain"] == pytest.approx(gain, rel=0.01) and trial["gain"] > 1.3


def test_a_gain_that_takes_several_changes_needs_each_of_them(tmp_path):
    flags = f"-O3 {ZEN}"
    result = attempt(tmp_path, TOTAL, flags, options=["--patch", "edits.diff"])
    best = result["trials"][0]
    assert kinds(best) == ["restrict"] and "-fassociative-math" in best["flags"] and result["compiles"] <= 20
    assert best["changes_results"] and len(best["safe_if"]) == 2 and best["loop"] == "unit.c:add:1"
    run("patch", "-p1", "-i", "edits.diff", cwd=tmp_path)
    edited = (tmp_path / "unit.c").read_text()
    assert edited == TOTAL.replace("*total,", "*restrict total,").replace("*b,", "*restrict b,")
    all_flags = " ".join([flags, *best["flags"]])
    assert cycles(tmp_path, edited, all_flags) == pytest.approx(best["new_cycles"], rel=0.01)
    assert min(cycles(tmp_path, edited, flags), cycles(tmp_path, TOTAL, all_flags)) > 4 * best["new_cycles"]


FORTRAN_DOT = """subroutine dot(a, b, n, sum)
  integer :: n, i
  real :: a(n), b(n), sum, t
  sum = 0
  DO i = 1, n  ! all of them
    t = a(i) * b(i)
    sum = sum + t
  End Do
end subroutine
"""
FIXED_DOT = "".join(f"      {line}\n" for line in FORTRAN_DOT.splitlines()).replace("        DO",
                                                                                    "C do\n      DO")


@pytest.mark.parametrize("name, source, pragma", [
    ("unit.c", DOT, "#pragma omp simd reduction(+:sum)\n    for"),
    ("unit.cc", "\ufeff" + DOT.replace("\n", "\r\n").rstrip(),
     "#pragma omp simd reduction(+:sum)\r\n    for"),
    ("my unit.c", DOT.replace("0;\n    for", '0; /* for ( */ for'),
     '_Pragma("omp simd reduction(+:sum)") for'),
    ("unit.f90", FORTRAN_DOT, "!$omp simd lastprivate(t) reduction(+:sum)\n  DO"),
    ("unit.f", FIXED_DOT, "!$omp simd lastprivate(t) reduction(+:sum)\n      DO"),
], ids=["C", "Windows", "one line", "Fortran", "fixed form"])
def test_omp_simd_names_its_reduction_and_the_patch_applies(tmp_path, name, source, pragma):
    found = with_edit(trials(tmp_path, source, f"-O2 {ZEN}", name, ["--patch", "edits.diff"]), "simd")
    assert found[0]["changes_results"] and "-fopenmp-simd" in found[0]["flags"] and found[0]["gain"] > 3
    assert "; can change results" in (tmp_path / "edits.diff").read_text()
    run("patch", "--binary", "-p1", "-i", "edits.diff", cwd=tmp_path)
    assert pragma in (tmp_path / name).read_bytes().decode()


def test_a_loop_in_a_header_is_edited_there(tmp_path):
    for directory in "src", "include/lib":
        (tmp_path / directory).mkdir(parents=True)
    (tmp_path / "include/lib/real.h").write_text("#define REAL float\n")
    (tmp_path / "include/lib/dot.h").write_text('#pragma once\n#include "real.h"\n' + DOT.replace("float",
                                                                                                  "REAL"))
    (tmp_path / "src/own.h").write_text("")
    found = trials(tmp_path, '#include "own.h"\n#include <lib/dot.h>\n', f"-O2 {ZEN} -I include",
                   "src/unit.c")
    [edit] = with_edit(found, "simd")[0]["edits"]
    assert (edit["file"], edit["line"]) == ("include/lib/dot.h", 6)


def test_a_gain_behind_a_test_at_run_time_says_so_and_no_pragma_overrules_it(tmp_path):
    source = f"void f(char *out, const char *in, long n, long back) {{\n#pragma loopperf\n{EACH}\n"
    source += "out[i] = in[i] + out[i - back]; }"
    found = trials(tmp_path, source, f"{SCALAR_LEVEL} {ZEN}")
    assert found[0]["gains_if"].startswith("no iteration loads what one of the last 31 stored in 'out' "
                                           "(or else it gains nothing, and may get slower), and it runs at ")
    assert not with_edit(found, "simd") and not with_edit(found, "ivdep")


@pytest.mark.parametrize("element, is_listed", [("char", False), ("short", False), ("float", True)])
def test_a_filter_of_small_elements_is_neither_vectorised_nor_unrolled(tmp_path, element, is_listed):
    """On Zen 4, the copy loop of a zlib decoder ran at 1.15x where 16x was listed, and unrolled at 1.01x."""
    source = f"void f({element} *out, long n, long back) {{ {EACH} out[i] = out[i - back] + 1; }}"
    assert bool(trials(tmp_path, source, f"{SCALAR_LEVEL} {ZEN}", options=["--compiles", 8])) == is_listed


def test_a_gain_from_many_lanes_needs_runs_that_fill_them(tmp_path):
    """On Zen 4, such a loop over the four channels of a pixel ran at 0.8x to 1.0x where 3x was listed."""
    source = f"void f(unsigned char *restrict y, const double *a, long n) {{ {EACH} y[i] = 1 / a[i]; }}"
    [trial] = [trial for trial in trials(tmp_path, source, f"{SCALAR_LEVEL} {ZEN}", options=["--compiles", 6])
               if trial["flags"] == [VECTOR_LEVEL]]
    assert int(re.fullmatch(r"it runs at least (\d+) iterations at a time", trial["gains_if"])[1]) >= 16


def test_a_swap_that_only_breaks_a_chain_needs_runs_too_long_to_overlap(tmp_path):
    """On Ice Lake, with runs of 22, this swap ran at 0.95x where 1.8x was listed."""
    source = """void f(float *out, const signed char *weights, int rows, int columns, const float *x) {
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++) out[i] += weights[j * rows + i] * x[j]; }"""
    found = with_edit(trials(tmp_path, source, f"{SCALAR_LEVEL} -mtune=icelake-server"), "swap")
    [trial] = [trial for trial in found if not trial["flags"]]
    assert int(re.search(r"at least (\d+) iterations", trial["gains_if"])[1]) > 22


def test_a_search_is_unrolled_only_if_it_is_known_to_be_long(tmp_path):
    source = "const int *f(const int *p, const int *end) {\n#pragma loopperf %s\n"
    source += "for (; p < end; p++) if (*p == 7) break; return p; }"
    flags, few = "-O2 -march=skylake", ["--compiles", 6]
    assert not trials(tmp_path, source % "", flags, options=few)
    assert trials(tmp_path, source % "trips(1000)", flags, options=few)


def test_a_fallback_is_no_figure_for_its_loop(tmp_path):
    """Once it optimises, GCC calls memset for a step of 1, and only the copy for other steps is a loop."""
    source = f"void f(char *a, long n, long step) {{ {EACH} a[i * step] = 0; }}"
    flags, few = f"-O0 {ZEN} -ftree-loop-distribute-patterns", ["--compiles", 5]
    assert trials(tmp_path, source, flags, options=few)
    assert not trials(tmp_path, source, f"{flags} -fversion-loops-for-strides", options=few)


def test_a_gain_for_one_stride_says_so(tmp_path):
    source = f"void f(float *a, const float *b, long n, long step) {{ {EACH} a[i * step] = b[i]; }}"
    best = trials(tmp_path, source, f"-O2 {ZEN}", options=["--compiles", 4])[0]
    assert "its strides are 1" in best["gains_if"]
    assert best["flags"] == ["-O3"] and best["minimal"]


def test_gathers_in_place_of_branches_must_gain_twofold(tmp_path):
    source = """void f(float *restrict y, const float *u, const float *q, int n) {
      for (int i = 2; i < n; i++) {
        int k = u[i] > 0 ? i - 1 : i + 1;
        float s = u[i] / q[k], limit = 0;
        if (s > 1) limit = s / (1 + q[i]) / u[i];
        y[i] = s + limit; } }"""
    found = trials(tmp_path, source, "-O2 -march=sapphirerapids", options=["--compiles", 6])
    assert all(trial["gain"] >= 2 for trial in found if trial["best_gain"] > trial["gain"])


def test_only_the_cheap_side_of_a_branch_is_counted_on(tmp_path):
    """A division takes 4.5 cycles on Zen 3, for one double or four. The sides have one and two."""
    source = f"""void f(double *restrict y, const double *restrict a, long n) {{ {EACH} {{
        double t = a[i] / 3; y[i] = t < -1e-9 ? a[i] / t : 1e9; }} }}"""
    [trial] = [trial for trial in trials(tmp_path, source, f"-O3 {ZEN}", options=["--compiles", 4])
               if trial["flags"] == ["-fno-trapping-math"]]
    assert (trial["gain"], trial["best_gain"]) == pytest.approx((4.5 / 2.25, 6.75 / 2.25), rel=0.03)
    # Two doubles in and one out take (2 * 7.04 * 1.15 + 2.24) / 8 = 2.3 cycles. Times add by their cubes.
    assert trial["large_gain"] == pytest.approx(((4.5**3 + 2.3**3) / (2.25**3 + 2.3**3)) ** (1 / 3), rel=0.03)


@pytest.mark.parametrize("dear_side, gain", [("t / s", None), ("t / s + b[i] / r + b[i + 1] / (s * r)", 2.5)])
def test_a_gain_on_the_dear_side_alone_is_listed_if_it_is_twofold(tmp_path, dear_side, gain):
    """Every iteration divides once, and half of them once or thrice more: 1.5 or 2.5 divisions become 1."""
    source = f"""void f(double *restrict y, const double *a, const double *b, double s, double r, long n) {{
        {EACH} {{ double t = b[i] / a[i]; if (t < a[i]) {{ asm(""); t = {dear_side}; }} y[i] = t; }} }}"""
    found = trials(tmp_path, source, f"-O2 -fno-tree-vectorize {ZEN}", options=["--compiles", 14])
    assert [(trial["gain"], trial["gains_if"]) for trial in found] == \
        ([(pytest.approx(gain, rel=0.1), "its branches often take the dearer side")] if gain else [])


def test_a_gain_that_depends_on_unknown_sizes_leads_with_what_is_sure(tmp_path):
    (tmp_path / "unit.c").write_text(
        f"void f(double *restrict y, const double *a, long n) {{ {EACH} y[i] += a[i]; }}")
    command = ["try", "--compiles", 4, "--", GCC, *SCALAR_LEVEL.split(), ZEN, "unit.c"]
    assert re.search(rf"\n +1\.\dx .*{VECTOR_LEVEL}, provided .* in the caches\n +at best .*\([2-4]\.\dx",
                     loopperf(*command, cwd=tmp_path).stdout)
    assert re.search(rf"\n +[2-4]\.\dx .*{VECTOR_LEVEL}\n",
                     loopperf(*command, *plugin_flags("assume=n=1000"), cwd=tmp_path).stdout)


def test_large_data_gains_no_more_than_the_cycles_that_the_core_saves(tmp_path):
    source = f"void f(double *restrict y, double *restrict z, const double *a, long n) {{ {EACH} "
    source += "y[i] = a[i] + 1, z[i] = 2; }"
    found = trials(tmp_path, source, "-O3 -mtune=icelake-server", options=["--compiles", 6])
    assert found and all(1 <= trial["large_gain"] < 1.3 for trial in found)


def test_a_patch_for_a_file_outside_the_directory_says_where_it_applies(tmp_path):
    (tmp_path / "build").mkdir()
    trials(tmp_path / "build", DOT, f"-O2 {ZEN}", "../src/unit.c", ["--patch", "edits.diff", "--compiles", 6])
    assert f"# Apply this in {tmp_path}/\n" in (tmp_path / "build/edits.diff").read_text()
    run("patch", "-p1", "-i", "build/edits.diff", cwd=tmp_path)
    assert "omp simd" in (tmp_path / "src/unit.c").read_text()


def test_the_patch_does_not_replace_the_output(tmp_path):
    (tmp_path / "unit.c").write_text("int x;\n")
    result = loopperf("try", "-o", "out", "--patch", "./out", "--", GCC, "unit.c", cwd=tmp_path, status=2)
    assert "a file of its own" in result.stderr and "no selected loop" in (tmp_path / "out").read_text()


SORT = f"""void pass(int *v, long n)
{{
    {EACH} {{
        int low = v[i], high = v[i + 1];
        if (low > high)
            v[i] = high, v[i + 1] = low;
    }}
}}
void scale(double *restrict v, const long *restrict at, long n)
{{
    {EACH}
        for (int j = 0; j < 4; j++)
            v[at[i] + j] *= 3;
}}
"""


@pytest.mark.skipif(by_version(gcc11=False, gcc13=True), reason="this GCC keeps the exchange scalar")
def test_a_flag_that_slows_another_loop_says_so(tmp_path):
    source = SORT.replace("for (int j = 0; j < 4; j++)\n            v[at[i] + j] *= 3;",
                          "{ double *p = v + at[i]; p[0] *= 3, p[1] *= 3, p[2] *= 3, p[3] *= 3; }")
    [trial] = [trial for trial in trials(tmp_path, source, f"-O3 {ZEN}")
               if trial["flags"] == ["-fno-tree-slp-vectorize"] and not trial["edits"]]
    assert trial["loop"] == "unit.c:pass:1" and [other["loop"]
                                                 for other in trial["slows"]] == ["unit.c:scale:1"]
    text = loopperf("try", "--", GCC, "-O3", ZEN, "unit.c", cwd=tmp_path).stdout
    assert "compile with -fno-tree-slp-vectorize" in text and "slows 'scale' at unit.c:11 by " in text


COLUMNS = {
    "unit.c": """double a[1024][1024], b[1024][1024];
void f(void)
{
    for (int j = 0; j < 1024; j++) {
#pragma loopperf
        for (long i = 1; i < 1000; ++i)
            a[i][j] = b[i][j] * (j + 1);
    }
}
""", "unit.f90": """subroutine f(a, b)
  real(8) :: a(1024, 1024), b(1024, 1024)
  do j = 1, 1024
    !loopperf
    do i = 2, 1000
      a(j, i) = b(j, i) * b(j, i - 1)
    end do
  end do
end subroutine
"""}


@pytest.mark.parametrize("name", COLUMNS)
def test_loops_that_walk_columns_are_swapped(tmp_path, name):
    found = trials(tmp_path, COLUMNS[name], f"-O2 -fno-tree-vectorize {ZEN}", name, ["--patch", "edits.diff"])
    [swap] = [trial for trial in found if kinds(trial) == ["swap"] and not trial["flags"]]
    assert swap["edits"][0]["description"] == "swap the loops over 'j' and 'i'"
    assert swap["gain"] > 2 and not swap["changes_results"] and not swap["safe_if"]
    run("patch", "-p1", "-i", "edits.diff", cwd=tmp_path)
    edited = (tmp_path / name).read_text()
    assert edited.index("1000") < edited.index("loopperf") < edited.rindex("1024")


def files_under(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name, source, more", [
    ("unit.c", "#pragma loopperf max_cycles(0.01)\n" + DOT,
     "-MD -MF deps.d -Wp,-MMD,more.d -flto --coverage"),
    ("unit.f90", f"module m\ncontains\n{FORTRAN_DOT}end module\n", "-J . -fdump-tree-all"),
])
def test_it_touches_no_file_whatever_the_command_would_write(tmp_path, name, source, more):
    for directory in "work", "temporary":
        (tmp_path / directory).mkdir()
    (tmp_path / "work" / name).write_text(source)
    (tmp_path / "work/unit.o").write_text("precious")
    before = files_under(tmp_path)
    command = [GCC, "-O2", "-Werror", "-save-temps", "-fopt-info-all=notes", *more.split(), "-c", name,
               "-o", "unit.o",
               *plugin_flags("all", "error", "report=html", "report-dir=reports", "baseline=absent.yaml")]
    environment = {"TMPDIR": str(tmp_path / "temporary"), "DEPENDENCIES_OUTPUT": "other.d"}
    outputs = [loopperf("try", "-j", jobs, "--", "ccache", *command, cwd=tmp_path / "work",
                        env=environment).stdout
               for jobs in (1, 4)]
    assert outputs[0] == outputs[1] and "omp simd" in outputs[0]
    assert files_under(tmp_path) == before and not list((tmp_path / "temporary").iterdir())


def test_only_marked_loops_are_tried_if_there_are_any(tmp_path):
    found = trials(tmp_path, TOTAL + "#pragma loopperf name(mine)\n" + DOT, f"-O2 {ZEN}")
    assert {trial["loop"] for trial in found} == {"mine"}


def test_the_limit_on_compiles_holds(tmp_path):
    assert attempt(tmp_path, TOTAL + DOT + SORT, "-O2", options=["--compiles", 5])["compiles"] == 5


def test_an_edit_that_does_not_compile_spoils_no_other(tmp_path):
    refused = DOT.replace("dot", "other").replace("float sum = 0;", "float total = 0;\n#define sum (*&total)")
    found = trials(tmp_path, DOT + refused, f"-O2 {ZEN}", options=["--compiles", 12])
    assert {trial["loop"] for trial in with_edit(found, "simd")} == {"unit.c:dot:1"}


@pytest.mark.parametrize("words, complaint", [
    ([GCC, "unit.c"], "put '--' before the compile command"),
    (["-j", "2", GCC, "-c", "unit.c"], "put '--' before the compile command"),
    (["--", GCC, "-c"], "names no C, C++ or Fortran source"),
    (["--", GCC, "unit.c", "bad.c"], "both 'unit.c' and 'bad.c'"),
    (["--", GCC, "@options", "unit.c"], "give its options in its place"),
    (["--", GCC, "-xc", "-"], "must be a file"),
    (["--", GCC, "absent.c"], "absent.c: "),
    (["--", GCC, "bad.c"], "bad.c:1:"),
    (["--", "no-such-compiler", "unit.c"], "cannot run 'no-such-compiler'"),
    (["--", GCC, "-fmodules-ts", "module.cc"], "would replace its compiled interface"),
    (["--patch", "./unit.c", "--", GCC, "unit.c"], "this is a source"),
])
def test_an_unusable_command_is_refused_with_its_cause(tmp_path, words, complaint):
    (tmp_path / "unit.c").write_text("int x;\n")
    (tmp_path / "bad.c").write_text("int x = ;\n")
    (tmp_path / "module.cc").write_text("export module m;\n")
    before = files_under(tmp_path)
    assert complaint in loopperf("try", *words, cwd=tmp_path, status=2).stderr
    assert files_under(tmp_path) == before


def test_an_interruption_ends_the_compiles_and_leaves_nothing(tmp_path):
    (tmp_path / "temporary").mkdir()
    (tmp_path / "unit.c").write_text(DOT)
    compiler = tmp_path / "slow-gcc"
    compiler.write_text("#!/bin/sh\necho $$ >pid.new && mv pid.new pid\nexec sleep 100\n")
    compiler.chmod(0o755)
    process = subprocess.Popen([COMMAND, "try", "--", compiler, "unit.c"], cwd=tmp_path,
                               env={**os.environ, "TMPDIR": str(tmp_path / "temporary")})
    while not (tmp_path / "pid").exists() and process.poll() is None:
        time.sleep(0.01)
    process.terminate()
    assert process.wait() == -signal.SIGTERM and not list((tmp_path / "temporary").iterdir())
    assert not os.path.exists(f"/proc/{(tmp_path / 'pid').read_text().strip()}")
