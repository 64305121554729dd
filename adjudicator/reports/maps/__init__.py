"""Drawing a chart as a picture."""
