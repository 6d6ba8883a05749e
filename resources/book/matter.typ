// What stands before and after the story: cover, contents, cast and closing page.
#import "design.typ": *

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
    let tilt = (-3deg, 2deg, -1deg, 3deg).at(calc.rem(number, 4))
    let face = rotate(tilt, picture(it.image, width: card))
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

// The end

#let cast = {
  let person(it) = (
    align(center, picture(it.image, width: size * if is-card(it.image) { 2.4 } else { 3.1 })),
    {
      set par(leading: 0.25em, spacing: 0.3em)
      par(strong(words(it.name)) + [ ] + h(0.3em) + caps(it.role))
      for line in it.lines { par(text(size: 0.92em, fill: faint, words(line))) }
    },
  )
  let everyone = ragged({
    block(sticky: true, width: 100%, below: 1.4 * size, centred({
      [#metadata((words: book.cast_title, fresh: true))<head>]
      [#display(book.cast_title)<cast>]
      block(above: 0.6 * size, ornament(7 * size))
    }))
    for it in book.cast {
      block(spacing: 0.8 * size, whole(grid(
        columns: (3.1 * size, 1fr), column-gutter: size, align: horizon, ..person(it),
      )))
    }
  })
  v(2.6 * line-height, weak: true)
  whole(everyone, share: 1)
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
