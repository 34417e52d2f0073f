import re


def _marks(words, vocabulary):
    return [int(word.lower() in words) for word in vocabulary]


def counts(text, vocabulary):
    """You count how often each word occurs. The feature says only whether it does: 0 or 1."""
    return [re.findall(r"\w+", text.lower()).count(word.lower()) for word in vocabulary]


def substrings(text, vocabulary):
    """You also find a word inside a longer one, as “fund” in “refund”. Only whole words count."""
    return _marks(text.lower(), vocabulary)


def splits_on_spaces(text, vocabulary):
    """You split at spaces, so punctuation sticks to a word and “customer,” is not “customer”."""
    return _marks(text.lower().split(), vocabulary)


def case_matters(text, vocabulary):
    """Your comparison minds letter case. “Bank”, “bank” and “BANK” are the same word."""
    return [int(word in re.findall(r"\w+", text)) for word in vocabulary]


def lowers_only_the_text(text, vocabulary):
    """You even out the letter case of the text, but the vocabulary may hold capitals too."""
    return [int(word in re.findall(r"\w+", text.lower())) for word in vocabulary]


def deletes_punctuation(text, vocabulary):
    """Deleting punctuation joins the words on either side of it: “e-mail” is two words."""
    return _marks(re.sub(r"[^\w\s]", "", text.lower()).split(), vocabulary)


def english_letters(text, vocabulary):
    """Your words hold only the letters a to z. Those of other alphabets, such as é, count too."""
    return _marks(re.findall(r"\w+", text.lower(), re.ASCII), vocabulary)
