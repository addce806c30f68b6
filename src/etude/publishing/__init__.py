"""From a problems folder to the files of a site: gather everything, then write or serve it."""

from etude.publishing.content import gather
from etude.publishing.files import Files
from etude.publishing.output import claim, write_site
from etude.publishing.site import Site, assemble

__all__ = ["Files", "Site", "assemble", "claim", "gather", "write_site"]
