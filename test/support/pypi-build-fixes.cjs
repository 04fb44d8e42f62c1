// Works around two packaging faults of the dsh 0.2.1-rc.2 on PyPI, which it has with or without the plugin.
// In any other dsh it changes nothing.
const fs = require('node:fs')
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const { fileURLToPath } = require('node:url')
const threads = require('node:worker_threads')

const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const PICKER_FILE = `/snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

// The web UI cannot open a workspace, because this package lies where its controller does not look.
registerHooks({
  resolve(name, context, next) {
    if (name !== PICKER || !fs.existsSync(PICKER_FILE)) return next(name, context)
    return { url: `file://${PICKER_FILE}`, format: 'module', shortCircuit: true }
  },
})

// An older session cannot be opened, because a worker that is named by a URL does not see the executable's files.
setImmediate(() => {
  threads.Worker = class extends threads.Worker {
    constructor(entry, options) {
      super(String(entry).startsWith('file:///snapshot/') ? fileURLToPath(entry) : entry, options)
    }
  }
  syncBuiltinESMExports()
})
