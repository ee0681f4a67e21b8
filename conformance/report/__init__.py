"""Reports. A run makes one `Report`, which is saved as JSON and feeds every other format."""
