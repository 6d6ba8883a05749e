// One drawing on a transparent page, to be saved as a PNG.
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image("drawing.svg", width: int(sys.inputs.pixels) * 1pt)
