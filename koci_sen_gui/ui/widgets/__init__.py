"""The style and the small widgets that every screen is made of.

Uses `context` and `theme`, and knows nothing of any screen or of the session.
"""
