"""Help: the illustrated rules, the list of keys, and About."""
