"""What a student handed in, read as text and cut down to the statements that need to run."""
