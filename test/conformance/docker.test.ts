/** @module-tag each-engine */
import { ABSENT_LIMITS_WAIVED } from '../support/given-engine.ts'
import { conformance } from './suite.ts'

conformance(ABSENT_LIMITS_WAIVED)
