"""`loopperf measure` and `calibrate` as commands. A noisy host may withhold a figure, but only after a
dry run has shown that the loop makes its trips, so both outcomes count as "it runs"."""
import json
import platform
import signal
import subprocess

import pytest

from tools import COMMAND, GCC, PLUGIN, build, loopperf, run

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="loops run only on x86-64")

STEP = "addq $1, %rax; cmpq %rdx, %rax; jne 1b"
RUNNABLE = {
    "pointer to an end": "1: addsd (%rdi), %xmm0; addq $8, %rdi; cmpq %rsi, %rdi; jb 1b",
    "down to zero": "1: addl (%rdi,%rcx,4), %eax; subq $1, %rcx; jns 1b",
    "up to zero": "1: addl (%rdi,%rcx), %eax; addq $4, %rcx; jnz 1b",
    "32-bit constant end": "1: movl %eax, %ecx; addl (%rdi,%rcx,4), %edx; incl %eax; cmpl $100, %eax; jbe 1b",
    "end in a slot": "1: addl (%rdi,%rax,4), %ecx; incq %rax; cmpq %rax, -8(%rsp); jg 1b",
    "counter in a slot": "1: addl $1, -16(%rsp); movl -16(%rsp), %eax; cmpl %eax, %esi; jne 1b",
    "counter and end in slots": "1: addl $1, -16(%rsp); movl -16(%rsp), %eax; cmpl %eax, -8(%rsp); jne 1b",
    "stride in a register": "1: addsd (%rdi), %xmm0; addsd (%rdi,%rsi), %xmm1; "
                            "leaq (%rdi,%rsi,2), %rdi; " + STEP,
    "meeting pointers": "1: movl (%rdi), %eax; movl %eax, (%rsi); addq $4, %rdi; subq $4, %rsi; "
                        "cmpq %rsi, %rdi; jb 1b",
    "symbols": "1: movaps .LC0(%rip), %xmm0; mulps table+16(%rax), %xmm0; "
               "addq $16, %rax; cmpq $4096, %rax; jne 1b",
    "aligned at an offset": "1: movaps 8(%rdi), %xmm0; addq $16, %rdi; " + STEP,
    "index array": "1: movslq (%rsi,%rax,4), %rcx; incl (%rdi,%rcx,4); " + STEP,
    "array of pointers": "1: movq (%rsi,%rax,8), %rcx; addq $1, 136(%rcx); " + STEP,
    "list": "1: addq 8(%rdi), %rax; movq (%rdi), %rdi; testq %rdi, %rdi; jne 1b",
    "ring with a sentinel": "1: movq 16(%rdi), %rdi; cmpq %rdi, %rbx; jne 1b",
    "bounds check": "1: cmpq %rsi, %rax; jae fail; addl (%rdi,%rax,4), %ecx; " + STEP,
    "division": "1: movl (%rdi,%rcx,4), %eax; cltd; idivl %esi; decq %rcx; jne 1b",
    "stack": "1: pushq %rbx; popq %rcx; " + STEP,
    "x87": "1: fldt (%rdi); faddp; addq $16, %rdi; " + STEP,
    "long branch": "1: " + "addq $1000, %rcx; " * 40 + STEP,
    "test for errno": "1: movsd (%rdi,%rax,8), %xmm0; ucomisd %xmm0, %xmm1; ja 3f; sqrtsd %xmm0, %xmm0; "
                      "2: " + STEP + "; ret; 3: call sqrt; jmp 2b",
    "block": "imulq %rax, %rax; movq %rax, (%rdi)",
    "branch without flags": "1: addsd %xmm1, %xmm0; jne 1b",
}
SKIPPED = {
    "1: call work; " + STEP: "calls out",
    "1: syscall; " + STEP: "makes a system call",
    "1: cpuid; decq %rdi; jne 1b": "depends on its data or on the system",
    "1: frobnicate %rcx; " + STEP: "not understood",
    "1: incq %rdi; cmpb $0, (%rdi); jne 1b": "trip count depends on its data",
    "1: cmpl $5, (%rdi,%rax,4); jl 2f; incl %ecx; 2: " + STEP: "path depends on its data",
    "1: addq $1, %rax; jmp 1b": "never end",
    "1: xorl %ecx, %ecx; divb %cl; decq %rdi; jne 1b": "faults at 'divb %cl'",
    "1: movaps (%rdi), %xmm0; addq $4, %rdi; " + STEP: "faults at 'movaps (%rdi), %xmm0'",
    "1: movq 0x100, %rcx; " + STEP: "address is absolute",
    "1: addl (%rdi), %ecx; addq $100000000, %rdi; " + STEP: "does not fit in L1",
    "1: addl (%rdi), %ecx; addq $4096, %rdi; " + STEP: "does not fit in L1",
    "1: movq %fs:40, %rcx; " + STEP: "thread-local",
    "1: vexp2pd %zmm0, %zmm1; " + STEP: "needs avx512er",
    # The store sets the counter back, through an address that only the run shows to be the counter's.
    "1: movq %rdi, %rcx; xorq %rdi, %rcx; movq $2, (%rdi,%rcx); decq (%rdi); jne 1b": "time limit",
}


def measure(*operands, **options):
    return json.loads(loopperf("measure", "--patience", "0", "--format", "json", *operands, **options).stdout)


def assert_ran(loop):
    if "not_measured" in loop:
        assert "too noisy" in loop["not_measured"]
    else:
        assert loop["measured_cycles"] > 0 and loop["measured_spread"] >= 0


@pytest.mark.parametrize("name", RUNNABLE)
def test_needs_no_harness(name):
    [loop] = measure("-", input=RUNNABLE[name] + "\n")["loops"]
    assert_ran(loop)
    if "measured_cycles" in loop:
        assert ("counter added" in loop.get("measured_note", "")) == (name == "branch without flags")


@pytest.mark.parametrize("assembly", SKIPPED)
def test_skips_with_the_reason(assembly):
    [loop] = measure("-", input=assembly + "\n")["loops"]
    assert SKIPPED[assembly] in loop["not_measured"]
    assert "measured_cycles" not in loop


SOURCE = """
void scale(double *out, const double *in, int count) {
#pragma loopperf
    for (int i = 0; i < count; i++)
        out[i] = 3 * in[i];
}
"""


@pytest.mark.parametrize("flags", ["-O0", "-Os", "-O3", "-O2 -masm=intel -funroll-loops"])
def test_compiler_output(flags):
    assembly = run(GCC, *flags.split(), "-S", "-xc", "-o-", "-", input=SOURCE).stdout
    loops = measure("-", input=assembly)["loops"]
    assert loops
    for loop in loops:
        assert_ran(loop)


def test_a_tree_is_predicted_again_for_l1(tmp_path):
    built = build(tmp_path, SOURCE, arguments=["cpu=haswell", "load-latency=DRAM"]).report["loops"][0]
    report = measure("--cpu", "skylake", tmp_path)
    assert report["cpu"] == "skylake"
    assert report["loops"][0]["id"] == built["id"]
    assert report["loops"][0]["cycles"] < built["cycles"]
    assert_ran(report["loops"][0])


def test_text_shows_predicted_beside_measured():
    text = loopperf("measure", "--cpu", "skylake", "-", input=".L1: call f; decq %rbx; jne .L1\n").stdout
    assert "predicted  measured" in text and ">= " in text
    assert "skipped: it calls out: 'call f'" in text and "Measured 0 of 1 loop." in text


@pytest.mark.parametrize("arguments, message", [
    (["measure", "missing.s"], "missing.s"),
    (["measure", "--format", "html", "-"], "expected text or json"),
    (["measure", "--cpu", "neoverse-v2", "-"], "this host runs x86-64"),
    (["calibrate"], "needs -o FILE"),
    (["calibrate", "-o", "no/such/model.yaml"], "cannot write"),
    (["calibrate", "-o", "model.yaml", "--parent", "zen9"], "znver3"),
    (["calibrate", "-o", "model.yaml", "--time-limit", "0"], "nothing was written"),
])
def test_bad_usage(tmp_path, arguments, message):
    assert message in loopperf(*arguments, status=2, cwd=tmp_path, input="").stderr
    assert not list(tmp_path.iterdir())


def test_an_interrupted_calibration_leaves_the_old_file(tmp_path):
    model = tmp_path / "model.yaml"
    model.write_text("old")
    with subprocess.Popen([COMMAND, "calibrate", "-o", model], stderr=subprocess.PIPE, text=True) as process:
        while "timing" not in (line := process.stderr.readline()):
            assert line
        process.send_signal(signal.SIGTERM)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_the_plugin_cannot_run_code():
    symbols = run("nm", PLUGIN).stdout
    assert "lp_loop_analyze" in symbols
    assert "lp_sandbox" not in symbols and "lp_probe" not in symbols
