// Ways to change an object in a cell that does not name its variable.

/** Changes any object in a way that shows, and in its contents where it has some. */
export const BUMP = `function bump(o) {
  if (o instanceof Map) o.set(o.size, o.size)
  else if (o instanceof Set) o.add(o.size)
  else if (Array.isArray(o)) o.push(o.length)
  else if (o instanceof DataView) o.setUint8(0, o.getUint8(0) + 1)
  else if (ArrayBuffer.isView(o)) o[0]++
  else if (o instanceof Date) o.setTime(+o + 1)
  else if (o instanceof RegExp) o.lastIndex++
  else if (o instanceof URL) o.searchParams.append('a', 1)
  else if (o instanceof URLSearchParams) o.append('b', 2)
  else o.n = (o.n ?? 0) + 1
}`

export const KEEPERS = {
  'keeper.cjs': 'exports.kept = new Map()\nexports.poke = (key, f) => f(exports.kept.get(key))',
  'keeper.mjs': 'const kept = {}\nexport const put = (key, o) => { kept[key] = o }, take = key => kept[key]',
}

export interface Route {
  /** Hands over the value of the variable `x`. `h` is a name that is free. */
  hand(x: string, h: string): string
  /** Bumps that value, in a later cell. */
  bump(x: string, h: string): string
  /** Whether it leaves a variable `h` that cannot be saved. */
  isLost?: boolean
}

const held = (value: (x: string) => string, bump: (h: string) => string): Route => ({
  hand: (x, h) => `const ${h} = ${value(x)}`,
  bump: (_x, h) => bump(h),
  isLost: true,
})

const byName = (bump: (x: string) => string): Route => ({ hand: () => '', bump })

/** `poll` runs `step` again and again. A later cell tells it to act, and waits until it has. */
function inBackground(poll: (step: string, x: string) => string): Route {
  const step = (h: string) => `if (!process.env.${h}) return false; bump(o); delete process.env.${h}; return true`
  return {
    hand: (x, h) => poll(step(h), x),
    bump: (_x, h) => `process.env.${h} = 'go'\nwhile (process.env.${h}) await new Promise(done => setTimeout(done, 1))`,
  }
}

export const ROUTES: Record<string, Route> = {
  'a function': { hand: (x, h) => `function ${h}() { bump(${x}) }`, bump: (_x, h) => `${h}()` },
  'a getter': { hand: (x, h) => `const ${h} = { get it() { return ${x} } }`, bump: (_x, h) => `bump(${h}.it)` },
  'an alias': { hand: (x, h) => `const ${h} = ${x}`, bump: (_x, h) => `bump(${h})` },
  'a key of state': { hand: (x, h) => `state.${h} = [${x}]`, bump: (_x, h) => `bump(state['${h}'][0])` },
  'a static field': {
    hand: (x, h) => `class ${h} { static o = ${x}; static go() { bump(this.o) } }`,
    bump: (_x, h) => `${h}.go()`,
  },
  "an instance's class": {
    hand: (x, h) => `class ${h}Class { static o = ${x} }\nconst ${h} = new ${h}Class()`,
    bump: (_x, h) => `bump(${h}.constructor.o)`,
  },
  eval: byName(x => `eval('bump(' + ${JSON.stringify([...x])}.join('') + ')')`),
  Function: byName(x => `bump(new Function('return ${x}')())`),
  globalThis: byName(x => `bump('${x}'.split('.').reduce((o, key) => o[key], globalThis))`),
  'a closure': held(
    x => `(o => () => bump(o))(${x})`,
    h => `${h}()`,
  ),
  'a #private field': held(
    x => `new (class { #o = ${x}; get o() { return this.#o } })()`,
    h => `bump(${h}.o)`,
  ),
  'a bound function': held(
    x => `bump.bind(null, ${x})`,
    h => `${h}()`,
  ),
  'a Proxy': held(
    x => `new Proxy([${x}], {})`,
    h => `bump(${h}[0])`,
  ),
  'a WeakMap': held(
    x => `new WeakMap([[Math, ${x}]])`,
    h => `bump(${h}.get(Math))`,
  ),
  'an iterator': held(
    x => `[${x}].values()`,
    h => `bump(${h}.next().value)`,
  ),
  'a generator': held(
    x => `(function* (o) { bump(o) })(${x})`,
    h => `${h}.next()`,
  ),
  'a promise': held(
    x => `Promise.resolve([${x}])`,
    h => `bump((await ${h})[0])`,
  ),
  'a waiting async function': held(
    x => `(o => { let go; new Promise(done => { go = done }).then(() => bump(o)); return go })(${x})`,
    h => `${h}()`,
  ),
  'an event handler': held(
    x => `(o => new (require('events'))().on('go', () => bump(o)))(${x})`,
    h => `${h}.emit('go')`,
  ),
  'a listener on process': {
    hand: (x, h) => `{ const o = ${x}; process.once('${h}', () => bump(o)) }`,
    bump: (_x, h) => `process.emit('${h}')`,
  },
  'a required module': {
    hand: (x, h) => `require('./keeper.cjs').kept.set('${h}', ${x})`,
    bump: (_x, h) => `require('./keeper.cjs').poke('${h}', bump)`,
  },
  'require.cache': {
    hand: (x, h) => `require('./keeper.cjs').kept.set('${h}', ${x})`,
    bump: (_x, h) => `require.cache[__dirname + '/keeper.cjs'].exports.poke('${h}', bump)`,
  },
  'an imported function': {
    hand: (x, h) => `import { put, take as ${h} } from './keeper.mjs'\nput('${h}', ${x})`,
    bump: (_x, h) => `bump(${h}('${h}'))`,
  },
  'a property of a built-in': { hand: (x, h) => `Math.${h} = ${x}`, bump: (_x, h) => `bump(Math.${h})` },
  'a closure on a built-in module': {
    hand: (x, h) => `{ const o = ${x}; require('os').${h} = () => bump(o) }`,
    bump: (_x, h) => `require('os').${h}(); delete require('os').${h}`,
  },
  'a global under a symbol': {
    hand: (x, h) => `globalThis[Symbol.for('${h}')] = ${x}`,
    bump: (_x, h) => `bump(globalThis[Symbol.for('${h}')])`,
  },
  'a timer': inBackground(
    (step, x) => `{ const o = ${x}, step = () => { ${step} }, t = setInterval(() => step() && clearInterval(t), 1) }`,
  ),
  "an unreferenced timer's argument": inBackground((step, x) => `setInterval(o => { ${step} }, 1, ${x}).unref()`),
  'a timer that names it': inBackground((step, x) => `setInterval(() => { ${step.replace('(o)', `(${x})`)} }, 1)`),
  'an async loop': inBackground(
    (step, x) => `void (async o => { while (!(() => { ${step} })()) await require('fs').promises.stat('.') })(${x})`,
  ),
}
