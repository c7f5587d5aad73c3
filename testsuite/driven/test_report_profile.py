"""The views of a report that holds a sampled run."""
import json
import re

import pytest

from sample_report import sampled_record, save
from tools import build, loopperf


@pytest.fixture
def saved(tmp_path):
    return save(tmp_path, sampled_record())


def report(*arguments):
    return loopperf("report", *arguments).stdout


def rows(text):
    """Each row of the ranking as its share and its place."""
    return re.findall(r"^ +(\S+%) .* src/(\S+)$", text, re.M)


def test_loops_are_ranked_by_their_samples_and_a_nest_by_its_own(saved):
    text = report(saved)
    assert rows(text) == [("40%", "dot.c:4"), ("30%", "copied.c:4"), ("5.0%", "dot.c:2")]
    assert "0%  in 1 more loop" in text
    assert "2000 samples of cpu-clock in perf.data" in text and "Without a profile" not in text
    assert "45% of the program's samples with its inner loops, and 5.0% without" in text


@pytest.mark.parametrize("narrowing", [[], ["--top", "1"], ["--name", "copied"], ["--details"]])
def test_the_shares_add_up_to_the_whole_run(saved, narrowing):
    overview = report(*narrowing, saved).split("\nsrc/")[0]
    assert sum(map(float, re.findall(r"^ +([\d.]+)% ", overview, re.M))) == 100
    assert "Outside these loops: 25%" in overview
    assert re.search(r"12% +memcpy +libc.so.6 +no report", overview)


def test_a_gain_is_weighed_by_the_share(saved):
    # Three times as fast saves two thirds of 40%, and twenty times saves 95% of 30%.
    text = report("--sort", "gain", saved)
    assert [place for _, place in rows(text)[:2]] == ["copied.c:4", "dot.c:4"]
    assert re.search(r"3.0x +27% +dot", text)
    assert "(3.0x) without the chain, which saves 27% of the program: use" in text


@pytest.mark.parametrize("doubt", [{"needs_large_data": True}, {"large_gain": 1.1, "promised_gain": 3.0}])
def test_a_gain_for_one_size_of_data_is_only_a_ceiling(tmp_path, doubt):
    record = sampled_record()
    record["loops"][-1]["advice"][0].update(doubt)
    saved = save(tmp_path, record)
    text = report(saved)
    assert re.search(r"<=3.0x +<=27% +dot", text) and re.search(r" 20.0x +\d+% +copied", text)
    assert "<=: the gain depends on the size of the data" in text
    assert "saves up to 27% of the program" in report("--details", saved)
    assert re.search(r'"gainText": ?"(<|\\u003[cC])=3.0x"', report("--format", "html", saved))


def test_the_first_screen_leaves_out_what_does_not_matter(tmp_path):
    record = sampled_record()
    record["nests"][0]["own_profile_share"] = 0.002
    source = "void f(char *p, int n) {\n#pragma loopperf\nfor (int i = 0; i < 2; i++) p[i] /= 3;\n" \
             "for (int i = 0; i < n; i++) p[i] = 0; }"
    record["missing"] = build(tmp_path, source, "-O2", ["all"]).report["missing"]
    saved = save(tmp_path, record, "sampled")
    text = report(saved)
    assert "unrolled it completely\nand 1 more without a figure" in text and "outer loop" not in text
    text = report("--details", saved)
    assert "a call to memset" in text and "outer loop" in text


def test_the_copy_that_ran_leads(saved):
    text = report("--name", "copied", saved)
    assert "loop 'copied', fallback\n  2.50 cycles/iteration" in text
    assert "30% of the program's samples: none in the vector main loop and all in the scalar fallback" in text


def test_samples_stand_beside_their_instructions(saved):
    text = report("--details", "--name", "dot", saved)
    assert re.findall(r"(\d+%) \| +(\w+)", text) == [("25%", "addq"), ("75%", "cmpq")]


def test_other_formats_follow_the_profile(saved):
    results = json.loads(report("--format", "sarif", saved))["runs"][0]["results"]
    assert results[0]["message"]["text"].startswith("loop 'dot': 3.00")
    assert "Hotness: 800\n" in report("--format", "yaml", saved)
