// How the soak's cells are written in each language.
import type { Language } from '../../src/languages/names.ts'

/** Ways in which a cell does not reach its end. */
export type Twist = 'throw' | 'spin' | 'stubborn' | 'crash' | 'hog'

/** Nothing here looks a name up at run time, since a kernel then saves all variables, which would hide a missed change. */
interface Dialect {
  twists: Record<Twist, string>
  /** Makes `echo` usable. */
  opening: string[]
  /** Skips the statement if a variable that it needs is missing. */
  ifBound(statement: string): string
  remove(name: string): string
  /** An expression for `value` if the condition holds, and otherwise for -1. */
  onlyIf(condition: string, value: string): string
  /** Makes an empty file, whose name is that path with a random ending. */
  touch(path: string): string
  write(path: string, text: string, times: number): string
  /** An expression for the file's MD5. */
  digest(path: string): string
  /** Prints the text and the value, and does not end the line. */
  show(text: string, value?: string): string
  print(text: string): string
  warn(text: string): string
  sleep(ms: number): string
  /** An expression for the answers to these calls of `echo`, made at once. */
  gather(texts: string[]): string
}

const python: Dialect = {
  twists: {
    throw: 'raise ValueError("as planned")',
    spin: 'while True: pass',
    stubborn: '__import__("signal").raise_signal(__import__("signal").SIGSTOP)',
    crash: '__import__("os")._exit(7)',
    hog: '[b"x" * (16 << 20) for _ in range(1000)]',
  },
  opening: ['from __dsh__.tools import echo'],
  ifBound: statement => `try: ${statement}\nexcept NameError: pass`,
  remove: name => python.ifBound(`del ${name}`),
  onlyIf: (condition, value) => `(${value}) if ${condition} else -1`,
  touch: path => `open("${path}" + __import__("os").urandom(6).hex(), "x").close()`,
  write: (path, text, times) => `__import__("pathlib").Path("${path}").write_text("${text}" * ${times})`,
  digest: path => `__import__("hashlib").md5(__import__("pathlib").Path("${path}").read_bytes()).hexdigest()`,
  show: (text, value = '""') => `print("${text}" + str(${value}), end="")`,
  print: text => `print("${text}")`,
  warn: text => `print("${text}", file=__import__("sys").stderr)`,
  sleep: ms => `await __import__("asyncio").sleep(${ms / 1000})`,
  gather: texts => `await __import__("asyncio").gather(${texts.map(text => `echo(text="${text}")`).join(', ')})`,
}

const typescript: Dialect = {
  twists: {
    throw: 'throw new Error("as planned")',
    spin: 'while (true) {}',
    stubborn: 'process.kill(process.pid, "SIGSTOP")',
    crash: 'process.reallyExit(7)',
    hog: 'Array.from({ length: 1000 }, () => Buffer.alloc(16 << 20, 1))',
  },
  opening: [],
  ifBound: statement => `try { ${statement} } catch (error) { if (error.name !== "ReferenceError") throw error }`,
  remove: name => `delete globalThis.${name}`,
  onlyIf: (condition, value) => `${condition} ? (${value}) : -1`,
  touch: path => `require("node:fs").writeFileSync("${path}" + require("node:crypto").randomUUID(), "")`,
  write: (path, text, times) => `require("node:fs").writeFileSync("${path}", "${text}".repeat(${times}))`,
  digest: path =>
    `require("node:crypto").createHash("md5").update(require("node:fs").readFileSync("${path}")).digest("hex")`,
  show: (text, value = '""') => `process.stdout.write("${text}" + (${value}))`,
  print: text => `console.log("${text}")`,
  warn: text => `console.error("${text}")`,
  sleep: ms => `await new Promise(resolve => setTimeout(resolve, ${ms}))`,
  gather: texts => `await Promise.all([${texts.map(text => `tools.echo({ text: "${text}" })`).join(', ')}])`,
}

export const DIALECTS: Record<Language, Dialect> = { python, typescript }
