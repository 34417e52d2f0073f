from grader.testing import wrong_choices

lookup = wrong_choices(
    "lookup",
    {
        "list": "`in` compares the title with each item of a list in turn.",
        "sorted list": "`in` does not know that a list is sorted, so it still tries each item.",
    },
)
