"""Cases: their model, their file format and the catalogue."""
