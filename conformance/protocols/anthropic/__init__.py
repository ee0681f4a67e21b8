"""Anthropic Messages, also as Vertex serves it."""
