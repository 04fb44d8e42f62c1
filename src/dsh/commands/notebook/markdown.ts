// Puts logged text into Markdown, where it must stay text.

export function markdownCell(id: string, source: string) {
  return { cell_type: 'markdown', id, metadata: {}, source }
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** `$` and `\` get an element each, because MathJax reads the rendered page but never pairs delimiters across one. */
export function asText(text: string): string {
  return oneLine(text).replace(/[$\\]|[`*_{}[\]<>#|~&!@]/g, mark =>
    mark === '$' || mark === '\\' ? `<span>&#${mark.charCodeAt(0)};</span>` : `\\${mark}`,
  )
}

/** The fence is longer than any run of backticks inside it, so nothing there can close it. */
export function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}
