"""From the text that people type to typed values, with problems by line, and back."""
