"""From a folder of Markdown files to a typed catalogue."""

from etude.layout import slugify
from etude.reading.catalogue import read_catalogue
from etude.reading.root import find_root

__all__ = ["find_root", "read_catalogue", "slugify"]
