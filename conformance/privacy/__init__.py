"""Keeping secrets out of cassettes and reports."""
