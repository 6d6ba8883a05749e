// The printed book: the rules for all of it, and the order of its parts.
#import "design.typ": *
#import "chapters.typ": opening, story
#import "matter.typ": cast, contents, cover, last-page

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
#show heading: set block(above: 0pt, below: 0pt, breakable: true)
#show title: it => text(size: 1em / 1.7, weight: "bold", it.body)

// Running heads: the book on the left, the chapter on the right, and none above an opening.

#let running-head = context {
  let page = here().page()
  let marks = query(<head>).map(mark => mark.value + mark.location().position())
  let opens = marks.find(mark => mark.page == page and mark.y < margin.top + 5 * size)
  if opens == none or not opens.fresh {
    let earlier = marks.filter(mark => mark.page < page)
    let named = calc.odd(page) and opens == none and earlier != ()
    let head = if named { earlier.last().words } else { book.head }
    centred(caps(snug(head, measure-width), fill: faint, scale: 0.84))
  }
}
#let page-number = context centred(
  text(size: 0.86 * size, fill: faint, number-type: "lining", str(here().page())),
)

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
