// Each drawing on a transparent page of its own, to be saved as a PNG.
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for file in json(bytes(sys.inputs.files)) {
  page(image(file, width: 420pt))
}
