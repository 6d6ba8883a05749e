"""The table: the picture, the Journey, the Story Deck, the fields and the next action.

`pane` puts it together. `view` lays out what `scenery`, `poses` and `words` make of the game, and
`gestures` turns the mouse and the keys into moves. Nothing here knows a rule or a hidden card.
Uses `document`, `setup`, `cast` and `widgets`, and no other screen.
"""
