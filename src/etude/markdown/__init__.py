"""Authors' Markdown as safe HTML."""

from etude.markdown.code import highlight
from etude.markdown.render import Rendered, RenderedProblem, RenderedTrack, render_catalogue

__all__ = ["Rendered", "RenderedProblem", "RenderedTrack", "highlight", "render_catalogue"]
