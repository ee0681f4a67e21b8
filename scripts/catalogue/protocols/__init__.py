"""What is particular to each protocol. A module has:

- `TITLE` and `INTRO`, which open its page;
- `SOURCE` and `STREAM_SOURCE`, the parts of the SDK that cases cite by default;
- `OVERFLOW`, the name of the cassette with the owner's usual overflow error;
- `drafts()`, each of which replaces a common draft of the same name and mode.
"""
