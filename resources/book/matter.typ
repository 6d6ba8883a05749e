// What stands before and after the story, between the covers.
#import "design.typ": *

#let endpaper = page(background: decoration(book.endpaper, width: 100%, height: 100%), none)

#let title-page = page(centred({
  set par(leading: 0.12em, spacing: 0pt)
  let it = book.cover
  v(0.7fr)
  if it.author != "" {
    let name(body) = text(tracking: 0.08em, fill: accent, smallcaps(body))
    block(below: 1.8 * size, fitted(it.author, name, 1.25 * size, 7pt, measure-width, 4 * size))
  }
  let name(body) = text(fill: narrator, weight: "bold", body)
  block(fitted(it.title, name, 2.9 * size, 7pt, measure-width, text-height * 0.3))
  block(above: 1.2 * size, text(size: 1.15 * size, style: "italic", fill: faint, it.subtitle))
  v(0.8fr)
  picture(book.emblem, width: measure-width * 0.7)
  v(1fr)
}))

#let imprint = page(centred({
  v(1fr)
  block(below: size, ornament(5 * size))
  set text(size: 0.76 * size, fill: faint)
  for line in book.colophon + (book.typeface,) { par(words(line)) }
}))

#let dedication(string, language) = page(centred({
  v(1fr)
  let lines = text(size: 1.25 * size, style: "italic", lang: language, words(string))
  block(below: 2 * size, width: 86%, lines)
  decoration(book.vignette, width: 13 * size)
  v(1.5fr)
}))

// The contents

#let folio(key) = context text(number-type: "lining", str(locate(label(key)).page()))

#let contents-line(entry) = link(label(entry.key), block(width: 100%, {
  words(entry.title)
  h(0.4em)
  box(width: 1fr, pdf.artifact(text(fill: rule, repeat(gap: 0.35em)[.])))
  h(0.4em)
  text(fill: accent, folio(entry.key))
}))

// In two columns, read downwards.
#let contents-lines(entries) = if entries != () {
  set text(size: if entries.len() > 30 { 0.8em } else { 0.94em })
  set par(leading: 0.15em)
  let column(part) = part.map(entry => block(spacing: 0.6em, contents-line(entry))).join()
  grid(
    columns: (1fr, 1fr), column-gutter: 2 * size,
    ..entries.chunks(calc.ceil(entries.len() / 2)).map(column),
  )
}

#let journey = if book.contents.stops != () {
  let stops = book.contents.stops
  let count = stops.len()
  let columns = if count <= 6 { 3 } else if count <= 12 { 4 } else { 5 }
  let rows = calc.ceil(count / columns)
  let cell = measure-width / columns
  let lines = book.contents.before.len() + book.contents.after.len()
  let room = (text-height - (8 + 0.8 * lines) * size) / rows - 4.6 * size
  let card = calc.min(cell * if is-volume { 0.82 } else { 0.66 }, room / 1.4)
  let trail = (paint: rule, thickness: 1.3pt, dash: (0pt, 4pt), cap: "round")
  let stop(number, it) = {
    let tilt = (-3deg, 2deg, -1deg, 3deg).at(calc.rem(number, 4))
    let edge = if is-volume and thrifty { 0.5pt + ink }
    let face = box(clip: is-volume, radius: 0.3 * size, stroke: edge, picture(it.image, width: card))
    let face = rotate(tilt, face)
    if it.key == "" { return face }
    set par(leading: 0.1em)
    set text(size: if columns == 3 { 0.9em } else if columns == 4 { 0.78em } else { 0.7em })
    link(label(it.key), block(width: 100%, {
      block(below: 0.6 * size, face)
      pad(x: 0.3em, {
        snug(it.title, cell - 0.6 * size)
        linebreak()
        text(fill: accent, folio(it.key))
      })
    }))
  }
  let first = 0
  for row in range(rows) {
    let taken = calc.ceil((count - first) / (rows - row))
    block(breakable: false, width: 100%, above: 1.1 * size, below: 1.1 * size, centred({
      place(center, dy: card * 0.7, line(length: cell * (taken - 1), stroke: trail))
      // A grid would wrap every card in a tag that tells a screen reader nothing.
      stack(dir: ltr, ..range(first, first + taken).map(n => block(width: cell, stop(n, stops.at(n)))))
    }))
    first += taken
  }
}

#let contents = page(ragged({
  v(0.4fr)
  centred(display(book.contents.title))
  block(above: 0.6 * size, below: 1.3 * size, width: 100%, centred(ornament(7 * size)))
  contents-lines(book.contents.before)
  v(0.6 * size)
  v(0.15fr)
  journey
  v(0.4 * size)
  v(0.1fr)
  contents-lines(book.contents.after)
  v(0.7fr)
}))

// The end

#let cast(it) = page(footer: page-number, {
  let count = it.people.len()
  let columns = if count <= 3 { 1 } else if count <= 6 { 2 } else { 3 }
  let rows = it.people.chunks(columns)
  let (cell, face) = (measure-width / columns, size * if rows.len() > 3 { 4.2 } else { 6 })
  let person(one) = pad(x: 0.5 * size, centred({
    set par(leading: 0.18em, spacing: 0.3em)
    set text(size: size * (1.1, 1, 0.84).at(columns - 1) * if young { 1.12 } else { 1 })
    block(sticky: true, below: 0.55em, picture(one.image, width: face))
    block(sticky: true, strong(snug(one.name, cell - size)))
    if one.role != "" { block(par(caps(one.role, scale: 0.76))) }
    for line in one.lines { par(text(size: 0.88em, fill: faint, snug(line, cell - size))) }
  }))
  v(0.6fr)
  block(sticky: true, width: 100%, below: 1.2 * size, centred({
    display(it.title, key: it.key, level: if is-volume { 2 } else { 1 })
    block(above: 0.6 * size, ornament(7 * size))
  }))
  for row in rows {
    v(0.45fr)
    block(spacing: size, whole(share: 0.5, align(center, grid(
      columns: (cell,) * row.len(), ..row.map(person),
    ))))
  }
  v(1fr)
})

#let farewell = page(centred({
  v(1fr)
  picture(book.farewell.image, height: 12 * size)
  block(above: 1.6 * size, below: size, display(book.farewell.title, key: "last"))
  let lines = text(size: 1.12 * size, style: "italic", fill: narrator, words(book.farewell.text))
  balanced(lines, measure-width * 0.85)
  v(1.5fr)
}))
