"""Ollama's own chat API. Its OpenAI-compatible routes belong to those protocols."""
