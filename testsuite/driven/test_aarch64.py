"""AArch64 assembly through the command. The figures are worked from Arm's published timings."""
import pytest

from tools import analyze


def loop(body):
    return ".L1:\n" + body.replace("; ", "\n") + "\nsubs x15, x15, #1\nb.ne .L1\n"


@pytest.mark.parametrize("cpu, body, cycles", [
    # Accumulators come late only from their own kind: 4 cycles otherwise.
    ("neoverse-n1", "fmadd d0, d1, d2, d0", 2),
    ("neoverse-n1", "fmadd d0, d0, d2, d1", 4),
    ("neoverse-n2", "fmla z0.s, p0/m, z1.s, z2.s", 2),
    ("neoverse-v2", "mla v0.4s, v1.4s, v2.4s", 1),
    ("neoverse-v2", "mla v0.4s, v1.4s, v2.4s; add v0.4s, v0.4s, v3.4s", 4 + 2),
    ("neoverse-v2", "fmul d1, d0, d2; fmadd d0, d3, d4, d1", 3 + 2),
    # The writeback does not wait for the load, but a loaded pointer does.
    ("neoverse-v2", "ldr x2, [x1], #8; eor x1, x1, x3", 1 + 1),
    ("neoverse-v2", "ldr x1, [x1, #8]", 4),
    ("neoverse-v2", "neg x1, x4; mul x0, x1, x1; cmp x0, x5", 1),
    ("neoverse-n2", "mul x1, x0, x2; mov x0, x1", 2),
    ("neoverse-n1", "mul w1, w0, w2; mov w0, w1", 2 + 1),
    ("neoverse-v2", "fadd s0, s0, s1; add z0.s, z0.s, z1.s", 2 + 2),
    # A pair fuses only on one register.
    ("neoverse-v2", "aese v0.16b, v1.16b; aesmc v0.16b, v0.16b", 2),
    ("neoverse-v2", "aese v0.16b, v1.16b; aesmc v2.16b, v3.16b; aesmc v0.16b, v0.16b", 2 + 2),
    # A merging predicate waits for the old value. A prefix costs nothing here.
    ("a64fx", "fabs z0.d, p0/m, z1.d; fmul z0.d, z0.d, z0.d", 4 + 9),
    ("a64fx", "movprfx z1, z0; fmla z1.d, p0/m, z2.d, z3.d; fadd z0.d, z1.d, z2.d", 9 + 9),
    # Three load pipes, and two of them for a pair.
    ("neoverse-n2", "; ".join(f"ldp x2, x3, [x0, #{16 * index}]" for index in range(6)), 4),
    # Four NEON pipes, which SVE takes two at a time.
    ("neoverse-v1", "; ".join(["fadd v0.4s, v1.4s, v2.4s"] * 8), 2),
    ("neoverse-v1", "; ".join(["fadd z0.s, z1.s, z2.s"] * 8), 4),
    ("neoverse-v1", "; ".join(["fadd z0.s, z1.s, z2.s", "fadd v3.4s, v1.4s, v2.4s"] * 4), 3),
    # Arm's guide for the A55, and GCC's description of the A53.
    ("cortex-a55", "fsqrt s0, s0", 12),
    ("cortex-a55", "fsqrt d0, d0", 22),
    ("cortex-a55", "udiv w0, w0, w1", 12),
    ("cortex-a55", "sdiv x0, x0, x1", 20),
    ("cortex-a53", "fadd s0, s0, s1", 4),
    ("cortex-a53", "fmul d0, d0, d1", 4),
    ("cortex-a53", "fmadd d0, d1, d2, d0", 4),
    ("cortex-a53", "fmadd d0, d0, d2, d1", 8),
])
def test_cycles(cpu, body, cycles):
    [result] = analyze(loop(body), cpu)
    assert result["unknown_instructions"] == 0
    assert result["cycles"] == pytest.approx(cycles, rel=0.05)


def test_a_prefix_ends_the_chain_through_a_merge():
    body = "movprfx z0, z1; fabs z0.d, p0/m, z1.d; fmul z0.d, z0.d, z0.d"
    assert analyze(loop(body), "a64fx")[0]["bounds"]["dependency"] == 1


def test_a_load_waits_for_its_predicate():
    body = "ld1w z0.s, p0/z, [x0]; fcmeq p0.s, p1/z, z0.s, z1.s"
    assert analyze(loop(body), "neoverse-v2")[0]["bounds"]["dependency"] == 6 + 2


def test_a_reload_waits_only_for_its_own_half_of_a_pair():
    def chain(reloaded):
        body = f"stp q0, q1, [sp]; ldr q2, [sp, #{reloaded}]; fadd v0.2d, v2.2d, v3.2d"
        return analyze(loop(body), "neoverse-v2")[0]["bounds"]["dependency"]
    assert chain(0) > 6
    assert chain(16) == 1


@pytest.mark.parametrize("cpu, instruction", [("neoverse-v2", "faddle d0, d1"), ("neoverse-n1", "incd x0")])
def test_an_invented_or_absent_instruction_is_unknown(cpu, instruction):
    [result] = analyze(loop(instruction), cpu)
    assert (result["unknown_instructions"], result["lower_bound"]) == (1, True)


def test_objdump_and_osaca_markers_give_the_same_loop():
    disassembly = """
Disassembly of section .text:

0000000000000000 <sum>:
   0:\tbc627801 \tldr\ts1, [x0, x2, lsl #2]
   4:\t91000442 \tadd\tx2, x2, #0x1
   8:\t1e212800 \tfadd\ts0, s0, s1
   c:\teb02003f \tcmp\tx1, x2
  10:\t54ffff81 \tb.ne\t0 <sum>  // b.any
  14:\td65f03c0 \tret
"""
    marked = """
\tmov x1, #111
\t.byte 213,3,32,31
.L3:\tldr s1, [x0, x2, lsl 2] // a[i]
\tadd x2, x2, 1
\tfadd s0, s0, s1
\tcmp x1, x2
\tbne .L3
\tmov x1, #222
\t.byte 213,3,32,31
"""
    for text in (disassembly, marked):
        [result] = analyze(text, "thunderx2t99")
        assert (len(result["instructions"]), result["unknown_instructions"], result["cycles"]) == (5, 0, 6)


def test_a_stall_names_the_instruction_as_written():
    [result] = analyze(".L1:\nldr x0, [x0]\ncmp x0, 0\nbne .L1\n", "cortex-a53")
    assert result["instructions"][-1]["mnemonic"] == "bne"


@pytest.mark.parametrize("body, is_reduction", [
    ("fsub d0, d0, d1", True), ("fsub d0, d1, d0", False),
    ("fmsub d0, d1, d2, d0", True), ("fnmsub d0, d1, d2, d0", False),
    ("fsub z0.d, p0/m, z0.d, z1.d", True), ("fsubr z0.d, p0/m, z0.d, z1.d", False),
    ("uabal v0.8h, v1.8b, v2.8b", True), ("sqadd v0.8h, v0.8h, v1.8h", False),
    ("eor x0, x0, x1, ror 7", True), ("eor x0, x1, x0, ror 7", False),
    ("fmax d0, d0, d1; fmin d0, d0, d2", False),
])
def test_a_reduction_keeps_the_sign_and_scale_of_its_value(body, is_reduction):
    [result] = analyze(loop(body), "neoverse-v1")
    assert result["chains"][0].get("reduction", False) == is_reduction
