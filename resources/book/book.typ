// The printed book: the rules for all of it, and the order of its parts.
#import "design.typ": *
#import "chapters.typ": chapter
#import "covers.typ": back, front, jacket, sheet
#import "matter.typ": cast, contents, dedication, endpaper, farewell, imprint, title-page

#set document(
  title: book.metadata.title,
  author: if book.metadata.author == "" { () } else { book.metadata.author },
)
#set page(
  width: width + 2 * bleed, height: height + 2 * bleed,
  margin: margin.pairs().map(((side, room)) => (side, room + bleed)).to-dict(),
  header-ascent: 30%, footer-descent: 0pt,
)
#set text(
  font: serif, size: size, fill: ink, lang: book.language,
  top-edge: 0.75em, bottom-edge: -0.25em, costs: (hyphenation: 160%, runt: 200%),
)
#set par(
  leading: 0.4em, spacing: 0.4em, linebreaks: "optimized",
  justification-limits: (
    spacing: (min: 80%, max: 150%), tracking: (min: -0.004em, max: 0.012em),
  ),
)
#set list(marker: text(fill: accent)[•], indent: 0.5em, body-indent: 0.6em)
#set enum(indent: 0.3em, body-indent: 0.5em)
#show heading: set text(size: size, weight: "regular")
#show heading: set block(above: 0pt, below: 0pt, breakable: true)
#show title: it => text(size: 1em / 1.7, weight: "bold", it.body)

#let inside = {
  title-page
  imprint
  if book.cover.dedication != "" { dedication(book.cover.dedication, book.prose_language) }
  contents
  for story in book.stories {
    if is-volume {
      sheet(front(story.cover, key: story.key))
      if story.cover.dedication != "" { dedication(story.cover.dedication, story.prose_language) }
    }
    for it in story.chapters { chapter(it, story) }
    if story.cast != none { cast(story.cast) }
  }
  farewell
}

// Endpapers make up the count, with `more` pages still to come.
#let filling(more) = context {
  let last = locate(<last>).page()
  range(calc.rem-euclid(-last - more, book.pages_in)).map(_ => endpaper).join()
}

#if book.part == "front" {
  sheet(front(book.cover))
} else if book.part == "jacket" {
  jacket
} else if book.part == "inside" {
  inside
  filling(0)
} else {
  sheet(front(book.cover))
  endpaper
  inside
  filling(1)
  sheet(back())
}
