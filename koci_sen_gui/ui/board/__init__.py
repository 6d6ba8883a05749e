"""The table: the Journey, the scene, the Story Deck, the fields and the next action.

`pane` puts it together. `view` lays out what `poses` and `words` make of the game, and
`gestures` turns the mouse and the keys into moves. Nothing here knows a rule or a hidden card.
Uses `document`, `setup` and `widgets`, and no other screen.
"""
