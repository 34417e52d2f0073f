"""A class's record: every result so far, the instructor's marks, and the grades that follow."""
