"""The code of the fork server and the worker. It never sees the course."""
