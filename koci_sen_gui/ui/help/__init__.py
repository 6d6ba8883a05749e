"""Help: the illustrated rules, the list of keys, and About. Uses `widgets`, and no other screen."""
