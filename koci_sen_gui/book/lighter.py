"""Drawings rewritten to look the same in fewer objects of a PDF, which are slow to read back."""

import re

_UNSTROKED = re.compile(rb'<(?:ellipse|circle|path) [^>]*stroke="none"')
# As `art.pen.glow` writes one: a single colour that fades towards the edge of an ellipse.
_GLOW = re.compile(
    rb'<radialGradient id="(?P<name>[^"]+)" r="0.5">\s*'
    rb'(?P<stops><stop offset="0" stop-color="(?P<colour>#\w+)" stop-opacity="[\d.]+"/>\s*'
    rb'(?:<stop offset="[\d.]+" stop-color="(?P=colour)" stop-opacity="[\d.]+"/>\s*)+)'
    rb"</radialGradient>\s*</defs>\s*"
    rb'<path d="M(?P<left>[-\d.]+) (?P<y>[-\d.]+)A(?P<across>[\d.]+) (?P<down>[\d.]+) 0 0 1 [-\d.]+'
    rb' (?P=y)A(?P=across) (?P=down) 0 0 1 (?P=left) (?P=y)Z" fill="url\(#(?P=name)\)"/>'
)
_STOP = re.compile(rb'offset="([\d.]+)"[^>]*stop-opacity="([\d.]+)"')
_DISC = b'cx="100" cy="0" r="100"'
# Wider than the disc, or some readers draw a thread along the edge that the two would share.
_SQUARE = b'x="-20" y="-120" width="240" height="240"'


def lighter(svg: bytes) -> bytes:
    return _GLOW.sub(_through_a_mask, _without_needless_groups(svg))


def _without_needless_groups(svg: bytes) -> bytes:
    """A shadow's `opacity` takes four objects of a PDF, and the same `fill-opacity` none."""

    def renamed(found: re.Match[bytes]) -> bytes:
        tag = svg.rfind(b"<", 0, found.start())
        return b" fill-opacity=" if _UNSTROKED.match(svg, tag) else found[0]

    return re.sub(b" opacity=", renamed, svg)


def _through_a_mask(glow: re.Match[bytes]) -> bytes:
    """A glow takes about twenty objects. As flat discs behind one grey mask, glows share them."""
    name = glow["name"]
    greys = b"".join(
        b'<stop offset="%s" stop-color="#%s"/>' % (offset, b"%02x" % round(255 * float(share)) * 3)
        for offset, share in _STOP.findall(glow["stops"])
    )
    across, down = float(glow["across"]) / 100, float(glow["down"]) / 100
    place = b"translate(%s %s) scale(%g %g)" % (glow["left"], glow["y"], across, down)
    return (
        b'<radialGradient id="%s" gradientUnits="userSpaceOnUse" %s>' % (name, _DISC)
        + b'%s</radialGradient><mask id="%s-mask">' % (greys, name)
        + b'<rect %s stroke="none" fill="url(#%s)"/></mask></defs>' % (_SQUARE, name)
        + b'<g transform="%s"><circle %s stroke="none"' % (place, _DISC)
        + b' fill="%s" mask="url(#%s-mask)"/></g>' % (glow["colour"], name)
    )
