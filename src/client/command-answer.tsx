// The answer to `/kernel`, whole. dsh's own row cuts it to one line until it is clicked.
import type { CommandProps } from '../dsh/versions/browser/commands.tsx'

const ROW = /^(\w+(?: \w+)?): (.*)$/
/** Nothing else becomes a link, since an answer may quote the container. */
const PORT_URL = /^Port \d+: http:\/\/\w+\.localhost:\d+\/\S*$/

export function CommandAnswer({ line, result, dismiss, t }: CommandProps) {
  return (
    <div
      className={dismiss ? 'kb-command kb-above-composer' : 'kb-command'}
      role={dismiss && 'status'}
      data-kind={result?.kind}
      aria-busy={!result}
    >
      <div className="kb-command-line">
        {line}
        {dismiss && (
          <button type="button" className="kb-link" onClick={dismiss}>
            {t('dismiss')}
          </button>
        )}
      </div>
      <div className="kb-command-answer">
        {(result ? (result.text ?? '') : '…').split('\n').map((text, index) => (
          <Line key={index} text={text} />
        ))}
      </div>
    </div>
  )
}

function Line({ text }: { text: string }) {
  const [, label, value] = ROW.exec(text) ?? []
  if (!label) return <div>{text}</div>
  return (
    <div className="kb-command-row">
      <span className="kb-command-label">{label}: </span>
      {PORT_URL.test(text) ? (
        <a href={value} target="_blank" rel="noreferrer">
          {value}
        </a>
      ) : (
        value
      )}
    </div>
  )
}
