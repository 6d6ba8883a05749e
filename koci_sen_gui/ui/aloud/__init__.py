"""Reading the dream aloud in the system's own voice. Nothing here is loaded until asked for."""
