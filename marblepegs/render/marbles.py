"""How a marble looks. Each seat has an emblem, so that colour is never the only cue."""

from marblepegs.render.markup import circle, number, pair, tag
from marblepegs.render.palette import INK, PAPER, ink_on, mix

# On a marble of radius 10: star, plus, triangle, bar, ring, square, saltire and diamond.
_EMBLEMS = (
    "M0-7L1.8-2.5L6.7-2.2L2.9,1L4.1,5.7L0,3.1L-4.1,5.7L-2.9,1L-6.7-2.2L-1.8-2.5z",
    "M-1.6-6h3.2v4.4h4.4v3.2h-4.4v4.4h-3.2v-4.4h-4.4v-3.2h4.4z",
    "M0-6.4L5.7,3.9H-5.7z",
    "M-6-1.9h12v3.8h-12z",
    "M-5.8,0a5.8,5.8 0 1 0 11.6,0a5.8,5.8 0 1 0-11.6,0zM-3.3,0a3.3,3.3 0 1 1 6.6,0"
    "a3.3,3.3 0 1 1-6.6,0z",
    "M-4.3-4.3h8.6v8.6h-8.6z",
    "M0-2.2l3.2-3.2l2.2,2.2L2.2,0l3.2,3.2l-2.2,2.2L0,2.2l-3.2,3.2l-2.2-2.2L-2.2,0l-3.2-3.2"
    "l2.2-2.2z",
    "M0-7L4.4,0L0,7L-4.4,0z",
)
_SHIELD = "M0-16Q6-12 12.5-12V1Q12.5,12 0,17Q-12.5,12-12.5,1V-12Q-6-12 0-16z"


def _fitted(centre: complex, radius: float) -> str:
    return f"translate({pair(centre)}) scale({number(radius / 10)})"


def shield(centre: complex, radius: float) -> str:
    """What lies under a safe marble (M7)."""
    fitted = _fitted(centre, radius)
    return tag("path", d=_SHIELD, fill=PAPER, stroke=INK, stroke_width=2, transform=fitted)


def marble(seat: int, color: str, centre: complex, radius: float) -> str:
    """A seat's marble."""
    return tag(
        "g",
        circle(0.5 + 1.2j, 9.8, fill=INK, fill_opacity=0.3, pointer_events="none"),
        circle(0, 9.5, fill=color, stroke=mix(color, INK, 60), stroke_width=1),
        tag("path", d="M-7.6-1.6A7.8,7.8 0 0 1-1.6-7.6", fill="none", stroke="#fff", opacity=0.55),
        tag("path", d=_EMBLEMS[seat], fill=ink_on(color)),
        transform=_fitted(centre, radius),
    )
