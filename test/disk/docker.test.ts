import { homeLimit } from './suite.ts'

homeLimit()
