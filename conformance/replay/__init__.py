"""Playing a provider: a stage decides each reply, and a transport delivers it."""
