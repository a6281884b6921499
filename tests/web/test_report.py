import shutil

import pytest
from playwright.sync_api import sync_playwright

from relsim import Project
from relsim.web import report
from tests.support.parses import ANIMALS, conllu, farm, farm_labels

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
ATTACK = "</script><script>document.title='taken'</script><img src=x onerror=alert(1)>"
SIGNS = ["<script>", "=SUM(A1)", "R&D", "[red]", "O'Brien"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    signs = [f"signs/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep {term}:{term}/NOUN/3/pobj" for term in SIGNS]
    texts = [f"# text = signs such as {term} {ATTACK}\n{conllu(sign)}" for term, sign in zip(SIGNS, signs, strict=True)]
    (folder / "<b>.conllu").write_text(conllu(*farm()) + "".join(texts))
    (folder / "terms.lst").write_text("\n".join(SIGNS))
    project = Project(folder / "farm.duckdb")
    project.run(folder, terms=folder / "terms.lst")
    return project


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_the_page_works_offline_and_keeps_text_as_text(built, tmp_path):
    built.report(tmp_path / "a.html", evaluate=farm_labels(ANIMALS, "animal", "tail"))
    assert str(built.path.parent) not in (tmp_path / "a.html").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(offline=True)
        events = []
        for event in ("pageerror", "dialog", "console", "request"):
            page.on(event, lambda happened: events.append(getattr(happened, "url", happened)))
        page.goto((tmp_path / "a.html").as_uri())

        page.fill("#search", "Cats")
        page.press("#search", "Enter")
        assert page.inner_text("#term h2").startswith("cat") and "dog" in page.inner_text("#term .chips")
        assert page.locator("#term .relation").first.locator("mark").all_inner_texts() == ["animals", "cats"]
        page.click("#term .relation button")
        assert page.inner_text("#term h2").startswith("animal")
        page.click("#taxonomy summary:has-text('tool') small")
        page.click("#taxonomy button:text-is('saw')")
        assert "handle" in page.inner_text("#term")

        for term in SIGNS:
            page.fill("#search", term)
            page.click("#matches button")
            assert term in page.locator("#term mark").all_inner_texts() and ATTACK in page.inner_text("#term")
        assert "<b>.conllu" in page.inner_text("#corpus") and "terms.lst" in page.inner_text("#corpus")
        assert page.locator("#evaluations tr:has-text('hypernym')").last.inner_text().split()[:3] == [
            "hypernym",
            "0",
            "8",
        ]
        assert page.locator("#histograms .columns").count() == 4 and page.locator("#cluster-cards code").count() > 0
        assert page.title().startswith("farm") and events == [(tmp_path / "a.html").as_uri()]


def test_a_large_page_drops_its_rarest_relations(built, tmp_path, monkeypatch):
    built.report(tmp_path / "a.html")
    monkeypatch.setattr(report, "MAX_BYTES", (tmp_path / "a.html").stat().st_size - 1000)
    monkeypatch.setattr(report, "_RELATIONS", 100)
    built.report(tmp_path / "a.html")
    assert (tmp_path / "a.html").stat().st_size <= report.MAX_BYTES
    assert '"isCut":true' in (tmp_path / "a.html").read_text(encoding="utf-8")
