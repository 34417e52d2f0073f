import pytest

from exercises.theory.shared import require_choices


@pytest.mark.weight(0)
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["classification", "regression", "clustering", "dimensionality reduction", "reinforcement"],
        kind_listeners=student.kind_listeners,
        kind_bus_routes=student.kind_bus_routes,
        kind_robot=student.kind_robot,
        kind_delivery=student.kind_delivery,
        kind_sensors=student.kind_sensors,
    )
