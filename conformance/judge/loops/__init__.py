"""The checks on an agent loop."""
