"""Template tags about moderation."""
