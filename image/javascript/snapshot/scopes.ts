/** The entry of a bundle of its own, which is loaded only when there is a function to save. */
export { analyze } from 'eslint-scope'
