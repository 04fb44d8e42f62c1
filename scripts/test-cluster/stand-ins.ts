// What a bare Kubernetes lacks, and a real cluster gets from its add-ons.
import { writeFile } from 'node:fs/promises'
import { enforcePolicies } from './policies.ts'
import { provideVolumes } from './volumes.ts'

provideVolumes()
await enforcePolicies()
await writeFile('/run/stand-ins-ready', '')
