import pytest

from exercises.theory.shared import require_choices


@pytest.mark.weight(0)
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["dataset", "association", "automation", "interaction", "confirmation"],
        bias_chatbot=student.bias_chatbot,
        bias_news=student.bias_news,
        bias_speech=student.bias_speech,
        bias_shifts=student.bias_shifts,
        bias_translator=student.bias_translator,
    )
