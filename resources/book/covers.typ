// The front and back covers, as pages of their own or on one sheet for a print shop.
#import "design.typ": *

#let letters = if thrifty { ink } else { rgb("#fdf6e3") }
#let gold = if thrifty { accent } else { rgb("#f3cd78") }
#let safe = width * 0.09
#let frame = width * 0.05

#let sheet(body, wide: width) = page(width: wide + 2 * bleed, margin: 0pt, body)

// One cover, with bleed on the sides that are cut. `body` is laid out on the trimmed page.
#let panel(ground, body, cut: (left, right), night: none) = {
  let before = if left in cut { bleed } else { 0pt }
  let (wide, tall) = (width + cut.len() * bleed, height + 2 * bleed)
  block(width: wide, height: tall, clip: true, fill: if not thrifty { rgb(night) }, {
    place(top + left, ground(wide, tall))
    place(top + left, dx: before, dy: bleed, block(width: width, height: height, body))
  })
}

#let filled(drawing, wide, tall) = {
  let across = calc.max(wide, tall * drawing.ratio)
  let down = across / drawing.ratio
  place(top + left, dx: (wide - across) / 2, dy: (tall - down) * if thrifty { 0.5 } else { 0.72 }, box(
    width: across, height: down, picture(drawing, width: across, height: down),
  ))
}

#let framed(body) = place(
  center + horizon, window(width - 2 * frame, height - 2 * frame, frame / 2, 1pt + ink, body),
)

// With a `key`, it opens one dream of a volume.
#let front(it, key: none, ..sides) = {
  let ground(wide, tall) = if not thrifty { filled(it.image, wide, tall) }
  panel(ground, night: it.night, ..sides, {
    if thrifty { framed(filled(it.image, width - 2 * frame, height - 2 * frame)) }
    let wide = width - 2 * safe
    let (from, tall) = if thrifty { (0.05, 0.185) } else { (0.05, 0.26) }
    place(top + center, dy: height * from, block(width: wide, height: height * tall, centred({
      set text(fill: letters)
      set par(leading: 0.06em, spacing: 0pt)
      let signed = it.author != ""
      v(1fr)
      if signed {
        let name(body) = text(tracking: 0.08em, fill: gold, smallcaps(body))
        block(below: height * 0.016, fitted(it.author, name, width * 0.038, 5pt, wide, height * 0.04))
      }
      let room = height * (tall - if signed { 0.09 } else { 0.06 })
      let lettered(dressed) = fitted(it.title, dressed, width * 0.105, 4pt, wide, room)
      if key == none { block(lettered(title)) } else {
        named(it.title, lettered(body => text(weight: "bold", body)), key: key)
      }
      block(above: height * 0.016, text(size: width * 0.032, fill: gold, style: "italic", it.subtitle))
      v(1fr)
    })))
  })
}

#let stars = for (x, y, across) in (
  (12, 8, 3), (31, 5, 1.6), (84, 7, 2.2), (91, 19, 3.2), (7, 27, 1.8), (69, 11, 1.4), (9, 58, 2.6),
  (92, 52, 1.6), (88, 76, 2.8), (14, 82, 1.6), (27, 90, 2.4), (74, 88, 1.6),
) {
  let r = across * width / 200
  let tips = ((2 * r, r), (r, 2 * r), (0pt, r), (r, 0pt))
  place(top + left, dx: x * 1%, dy: y * 1%, curve(
    fill: if not thrifty { gold }, stroke: if thrifty { 0.5pt + ink },
    curve.move(tips.last()), ..tips.map(tip => curve.quad((r, r), tip)),
  ))
}

#let back(..sides) = panel((..) => none, night: book.cover.night, ..sides, {
  pdf.artifact(stars)
  if thrifty { framed(none) }
  let wide = width * 0.72
  place(top + center, block(width: wide, height: height, centred({
    set text(size: width * 0.036, fill: letters)
    set par(spacing: 0.8em, leading: 0.35em)
    v(1.2fr)
    cropped(
      book.back.image, wide, wide * 0.58, stroke: 1.4pt + gold,
      radius: (top: wide * 0.2, bottom: wide * 0.02),
    )
    v(height * 0.05)
    for line in book.back.lines.slice(0, -1) { balanced(snug(line, wide), wide) }
    block(above: 1.3em, text(size: 1.4em, style: "italic", fill: gold, book.back.lines.last()))
    v(1.3fr)
    text(size: 0.8em, fill: gold, tracking: 0.05em, smallcaps[Koci sen])
    v(height * 0.08)
  })))
})

// A spine too thin to hold words safely is left plain.
#let spine = {
  let thick = book.spine * 1mm
  let fill = if not thrifty { rgb(book.cover.night) }
  block(width: thick, height: height + 2 * bleed, fill: fill, if thick >= 6mm {
    let line = text(size: calc.min(thick * 0.45, 18pt), fill: letters, {
      strong(book.cover.title)
      if book.cover.author != "" { h(2em) + text(fill: gold, smallcaps(book.cover.author)) }
    })
    context {
      let long = measure(line).width
      let share = calc.min(1, height * 0.8 / long) * 100%
      place(center + horizon, rotate(90deg, scale(share, box(width: long + 1pt, line))))
    }
  })
}

#let jacket = sheet(wide: 2 * width + book.spine * 1mm, {
  // The cover's own colour lies under the joins, so that no white hairline shows.
  if not thrifty { place(rect(width: 100%, height: 100%, fill: rgb(book.cover.night))) }
  place(top + right, front(book.cover, cut: (right,)))
  place(top + center, spine)
  place(top + left, back(cut: (left,)))
})
