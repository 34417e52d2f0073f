import subprocess
import sys
from pathlib import Path

import pytest

from reference import lectures

COMPUTED = {
    "Restaurant entropy, base 10": "0.30103",
    "Restaurant entropy, bits": "1.00000",
    "Restaurant entropy, nats": "0.693",
    "Gain of Patrons, base 10": "0.16281",  # 4/3 log 2 − 1/2 log 3
    "Gain of Patrons, bits": "0.5409",
    "Gain of Alt, base 10": "0.00000",
    "Gain of Bar, base 10": "0.00000",
    "Gain of Rain, base 10": "0.00000",
    "Gain of Type, base 10": "0.00000",
    "Gain of Fri, base 10": "0.0062",
    "Gain of Res, base 10": "0.0062",
    "Gain of Hun, base 10": "0.0589",
    "Gain of Est, base 10": "0.0625",
    "Gain of Price, base 10": "0.0589",
    "Stopping distance, line, theta 0": "-20.1309",
    "Stopping distance, line, theta 1": "3.1416",
    "Stopping distance, parabola, theta 0": "1.5804",
    "Stopping distance, parabola, theta 1": "0.4161",
    "Stopping distance, parabola, theta 2": "0.06556",
    "Ring volume, line, theta 0": "19.643",
    "Ring volume, line, theta 1": "2.964",
    "PlayTennis entropy, bits": "0.9457",
    "Gain of Outlook, bits": "0.2093",
    "Gain of Temp, bits": "0.1052",
    "Gain of Humidity, bits": "0.1498",
    "Gain of Wind, bits": "0.0328",
}


@pytest.fixture(scope="module")
def rows():
    return {row.what: row for row in lectures._rows()}


@pytest.mark.parametrize(("what", "digits"), COMPUTED.items())
def test_computed_value(rows, what, digits):
    assert round(rows[what].computed, len(digits.partition(".")[2])) == float(digits)


def test_every_row_is_asserted(rows):
    assert rows.keys() == COMPUTED.keys()


def test_only_price_differs_from_the_slides(rows):
    assert [row.what for row in rows.values() if row.differs] == ["Gain of Price, base 10"]


def test_learning_curve_rises_from_chance():
    curve = lectures._curve()
    assert 0.4 < curve[1] < 0.6 < curve[10] < curve[40]
    assert curve[80] > 0.85


def test_command_prints_the_table():
    command = [sys.executable, "-m", "reference.lectures"]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert "Gain of Price, base 10 0.07 0.05891 differs" in " ".join(output.split())
    assert "20 trials" in output
