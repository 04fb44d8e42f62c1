// Reads exported notebooks, and runs them in real Jupyter.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { testKernel } from '../support/kernel.ts'
import { validateNotebook } from '../web/nbformat.ts'
import { WITH_IPYKERNEL } from './compare.ts'

export interface Notebook {
  cells: any[]
}

/** The notebook that this answer of `/kernel export` names. */
export function readExport(answer: string): Notebook {
  const notebook = JSON.parse(readFileSync(/\/.+\.ipynb/.exec(answer)![0], 'utf8'))
  validateNotebook(notebook)
  return notebook
}

/** Without those that the export adds. */
export function codeCells({ cells }: Notebook): any[] {
  return cells.filter(cell => cell.cell_type === 'code' && !cell.metadata.tags?.includes('dsh-setup'))
}

/** What a cell printed, its value, and the class and message of its error. */
export function textOfCell({ outputs }: any): string {
  const texts = outputs.flatMap(({ output_type: type, text, data, ename, evalue }: any) => {
    if (type === 'error') return `${ename.split('.').at(-1)}: ${evalue}`
    return type === 'display_data' ? [] : [text ?? data['text/plain']].flat().join('').trimEnd()
  })
  return stripVTControlCharacters(texts.join('\n'))
}

/** Starts a container that has Jupyter. Its function throws if a cell raises that has no tag for it. */
export async function jupyterIn(workspace: string) {
  const kernel = await testKernel({ ...WITH_IPYKERNEL, workspace })
  copyFileSync(join(import.meta.dirname, 'run_notebook.py'), join(workspace, '.run_notebook.py'))
  return async (notebook: Notebook, flag: '--as-lab' | '' = ''): Promise<Notebook> => {
    writeFileSync(join(workspace, '.run.ipynb'), JSON.stringify(notebook))
    const { text } = await kernel.run(`!python .run_notebook.py .run.ipynb ${flag}`)
    if (text.includes('[exit code')) throw new Error(stripVTControlCharacters(text))
    return JSON.parse(readFileSync(join(workspace, '.run.ipynb'), 'utf8'))
  }
}
