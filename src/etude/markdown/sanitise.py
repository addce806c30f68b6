"""What of an author's HTML may reach the page."""

import re
from collections.abc import Callable
from html import unescape

import nh3

ID_PREFIX = "md-"
"""Keeps an author's ids apart from the page's own."""

_TAGS = (nh3.ALLOWED_TAGS | {"input", "section", "tfoot"}) - {
    *("area", "article", "aside", "footer", "header", "hgroup", "map", "nav")
}
_CELL = {"align", "colspan", "rowspan", "scope", "style"}
_ATTRIBUTES = {
    "*": {"id", "title", "lang", "dir"},
    "a": {"href", "name"},
    "details": {"open"},
    "div": {"align"},
    "img": {"src", "alt", "width", "height", "align"},
    "input": {"checked"},
    "ol": {"start", "type"},
    "p": {"align"},
    "span": {"data-slot"},
    "td": _CELL,
    "th": _CELL,
}
_FIXED = {"input": {"type": "checkbox", "disabled": "", "aria-label": "Done"}}
_ALERTS = {f"alert-{kind}" for kind in ("note", "tip", "important", "warning", "caution")}
_CLASSES = {
    "a": {"footnote-backref"},
    "div": {"alert", *_ALERTS},
    "hr": {"footnotes-sep"},
    "li": {"task-list-item"},
    "p": {"alert-title"},
    "section": {"footnotes"},
    "sup": {"footnote-ref"},
}
# Left open, each of these would swallow the prose after it. GitHub also shows them as text.
_SWALLOWERS = re.compile(
    r"<(?=/?(script|style|title|textarea|xmp|iframe|noembed|noframes|noscript|plaintext|template"
    r"|select|svg|math)(?![\w-]))",
    re.IGNORECASE,
)


def sanitise(html: str, address: Callable[[str, str], str]) -> str:
    """Safe, balanced HTML, with `address(tag, url)` in place of each link's and image's url."""

    def attribute(tag: str, name: str, value: str) -> str:
        if name in ("href", "src"):
            return address(tag, value)
        return ID_PREFIX + value if name in ("id", "name") else value

    return nh3.clean(
        _SWALLOWERS.sub("&lt;", html),
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=attribute,
        allowed_classes=_CLASSES,
        set_tag_attribute_values=_FIXED,
        filter_style_properties={"text-align"},
        url_schemes={"http", "https", "mailto", "data"},
        link_rel=None,
    )


def plain_text(html: str) -> str:
    return " ".join(unescape(nh3.clean(html, tags=set())).split())
