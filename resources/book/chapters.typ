// A chapter's pages: its picture, its title, its text, and what fills the room that is left.
#import "design.typ": *
#import "blocks.typ": length-of, line-height, told

// In colour a picture runs off the top and the outer edge. An outline is framed, to be coloured.
#let gap = if large { 11mm } else { 8mm }
#let picture-width = width - gap * if thrifty { 2 } else { 1 }
#let picture-top = if thrifty { gap } else { 0pt }
#let under-picture = 1.7 * size

#let headpiece(drawing, tall) = {
  context {
    let right-hand = calc.odd(here().page())
    let edge = if right-hand { margin.inside } else { margin.outside }
    if thrifty {
      let framed = cropped(drawing, picture-width, tall, radius: gap / 2, stroke: 0.9pt + ink)
      place(top + left, dx: gap - edge, dy: gap - margin.top, framed)
    } else {
      let radius = if right-hand { (bottom-left: 1.5 * gap) } else { (bottom-right: 1.5 * gap) }
      place(
        top + left, dx: if right-hand { gap } else { -bleed } - edge, dy: -margin.top - bleed,
        cropped(drawing, picture-width + bleed, tall + bleed, radius: radius),
      )
    }
  }
  block(height: picture-top + tall + under-picture - margin.top, spacing: 0pt)
}

#let heading-of(it) = block(width: 100%, above: 0pt, below: 0pt, inset: (bottom: 1.2 * size), centred({
  let scale = if it.title.len() > 90 { 1.2 } else if young { 2.3 } else { 1.9 }
  let shown = {
    block(above: 0pt, below: 0.45 * size, caps(it.kicker))
    set par(leading: 0.1em)
    block(above: 0pt, text(size: scale * size, weight: "bold", snug(it.title, measure-width)))
  }
  named(it.title, shown, key: it.key, level: if is-volume { 2 } else { 1 })
}))

#let text-of(it, language, leading) = {
  set text(size: story-size, lang: language, hyphenate: not airy)
  set par(
    justify: not airy, leading: leading, spacing: leading + if airy { 0.5em } else { 0em },
    first-line-indent: if airy { 0pt } else { 1.3em },
  )
  if it.blocks != () { told(it.blocks) }
}

// Takes only what is left of the page, so it cannot start another.
#let tailpiece(drawing) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let tall = calc.min(room.height - 1.4 * size, 12 * size, room.width / drawing.ratio)
  if tall > 4.6 * size {
    place(top + center, dy: (room.height - tall + size) / 2, decoration(drawing, height: tall))
  }
}))

#let room-to-draw(drawing) = {
  needs(0.27 * text-height)
  block(width: 100%, height: 1fr, spacing: 0pt, inset: (top: 1.2 * size), layout(room => {
    let edge = (paint: luma(45%), thickness: 1pt, dash: (0pt, 4pt), cap: "round")
    block(width: 100%, height: room.height, radius: gap / 2, stroke: edge, inset: size, {
      centred(text(size: story-size, style: "italic", fill: narrator, book.invitation))
      let tall = calc.min(room.height * 0.45, room.width * 0.85 / drawing.ratio)
      place(bottom + left, decoration(drawing, height: tall))
    })
  }))
}

// The book's title on the left and the chapter's on the right, and neither over a picture.
#let running-head(it, story) = context if here().page() != locate(label(it.key)).page() {
  let letters = if calc.odd(here().page()) { it.title } else { story.cover.title }.clusters()
  let head = if letters.len() > 40 { letters.slice(0, 39).join() + "…" } else { letters.join() }
  centred(caps(snug(head, measure-width), fill: faint, scale: 0.84))
}

// The picture grows into the room that the text leaves. A text that is a little too long for
// the page is set closer, rather than send its last lines to the next.
#let chapter(it, story) = page(header: running-head(it, story), footer: page-number, context {
  let least = picture-width / it.image.ratio
  let most = least / (it.image.focus.last() - it.image.focus.first())
  let set-at(leading) = text-of(it, story.prose_language, leading)
  let (tall, leading) = (most, 0.42em)
  if it.blocks.map(length-of).sum(default: 0) < 2200 and book.design != "colouring" {
    let above = picture-top + under-picture + measure(heading-of(it), width: measure-width).height
    for closer in (leading, 0.34em, 0.27em) {
      let room = height - margin.bottom - above - measure(set-at(closer), width: measure-width).height
      if room > least + 1pt {
        (tall, leading) = (calc.min(most, room - 1pt), closer)
        break
      }
    }
  }
  headpiece(it.image, tall)
  heading-of(it)
  set-at(leading)
  if book.design == "colouring" { room-to-draw(it.spot) } else { tailpiece(it.spot) }
})
