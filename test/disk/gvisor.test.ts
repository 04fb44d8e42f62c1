/** @module-tag root */
import { homeLimit } from './suite.ts'

homeLimit({ ociRuntime: 'runsc' })
