"""What the kit needs from Python and the operating system."""
