"""Gemini generateContent, on the Gemini API and on Vertex. Requests may spell fields in camel or snake case."""
