// What the command line needs of the engine, beyond a Runtime.
export { listContainers, removeContainer } from './cleanup.ts'
export { Engine, type EngineDescription } from './engine.ts'
export {
  defaultImageName,
  ensureImage,
  findImage,
  type Image,
  listOldImages,
  listOwnImages,
  removeImage,
} from './image.ts'
export { CONVERSATION, type HarnessState, HOME, LABEL, OWNER, PROCESS } from '../labels.ts'
