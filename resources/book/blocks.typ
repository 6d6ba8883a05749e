// The blocks of a chapter's text.
#import "design.typ": *

#let line-height = 1.4 * story-size

// The game's bookkeeping stands apart from the story: smaller, paler, behind a rule.
#let aside(body) = block(
  width: 100%, spacing: 0.75 * line-height,
  inset: (left: 0.9 * size, y: 0.1 * size), stroke: (left: 0.6pt + rule),
  ragged({
    set text(size: 0.9 * size, fill: faint, font: sans, number-type: "lining", lang: book.language)
    set par(leading: 0.32em)
    whole(body, share: 0.25)
  }),
)

#let outcome(it) = {
  let piece((drawing, name)) = {
    let face = picture(drawing, width: size * if is-card(drawing) { 2.6 } else { 1.7 })
    let place = box(height: 3.64 * size, align(horizon, face))
    align(center, stack(spacing: 0.3em, place, text(size: 0.8em, name)))
  }
  grid(
    columns: (..it.pieces.map(_ => auto), 1fr), column-gutter: 0.5em, align: horizon,
    ..it.pieces.map(piece), pad(left: 0.5em, bottom: 1em, words(it.text)),
  )
}

#let plate(it) = {
  let sharp = calc.max(it.pixels * 1in / 110, 4 * size)
  let wide = it.share * calc.min(measure-width, sharp, text-height * 0.56 * it.image.ratio)
  let caption = if it.spans != () {
    centred(text(size: 0.88 * size, fill: faint, style: "italic", rich(it.spans)))
  }
  show figure: set block(breakable: true)
  show figure.caption: it => it.body
  block(spacing: line-height, whole(share: 0.9, figure(
    picture(it.image, width: wide, height: wide / it.image.ratio, fit: "stretch", format: "jpg"),
    caption: caption, numbering: none, gap: 0.6 * size,
  )))
}

// Its last line needs `reach` more room than it takes.
#let shown(it, reach: 0pt) = {
  let (end, back) = if reach == 0pt { (none, none) } else {
    (box(height: reach + 0.25em, baseline: reach + 0.25em), v(-reach))
  }
  let last(paragraphs) = paragraphs.slice(0, -1).map(rich) + (rich(paragraphs.last()) + end,)
  if it.kind == "body" {
    par(rich(it.spans) + end) + back
  } else if it.kind == "narration" {
    par(text(fill: narrator, lang: book.language, rich(it.spans)) + end) + back
  } else if it.kind == "quote" {
    show quote: it => pad(x: 1.2em, block(
      spacing: 0.7 * line-height, inset: (left: 0.9em, y: 0.25em), stroke: (left: 0.5pt + faint),
      it.body,
    ))
    quote(block: true, text(size: 0.95em, last(it.paragraphs).map(par).join() + back))
  } else if it.kind == "listing" {
    let kind = if it.numbered { enum } else { list }
    block(spacing: 0.7 * line-height, kind(..last(it.paragraphs)) + back)
  } else if it.kind == "figure" {
    plate(it)
  } else if it.kind == "break" {
    block(sticky: true, width: 100%, spacing: line-height, centred(ornament(6 * size)))
  } else if it.kind == "gap" {
    block(height: 0pt, above: 0pt, below: 0pt)
    v(1.3 * line-height, weak: true)
  } else {
    aside(if it.kind == "note" { words(it.text) } else { outcome(it) })
  }
}

#let length-of(it) = {
  let spans = it.at("spans", default: it.at("paragraphs", default: ()).flatten())
  spans.map(span => span.text.len()).sum(default: 0) + if it.kind == "figure" { 400 } else { 0 }
}

// Short last paragraphs never go to a new page alone: the line before them reaches down as far
// as they do, so it fits only where they fit too.
#let told(blocks) = {
  let (anchor, after) = (blocks.len() - 1, 0)
  while anchor > 0 and blocks.len() - anchor < 4 and after + length-of(blocks.at(anchor)) < 150 {
    after += length-of(blocks.at(anchor))
    anchor -= 1
  }
  while anchor > 0 and blocks.at(anchor).kind in ("gap", "break") { anchor -= 1 }
  if anchor >= blocks.len() - 1 { return blocks.map(shown).join() }
  let (held, rest) = (blocks.at(anchor), blocks.slice(anchor + 1).map(shown).join())
  blocks.slice(0, anchor).map(shown).join()
  context {
    let depth = measure(rest, width: measure-width).height + par.spacing.to-absolute()
    if depth > text-height / 3 {
      shown(held)
    } else if held.kind in ("body", "narration") {
      shown(held, reach: depth)
    } else if held.kind in ("quote", "listing") {
      shown(held, reach: depth + 0.7 * line-height)
    } else {
      block(sticky: true, width: 100%, spacing: 0.7 * line-height, shown(held))
    }
    rest
  }
}
