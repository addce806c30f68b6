"""Authors' Markdown as safe HTML."""
