"""The pages of the editor and the gallery."""
