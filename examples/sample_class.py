"""Writes a sample class for the warm-up assignment: right, mistaken, messy and hanging work.

python examples/sample_class.py out/class --students 60
"""

import json
import random
import zipfile
from pathlib import Path

import click

RIGHT = Path(__file__).with_name("right.py").read_text(encoding="utf-8")
# Edits to the right answer, the commonest first. Some are mistakes that the course has no name for.
MISTAKES = [
    ("math.log(c / n, base)", "math.log(c / n)"),
    ("len(group) / len(labels) * entropy", "entropy"),
    ("np.linalg.inv(X.T @ X)", "1 / (X.T @ X)"),
    (
        "np.array(y_true) == positive, np.array(y_pred)",
        "np.array(y_pred) == positive, np.array(y_true)",
    ),
    ("return -sum(", "return sum("),
    (
        "max(predicted.sum(), 1), hits / max(actual.sum(), 1)",
        "predicted.sum(), hits / actual.sum()",
    ),
    ("entropy(group, base)", "entropy(group)"),
    ("X.T @ X)", "X.T @ X + np.eye(X.shape[1]))"),
    ("    return gain", "    print(gain)"),
    ("actual & predicted", "actual | predicted"),
]
HANG = ("    hits = np.sum", "    while True:\n        pass\n    hits = np.sum")
CLUTTER_ABOVE = [
    "from google.colab import drive\ndrive.mount('/content/drive')",
    "%matplotlib inline\n!pip install seaborn",
    "import matplotlib.pyplot as plt\nimport pandas as pd\nfrom sklearn.svm import SVC",
]
CLUTTER_BELOW = [
    "frame = pd.read_csv('/content/drive/train.csv')\nframe.head()",
    "%%time\nmodel = SVC().fit(np.random.rand(5000, 20), np.arange(5000) % 2)",
    "plt.plot(np.linspace(0, 1, 100))\nplt.show()",
    "print 'done'",
    "name = input('Your name? ')",
    "entropy = entropy(['yes', 'no'])",
]


def script(rng, number, wrong, hangs=False):
    text = RIGHT.replace("that earns full marks", f"by sample student {number}")
    weights = [1 / rank for rank in range(1, len(MISTAKES) + 1)]
    edits = rng.choices(MISTAKES, weights, k=rng.choice([1, 1, 2])) if wrong else []
    for old, new in [*edits, *[HANG] * hangs]:
        text = text.replace(old, new)
    for name in "gain", "hits", "group":  # So that no two students write the same code.
        text = text.replace(f" {name}", f" {name}_{number}").replace(
            f"({name}", f"({name}_{number}"
        )
    return text


def notebook(rng, text, messy):
    sources, picture = text.split("\n\n\n"), []
    if messy:
        sources = [*CLUTTER_ABOVE, *sources, *rng.sample(CLUTTER_BELOW, 4)]
        image = {"image/png": rng.randbytes(25_000).hex()}
        picture = [{"output_type": "display_data", "metadata": {}, "data": image}]
    blank = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
    cells = [{**blank, "source": source} for source in sources]
    cells[-1]["outputs"] = picture
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def write_class(folder, students, messy=0.0, hanging=0, seed=0):
    """Three quarters of the students are wrong."""
    rng = random.Random(seed)
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(students):
        text = script(rng, number, wrong=number % 4 > 0, hangs=number >= students - hanging)
        path = folder / f"sample-{number:04}.py"
        if random.Random(f"{seed} {number}").random() < messy:
            path, text = path.with_suffix(".ipynb"), notebook(random.Random(number), text, True)
        path.write_text(text, encoding="utf-8")


def as_from_canvas(folder):
    """Packs the class as Canvas would, with a gradebook to fill in."""
    lines = ["Student,ID,Section,Warm-up (5521)", "    Points Possible,,,10.00"]
    with zipfile.ZipFile(folder / "submissions.zip", "w") as archive:
        for number, path in enumerate(sorted(folder.glob("sample-*"))):
            id = 4100 + number
            archive.write(path, f"sample{number}_{id}_{id + 880000}_warmup{path.suffix}")
            lines.append(f"Sample {number},{id},ML 01,")
            path.unlink()
    lines.append("Sample Absent,4099,ML 01,")
    (folder / "gradebook.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--students", default=60, show_default=True)
@click.option("--messy", default=0.3, show_default=True, help="The share of messy notebooks.")
@click.option("--hanging", default=1, show_default=True, help="How many have an endless loop.")
@click.option("--seed", default=0, show_default=True)
@click.option("--canvas", is_flag=True, help="Write submissions.zip and gradebook.csv instead.")
def main(canvas, **options):
    write_class(**options)
    if canvas:
        as_from_canvas(options["folder"])


if __name__ == "__main__":
    main()
