"""Measures the site against the stock recipe. docs/performance.md has the method."""
