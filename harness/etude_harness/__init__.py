"""Grading: (problem, learner's source) -> report. Plain Python, which runs inside Pyodide."""
