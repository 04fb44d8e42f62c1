import { conformance } from './suite.ts'

// The system's Python, because `scripts/dev test` gives that one IPython and cloudpickle.
conformance({ runtime: 'process', pythonPath: '/usr/bin/python3', nodePath: process.execPath })
