// Lays out the blocks of blindspot/reporting/blocks.py. Every string comes from JSON, so none is markup.
#let report = json(bytes(sys.inputs.report))
#let ink = rgb("#1b1f24")
#let grey = rgb("#57606a")
#let rule = rgb("#d0d7de")
#let pale = rgb("#f4f6f8")
#let tones = (good: rgb("#0b5c94"), bad: rgb("#a83c00"), unsure: rgb("#57606a"))
#let fallback = report.fonts
#let mono = ("DejaVu Sans Mono", "DejaVu Sans", ..fallback)

#set document(title: report.title)
#set text(font: ("DejaVu Sans", ..fallback), size: 8.5pt, fill: ink, lang: "en")
#set par(leading: 0.6em, spacing: 0.95em)
#set page(
  paper: "a4",
  margin: (x: 16mm, top: 15mm, bottom: 20mm),
  footer-descent: 20%,
  footer: context {
    set text(size: 6.5pt, fill: grey)
    grid(
      columns: (1fr, auto), column-gutter: 2em,
      report.footer, counter(page).display("1 / 1", both: true),
    )
  },
)
#show heading.where(level: 1): it => block(above: 2em, below: 0.9em, sticky: true, text(size: 12.5pt, it.body))
#show heading.where(level: 2): it => block(above: 1.4em, below: 0.8em, sticky: true, text(size: 9.5pt, it.body))

// A long word may break anywhere. Boxes allow that without adding characters to what a reader copies.
#show regex("\\S{42,}"): it => it.text.clusters().map(box).join()

#show regex("\\d+–\\d+%|--[a-z]{1,20}"): box

// Kept on one page, unless no page could hold it.
#let together(above: auto, body) = context block(
  above: above, breakable: measure(body, width: page.width - 32mm).height > 200mm, body,
)
#let small(body) = text(size: 7pt, fill: grey, body)
#let words(b) = {
  let body = [#if b.lead != "" [#strong(b.lead) ]#b.text]
  if b.small { small(body) } else { body }
}

#let grid-of(b) = {
  set text(size: if b.dense { 6.3pt } else { 7.5pt })
  set par(leading: 0.4em)
  let count = b.header.len()
  let headed = b.header.any(h => h != "")
  let head((i, h)) = text(fill: grey, if b.upright and i > 0 { rotate(-90deg, reflow: true, box(width: 44pt, align(left, h))) } else { h })
  let cell(c) = table.cell(fill: if c.fill != "" { rgb(c.fill) }, breakable: false, {
    if c.strong { strong(c.text) } else { c.text }
    if c.note != "" { if b.inline [ ] else { linebreak() }; text(size: if b.dense { 5.6pt } else { 6.2pt }, fill: grey, c.note) }
  })
  block(breakable: b.rows.len() > 12, above: 1.2em, below: 1.2em, {
    if b.title != "" { block(sticky: true, below: 0.5em, text(size: 8pt, strong(b.title))) }
    table(
      columns: range(count).map(i => if b.widths != () { b.widths.at(i) * 1fr } else if i == 0 and b.wide_first { 2.5fr } else if i < b.text_columns and i == 0 { auto } else { 1fr }),
      align: (x, y) => (if x < b.text_columns { left } else { center }) + (if y == 0 and headed { bottom } else { horizon }),
      inset: if b.dense { (x: 2pt, y: 2.4pt) } else { (x: 4pt, y: 3.4pt) },
      stroke: (x, y) => (bottom: if y == 0 and headed { 0.7pt + ink } else { 0.3pt + rule }),
      ..if headed { (table.header(..b.header.enumerate().map(head)),) },
      ..b.rows.flatten().map(cell),
    )
  })
}

#let conversation(arm) = {
  set text(size: 7pt)
  set par(leading: 0.5em)
  let tone = if arm.right { tones.good } else { tones.bad }
  block(below: 0.7em, text(size: 8pt, fill: tone, strong(arm.heading)))
  block(below: 0.7em, arm.explanation)
  if arm.record != "" {
    block(width: 100%, inset: 4pt, below: 0.7em, fill: pale, stroke: 0.4pt + rule)[
      #strong[Deciding record:] #arm.record
    ]
  }
  for line in arm.lines {
    let marked = line.mark != ""
    block(
      width: 100%, above: 0.35em, below: 0.35em, inset: (x: 3pt, y: if marked { 4pt } else { 1.5pt }),
      stroke: if marked { 1pt + tone },
      {
        if marked { text(fill: tone, size: 6.3pt, strong(upper(line.mark))); linebreak() }
        if line.speaker == "" { text(fill: grey, emph(line.text)) } else {
          strong(line.speaker + ": ")
          if line.speaker in ("Call", "Result") { text(font: mono, size: 6.3pt, line.text) } else { line.text }
        }
      },
    )
  }
}

#let show-block(b) = {
  if b.kind == "paragraph" { block(sticky: not b.small, above: if b.small and b.lead != "" { 1.6em } else { 0.95em }, par(words(b))) }
  else if b.kind == "heading" { heading(level: 2, b.text) }
  else if b.kind == "bullets" { (if b.numbered { enum } else { list })(spacing: 0.85em, ..b.items.map(words)) }
  else if b.kind == "code" { block(width: 100%, inset: 5pt, fill: pale, text(font: mono, size: 7pt, b.text)) }
  else if b.kind == "table" { grid-of(b) }
  else if b.kind == "banner" {
    let tone = tones.at(b.tone)
    block(width: 100%, inset: 9pt, fill: tone.lighten(92%), stroke: (left: 3pt + tone), breakable: false)[
      #text(size: 12.5pt, fill: tone, strong(b.title))

      #text(size: 9pt, b.text)
    ]
  } else if b.kind == "chart" {
    block(breakable: false, {
      image(bytes(b.svg), format: "svg", width: 100%, alt: b.alt)
      if b.caption != "" { block(above: 0.5em, small(b.caption)) }
    })
  } else if b.kind == "columns" {
    together(above: 1.3em, grid(
      columns: b.columns.map(_ => 1fr), column-gutter: 14pt,
      ..b.columns.map(column => column.map(show-block).join()),
    ))
  } else if b.kind == "twins" {
    together(above: 1.4em, {
      block(below: 0.6em, text(size: 9pt, strong(b.title)))
      block(below: 0.7em, small(b.caption))
      grid(columns: b.arms.map(_ => 1fr), column-gutter: 6pt, inset: 6pt, stroke: 0.5pt + rule, ..b.arms.map(conversation))
    })
  } else { panic("There is no block of the kind " + b.kind) }
}

// A section on one page: with as few as two conversations, or else smaller. One that would be too small runs on.
#let on-one-page(title, blocks, largest) = context {
  let (width, height) = (page.width - 32mm, page.height - 36mm)
  let laid(count, size) = block(width: width / size, { title; blocks.slice(0, count).map(show-block).join() })
  let fits((count, size)) = measure(laid(count, size)).height * size <= height
  let spare = calc.max(blocks.filter(b => b.kind == "twins").len() - 2, 0)
  let fewest = blocks.len() - spare
  let tries = range(blocks.len(), fewest, step: -1).map(count => ((count, 1), (count, 0.94))).join()
  let found = (tries + range(largest, 59, step: -4).map(size => (fewest, size / 100))).find(fits)
  if found == none { title; blocks.map(show-block).join() } else {
    block(above: 2.4em, breakable: false, scale(found.at(1) * 100%, reflow: true, laid(..found)))
  }
}

#for (index, section) in report.sections.enumerate() {
  let title = if index == 0 { block(below: 1em, text(size: 17pt, strong(report.title))) } else { heading(level: 1, section.title) }
  let blocks = section.blocks
  if index == report.sections.len() - 1 and report.remark != "" {
    blocks.push((kind: "paragraph", text: report.remark, lead: "", small: true))
  }
  if index == 1 { pagebreak(weak: true) }
  if index == 0 or not report.full { on-one-page(title, blocks, if index == 0 or blocks.any(b => b.at("dense", default: false)) { 112 } else { 100 }) } else { title; blocks.map(show-block).join() }
}
