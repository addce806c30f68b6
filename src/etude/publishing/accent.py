"""An author's accent colour, shaded until it can be read in each theme."""

Colour = tuple[int, ...]

# The least contrasting backgrounds of site/styles/theme.css: its two values of --surface-2.
LIGHT_BACKGROUND = "#f1eee6"
DARK_BACKGROUND = "#272a32"
# WCAG AA asks for 4.5. The rest is room for backgrounds that the accent itself has tinted.
CONTRAST = 5.0


def _parse(colour: str) -> Colour:
    digits = colour.removeprefix("#")
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits)))


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in _parse(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """The contrast ratio as WCAG 2 defines it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, background: str, towards: int) -> str:
    shades = (
        "#" + bytes(round(c + (towards - c) * step / 50) for c in _parse(colour)).hex()
        for step in range(51)
    )
    return next(shade for shade in shades if contrast(shade, background) >= CONTRAST)


def accent_style(colour: str) -> str:
    """The declarations from which theme.css takes its accent."""
    light = _readable(colour, LIGHT_BACKGROUND, towards=0)
    dark = _readable(colour, DARK_BACKGROUND, towards=255)
    return f"--accent-light: {light}; --accent-dark: {dark}"
