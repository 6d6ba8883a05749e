"""The theme and the small widgets that every screen is made of. Knows nothing of any screen."""
