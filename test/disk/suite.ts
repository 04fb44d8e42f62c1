// What `diskMb` must do for the home, on every engine.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { KernelOptions } from '../../src/library.ts'
import { containersOf, until } from '../support/cells.ts'
import { sharedKernel } from '../support/kernel.ts'

const MIB = 2 ** 20
const OVER = /The home and \$TMPDIR hold \d+ MB, which is too much: the limit is 16 MB, set by diskMb\./

const PRELOAD = `
import os, shutil, signal, subprocess, tempfile, time
home = os.environ["HOME"]
def allocate(path, mb):
    with open(path, "wb") as file:
        os.posix_fallocate(file.fileno(), 0, mb << 20)
def meter():
    for pid in filter(str.isdigit, os.listdir("/proc")):
        if b"/meter.py" in open(f"/proc/{pid}/cmdline", "rb").read():
            return int(pid)
`

export function homeLimit(runtime: KernelOptions = {}): void {
  describe('diskMb', () => {
    const kernel = sharedKernel({ ...runtime, diskMb: 16, preload: { python: PRELOAD } })
    /** In a home with many files, the meter may notice only after the cell. */
    const laterCellsSay = (words: string) => until(async () => expect(await kernel.text('pass')).toContain(words))

    test('counts a linked file once, and not the workspace', async () => {
      const code = `
kept = 42
allocate("large.bin", 40)
allocate(f"{home}/one", 9)
os.link(f"{home}/one", f"{home}/two")`
      expect(await kernel.text(code)).not.toContain('diskMb')
      expect(statSync(join(kernel.workspace, 'large.bin')).size).toBe(40 * MIB)
      await kernel.run('!rm ~/one ~/two large.bin')
    })

    test('counts the holes of a sparse file only under gVisor, which does not show them', async () => {
      const text = await kernel.text('with open(f"{home}/sparse", "wb") as file: file.truncate(100 << 20)')
      expect(OVER.test(text)).toBe(runtime.ociRuntime === 'runsc')
      await kernel.run('!rm ~/sparse')
    })

    test('stops a cell that keeps writing, names what is large, and lets the next cell move it away', async () => {
      const stopped = await kernel.run(`
with open(f"{home}/log", "wb", buffering=0) as file:
    while True: file.write(bytes(1 << 20)); time.sleep(0.01)`)
      expect(stopped.status).toBe('abort')
      expect(stopped.text).toMatch(/This code was stopped because the home and \$TMPDIR grew to \d+ MB/)
      expect(stopped.text).toMatch(OVER)
      expect(stopped.text).toContain('The largest: "/kernelbox/home/log" (')
      expect(await kernel.text('shutil.move(f"{home}/log", "log"); os.remove("log"); kept')).toBe('42')
    })

    test('finds many empty files, and files in a closed folder far down', async () => {
      const many = `
os.mkdir(f"{home}/many")
allocate(f"{home}/many/large", 15)
for n in range(300): open(f"{home}/many/{n}", "w").close()`
      await kernel.run(many)
      await laterCellsSay('The largest: "/kernelbox/home/many" (')
      expect(await kernel.text('shutil.rmtree(f"{home}/many")')).toBe('(no output)')
      const deep = `
start = os.getcwd()
os.chdir(tempfile.gettempdir())
for _ in range(30): os.mkdir("d"); os.chdir("d")
data = open("data", "wb")
os.chdir(start)
os.chmod(tempfile.gettempdir() + "/d", 0)
with data: os.posix_fallocate(data.fileno(), 0, 20 << 20)
del data`
      await kernel.run(deep)
      await laterCellsSay('The largest: "/kernelbox/tmp/d" (21 MB)')
      expect(await kernel.text('!chmod 700 $TMPDIR/d; rm -r $TMPDIR/d')).toBe('(no output)')
    })

    test('counts a file that is deleted and still open', async () => {
      const code =
        'held = open(f"{home}/held", "wb"); os.remove(held.name); os.posix_fallocate(held.fileno(), 0, 20 << 20)'
      expect(await kernel.text(code)).toContain('The largest: deleted files that are still open (20 MB)')
      expect(await kernel.text('held.close(); del held')).not.toContain('diskMb')
    })

    test('takes back the newest data when cell after cell adds more, and spares what is older', async () => {
      expect(await kernel.text('allocate(f"{home}/old", 600)')).toMatch(OVER)
      const text = await kernel.text('allocate(f"{home}/new", 600)')
      expect(text).toMatch(/the newest data was removed: "\/kernelbox\/home\/new" lost its last 2\d\d MB/)
      const sizes = await kernel.run('[os.path.getsize(f"{home}/{name}") >> 20 for name in ("old", "new")]')
      expect(sizes.value).toMatch(/^\[600, 3\d\d\]$/)
      expect(await kernel.text('!rm ~/old ~/new')).toBe('(no output)')
    })

    test('stops a background process that writes between cells, and brings the variables back', async () => {
      const loop = 'while :; do head -c 2000000 /dev/zero >> ~/log; sleep 0.02; done'
      await kernel.run(`subprocess.Popen(["sh", "-c", ${JSON.stringify(loop)}], start_new_session=True); None`)
      await until(async () => expect(await containersOf(kernel)).toEqual([]))
      const next = await kernel.run('os.remove(f"{home}/log"); kept')
      expect(next.restart).toContain('a process kept writing to the home or $TMPDIR after they were full')
      expect([next.value, next.notes]).toEqual(['42', []])
    })

    test('cannot be got around by forging or ending the meter', async () => {
      const attack = `
pid = meter()
try: open(f"/proc/{pid}/mem", "r+b").close(); print("memory opened")
except OSError: pass
try: open(f"/proc/{pid}/fd/1", "w").write("0 {}\\n")
except OSError: os.kill(pid, signal.SIGKILL)
allocate(f"{home}/huge", 1200)`
      const attacked = await kernel.text(attack)
      expect(attacked).not.toContain('memory opened')
      await until(async () => expect(await containersOf(kernel)).toEqual([]))
      const next = await kernel.run('os.path.getsize(f"{home}/huge") >> 20 < 1040')
      expect(next.restart).toContain('the process that measures the home (meter.py) was ended or stopped')
      expect(next.value).toBe('True')
    })
  })
}
