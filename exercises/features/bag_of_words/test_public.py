from grader.testing import expect


def test_plain_words(student):
    """Plain words, one of them twice"""
    expect(student.bag_of_words("win money win now", ["now", "bank", "win", "free"]), [1, 0, 1, 0])


def test_mail(student):
    """Capitals, punctuation, and a word inside another"""
    text = "Dear customer, accept this refund. ACCEPT!"
    expect(student.bag_of_words(text, ["Customer", "Dollar", "Fund", "Accept"]), [1, 0, 0, 1])
