"""Bar charts of ratios to GCC."""

from pathlib import Path

BAR_COLOUR = "#2b6cb0"
INK_COLOUR = "#444444"


def draw_ratios(path: Path, title: str, ratios: dict[str, float]) -> None:
    # Only the page needs Matplotlib, and so the size check runs without it.
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 1 + 0.28 * len(ratios)), layout="constrained")
    axes = figure.subplots()
    ranked = sorted(ratios, key=ratios.__getitem__, reverse=True)
    bars = axes.barh(ranked, [ratios[name] for name in ranked], color=BAR_COLOUR)
    axes.bar_label(bars, fmt="%.2f", padding=3, color=INK_COLOUR)
    axes.axvline(1, color=INK_COLOUR, linestyle="--", linewidth=1)
    axes.set_xlim(0, max(1, *ratios.values()) * 1.08)
    axes.set_xlabel("eze / GCC (lower is better)")
    axes.set_title(title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    # The same figures must give the same file.
    with rc_context({"svg.hashsalt": "eze", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})
