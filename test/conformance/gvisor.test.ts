/** @module-tag root */
import { conformance } from './suite.ts'

conformance({ ociRuntime: 'runsc' })
