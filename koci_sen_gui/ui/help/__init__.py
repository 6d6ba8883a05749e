"""Help: the illustrated rules, the list of keys, and About. Uses `kit`, and no other screen."""
