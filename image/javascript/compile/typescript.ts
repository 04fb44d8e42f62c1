/** The entry of the compiler's bundle, which is loaded only when there is TypeScript to run. */
export { compileFile } from './file.ts'
export type { Project } from './source.ts'
export { stripTypes } from './strip.ts'
