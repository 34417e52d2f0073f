from exercises.theory.shared import choice
from grader.testing import expect


def test_listeners(student):
    """The music service"""
    expect(choice(student.kind_listeners), "clustering", name="kind_listeners")


def test_bus_routes(student):
    """The bus numbers"""
    expect(choice(student.kind_bus_routes), "classification", name="kind_bus_routes")


def test_robot(student):
    """The robot"""
    expect(choice(student.kind_robot), "reinforcement", name="kind_robot")


def test_delivery(student):
    """The deliveries"""
    expect(choice(student.kind_delivery), "regression", name="kind_delivery")


def test_sensors(student):
    """The sensors"""
    expect(choice(student.kind_sensors), "dimensionality reduction", name="kind_sensors")
