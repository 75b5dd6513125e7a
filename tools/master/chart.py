"""The arena's results as a chart: a dot and its interval for each contest, and an even share."""

from collections.abc import Mapping, Sequence

_LEFT, _TOP, _WIDTH, _ROW, _MOST = 150, 44, 480, 44, 0.9
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#a8528a")

Share = Sequence[float]
"""A share of matches won, and the two ends of its interval."""


def chart(rows: Mapping[str, tuple[int, Mapping[str, Share]]]) -> str:
    """An SVG, from each row's label to its number of seats and its share under each preset."""

    def x(share: float) -> str:
        return f"{_LEFT + _WIDTH * share / _MOST:.1f}"

    bottom = _TOP + _ROW * len(rows)
    presets = list(dict.fromkeys(preset for _, shares in rows.values() for preset in shares))
    marks = []
    for tenth in range(round(10 * _MOST) + 1):
        marks.append(f'<path d="M{x(tenth / 10)} {_TOP}V{bottom}" stroke="#e4e4e4"/>')
        marks.append(f'<text x="{x(tenth / 10)}" y="{bottom + 18}" dx="-12">{10 * tenth}%</text>')
    for index, preset in enumerate(presets):
        left = _LEFT + 95 * index
        marks.append(f'<circle cx="{left}" cy="20" r="4" fill="{_COLOURS[index]}"/>')
        marks.append(f'<text x="{left + 9}" y="24">{preset}</text>')
    left = _LEFT + 95 * len(presets)
    marks.append(f'<path d="M{left} 12v16" stroke="#222" stroke-width="2"/>')
    marks.append(f'<text x="{left + 9}" y="24">even share</text>')
    for row, (label, (seats, shares)) in enumerate(rows.items()):
        top = _TOP + _ROW * row
        marks.append(f'<text x="12" y="{top + 26}">{label}</text>')
        marks.append(f'<path d="M{x(1 / seats)} {top + 5}v34" stroke="#222" stroke-width="2"/>')
        for preset, (share, low, high) in shares.items():
            y, colour = top + 10 + 8 * presets.index(preset), _COLOURS[presets.index(preset)]
            marks.append(f'<path d="M{x(low)} {y}H{x(high)}" stroke="{colour}" stroke-width="2"/>')
            marks.append(f'<circle cx="{x(share)}" cy="{y}" r="3.5" fill="{colour}"/>')
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 {bottom + 30}" '
            'font-family="sans-serif" font-size="13" fill="#222">',
            "<title>Matches won by one Master, with 95% intervals</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *marks,
            "</svg>\n",
        ]
    )
