// The measures, colours and small helpers of the printed book.
// Its words arrive as JSON (koci_sen_gui/book/typeset.py) and stay literal.
#let book = json(bytes(sys.inputs.book))
#let fallbacks = json(bytes(sys.inputs.fallbacks))

// Measures and colours. Lengths are multiples of the type size, so every paper gets one design.

#let (width, height) = (book.page.width * 1mm, book.page.height * 1mm)
#let bleed = book.bleed * 1mm
#let large = width > 180mm
#let size = if large { 14.4pt } else { 11.2pt }
#let margin = if large {
  (inside: width * 0.15, outside: width * 0.13, top: 28mm, bottom: 26mm)
} else {
  (inside: 19mm, outside: 16mm, top: 21mm, bottom: 20mm)
}
#let measure-width = width - margin.inside - margin.outside
#let text-height = height - margin.top - margin.bottom
#let is-volume = book.stories.len() > 1

// A brief story is set like a picture book, and a long one like a novel.
#let young = book.design == "large-type"
#let airy = young or book.type_scale > 1
#let story-size = size * if young { calc.max(1.55, 1.35 * book.type_scale) } else { book.type_scale }

#let thrifty = book.outlined
#let ink = if thrifty { black } else { rgb("#1d1826") }
#let narrator = if thrifty { luma(27%) } else { rgb("#3d3478") }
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
  let (under, struck) = ("underline", "strike").map(name => span.at(name, default: false))
  // PDF/UA allows a text only one line, so the second is a thin highlight.
  if under and struck { run = highlight(run, fill: ink, top-edge: -0.11em, bottom-edge: -0.16em) }
  if struck { run = strike(run) } else if under { run = underline(run, offset: 0.14em) }
  run
}

#let caps(body, fill: accent, scale: 0.9) = text(
  size: scale * size, fill: fill, tracking: 0.05em, smallcaps(body),
)
#let picture(drawing, ..sizes) = image(drawing.file, alt: drawing.alt, ..sizes)
#let decoration(drawing, ..sizes) = pdf.artifact(image(drawing.file, ..sizes))
#let is-card(drawing) = drawing.ratio < 1
#let ornament(wide) = decoration(book.ornament, width: wide)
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

// A heading's bookmark is made from its own words; the page shows them as `shown`.
#let named(string, shown, key: none, level: 1) = {
  show heading: block(shown)
  let plain = string.replace("\u{1}", "").replace("\u{a0}", " ")
  [#heading(level: level, plain)#if key != none { label(key) }]
}
#let display(string, ..more) = named(string, text(size: 2 * size, weight: "bold", string), ..more)

#let page-number = context pad(top: 0.36 * margin.bottom, centred(
  text(size: 0.86 * size, fill: faint, number-type: "lining", str(here().page())),
))

// The frame lies over what it holds, or an outline's white shapes would thin it.
#let window(wide, tall, radius, stroke, body) = block(width: wide, height: tall, {
  block(width: wide, height: tall, radius: radius, clip: true, body)
  if stroke != none { place(top + left, rect(width: wide, height: tall, radius: radius, stroke: stroke)) }
})

// A wide picture that fills the frame. It loses its ends, but never its focus.
#let cropped(drawing, wide, tall, radius: 0pt, stroke: none) = {
  let whole = calc.max(wide, tall * drawing.ratio)
  let middle = drawing.focus.sum() / 2 * whole
  let shift = calc.min(calc.max(middle - wide / 2, 0pt), whole - wide)
  window(wide, tall, radius, stroke, place(top + left, dx: -shift, box(
    width: whole, picture(drawing, width: whole, height: whole / drawing.ratio),
  )))
}
