// The browser half of the plugin: draws calls to the two tools as cards, and a turn's figures below its answer.
import { adaptPage, type CallProps, type PageContext } from '../dsh/versions/browser/index.tsx'
import { Card } from './card.tsx'
import styles from './card.css'
import { Host } from './host.ts'
import { LABELS } from './labels.ts'
import { TurnFigures } from './turn-figures.tsx'

export { PAGE_SERVICES as inject } from '../dsh/versions/browser/index.tsx'

export async function apply(ctx: PageContext): Promise<void> {
  const page = adaptPage(ctx)
  const host = new Host(page.askHost)
  const CellCard = (props: CallProps) => <Card {...props} loadFigure={figure => host.figure(props.sessionId, figure)} />

  page.addLabels(LABELS)
  page.addStyles(styles)
  page.answerOnFirstScreen('kernel')
  page.showBelowAnswers(props => <TurnFigures {...props} host={host} />)
  for (const toolName of [await host.toolName(), 'run_kernel_code']) page.showCalls(toolName, CellCard)
}
