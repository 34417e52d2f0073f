"""The pages, in a real browser."""

import pytest

from grader import grade_file
from grader.course.folder import Course
from grader.report import pages
from grader.report.overview import Overview
from grader.results.grades import Grade, Student
from tests.support import RIGHT, ROOT, run, write

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    run("submit", ROOT / "examples/partly_wrong.py", "--report", path)
    return path.as_uri()


def test_the_report_leads_with_the_score_and_the_mistake(page, report):
    page.goto(report)
    assert page.inner_text(".score") == "5 / 10"
    assert "in nats" in page.inner_text("header .advice")
    order = [section.get_attribute("id") for section in page.locator("section[id]").all()]
    assert order == ["entropy", "normal_equation", "information_gain", "precision_recall"]
    assert page.locator("#entropy .pair pre").all_inner_texts()[:2] == ["1.0", "0.6931472"]
    assert page.locator("#entropy .code .k").first.inner_text() == "def"
    assert page.locator("#normal_equation svg circle").count() > 60
    page.click("#entropy summary:text('The task')")
    assert page.locator("#entropy math[display=block]").bounding_box()["height"] > 30


def test_the_report_fits_a_phone_the_dark_and_paper(page, report):
    def background():
        return page.evaluate("getComputedStyle(document.querySelector('header')).backgroundColor")

    page.set_viewport_size({"width": 340, "height": 700})
    page.goto(report)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.emulate_media(media="print")
    assert background() == light


def test_a_students_text_stays_text(page, tmp_path):
    answer = f"def entropy(x, base=2):\n    print('{MARKUP}')\n    raise ValueError('`{MARKUP}`')"
    write(tmp_path / "class", {f"{MARKUP}.py": RIGHT + answer, "other.py": RIGHT + answer})
    run("batch", "class", "-a", "warmup", "--out", "out", cwd=tmp_path)
    page.goto((tmp_path / "out/index.html").as_uri())
    assert MARKUP in page.inner_text("#shared")
    page.click(f"#students a:text('{MARKUP}')")
    assert page.inner_text("main").count(MARKUP) > 3
    assert page.locator("img").count() == 0


def test_the_class_page_with_5000_students(page, tmp_path):
    results = [grade_file(ROOT / f"examples/{name}.py") for name in ("right", "partly_wrong")]
    overview = Overview(Course(ROOT).assignment("warmup"))
    for number in range(5000):
        result = results[number % 5 == 4]
        overview.add(Grade(Student(f"sample-{number}"), result.score, 10), result, "page.html")
    write(tmp_path, {"index.html": pages.render("class.html", page=overview, changes=[])})
    page.goto((tmp_path / "index.html").as_uri())
    rows = page.locator("#students tbody tr")
    assert "1000 students" in page.inner_text("#mistakes")
    assert "80%" in page.inner_text("#rates")
    assert rows.count() == 100
    page.click("th:has-text('Score')")
    assert rows.first.locator("td").all_inner_texts()[:2] == ["sample-4", "5"]
    page.fill("#filter", "sample-4999")
    assert rows.count() == 1
    page.locator("#mistakes a").first.click()
    assert page.inner_text("#count") == "1000 of 5000"
    page.click("#more")
    assert rows.count() == 500
