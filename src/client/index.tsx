// The browser half of the plugin: draws calls to the two tools as cards, and a turn's figures and jobs below its answer.
import { type CallProps, type DshPage, extendPage, type PageContext } from '../dsh/versions/browser/index.tsx'
import { BelowAnswer } from './below-answer.tsx'
import { Card } from './card.tsx'
import styles from './card.css'
import { CommandAnswer } from './command-answer.tsx'
import commandStyles from './commands.css'
import { Host } from './host.ts'
import { LABELS } from './labels.ts'

export function apply(ctx: PageContext): void {
  extendPage(ctx, addViews)
}

async function addViews(page: DshPage): Promise<void> {
  const host = new Host(page.askHost)
  const CellCard = (props: CallProps) => <Card {...props} host={host} />

  page.addLabels(LABELS)
  page.addStyles(styles)
  page.addStyles(commandStyles)
  page.showCommand('kernel', CommandAnswer)
  page.showBelowAnswers(props => <BelowAnswer {...props} host={host} />)
  for (const toolName of [await host.toolName(), 'run_kernel_code']) page.showCalls(toolName, CellCard)
}
