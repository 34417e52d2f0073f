from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's key words"""
    text = "CUSTOMER notice:\nbanking in dollars? We (accept) refunds."
    vocabulary = ["Customer", "Dollar", "Fund", "Accept", "Bank"]
    expect(student.bag_of_words(text, vocabulary), [1, 0, 0, 1, 0])


def test_word_boundaries(student):
    """Where words begin and end, and a text without any"""
    vocabulary = ["mail", "100", "top", "top_10", "köp", "k", "email", "s"]
    text = "E-mail: it's $100/top_10. KÖP"
    expect(student.bag_of_words(text, vocabulary), [1, 1, 0, 1, 1, 0, 0, 1])
    expect(student.bag_of_words("", ["free", "win"]), [0, 0])


def test_random(student, rng):
    """Random text"""
    words = ["win", "Winner", "in", "FREE", "freedom", "cash", "Now", "know", "offer", "off"]
    marks = rng.choice([" ", ", ", "!\n", "-", "\t"], 8)
    text = "".join(word.title() + mark for word, mark in zip(rng.choice(words, 8), marks))
    agree(student.bag_of_words, text, rng.permutation(words).tolist())
