/** Whether dsh-kernelbox called the function that asks, so that a test can change dsh for the plugin alone. */
export function isCalledByPlugin() {
  const callers = new Error().stack.split('\n').slice(3)
  return callers.find(line => !/\/cordis\/lib\/|<anonymous>\)$/.test(line))?.includes('/dsh-kernelbox/dist/') ?? false
}
