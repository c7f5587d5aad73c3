"""Remarks as Vim, Emacs, VS Code's matcher and readers of GCC's JSON and SARIF get them."""
import json

import pytest

from tools import GCC_MAJOR, ROOT, build, run

EDITORS = ROOT / "doc" / "editors"
NAME = "my src/dot é.c"
# Indented with tabs, where GCC's columns differ from bytes.
SOURCE = """double dot(const double *a, const double *b, long n)
{
\tdouble sum = 0;
#pragma loopperf name(dot) max_cycles(1)
\tfor (long i = 0; i < n; i++)
\t\tsum += a[i] * b[i];
\treturn sum;
}
"""
FORTRAN = "subroutine f(a, n)\n  real :: a(n)\n  !loopperf max_cycles(1)\n  do i = 2, n\n" \
          "    a(i) = a(i - 1) * 3\n  end do\nend\n"
# Of each diagnostic: words that it has, its line, and the source from where it starts.
HEADLINE = ("[loopperf]", 5, "for (long i = 0; i < n; i++)")
CHAIN = ("'addsd'", 6, "+= a[i] * b[i];")
FINDING = ("[loopperf-budget]", 4, None)


def diagnostics(directory, flags="", arguments=(), source=SOURCE, name=NAME):
    text = build(directory, source, f"-O2 {flags}", ["cpu=skylake", *arguments], name, status=None).stderr
    (directory / "log").write_text(text)
    return text


def check(entries, kinds):
    """Each entry is the message, kind, file, line, and the rest of the line from where the editor lands."""
    for (words, line, rest), kind in zip([HEADLINE, CHAIN, FINDING], kinds):
        _, *found, landed = next(entry for entry in entries if words in entry[0])
        assert found == [kind, NAME, line]
        assert landed == rest if rest else "loopperf name(dot)" in landed


@pytest.mark.parametrize("arguments, kinds", [([], "nnw"), (["error", "remarks=warning"], "wne")])
def test_vim_quickfix(tmp_path, arguments, kinds):
    diagnostics(tmp_path, arguments=arguments)
    (tmp_path / "walk.vim").write_text("""let entries = []
        cgetfile log
        for entry in getqflist()
          execute 'cc' len(entries) + 1
          call add(entries, [entry.text, entry.type, expand('%'), line('.'), getline('.')[col('.') - 1:]])
        endfor
        call writefile([json_encode(entries)], 'entries.json')
        qall!""")
    run("vim", "-Nesu", EDITORS / "loopperf.vim", "-i", "NONE", "-n", "-S", "walk.vim", cwd=tmp_path,
        input="", env={"LC_ALL": "C.UTF-8"})
    entries = json.loads((tmp_path / "entries.json").read_text())
    check(entries, kinds)
    assert all(entry[1] in ("n", "w", "e") for entry in entries)


@pytest.mark.parametrize("arguments, kinds", [([], [0, 0, 1]), (["error", "remarks=warning"], [1, 0, 2])])
def test_emacs_compilation_mode(tmp_path, arguments, kinds):
    diagnostics(tmp_path, arguments=arguments)
    (tmp_path / "walk.el").write_text("""(require 'json)
        (find-file "log")
        (let ((inhibit-read-only t)) (insert "\\n"))
        (compilation-mode)
        (goto-char (point-min))
        (let ((log (current-buffer)) (root default-directory) entries)
          (while (ignore-errors (with-current-buffer log (next-error) t))
            (let ((source (window-buffer)))
              (with-current-buffer log
                (goto-char compilation-current-error)
                (let ((text (thing-at-point 'line t))
                      (kind (compilation--message->type (get-text-property (point) 'compilation-message))))
                  (with-current-buffer source
                    (push (vector text kind (file-relative-name buffer-file-name root) (line-number-at-pos)
                                  (buffer-substring-no-properties (point) (line-end-position)))
                          entries))))))
          (princ (json-encode (vconcat (nreverse entries)))))""")
    result = run("emacs", "-Q", "--batch", "-l", EDITORS / "loopperf.el", "-l", "walk.el", cwd=tmp_path,
                 env={"LC_ALL": "C.UTF-8", "HOME": str(tmp_path)})
    check(json.loads(result.stdout), kinds)


def problems(text):
    """What the matcher finds, by JavaScript's own regular expressions."""
    [task] = json.loads((EDITORS / "tasks.json").read_text())["tasks"]
    pattern = task["problemMatcher"][0]["pattern"]
    script = "const [pattern, text] = JSON.parse(require('fs').readFileSync(0));" \
             "console.log(JSON.stringify(text.split('\\n').map(line => RegExp(pattern).exec(line))))"
    matches = json.loads(run("node", "-e", script, input=json.dumps([pattern.pop("regexp"), text])).stdout)
    return [{field: match[group] for field, group in pattern.items()} for match in matches if match]


@pytest.mark.parametrize("arguments, kinds", [([], ["note", "note", "warning"]),
                                              (["error", "remarks=warning"], ["warning", "note", "error"])])
def test_vs_code_matcher(tmp_path, arguments, kinds):
    text = diagnostics(tmp_path, "-fdiagnostics-column-unit=byte", arguments)
    found = problems(text)
    assert len(found) == text.count(f"{NAME}:")
    check([(f"{each['message']} [{each['code']}]", each["severity"], each["file"], int(each["line"]),
            SOURCE.splitlines()[int(each["line"]) - 1][int(each["column"]) - 1:]) for each in found], kinds)


def test_vs_code_matcher_on_fortran(tmp_path):
    found = problems(diagnostics(tmp_path, "-fno-diagnostics-show-caret", source=FORTRAN, name="f.f90"))
    assert [(each["code"], each["severity"].lower(), each["line"]) for each in found if each["code"]] == \
        [("loopperf", "note", "4"), ("loopperf-budget", "warning", "3")]


def check_ranges(ranges):
    """Each is the message, kind, line and the text that it covers."""
    def find(words):
        return next(tuple(entry[1:]) for entry in ranges if words in entry[0])

    assert find("[loopperf]") == ("note", 5, "for")
    assert find("'addsd'") == ("note", 6, "sum += a[i] * b[i]")
    assert find("[loopperf-budget]")[:2] == ("warning", 4)


@pytest.mark.skipif(GCC_MAJOR > 14, reason="later versions of GCC deprecate or lack this format")
def test_gcc_json(tmp_path):
    ranges = []
    for parent in json.loads(diagnostics(tmp_path, "-fdiagnostics-format=json")):
        for each in parent, *parent.get("children", []):
            [place] = each["locations"]
            start, finish = place.get("start", place["caret"]), place.get("finish", place["caret"])
            assert start["file"] == NAME and start["line"] == finish["line"]
            covered = SOURCE.splitlines()[start["line"] - 1][start["byte-column"] - 1:finish["byte-column"]]
            ranges.append((each["message"], each["kind"], start["line"], covered))
    check_ranges(ranges)


def test_own_sarif_has_the_same_ranges(tmp_path):
    diagnostics(tmp_path, arguments=["report=sarif"], name="dot.c")
    log = json.loads((tmp_path / "dot.loopperf.sarif").read_text())
    [result] = [each for each in log["runs"][0]["results"] if "codeFlows" in each]
    step = result["codeFlows"][0]["threadFlows"][0]["locations"][0]["location"]
    region = step["physicalLocation"]["region"]
    assert SOURCE.splitlines()[5][region["startColumn"] - 1:region["endColumn"] - 1] == "sum += a[i] * b[i]"


@pytest.mark.skipif(GCC_MAJOR < 13, reason="GCC writes SARIF from version 13")
def test_gcc_sarif(tmp_path):
    source = SOURCE.replace("\t", "    ")
    log = json.loads(diagnostics(tmp_path, "-fdiagnostics-format=sarif-stderr", source=source, name="dot.c"))
    ranges = []
    for result in log["runs"][0]["results"]:
        related = [(place["message"], "note", place) for place in result.get("relatedLocations", [])]
        for message, kind, place in (result["message"], result["level"], result["locations"][0]), *related:
            region = place["physicalLocation"]["region"]
            line = source.splitlines()[region["startLine"] - 1]
            covered = line[region["startColumn"] - 1:region["endColumn"] - 1]
            ranges.append((message["text"], kind, region["startLine"], covered))
    check_ranges(ranges)
