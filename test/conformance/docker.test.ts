/** @module-tag each-engine */
import { conformance } from './suite.ts'

conformance()
