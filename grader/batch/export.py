"""`grade export`: the sheet and the feedback zip that an LMS takes."""

import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.batch.outputs import Outputs
from grader.course.folder import Course
from grader.errors import GraderError
from grader.gradebook import store
from grader.gradebook.register import Register
from grader.lms import naming, sheet, upload
from grader.text import counted, listed, save


def export(
    folder: Path,
    lms: str | None,
    template: Path | None,
    column: str | None,
    course: Path | None,
    on_wait: Callable[[], None],
) -> Iterator[str]:
    """Writes into `folder`/upload, and says what it did and what it left out."""
    if not (folder / store.FILE).is_file():
        raise GraderError(f"{folder} has no gradebook. Name the --out folder of `grade batch`.")
    table = sheet.read(template) if template else None
    with store.opened(folder, on_wait) as gradebook:
        if gradebook.fact("finished") != "yes":
            raise GraderError("The last `grade batch` did not finish. Run it again first.")
        name = gradebook.fact("assignment") or ""
        assignment = Course(course or gradebook.fact("course")).assignment(name)
        register = Register(folder, gradebook, assignment)
        grades = Outputs(folder, register, gradebook.fact("version") or "").finish().grades
        sources = (grade.student.lms for grade in grades if not grade.student.missing)
        lms = lms or next((source for source in sources if source in naming.READERS), None)
        if not lms:
            raise GraderError(f"Say which LMS: --to {listed(sorted(naming.READERS), 'or')}.")
        built = upload.build(lms, assignment, grades, table, column)
        (folder / "upload").mkdir(exist_ok=True)
        save(path := folder / "upload" / f"{lms}.csv", sheet.as_csv(built.rows))
        yield f"Wrote {counted(len(built.placed), 'grade')} to {path}."
        yield from built.notes
        for grade in grades:
            if grade.student.id in built.placed:
                if grade.attention:
                    yield f"Included, but check {grade.student.label}: {' '.join(grade.attention)}"
            elif grade.is_final or not grade.student.missing:
                unplaced = "No row of the sheet is clearly theirs, or that row is excused."
                why = unplaced if grade.is_final else " ".join(grade.attention)
                yield f"Left out {grade.student.label}: {why}"
        records = [
            r for r in register.records.values() if r.student.feedback and r.student.lms == lms
        ]
        if records:
            path = folder / "upload" / f"{lms}-feedback.zip"
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                for record in records:
                    archive.write(folder / "reports" / record.page, record.student.feedback)
            yield f"Wrote {counted(len(records), 'report')} to {path}."
