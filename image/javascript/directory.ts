/** The shell's working directory. It follows the agent's when that moves, and otherwise stays where cells put it. */
import { realpathSync } from 'node:fs'
import { briefly } from './traceback.ts'

export interface Directories {
  directory?: string
  /** The agent's working directory at the last cell. */
  agentDirectory?: string
}

let agentDirectory = process.cwd()

export function captureDirectories(): Directories {
  try {
    return { directory: process.cwd(), agentDirectory }
  } catch {
    return { agentDirectory }
  }
}

/** Returns the notes for the model. */
export function restoreDirectories(saved: Directories): string[] {
  agentDirectory = saved.agentDirectory ?? agentDirectory
  try {
    if (saved.directory !== undefined) process.chdir(saved.directory)
    return []
  } catch {
    return [`the working directory ${saved.directory} is gone`]
  }
}

/** Returns the notes for the model. */
export function followAgent(directory = agentDirectory): string[] {
  const previous = agentDirectory
  agentDirectory = directory
  try {
    if (directory !== previous && realpathSync(directory) !== previous) process.chdir(directory)
    return []
  } catch (error) {
    return [`The working directory moved to ${directory}, but cells cannot follow it: ${briefly(error)}`]
  }
}
