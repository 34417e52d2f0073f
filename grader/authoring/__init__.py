"""What is made from a course: starters, new exercises, the proof of its tests, and releases."""
