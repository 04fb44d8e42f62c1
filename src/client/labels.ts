// The card's own words, in the two languages of dsh's web UI.

const en = {
  running: 'Running',
  exception: 'Error',
  timeout: 'Timed out',
  abort: 'Interrupted',
  'worker-exit': 'Crashed',
  'invalid-output': 'Invalid output',
  'output-limit': 'Output limit',
  failed: 'Failed',
  restarted: 'Restarted',
  reset: 'Reset',
  restart: 'restart',
  background: 'background',
  stdout: 'output',
  stderr: 'stderr',
  figure: 'figure',
  value: 'value',
  traceback: 'traceback',
  error: 'error',
  // Notes address the model, and say things such as "you cannot see images".
  note: 'model note',
  result: 'result',
  session: 'session {name}',
  more: 'Show {count} more lines',
  less: 'Show less',
  copy: 'Copy',
  copied: 'Copied',
  inspect: 'Inspect',
  figureAlt: 'Figure {number}',
  figureFailed: 'The figure could not be loaded. Try again',
}

export type Label = keyof typeof en
export type Translate = (label: Label, values?: Record<string, string | number>) => string

const zh: Record<Label, string> = {
  running: '运行中',
  exception: '出错',
  timeout: '已超时',
  abort: '已中断',
  'worker-exit': '已崩溃',
  'invalid-output': '输出无效',
  'output-limit': '输出超限',
  failed: '失败',
  restarted: '已重启',
  reset: '重置',
  restart: '重启',
  background: '后台输出',
  stdout: '输出',
  stderr: '标准错误',
  figure: '图',
  value: '返回值',
  traceback: '堆栈',
  error: '错误',
  note: '给模型的提示',
  result: '结果',
  session: '会话 {name}',
  more: '展开其余 {count} 行',
  less: '收起',
  copy: '复制',
  copied: '已复制',
  inspect: '查看详情',
  figureAlt: '图 {number}',
  figureFailed: '图片加载失败，点击重试',
}

export const LABELS = { en, zh }
