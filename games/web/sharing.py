"""A day's result as text to share, which spoils nothing."""

GOOD, FAIR, POOR = "🟩", "🟨", "🟥"


def share_text(heading: str, squares: str, a_line: int) -> str:
    """Ends in a newline, since the page adds its address."""
    lines = [squares[at : at + a_line] for at in range(0, len(squares), a_line)]
    return "".join(f"{line}\n" for line in [heading, *lines])
