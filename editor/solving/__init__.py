"""The jobs that workers do for drafts, and their results."""
