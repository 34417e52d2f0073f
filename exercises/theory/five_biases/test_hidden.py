from exercises.theory.shared import choice
from grader.testing import expect


def test_chatbot(student):
    """The chatbot"""
    expect(choice(student.bias_chatbot), "interaction", name="bias_chatbot")


def test_news(student):
    """The news app"""
    expect(choice(student.bias_news), "confirmation", name="bias_news")


def test_speech(student):
    """The speech recogniser"""
    expect(choice(student.bias_speech), "dataset", name="bias_speech")


def test_shifts(student):
    """The shift planner"""
    expect(choice(student.bias_shifts), "automation", name="bias_shifts")


def test_translator(student):
    """The translator"""
    expect(choice(student.bias_translator), "association", name="bias_translator")
