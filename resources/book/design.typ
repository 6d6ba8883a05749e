// The measures, colours and small helpers of the printed book.
// Its words arrive as JSON (koci_sen_gui/book/typeset.py) and stay literal.
#let book = json(bytes(sys.inputs.book))
#let fallbacks = json(bytes(sys.inputs.fallbacks))

// Measures and colours. Lengths are multiples of the type size, so every paper gets one design.

#let (width, height) = (book.page.width * 1mm, book.page.height * 1mm)
#let large = width > 180mm
#let size = if large { 13.6pt } else { 11.2pt }
#let margin = if large {
  (inside: width * 0.17, outside: width * 0.15, top: 30mm, bottom: 32mm)
} else {
  (inside: 20mm, outside: 16mm, top: 21mm, bottom: 22mm)
}
#let measure-width = width - margin.inside - margin.outside
#let text-height = height - margin.top - margin.bottom
#let leading = 0.4 * size
#let line-height = size + leading

#let thrifty = book.ink_saving
#let ink = if thrifty { black } else { rgb("#211b2c") }
#let faint = if thrifty { luma(30%) } else { rgb("#5a5170") }
#let accent = if thrifty { luma(25%) } else { rgb("#8a5c14") }
#let rule = if thrifty { luma(60%) } else { rgb("#d2ac66") }
#let serif = ("Alegreya", ..fallbacks)
#let sans = ("Alegreya Sans", "Alegreya", ..fallbacks)

// Text

#let words(string) = string.split("\u{1}").map(text).join(box())

// For large type or a narrow place: a word too wide for it may break anywhere.
#let snug(string, wide) = context words(string.split(" ").map(word => {
  if measure(word).width > wide { word.clusters().join("\u{1}") } else { word }
}).join(" "))

#let rich(spans) = for span in spans {
  let run = words(span.text)
  if span.at("italic", default: false) { run = emph(run) }
  if span.at("bold", default: false) { run = strong(run) }
  if span.at("underline", default: false) { run = underline(run, offset: 0.14em) }
  if span.at("strike", default: false) { run = strike(run) }
  run
}

#let caps(body, fill: accent, scale: 0.9) = text(
  size: scale * size, fill: fill, tracking: 0.05em, smallcaps(body),
)
#let picture(drawing, ..sizes) = image(drawing.file, alt: drawing.alt, ..sizes)
#let is-card(drawing) = drawing.ratio < 1
#let ornament(wide) = pdf.artifact(image(book.ornament.file, width: wide))
#let ragged(body) = {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  body
}
#let centred(body) = ragged(align(center, body))

// Lines of about equal length, so that no word is left alone on the last.
#let balanced(body, wide, least: 0pt) = context {
  let tall(room) = measure(body, width: room).height
  let room = wide
  if tall(wide) > tall(1000 * wide) {
    while room * 0.95 > calc.max(least, wide / 2) and tall(room * 0.95) == tall(wide) { room *= 0.95 }
  }
  block(width: room, body)
}

// The largest type, down to `least`, at which the string fits.
#let fitted(string, dressed, most, least, wide, tall) = context {
  if string.len() > 700 { return text(size: least, dressed(words(string))) }
  let sized(at, body, ..room) = measure(text(size: at, body), ..room)
  // Smaller type, within reason, is better than a word cut in two.
  let string = string.split(" ").map(word => {
    let uncut = word.replace("\u{1}", "")
    if uncut == word or sized(calc.max(least, most / 2), dressed(uncut)).width > wide { word } else { uncut }
  }).join(" ")
  let body = dressed(words(string))
  let longest = string.split(regex("[ \u{1}]")).sorted(key: word => measure(word).width).last()
  let word-width(at) = sized(at, dressed(longest)).width
  let at = most
  while at > least and (word-width(at) > wide or sized(at, body, width: wide).height > tall) {
    at *= 0.92
  }
  text(size: at, balanced(body, wide, least: word-width(at)))
}

// Stays on one page, unless it is taller than this share of one: nothing may fall off the end.
#let whole(body, share: 0.35) = context block(
  width: 100%, breakable: measure(body, width: measure-width).height > share * text-height, body,
)

// Starts a new page unless this much of the present one is left.
#let needs(room) = {
  block(height: room, breakable: false, above: 0pt, below: 0pt)
  v(-room)
}

#let display(body) = heading(level: 1, text(size: 1.9 * size, body))
