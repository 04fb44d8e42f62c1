import { readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { until } from '../support/cells.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { distribution, writeWheel } from '../support/wheels.ts'

/** The layout of a venv on a Mac, which these tests cannot make for real. */
function macVenv(folder: string, ...packages: Record<string, string>[]): void {
  writeInto(folder, { 'pyvenv.cfg': 'home = /opt/homebrew/bin\nversion = 3.12.4\n', 'bin/activate': '' })
  symlinkSync('/opt/homebrew/bin/python3.12', join(folder, 'bin/python'))
  writeInto(join(folder, 'lib/python3.12/site-packages'), Object.assign({}, ...packages))
}

/** Installers take wheels from a folder in place of an index. */
function withWheels(...wheels: [name: string, version: string][]) {
  const source = scratchFolder()
  for (const [name, version] of wheels) writeWheel(source, name, version)
  const env = { UV_FIND_LINKS: '/wheels', UV_OFFLINE: '1', PIP_FIND_LINKS: '/wheels', PIP_NO_INDEX: '1' }
  return { mounts: [{ source, target: '/wheels' }], env }
}

function contentsOf(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
  const paths = entries.map(entry => [join(entry.parentPath, entry.name), entry.isFile()] as const)
  return [statSync(folder).mtimeMs, paths.map(([path, isFile]) => [path, isFile && readFileSync(path, 'latin1')])]
}

function shop(dependencies: string, more = ''): string {
  return writeInto(join(scratchFolder(), 'my shop'), {
    'pyproject.toml': `[project]\nname = "shop"\nversion = "2.1"\ndependencies = [${dependencies}]\nscripts = { shop = "shop:main" }\n${more}`,
    'src/shop/__init__.py':
      'import importlib.metadata, tax\nversion = importlib.metadata.version("shop")\ndef main(): print("shop", version)',
    'tests/test_shop.py': 'import shop\ndef test_tax(): assert shop.tax.version == "1.0"',
  })
}

describe("the host's venv", () => {
  test('gives its packages and commands to cells, with no network', async () => {
    const workspace = shop('"tax"')
    macVenv(join(workspace, '.venv'), distribution('tax', '1.0'))
    const kernel = await testKernel({ workspace })
    expect(await kernel.text('import shop; shop.version, shop.tax.version')).toBe("('2.1', '1.0')")
    for (const command of ['pytest', '.venv/bin/python -m pytest', 'source .venv/bin/activate && python -m pytest']) {
      expect((await kernel.run(`!${command} -q`)).stdout).toMatch(/1 passed/)
    }
    expect((await kernel.run('!uv run tax && shop')).stdout).toBe('tax 1.0\nshop 2.1')
    writeInto(join(workspace, '.venv/lib/python3.12/site-packages'), distribution('later', '3'))
    expect(await kernel.text('import later; later.version')).toBe("'3'")
    await kernel.run('price = shop.main')
    await kernel.restart()
    expect((await kernel.run('price()')).stdout).toBe('shop 2.1')
  })

  test.each(['.venv', 'env', 'backend/.venv'])('in %s is not changed by anything that a cell does', async path => {
    const workspace = scratchFolder()
    const venv = join(workspace, path)
    macVenv(venv, distribution('tax', '1.0'))
    const before = contentsOf(venv)
    const kernel = await testKernel({ workspace, ...withWheels(['extra', '1']) })
    const remade = await kernel.run(`!python -m venv ${path} && ${path}/bin/pip install -q extra && ${path}/bin/extra`)
    expect(remade).toMatchObject({ stdout: 'extra 1', stderr: expect.not.stringMatching(/exit code/) })
    await kernel.run(`!pip uninstall -y tax; uv venv --clear ${path}; rm -rf ${path} /kernelbox/workspace/${path}`)
    expect((await kernel.run(`!${path}/bin/python -c "import tax; tax.main()"`)).stdout).toBe('tax 1.0')
    expect(contentsOf(venv)).toEqual(before)
  })

  test('made or remade during the conversation is protected too, and the variables are kept', async () => {
    const kernel = await testKernel()
    const venv = join(kernel.workspace, '.venv')
    await kernel.run('kept = 1')
    for (const version of ['1', '2']) {
      rmSync(venv, { recursive: true, force: true })
      macVenv(venv, distribution('tax', version))
      const before = contentsOf(venv)
      const result = await kernel.run('!rm -rf .venv/* && tax\nkept')
      expect(result).toMatchObject({ stdout: `tax ${version}`, value: '1', restart: expect.stringMatching(/venv/) })
      expect(contentsOf(venv)).toEqual(before)
    }
    expect(await kernel.text('kept')).toBe('1')
  })

  test('is out of reach when it is hidden, and a hidden file stays hidden beside it', async () => {
    const workspace = writeInto(scratchFolder(), { '.env': 'secret', 'private/key': 'secret' })
    macVenv(join(workspace, '.venv'), distribution('tax', '1.0'))
    const beside = await testKernel({ workspace, hide: ['.env', 'private'] })
    expect((await beside.run('!tax; grep -rs secret . /kernelbox/workspace')).stdout).toBe('tax 1.0')
    const hidden = await testKernel({ workspace, hide: ['.venv'] })
    expect((await hidden.run('!find . /kernelbox -name "tax*"\nimport tax')).text).toMatch(/^<traceback>[^]*'tax'/)
  })

  test("that shares its folder with the user's files leaves those in place, and cannot be remade", async () => {
    const workspace = writeInto(scratchFolder(), { 'work/data.csv': 'a' })
    macVenv(join(workspace, 'work'), distribution('tax', '1.0'))
    const kernel = await testKernel({ workspace })
    expect((await kernel.run('!cp work/data.csv work/copy.csv; python -m venv work; tax')).stdout).toBe('tax 1.0')
    expect(readFileSync(join(workspace, 'work/copy.csv'), 'utf8')).toBe('a')
    expect(readFileSync(join(workspace, 'work/pyvenv.cfg'), 'utf8')).toContain('homebrew')
  })

  test('that git tracks does not look deleted', async () => {
    const workspace = scratchFolder()
    macVenv(join(workspace, 'venv'), distribution('tax', '1.0'))
    await (await testKernel({ workspace, mounts: [{ source: join(workspace, 'venv') }] })).run('!git init && git add .')
    expect((await (await testKernel({ workspace })).run('!git diff --stat; tax')).stdout).toBe('tax 1.0')
  })

  test('behind a link is used and protected', async () => {
    const workspace = scratchFolder()
    macVenv(join(workspace, '.venvs/main'), distribution('tax', '1.0'))
    symlinkSync('.venvs/main', join(workspace, '.venv'))
    const before = contentsOf(join(workspace, '.venvs/main'))
    expect((await (await testKernel({ workspace })).run('!.venv/bin/tax; rm -rf .venv/*')).stdout).toBe('tax 1.0')
    expect(contentsOf(join(workspace, '.venvs/main'))).toEqual(before)
  })

  test("is not what a cell's own venv is taken for", async () => {
    const kernel = await testKernel()
    await kernel.run('!python -m venv --without-pip .venv && echo 1 > .venv/mine')
    expect(await kernel.text('1')).toBe('1')
    await kernel.restart()
    expect((await kernel.run('!cat .venv/mine')).stdout).toBe('1')
  })
})

describe('dependencies', () => {
  test("that cannot run from the host's venv are installed in the home, once", async () => {
    const workspace = shop('"tax==1.0"', '[dependency-groups]\ndev = [{ include-group = "more" }]\nmore = ["extra"]')
    macVenv(join(workspace, '.venv'), distribution('tax', '0.9', 'cp312-cp312-macosx_14_0_arm64'))
    const kernel = await testKernel({ workspace, ...withWheels(['tax', '1.0'], ['tax', '2.0'], ['extra', '1']) })
    expect(await kernel.text('import json; 1')).toBe('1')
    expect(await kernel.run('import shop, extra; shop.tax.version')).toMatchObject({
      value: "'1.0'",
      notes: [expect.stringMatching(/dependencies were installed/)],
    })
    await kernel.restart()
    expect(await kernel.run('!pytest -q')).toMatchObject({ stdout: expect.stringMatching(/1 passed/), notes: [] })
  })

  test("have the versions of uv's lock", async () => {
    const workspace = shop('"tax"')
    const wheels = withWheels(['tax', '1.0'], ['tax', '2.0'])
    await (await testKernel({ workspace, ...wheels })).run('!uv lock --upgrade-package tax==1.0')
    expect((await (await testKernel({ workspace, ...wheels })).run('!pytest -q')).stdout).toMatch(/1 passed/)
  })

  test('come from a requirements.txt as Windows saves it, and follow its edits', async () => {
    const workspace = writeInto(scratchFolder(), { 'requirements.txt': '\ufeff# pins\r\ntax==1.0\r\n' })
    const kernel = await testKernel({ workspace, ...withWheels(['tax', '1.0'], ['extra', '1']) })
    expect((await kernel.run('import tax; tax.version')).value).toBe("'1.0'")
    writeInto(workspace, { 'requirements.txt': 'tax==1.0\nextra' })
    expect((await kernel.run('import extra; extra.version')).value).toBe("'1'")
  })

  test('that the image has need no install', async () => {
    const workspace = writeInto(scratchFolder(), { 'requirements.txt': 'pandas>=2', 'mine.py': '' })
    expect(await (await testKernel({ workspace })).text('import mine; 1')).toBe('1')
  })

  test("are not installed for a cell that only uses the image's libraries", async () => {
    const workspace = writeInto(scratchFolder(), { 'requirements.txt': 'pandas==0.18.1' })
    expect(await (await testKernel({ workspace })).text('import pandas; 1  # in python')).toBe('1')
  })

  test("are the host venv's own where the project declares none", async () => {
    const workspace = scratchFolder()
    macVenv(join(workspace, '.venv'), distribution('tax', '1.0', 'cp312-cp312-macosx_14_0_arm64'))
    const kernel = await testKernel({ workspace, ...withWheels(['tax', '1.0'], ['tax', '2.0']) })
    expect((await kernel.run('import tax; tax.version')).value).toBe("'1.0'")
  })

  test('whose install is interrupted do not hold up the next cell', async () => {
    const workspace = writeInto(scratchFolder(), {
      'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "slow"\nbackend-path = ["."]\n[tool.poetry]',
      'slow.py': 'import time; open("building", "w"); time.sleep(999)',
    })
    const kernel = await testKernel({ workspace })
    const abort = new AbortController()
    const first = kernel.run('!python -V', { signal: abort.signal })
    await until(() => statSync(join(workspace, 'building')))
    abort.abort()
    expect((await first).notes).toEqual([expect.stringMatching(/still installing.*%pip install/)])
    expect((await kernel.run('!python -V')).stdout).toMatch(/^Python/)
  })

  test('that cannot be had get one note, and the cell runs', async () => {
    const kernel = await testKernel({ workspace: shop('"tax"'), ...withWheels() })
    expect(await kernel.run('!python -c "print(1)"')).toMatchObject({
      stdout: '1',
      notes: [expect.stringMatching(/could not be installed.*tax/)],
    })
    expect((await kernel.run('!python -c "print(1)"')).notes).toEqual([])
  })

  test("in another version than the image's leave none of the image's pytest plugins behind", async () => {
    const workspace = shop('"tax"')
    macVenv(join(workspace, '.venv'), distribution('tax', '1.0'), distribution('platformdirs', '1.0'))
    expect((await (await testKernel({ workspace })).run('!pytest -q')).stdout).toMatch(/1 passed/)
  })

  test('in a broken pyproject.toml are named as the cause', async () => {
    const kernel = await testKernel({ workspace: writeInto(scratchFolder(), { 'pyproject.toml': '[project' }) })
    expect(await kernel.run('import json; 1')).toMatchObject({
      value: '1',
      notes: [expect.stringMatching(/^pyproject.toml cannot be read: .*(line 1|end of document)/)],
    })
  })
})

test('pip, pip --user and uv all install for cells, and write nothing to the workspace', async () => {
  const kernel = await testKernel(withWheels(['one', '1'], ['two', '2'], ['three', '3'], ['four', '4']))
  await kernel.run('%pip install -q one\n')
  await kernel.run('!uv pip install -q two')
  await kernel.run('%pip install -q three\n!pip install -q --user four')
  expect(await kernel.text('import one, two, three, four; 1')).toBe('1')
  expect(readdirSync(kernel.workspace)).toEqual([])
})

test.for([false, true])("pip builds and installs the project itself (in the host's venv too: %s)", async onHost => {
  const workspace = shop('', '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]')
  const wheel = writeWheel(workspace, 'shop', '2.1')
  writeInto(workspace, {
    'backend.py': `import shutil\ndef build_editable(folder, *_, **__): shutil.copy("${wheel}", folder); return "${wheel}"`,
  })
  if (onHost) macVenv(join(workspace, '.venv'), distribution('shop', '2.1'))
  const kernel = await testKernel({ workspace, ...withWheels() })
  expect((await kernel.run('%pip install -e .')).stdout).toContain('Successfully installed shop-2.1')
  await kernel.restart()
  expect((await kernel.run('%pip install -e .')).stdout).toContain('Successfully installed shop-2.1')
  // Only the built package has ANSWER.
  expect((await kernel.run('!shop\nimport shop; shop.ANSWER')).text).toMatch(/shop 2\.1[^]*42/)
})
