"""The provider for loop scenarios, which rejects what a real one would."""
