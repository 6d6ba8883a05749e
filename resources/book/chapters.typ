// A chapter: its opening and its blocks.
#import "design.typ": *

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
  let piece((drawing, name)) = {
    let face = picture(drawing, width: size * if is-card(drawing) { 2.6 } else { 1.7 })
    let place = box(height: 3.64 * size, align(horizon, face))
    align(center, stack(spacing: 0.3em, place, text(size: 0.8em, name)))
  }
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
  show figure: set block(breakable: true)
  show figure.caption: it => it.body
  block(spacing: line-height, whole(share: 0.9, figure(
    picture(it.image, width: wide, height: wide / it.image.ratio),
    caption: caption, numbering: none, gap: 0.6 * size,
  )))
}

#let own-block(it) = if it.kind == "body" {
  par(rich(it.spans))
} else if it.kind == "quote" {
  show quote: it => pad(x: 1.2em, block(
    spacing: 0.7 * line-height, inset: (left: 0.9em, y: 0.25em), stroke: (left: 0.5pt + faint),
    it.body,
  ))
  quote(block: true, text(size: 0.95em, it.paragraphs.map(spans => par(rich(spans))).join()))
} else if it.kind == "listing" {
  let kind = if it.numbered { enum } else { list }
  block(spacing: 0.7 * line-height, kind(..it.paragraphs.map(rich)))
} else if it.kind == "figure" {
  plate(it)
} else if it.kind == "break" {
  block(sticky: true, width: 100%, spacing: line-height, centred(ornament(6 * size)))
} else {
  let name = heading(level: 2, text(size: 1.2 * size, style: "italic", words(it.text)))
  block(sticky: true, above: 1.3 * line-height, below: 0.6 * line-height, ragged(name))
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
      // A question stays with the answer to it.
      aside(whole(asides, share: 0.25), it != none and it.kind == "body")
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
  let long = chapter.title.len() > 400
  let fresh = fresh or long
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
  if fresh {
    if chapter != book.chapters.first() { tailpiece }
    pagebreak(weak: true)
    v(text-height * 0.04)
    block(sticky: true, breakable: long, width: 100%, below: 1.3 * line-height, centred({
      mark
      block(below: 1.2 * size, picture(chapter.image, height: 8 * size))
      named
    }))
  } else {
    v(2.1 * line-height, weak: true)
    needs(13 * size)
    block(sticky: true, breakable: false, above: 0pt, below: 0.9 * line-height, ragged(grid(
      columns: (auto, 1fr), column-gutter: 1.1 * size, align: horizon,
      mark + picture(chapter.image, height: 5.2 * size), named,
    )))
  }
}
