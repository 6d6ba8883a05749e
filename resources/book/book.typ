// The printed book. Its words arrive as JSON (koci_sen_gui/book/typeset.py) and stay literal.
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
#let ornament(wide) = pdf.artifact(image(book.ornament.file, width: wide))
#let ragged(body) = {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  body
}
#let centred(body) = ragged({
  set par(linebreaks: "optimized")
  align(center, body)
})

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
  let body = dressed(words(string))
  let sized(at, body, ..room) = measure(text(size: at, body), ..room)
  let longest = string.split(regex("[ \u{1}]")).sorted(key: word => measure(word).width).last()
  let word-width(at) = sized(at, dressed(longest)).width
  let at = most
  while at > least and (word-width(at) > wide or sized(at, body, width: wide).height > tall) {
    at *= 0.92
  }
  text(size: at, balanced(body, wide, least: word-width(at)))
}

// Starts a new page unless this much of the present one is left.
#let needs(room) = {
  block(height: room, breakable: false, above: 0pt, below: 0pt)
  v(-room)
}

#set document(
  title: book.metadata.title,
  author: if book.metadata.author == "" { () } else { book.metadata.author },
)
#set page(width: width, height: height, margin: margin)
#set text(
  font: serif, size: size, fill: ink, lang: book.language,
  top-edge: 0.75em, bottom-edge: -0.25em, costs: (hyphenation: 160%, runt: 200%),
)
#set par(
  justify: true, leading: leading, spacing: leading, first-line-indent: 1.3em,
  justification-limits: (
    spacing: (min: 80%, max: 150%), tracking: (min: -0.004em, max: 0.012em),
  ),
)
#set list(marker: text(fill: accent)[•], indent: 0.5em, body-indent: 0.6em)
#set enum(indent: 0.3em, body-indent: 0.5em)
#show heading: set text(size: size, weight: "regular")
#show heading: set block(above: 0pt, below: 0pt)

// The cover

#let cover = {
  let (paper, letters, gold) = if thrifty { (none, ink, accent) } else {
    (rgb("#171b3a"), rgb("#f7f0e1"), rgb("#e8b95a"))
  }
  let (edge, wide) = (width * 0.07, width * 0.74)
  let frame = {
    let border(gap, weight) = place(center + horizon, rect(
      width: width - 2 * gap, height: height - 2 * gap, radius: 3mm, stroke: weight + gold,
    ))
    border(edge, 0.9pt)
    border(edge + 1.3mm, 0.3pt)
  }
  let inner = (x: width * 0.13, y: edge + 7mm)
  page(fill: paper, margin: inner, background: frame, centred({
    set text(fill: letters)
    set par(leading: 0.12em, spacing: 0pt)
    v(1fr)
    if book.author != "" {
      let name(body) = text(tracking: 0.08em, fill: gold, smallcaps(body))
      block(fitted(book.author, name, width * 0.036, 7pt, wide, height * 0.06))
      v(0.9fr)
    }
    block(fitted(book.title, title, width * 0.088, 7pt, wide, height * 0.19))
    v(1fr)
    picture(book.cover, width: calc.min(width * 0.68, height * 0.47))
    v(1fr)
    block(text(size: width * 0.032, fill: gold, style: "italic", book.subtitle))
    v(0.8fr)
  }))
}
#show title: it => text(size: 1em / 1.7, weight: "bold", it.body)

// The contents

#let folio(key) = context text(number-type: "lining", str(locate(label(key)).page()))

#let contents-line(entry) = block(spacing: 0.5 * size, link(label(entry.key), {
  words(entry.title)
  h(0.5em)
  box(width: 1fr, pdf.artifact(text(fill: rule, repeat(gap: 0.35em)[.])))
  h(0.5em)
  text(fill: accent, folio(entry.key))
}))

#let journey = {
  let stops = book.contents.stops
  let count = stops.len()
  let columns = if count <= 6 { 3 } else if count <= 12 { 4 } else { 5 }
  let rows = calc.ceil(count / columns)
  let cell = measure-width / columns
  let lines = book.contents.before.len() + book.contents.after.len()
  let room = (text-height - (7 + 1.5 * lines) * size) / rows - 4.6 * size
  let card = calc.min(cell * 0.66, room / 1.4)
  let trail = (paint: rule, thickness: 1.3pt, dash: (0pt, 4pt), cap: "round")
  let stop(number, it) = {
    let face = rotate((-3deg, 2deg, -1deg, 3deg).at(calc.rem(number, 4)), picture(it.image, width: card))
    block(below: 0.6 * size, if it.key == "" { face } else { link(label(it.key), face) })
    set par(leading: 0.1em)
    set text(size: if columns == 3 { 0.9em } else if columns == 4 { 0.78em } else { 0.7em })
    if it.key != "" {
      pad(x: 0.3em, link(label(it.key), {
        snug(it.title, cell - 0.6 * size)
        linebreak()
        text(fill: accent, folio(it.key))
      }))
    }
  }
  let first = 0
  for row in range(rows) {
    let taken = calc.ceil((count - first) / (rows - row))
    block(breakable: false, width: 100%, above: 1.1 * size, below: 1.1 * size, centred({
      place(center, dy: card * 0.7, line(length: cell * (taken - 1), stroke: trail))
      grid(columns: (cell,) * taken, ..range(first, first + taken).map(n => stop(n, stops.at(n))))
    }))
    first += taken
  }
}

#let display(body) = heading(level: 1, text(size: 1.9 * size, body))

#let contents = page(ragged({
  v(0.4fr)
  centred(display(book.contents.title))
  block(above: 0.6 * size, below: 1.3 * size, width: 100%, centred(ornament(7 * size)))
  book.contents.before.map(contents-line).join()
  v(0.6 * size)
  v(0.15fr)
  journey
  v(0.4 * size)
  v(0.1fr)
  book.contents.after.map(contents-line).join()
  v(0.7fr)
}))

// The blocks of a chapter

// What the game said stands apart from what the player wrote: smaller, paler, behind a rule.
#let aside(body, sticky) = block(
  sticky: sticky, width: 100%, above: 0.75 * line-height, below: 0.75 * line-height,
  inset: (left: 0.9 * size, y: 0.1 * size), stroke: (left: 0.6pt + rule),
  ragged({
    set text(size: 0.9 * size, fill: faint)
    set par(leading: 0.32em, spacing: 0.6em)
    body
  }),
)

#let game-block(it) = if it.kind == "prompt" {
  par(text(style: "italic", words(it.text)))
} else if it.kind == "note" {
  par(text(font: sans, number-type: "lining", words(it.text)))
} else if it.kind == "facts" {
  par(it.pairs.map(((name, value)) => {
    if name != "" { caps(words(name), scale: 0.86) + [ ] + h(0.25em) }
    words(value)
  }).join(linebreak()))
} else {
  set text(font: sans, number-type: "lining")
  let piece((drawing, name)) = align(center, stack(
    spacing: 0.3em,
    box(height: 3.64 * size, align(horizon, picture(drawing, width: if drawing.ratio < 1 { 2.6 * size } else { 1.7 * size }))),
    text(size: 0.8em, name),
  ))
  block(breakable: false, grid(
    columns: (..it.pieces.map(_ => auto), 1fr), column-gutter: 0.5em, align: horizon,
    ..it.pieces.map(piece), pad(left: 0.5em, bottom: 1em, words(it.text)),
  ))
}

#let plate(it) = {
  let sharp = calc.max(it.pixels * 1in / 110, 4 * size)
  let wide = calc.min(measure-width, sharp, text-height * 0.56 * it.image.ratio)
  let caption = if it.spans != () {
    centred(text(size: 0.88 * size, fill: faint, style: "italic", rich(it.spans)))
  }
  // A caption longer than a page has to be allowed to run on.
  show figure: set block(breakable: it.spans.map(s => s.text.len()).sum(default: 0) > 400 or it.spans.any(s => "\n" in s.text), spacing: line-height)
  show figure.caption: it => it.body
  figure(
    picture(it.image, width: wide, height: wide / it.image.ratio),
    caption: caption, numbering: none, gap: 0.6 * size,
  )
}

#let own-block(it) = if it.kind == "body" {
  par(rich(it.spans))
} else if it.kind == "quote" {
  show quote: it => block(spacing: 0.7 * line-height, inset: (x: 1.6em), it.body)
  quote(block: true, text(size: 0.95em, it.paragraphs.map(spans => par(rich(spans))).join()))
} else if it.kind == "listing" {
  let kind = if it.numbered { enum } else { list }
  block(spacing: 0.7 * line-height, kind(..it.paragraphs.map(rich)))
} else if it.kind == "figure" {
  plate(it)
} else if it.kind == "break" {
  block(sticky: true, width: 100%, spacing: line-height, centred(ornament(6 * size)))
} else {
  let name = text(size: 1.2 * size, style: "italic", words(it.text))
  block(sticky: true, above: 1.3 * line-height, below: 0.6 * line-height, ragged(heading(level: 2, name)))
}

#let from-game(it) = it.kind in ("prompt", "note", "facts", "outcome")

#let story(blocks) = {
  let waiting = ()
  for it in blocks + (none,) {
    if it != none and from-game(it) {
      waiting.push(it)
      continue
    }
    if waiting != () {
      let asides = {
        set text(lang: book.language)
        waiting.map(game-block).join()
      }
      // A short aside is kept whole, and stays with the answer to it.
      let short = waiting.len() <= 2 and repr(waiting).len() < 1400
      aside(block(breakable: not short, asides), it != none and it.kind == "body")
      waiting = ()
    }
    if it != none { own-block(it) }
  }
}

// Closes a chapter that ends high on its page. It takes no room, so it cannot start a page.
#let tailpiece = context if here().position().y < margin.top + 0.8 * text-height {
  place(center, dy: 1.6 * size, ornament(5 * size))
}

#let opening(chapter, head, fresh) = {
  let named = {
    block(below: 0.5 * size, caps(chapter.kicker))
    set par(leading: 0.1em)
    let scale = if chapter.title.len() > 90 { 1.1 } else if fresh { 1.9 } else { 1.6 }
    let wide = measure-width - if fresh { 0pt } else { 6.4 * size }
    // The bookmark is made from the heading's own words; the page shows them fitted.
    show heading: block(text(size: scale * size, snug(chapter.title, wide)))
    [#heading(level: 1, chapter.title.replace("\u{1}", "").replace("\u{a0}", " "))#label(chapter.key)]
  }
  let mark = [#metadata((words: head, fresh: fresh))<head>]
  let whole = chapter.title.len() < 400
  if fresh {
    if chapter != book.chapters.first() { tailpiece }
    pagebreak(weak: true)
    v(text-height * 0.04)
    block(sticky: true, breakable: not whole, width: 100%, below: 1.3 * line-height, centred({
      mark
      block(below: 1.2 * size, picture(chapter.image, height: 8 * size))
      named
    }))
  } else {
    v(2.1 * line-height, weak: true)
    needs(13 * size)
    block(sticky: true, breakable: not whole, above: 0pt, below: 0.9 * line-height, ragged(grid(
      columns: (auto, 1fr), column-gutter: 1.1 * size, align: horizon,
      mark + picture(chapter.image, height: 5.2 * size), named,
    )))
  }
}

#let cast = {
  let person(it) = (
    align(center, picture(it.image, width: if it.image.ratio < 1 { 2.4 * size } else { 3.1 * size })),
    {
      set par(leading: 0.25em, spacing: 0.3em)
      par(strong(words(it.name)) + [ ] + h(0.3em) + caps(it.role))
      for line in it.lines { par(text(size: 0.92em, fill: faint, words(line))) }
    },
  )
  let whole = ragged({
    block(sticky: true, width: 100%, below: 1.4 * size, centred({
      [#metadata((words: book.cast_title, fresh: true))<head>]
      [#display(book.cast_title)<cast>]
      block(above: 0.6 * size, ornament(7 * size))
    }))
    for it in book.cast {
      block(breakable: repr(it).len() > 900, spacing: 0.8 * size, grid(
        columns: (3.1 * size, 1fr), column-gutter: size, align: horizon, ..person(it),
      ))
    }
  })
  v(2.6 * line-height, weak: true)
  context block(breakable: measure(whole, width: measure-width).height > text-height, whole)
}

#let last-page = page(header: none, footer: none, margin: (x: width * 0.16), centred({
  v(1fr)
  picture(book.farewell.image, width: 11 * size)
  block(above: size, below: size, display(book.farewell.title))
  balanced(text(style: "italic", fill: faint, words(book.farewell.text)), width * 0.62)
  v(1.3fr)
  block(below: size, ornament(5 * size))
  set text(size: 0.76 * size, fill: faint)
  for line in book.colophon + (book.typeface,) { par(words(line)) }
}))

// Running heads: the book on the left, the chapter on the right, and none above an opening.

#let running-head = context {
  let page = here().page()
  let marks = query(<head>).map(mark => mark.value + mark.location().position())
  let opens = marks.find(mark => mark.page == page and mark.y < margin.top + 5 * size)
  if opens == none or not opens.fresh {
    let earlier = marks.filter(mark => mark.page < page)
    let named = calc.odd(page) and opens == none and earlier != ()
    centred(caps(if named { earlier.last().words } else { book.head }, fill: faint, scale: 0.84))
  }
}
#let page-number = context centred(text(size: 0.86 * size, fill: faint, number-type: "lining", str(here().page())))

// The book

#cover
#if not book.cover_only {
  if book.dedication != "" {
    page(centred({
      v(1fr)
      picture(book.vignette, width: 6.5 * size)
      let lines = text(style: "italic", lang: book.prose_language, words(book.dedication))
      block(above: size, width: 80%, text(size: 1.1 * size, lines))
      v(1.8fr)
    }))
  }
  contents
  set page(header: running-head, footer: page-number, header-ascent: 32%, footer-descent: 34%)
  for (number, chapter) in book.chapters.enumerate() {
    opening(chapter, book.heads.at(number), book.fresh.at(number))
    set text(lang: book.prose_language)
    story(chapter.blocks)
  }
  if book.cast != () { cast }
  last-page
}
