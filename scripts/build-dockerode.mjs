// Bundles dockerode without the packages for ssh and BuildKit, which the plugin does not use. They have install scripts,
// and a newer pnpm refuses to add a package that depends on those.
import { build } from 'esbuild'
import writeFileAtomic from 'write-file-atomic'
import { licenceNotices } from './licences.mjs'

const leaveOut = {
  name: 'leave-out',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(ssh2|protobufjs|@grpc\/.*)$/ }, ({ path }) => ({ path, namespace: 'unused' }))
    onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {}' }))
  },
}

const { outputFiles, metafile } = await build({
  entryPoints: ['dockerode'],
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node22',
  plugins: [leaveOut],
  metafile: true,
  write: false,
  logLevel: 'warning',
})
await writeFileAtomic('dist/dockerode.cjs', outputFiles[0].text + (await licenceNotices(metafile, '.')))
