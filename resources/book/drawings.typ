// Each drawing on a transparent page of its own, to be saved as a PNG.
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for (file, pixels) in json(bytes(sys.inputs.widths)) {
  page(image(file, width: pixels * 1pt))
}
