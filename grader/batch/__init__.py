"""Grades a class.

download -> run -> job (a judge in a process, here or on a cluster) -> gradebook -> outputs
"""
