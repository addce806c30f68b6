"""Etude turns Markdown problems into a static site that grades Python in the browser."""
