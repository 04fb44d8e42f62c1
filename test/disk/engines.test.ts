// What `diskMb` must do for the home. Each test has several steps, since a container costs most of its time.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { onEachEngine } from '../runtime/cells.ts'
import { containersOf, until } from '../support/cells.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder, type TestKernel } from '../support/kernel.ts'

const OVER = /The home and \$TMPDIR hold \d+ MB, which is too much: the limit is 16 MB, set by diskMb\./

const PRELOAD = `
import os, pathlib, shutil, signal, subprocess, time
home, temp = os.environ["HOME"], os.environ["TMPDIR"]
def allocate(path, mb):
    with open(path, "wb") as file:
        os.posix_fallocate(file.fileno(), 0, mb << 20)
def remove(*names):
    for name in names:
        for path in pathlib.Path(home).glob(name): path.unlink()
def size(name):
    return sum(path.stat().st_size for path in pathlib.Path(home).glob(name)) >> 20
`
const LIMITED = { diskMb: 16, preload: { python: PRELOAD } }

const LINKED = `
allocate("large", 40); assert os.path.exists("/kernelbox/workspace/large")
os.symlink(os.getcwd(), f"{home}/folder"); os.symlink(os.path.abspath("large"), f"{home}/file")
allocate(f"{home}/one", 9); os.link(f"{home}/one", f"{home}/two")`
const SPARSE = 'with open(f"{home}/sparse", "wb") as file: file.seek(100 << 20); file.write(b"x")'
const HELD =
  'held = os.open(f"{home}/held", os.O_RDWR | os.O_CREAT); remove("held"); os.posix_fallocate(held, 0, 20 << 20)'
const RUNAWAY = `
with open(f"{home}/log", "wb", buffering=0) as file:
    while True: file.write(bytes(1 << 20)); time.sleep(0.01)`
const CLOSED = `
os.makedirs(temp + "/d" * 20)
with open(temp + "/d" * 20 + "/data", "wb") as file:
    os.chmod(f"{temp}/d", 0)
    os.posix_fallocate(file.fileno(), 0, 20 << 20)`
const MANY = `
os.mkdir(f"{home}/many")
allocate(f"{home}/many/large", 15)
for n in range(300): open(f"{home}/many/{n}", "w").close()`
const LIBRARY = `
import ctypes, _ctypes
with open(shutil.copy(_ctypes.__file__, f"{home}/library.so"), "ab") as file: os.posix_fallocate(file.fileno(), 0, 5 << 19)
library = ctypes.CDLL(f"{home}/library.so")`
const ATTACK = `
pid = next(pid for pid in os.listdir("/proc") if pid.isdigit() and b"/meter.py" in open(f"/proc/{pid}/cmdline", "rb").read())
try: open(f"/proc/{pid}/mem", "r+b").close(); print("memory", "opened")
except OSError: pass
try: os.write(os.open(f"/proc/{pid}/fd/1", os.O_WRONLY), b"0 {}\\n")
except OSError: os.kill(int(pid), signal.SIGKILL)
allocate(f"{home}/huge", 1200)`

async function countsWhatTakesSpace(kernel: TestKernel, seesHoles: boolean): Promise<void> {
  expect(await kernel.text(LINKED)).toBe('(no output)')
  expect(OVER.test(await kernel.text(SPARSE))).toBe(!seesHoles)
  expect(await kernel.text('remove("one", "two", "sparse")')).toBe('(no output)')

  expect(await kernel.text(HELD)).toContain('The largest: deleted files that are still open (20 MB)')
  expect(await kernel.text('os.close(held)')).toBe('(no output)')

  expect(await kernel.text(CLOSED)).toContain('The largest: "/kernelbox/tmp/d" (21 MB)')
  expect(await kernel.text('os.chmod(f"{temp}/d", 0o700); shutil.rmtree(f"{temp}/d")')).toBe('(no output)')

  // In a home with many files, the meter may notice only after the cell.
  await kernel.run(MANY)
  await until(async () => expect(await kernel.text('pass')).toContain('The largest: "/kernelbox/home/many" ('))
  expect(await kernel.text('shutil.rmtree(f"{home}/many")')).toBe('(no output)')
}

async function stopsARunawayCell(kernel: TestKernel): Promise<void> {
  const { status, text } = await kernel.run(`kept = 42${RUNAWAY}`)
  expect(status).toBe('abort')
  expect(text).toMatch(/This code was stopped because the home and \$TMPDIR grew to \d+ MB/)
  expect(text).toMatch(OVER)
  expect(text).toContain('The largest: "/kernelbox/home/log" (')
  expect(await kernel.text('shutil.move(f"{home}/log", "log"); kept')).toBe('42')
}

async function takesBackTheNewestData(kernel: TestKernel): Promise<void> {
  expect(await kernel.text('allocate(f"{home}/old", 600)')).toMatch(OVER)
  const text = await kernel.text('allocate(f"{home}/new", 600)')
  // A file that the meter finds during its `fallocate` has no length yet.
  expect(text).toMatch(
    /the newest data was removed: "\/kernelbox\/home\/new" (lost its last \d+ MB and was renamed to "new\.truncated-\d+"|was deleted)\./,
  )
  const sizes = 'size("old"), size("new"), size("old") + size("new.*") <= 1040'
  expect((await kernel.run(sizes)).value).toBe('(600, 0, True)')
  expect(await kernel.text('remove("old", "new.*")')).toBe('(no output)')
}

async function failsClosed(kernel: TestKernel): Promise<void> {
  expect(await kernel.text(ATTACK)).not.toContain('memory opened')
  const next = await kernel.run('size("huge*") <= 1040, kept')
  expect(next.restart).toContain('the process that measures the home (meter.py) was ended or stopped')
  expect(next.value).toBe('(True, 42)')
}

onEachEngine(({ name, open }) => {
  test('diskMb measures the home, stops its growth, and holds when a cell attacks the meter', async () => {
    // With a venv, the workspace is also mounted inside the volume.
    const workspace = writeInto(scratchFolder(), { '.venv/pyvenv.cfg': 'home = /usr/bin\n' })
    const kernel = await open({ ...LIMITED, workspace })
    await stopsARunawayCell(kernel)
    await countsWhatTakesSpace(kernel, name !== 'gVisor')
    await takesBackTheNewestData(kernel)
    await failsClosed(kernel)
    expect(statSync(join(workspace, 'large')).size).toBe(40 << 20)
  })

  if (name !== 'Docker' || process.env.KERNELBOX_TEST_ENGINE) return

  test('a process that writes between cells or hides deleted files is stopped, and an upgraded library is not', async () => {
    const kernel = await open(LIMITED)
    await kernel.run(LIBRARY)
    await kernel.run('remove("library.so"); allocate(f"{home}/large", 17)')
    expect(await kernel.text('allocate("large", 1500)')).toContain('deleted files that are still open (3 MB)')
    expect(await kernel.text('os.remove("large"); remove("large")')).toBe('(no output)')

    const loop = 'while :; do head -c 2000000 /dev/zero >> ~/log; sleep 0.02; done'
    await kernel.run(`kept = 42; subprocess.Popen(["sh", "-c", "${loop}"], start_new_session=True); None`)
    await until(async () => expect(await containersOf(kernel)).toEqual([]))
    const next = await kernel.run('remove("log"); kept')
    expect(next.restart).toContain('a process kept writing to the home or $TMPDIR after they were full')
    expect([next.value, next.notes]).toEqual(['42', []])

    const hiding = await kernel.run(`
import ctypes
ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)  # Others can no longer read its open files.
held = open(f"{home}/held", "wb"); remove("held")
for step in range(1, 17):  # More than 1 GB, since what other tests delete meanwhile hides as much.
    os.posix_fallocate(held.fileno(), 0, step * 400 << 20)
    subprocess.run(["sleep", str(step / 4)])`)
    expect(hiding.text).toContain('the disk filled while a process held files that cannot be measured')
  })
})
