"""Input that is mistaken, or past a limit of doc/limits.md, is refused by name, in 2 GB and ten seconds."""
import resource

import pytest

from tools import ROOT, analyze, loopperf

ASSEMBLY = ["analyze", "--cpu", "skylake", "input.s"]
MODEL = ["analyze", "--model", "input.yaml", "-"]
BASELINE = ["diff", "input.yaml", "input.yaml"]
REPORT = ["report", "input.loopperf.json"]
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def input_of(command):
    return next(word for word in command if word.startswith("input"))


@pytest.mark.parametrize("command, start, piece, count, cause", [
    (ASSEMBLY, "", "nop\n", 20_001, "20001 instructions, and the limit is 20000"),
    (ASSEMBLY, "", "nop\n", 2_000_001, "limit of 2000000 instructions"),
    (ASSEMBLY, "", "#\n", 10_000_001, "limit of 10,000,000 statements"),
    (ASSEMBLY, "", "1: jne 1b\n", 30_001, "limit of 30000 loops"),
    (ASSEMBLY, "", "#OSACA-BEGIN\nnop\n#OSACA-END\n", 30_001, "limit of 30000 loops"),
    (ASSEMBLY, "", "1:\n" + "nop\n" * 99 + "jne 1b\n", 3_001, "limit of 300000 instructions"),
    (ASSEMBLY, "nop\n" * 1_999_000 + "add ", "1+", 40_000, "limit of 2000000 instructions"),
    (ASSEMBLY, ".set a, 1\n", ".set b, a+a+a+a\n", 800_002, "limit of 4,000,000 times"),
    (MODEL, "name: ", "[", 1_000_000, "limit of 32 levels"),
    (MODEL, "", ALIASES, 1, "aliases expand"),
    (BASELINE, "loops: ", "{a: ", 1_000_000, "limit of 32 levels"),
    (BASELINE, "", ALIASES, 1, "aliases expand"),
    (BASELINE, "loops: [", "a,", 5_000_001, "limit of 5,000,000 keys and values"),
    (REPORT, "", "[", 1_000_000, "depth"),
    (REPORT, "[", "0,", 6_000_001, "limit of 6000000 values"),
], ids=lambda value: str(value)[:12].strip())
def test_too_much(tmp_path, command, start, piece, count, cause):
    path = tmp_path / input_of(command)
    path.write_text(start + piece * count)
    message = loopperf(*command, cwd=tmp_path, input="nop", status=2, preexec_fn=cap).stderr
    path.unlink()
    assert path.name in message and cause in message


@pytest.mark.parametrize("command, mebibytes", [(ASSEMBLY, 256), (MODEL, 2), (BASELINE, 128), (REPORT, 128)])
def test_too_large(tmp_path, command, mebibytes):
    with open(tmp_path / input_of(command), "wb") as file:
        file.truncate((mebibytes << 20) + 1)
    message = loopperf(*command, cwd=tmp_path, input="nop", status=2, preexec_fn=cap).stderr
    assert f"limit of {mebibytes} MiB" in message


def test_a_long_loop_forwards_from_the_latest_store():
    """Each update waits for the one before, in a long loop as in a short one."""
    short, long = (analyze("addq %rax, (%rdi)\n" * count, "skylake")[0] for count in (100, 1_500))
    assert long["bounds"]["dependency"] == pytest.approx(15 * short["bounds"]["dependency"])
    assert short["bounds"]["dependency"] >= 400


@pytest.mark.parametrize("start", ["add $", "0000000000000000 <f>:\n   0:\tadd $"])
def test_an_endless_instruction_is_unknown(start):
    loop, = analyze(start + "1+" * 600_000 + "1,%eax\n", "skylake")
    assert loop["lower_bound"] and "limit of 1 MiB" in loop["instructions"][0]["text"]


def test_paths_past_counting_are_sampled():
    branches = "".join(f"testq %rax, %rbx; je {i}f; incq %rcx; {i}:\n" for i in range(1, 200))
    result = loopperf("analyze", "--cpu", "skylake", "-", input=f"top:\n{branches}jne top", preexec_fn=cap)
    assert "sample" in result.stdout


@pytest.mark.parametrize("line", ["  issue_width:\u00a04", "\u00a0\u00a0issue_width: 4"])
def test_a_pasted_space_in_a_model_is_named(tmp_path, line):
    model = f"version: 1\nname: mine\nparent: skylake\npipeline:\n{line}\n"
    (tmp_path / "input.yaml").write_text(model, encoding="utf-8")
    assert "no-break space" in loopperf(*MODEL, cwd=tmp_path, input="nop", status=2).stderr


def test_source_code_is_not_taken_for_assembly():
    result = loopperf("analyze", ROOT / "doc" / "examples" / "dot.c", status=2)
    assert "does not look like assembly" in result.stderr and not result.stdout


def test_nul_is_allowed_only_in_a_comment():
    assert analyze("imulq %rax, %rax # \0\n", "skylake")[0]["cycles"] == 3
    assert "<stdin>:2: this is not assembly" in loopperf("analyze", "-", input="nop\nn\0p", status=2).stderr


@pytest.mark.parametrize("forms, cause",
                         [('"x,x": adss', "mnemonic 'adss'"), ('"xmm,x": addss', "operand 'xmm'")])
def test_mistyped_form_in_a_model(tmp_path, forms, cause):
    model = "version: 1\nname: mine\nparent: skylake\n"
    model += f"timings:\n- forms: {{{forms}}}\n  uops: p0\n  latency: 9\n"
    (tmp_path / "input.yaml").write_text(model)
    message = loopperf(*MODEL, cwd=tmp_path, input="nop", status=2).stderr
    assert "input.yaml:5:" in message and cause in message
    (tmp_path / "input.yaml").write_text(model + "  new: true\n")
    loopperf(*MODEL, cwd=tmp_path, input="nop")
