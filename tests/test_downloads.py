"""Who handed in what. Every name and id here is a sample."""

from datetime import datetime
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.lms import download, roster, sheet
from grader.results.grades import Student
from tests.support import RIGHT, write, zipped

RECEIPT = "Name: Sample One (s_one)\nAssignment: HW_1\n\nFiles:\n\tOriginal filename: {}\n\tFilename: {}\n"
ONE, TWO = "HW_1_s_one_attempt_2026-03-04-21-07-33", "HW_1_s_two_attempt_2026-03-0"


@pytest.fixture
def read(tmp_path):
    def read(files, layout=None):
        files = files if isinstance(files, dict) else dict.fromkeys(files, RIGHT)
        write(tmp_path, {"class.zip": zipped(files)})
        kind, hand_ins = download.read(tmp_path / "class.zip", ["entropy"], layout)
        read.students = {h.student.id: h.student for h in hand_ins}
        return kind, {h.student.id: sorted(entry.name for entry in h.entries) for h in hand_ins}

    return read


def test_canvas(read):
    names = [
        "onesample_4101_880012_hw1-1.ipynb",
        "onesample_4101_880013_my_2_tools.py",
        "twø_sample7_LATE_4102_880014_hw [1].py",
        "LATE_anon_k3Fz9_880015_hw1.py",
        "threesample_4103_text.html",
    ]
    assert read(names) == (
        "canvas",
        {
            "4101": ["hw1.ipynb", "my_2_tools.py"],
            "4102": ["hw [1].py"],
            "k3Fz9": ["hw1.py"],
            "4103": ["text.html"],
        },
    )
    assert {id for id, s in read.students.items() if s.marked_late} == {"4102", "k3Fz9"}
    assert read.students["4101"].feedback == "onesample_4101_880012_feedback.html"


def test_moodle(read):
    names = [
        "Sample One_7731_assignsubmission_file_hw1.py",
        "Sample Two_7732_assignsubmission_file_/hw1.py",
        "Participant_7733_assignsubmission_file/src/hw1.py",
        "Participant_7733_assignsubmission_onlinetext/onlinetext.html",
        "Default group_assignsubmission_file/hw1.py",
    ]
    files = {"7731": ["hw1.py"], "7732": ["hw1.py"], "7733": ["onlinetext.html", "src/hw1.py"]}
    assert read(names) == ("moodle", {**files, "Default group": ["hw1.py"]})


def test_blackboard_takes_the_latest_attempt_and_the_original_names(read):
    files = {
        f"{ONE}.txt": RECEIPT.format("my tools.py", f"{ONE}_my20tools.py"),
        f"{ONE}_my20tools.py": RIGHT,
        f"{TWO}5-09-00-00_new.py": RIGHT,
        f"{TWO}4-23-00-00_old.py": RIGHT,
    }
    assert read(files) == ("blackboard", {"s_one": ["my tools.py"], "s_two": ["new.py"]})
    assert read.students["s_one"].name == "Sample One"
    assert read.students["s_two"].submitted == datetime(2026, 3, 5, 9)


def test_blackboard_without_receipts(read):
    names = [f"Homework 1_{user}_attempt_2026-03-04-21-07-33_hw.py" for user in ("s_01", "s_02")]
    assert set(read(names)[1]) == {"s_01", "s_02"}


def test_brightspace(read):
    names = [
        "index.html",
        "61042-90417 - Sample One - Mar 4, 2026 1107 AM/old.py",
        "61042-90417 - Sample One - Mar 4, 2026 907 PM/new.py",
        "61043-90417 - Team 7 - Sample Two-Name - Mar 4, 2026 1207 AM/a - b.py",
        "61044-90417 - Sample Three - Mar 14, 2026 907 PM - hw1.ipynb",
    ]
    files = {"61042": ["new.py"], "61043": ["a - b.py"], "61044": ["hw1.ipynb"]}
    assert read(names) == ("brightspace", files)
    assert read.students["61043"].name == "Sample Two-Name"
    assert read.students["61043"].submitted == datetime(2026, 3, 4, 0, 7)


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (["a.py", "b/x.py", "c.v2.ipynb", "empty/"], {"a", "b", "c.v2", "empty"}),
        (["class/a.py", "class/b.py", "__MACOSX/class/._a.py"], {"a", "b"}),
        (["class/a/hw.py", "class/b/hw.py"], {"a", "b"}),
        ({"a/hw.py": RIGHT, "a/tools.py": "x = 1"}, {"a"}),
        ({"all.zip": zipped({"x_1_2_hw.py": RIGHT})}, {"1"}),
        (["a.py", "b.py", "hw_1_2_final.py"], {"a", "b", "hw_1_2_final"}),
    ],
)
def test_plain_layouts(files, students, read):
    assert set(read(files)[1]) == students


def test_a_pattern_of_ones_own(read):
    assert read(["hw1-s1.py", "hw1-s2.py"], r"hw1-(?P<student>\w+)")[1].keys() == {"s1", "s2"}
    with pytest.raises(GraderError, match="regular expression"):
        read(["a.py"], "(")


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        (["a.py", "a.ipynb", "b.py"], "graded together"),
        (["x_1_2_hw.py", "y_3_4_hw.py", "stray.py"], "does not follow the canvas pattern"),
        (["x_1_2_hw.py", "y_1_4_hw.py"], "2 submissions carry the id 1"),
        (["x_1_2_hw-1.py", "x_1_4_hw-2.py"], "taken to replace"),
    ],
)
def test_no_one_is_merged_or_dropped_silently(files, phrase, read):
    read(files)
    assert any(phrase in line for student in read.students.values() for line in student.attention)


def test_a_name_inside_a_students_own_file_name_is_not_theirs(read):
    stamp = "_attempt_2026-03-04-21-07-33"
    assert set(read([f"HW_a{stamp}_HW_b{stamp}_hw.py", f"HW_c{stamp}_hw.py"])[1]) == {"a", "c"}


def test_one_receipt_gives_the_title_for_all(read):
    one, two = (f"HW 1_b_{user}_attempt_2026-03-04-21-07-33" for user in ("one", "two"))
    files = {f"{one}.txt": "Name: Sample (one)\n", f"{one}_hw.py": RIGHT, f"{two}_hw.py": RIGHT}
    assert set(read(files)[1]) == {"one", "two"}


def test_a_shared_id_is_told_apart_in_any_order(read):
    names = ["x_1_2_x.py", "y_1_4_y.py"]
    assert read(names)[1] == read(["y_1_2_y.py", "x_1_4_x.py"])[1]


def test_a_damaged_file_in_a_wrapped_class_stops_no_one(tmp_path):
    data = bytearray(zipped({"class/a.py": RIGHT, "class/b.py": RIGHT, "class/c.py": RIGHT}))
    data[60] ^= 0xFF
    write(tmp_path, {"class.zip": bytes(data)})
    assert len(download.read(tmp_path / "class.zip", ["entropy"])[1]) == 3


def test_a_class_taken_for_one_student_is_pointed_out(read):
    read({"class/a.py": RIGHT, "class/b.pdf": "%PDF"})
    assert "one student's work" in read.students["class"].attention[0]


def listed(text):
    return roster.people(sheet.parse(text, Path("sheet.csv")))


GERMAN = """ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung
Teilnehmer/in 52;Sample One;Abgegeben;;;20,00
Teilnehmer/in 53;Sample Two;Abgegeben;Team 7;;20,00
"""
BLIND = "Identifier,Status,Group,Grade\nParticipant 52,Submitted,Team 8,"


@pytest.mark.parametrize(
    ("student", "text", "expected"),
    [
        (Student("52", "Sample One", "moodle"), GERMAN, ["52"]),
        (Student("52", "Team 7", "moodle"), GERMAN, ["53"]),
        (Student("52", "Sample Other", "moodle"), GERMAN, []),
        (Student("52", "Teilnehmerin", "moodle"), GERMAN, ["52"]),
        (Student("52", "Team 7", "moodle"), BLIND, []),
        (Student("52", "Team 7-Participant", "moodle"), BLIND, ["52"]),
        (Student("1", "Sample Two", "moodle"), "id,name\n1,Sample One\n2,Sample Two", ["2"]),
        (Student("1", "twosample", "canvas"), "id,name\n1,Sample One\n2,Sample Two", ["2"]),
        (Student("1", "onesample", "canvas"), "id,name\n1,Sample One\n2,Sample One", ["1"]),
        (Student("one2", "Sample One", "blackboard"), "username,name\none,Sample One", []),
        (Student("one"), "username,section\none,A\none,B", ["one", "one"]),
        (Student("one"), "name,netid,a,b,c\nSample 1,one,,,", ["one"]),
    ],
)
def test_a_grade_reaches_only_its_own_row(student, text, expected):
    assert [person.label for person in roster.match([student], listed(text))] == expected


def test_everyone_on_a_roster_is_accounted_for():
    missing, _ = roster.enrol([], listed("name\nSample One\nSample One"))
    assert [student.id for student in missing] == ["Sample One", "Sample One (2)"]
    other = Student("1", "Sample Two", "moodle")
    missing, _ = roster.enrol([other], listed("id,name\n1,Sample\xa0One\n2,Sample Two"))
    assert [student.label for student in missing] == ["Sample One (1 (roster))"]
