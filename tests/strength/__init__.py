"""Adapters that measure the catalogue: an independent correct one, and many that are each wrong in one way."""
