"""Runs the tests against a worker, decides the verdict and names the mistake."""
