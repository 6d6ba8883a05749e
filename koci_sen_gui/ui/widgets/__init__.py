"""The theme and the small widgets that screens share. None of them knows a dream."""
