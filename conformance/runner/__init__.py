"""The decorators, and how a subject is driven through a case."""
