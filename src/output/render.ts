import type { CellResult } from './types.ts'

/** A value that could pass for a tagged result, or for the restart notice. */
const LOOKS_FRAMED = /^(<\/?(background|stdout|stderr|return|traceback|note)>|\[the interpreter was restarted)/m

function tagged(tag: string, text: string): string {
  return text && `<${tag}>\n${text.replaceAll(`</${tag}>`, `<\\/${tag}>`)}\n</${tag}>`
}

function withoutText(figures: number): string {
  return figures === 0 ? '(no output)' : `(drew ${figures} ${figures === 1 ? 'figure' : 'figures'})`
}

/** A result as the model reads it. */
export function renderResult(result: Omit<CellResult, 'status' | 'outputs'>): string {
  const { restart = '', background, stdout, stderr, value, traceback, notes, figures } = result
  const onlyValue = !(background || stdout || stderr || traceback || notes.length > 0 || LOOKS_FRAMED.test(value))
  const parts = onlyValue
    ? [value || withoutText(figures.length)]
    : [
        tagged('background', background),
        tagged('stdout', stdout),
        tagged('stderr', stderr),
        tagged('return', value),
        tagged('traceback', traceback),
        ...notes.map(note => tagged('note', note)),
      ]
  return [restart, ...parts].filter(Boolean).join('\n')
}
