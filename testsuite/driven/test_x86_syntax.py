"""The x86 parser against the tools that write its input."""
import random
import re

import pytest

from tools import BUILD, run

# Forms that no compiler emits, and whose text is ambiguous or disputed.
ODD_FORMS = re.compile(r"(iret|f\w+87_nop|f(ldenv|nstenv|rstor|nsave)|senduipi|mcommit|xbegin|vp2intersect"
                       r"|nop m|mov[sz]xd? r16,[rm]16|movmskp. r64|(push i|pushf|popf) .*1x2$)")

SOURCE = """
#define XXH_INLINE_ALL
#include <xxhash.h>
unsigned long hash(void *p, long n) { return XXH3_64bits(p, n) + XXH32(p, n, 0); }

long double x87(long double *a, int *q, int n)
{
    long double s = 0, m = 1;
    for (int i = 0; i < n; i++) {
        s = a[i] - s / m;
        m = s > m ? __builtin_fabsl(s) : q[i] / m;
    }
    return s + m;
}

extern __thread int local;
int table[100];
int choose(int *a, int n, int (*call)(int))
{
    int s = 0;
    for (int i = 0; i < n; i++)
        switch (a[i]) {
        case 0: s += local; break;
        case 1: s ^= table[s]; break;
        case 2: s = call(s); break;
        case 3: s = __sync_fetch_and_add(a, s); break;
        case 4: s = __builtin_ctz(s); break;
        default: s /= 3;
        }
    return s;
}

void gather(double *restrict a, double *b, int *x, int n)
{
    for (int i = 0; i < n; i++)
        if (b[i] > 0)
            a[i] = b[x[i]] * 3 + 1;
}
"""


def describe(text):
    """The text, length and meaning of each instruction."""
    return [line.split("\t") for line in run(BUILD / "describe_x86", input=text).stdout.splitlines()]


def comparable(meaning):
    """xchg's two registers come in either order."""
    return sorted(meaning.split()) if meaning.startswith("xchg") else meaning


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    """An object with one symbol for each form, and what the bytes of each mean."""
    codes = [bytes.fromhex(line.split()[0]) for line in run(BUILD / "importer/x86_forms").stdout.splitlines()]
    text = "".join(f"form{i}: .byte {','.join(map(str, code))}\n" for i, code in enumerate(codes))
    path = tmp_path_factory.mktemp("forms") / "forms.o"
    run("as", "-o", path, input=text)
    return path, [meaning for _, _, meaning in describe(text)]


@pytest.mark.parametrize("tool", ["objdump", "objdump -Mintel", "llvm-objdump-22", "llvm-objdump-22 -Mintel"])
def test_the_text_of_every_form_means_what_its_bytes_do(forms, tool):
    path, meanings = forms
    output = run(*tool.split(), "-d", path).stdout
    known = [(meanings[int(number)], lines)
             for number, lines in re.findall(r"<form(\d+)>:\n((?:.+\n)+)", output)
             if not re.search(r"bad[)}]|<unknown>|\.byte", lines)
             and len(re.findall(r"\t.*\t|  \t", lines)) == 1]
    known = [(meaning, lines) for meaning, lines in known if not ODD_FORMS.match(meaning)]
    assert len(known) > 15000
    parsed = describe("".join(lines for _, lines in known))
    assert len(parsed) == len(known)
    assert [(text, found, meaning) for (meaning, _), (text, _, found) in zip(known, parsed)
            if comparable(found) != comparable(meaning)] == []


NUMBERED = [f"r{number}" for number in range(8, 16)]
WORDS = "ax cx dx bx sp bp si di".split()
REGISTER_KINDS = [[f"r{word}" for word in WORDS] + NUMBERED,
                  [f"e{word}" for word in WORDS] + [name + "d" for name in NUMBERED],
                  WORDS + [name + "w" for name in NUMBERED],
                  "al cl dl bl spl bpl sil dil ah ch dh bh".split() + [name + "b" for name in NUMBERED],
                  *([f"{width}mm{number}" for number in (0, 1, 2, 7, 8, 15, 16, 31)] for width in "xyz")]
OFFSETS = ["", "0", "1", "-1", "64", "127", "128", "-128", "-129", "4096", "0177", "0x40", "999999999",
           "2147483648", "x", "8+x", "x+8", "x-8", "4*8", "x- 8", "x- 16", "4* 8", "4* 64"]
ADDRESSES = ["(%rax)", "(%rax,%rcx)", "(%rax,%rcx,4)", "(,%rcx,8)", "(%rip)", "(%eax)"]


def near_copies(chance, text, count):
    """Each differs from the one before in a register or in its offset."""
    for _ in range(count):
        registers = [(match, kind) for match in re.finditer(r"(?<=%)\w+", text)
                     for kind in REGISTER_KINDS if match[0] in kind]
        if "(" in text and chance.random() < 0.3:
            text = re.sub(r"(?:(?<=\t)|(?<=, )|(?<=:))[^,:(]*\(", chance.choice(OFFSETS) + "(", text)
        elif registers:
            match, kind = chance.choice(registers)
            text = text[:match.start()] + chance.choice(kind) + text[match.end():]
        yield text


def respaced(chance, text):
    """As people type it."""
    text = re.sub(r"\t", lambda _: chance.choice(["\t", " ", " \t"]), text)
    return re.sub(r", ?|[()]", lambda match: chance.choice(["", "", " ", "\t"]) + match[0].strip()
                  + chance.choice(["", " ", " ", "\t"]), text).strip()


def test_an_instruction_made_from_its_twin_is_what_its_own_text_gives(forms):
    chance = random.Random(9)
    listing = run("llvm-objdump-22", "-d", "--no-show-raw-insn", "--no-leading-addr", forms[0]).stdout
    texts = sorted({line.partition("#")[0].strip() for line in listing.splitlines()
                    if "%" in line and "{" not in line})
    lines = []
    for text in ["pxor %xmm0,\t%xmm0", "addq\tx%rbx, %rdx", 'addq\t%rbp," %rbx', "movl$8\t%ebp, %esp"]:
        lines += near_copies(chance, text, 40)
    for text in texts:
        # The vector forms are many and alike.
        for _ in range(1 if "mm" in text else 4):
            moved = re.sub(r"\([^m)]*\)", chance.choice(ADDRESSES), text)
            lines += near_copies(chance, moved, 20)
        lines += near_copies(chance, respaced(chance, moved), 20)
    *wrong, decoded_count = run(BUILD / "compare_decodings", input="\n".join(lines)).stdout.splitlines()
    assert wrong[:10] == []
    assert len(set(lines)) - int(decoded_count) > 10000


@pytest.mark.parametrize("before", ["call k1", "jmp r8", ".set x, 0\n.set x, y"])
def test_earlier_lines_leave_a_later_instruction_as_it_is(before):
    """The symbol takes four bytes, and the opcode, ModRM and SIB one each."""
    assert describe(f"{before}\nincl x\n")[-1][:2] == ["incl x", "7"]


def work(instructions):
    return [(length, comparable(meaning)) for _, length, meaning in instructions
            if not re.match("nop|j", meaning)]


@pytest.mark.parametrize("compiler", ["gcc", "clang-14"])
@pytest.mark.parametrize("flags", ["-O0 -fno-pie", "-Os -g -fPIC -fcf-protection -fstack-protector-all",
                                   "-O3 -march=icelake-server -mprefer-vector-width=512 -ffast-math"])
def test_both_syntaxes_and_the_object_agree_on_meanings_and_lengths(tmp_path, compiler, flags):
    def compile_with(*more):
        return run(compiler, *flags.split(), *more, "-xc", "-", input=SOURCE, cwd=tmp_path).stdout

    assembly = compile_with("-S", "-o", "-")
    att = describe(assembly)
    assert [text for text, _, meaning in att if meaning.startswith("?")] == []
    assert work(describe(compile_with("-S", "-masm=intel", "-o", "-"))) == work(att)
    run(compiler, "-c", "-xassembler", "-", "-o", "unit.o", input=assembly, cwd=tmp_path)
    for options in "-dr", "-drw -Mintel --no-show-raw-insn":
        listing = run("objdump", *options.split(), tmp_path / "unit.o").stdout
        assert work(describe(listing)) == work(att)
