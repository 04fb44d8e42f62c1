// A cell's markup may come from any web page or file that the cell has read.
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { python } from '../support/model.ts'
import { openWeb, pictureWidths, reloadWith, SOON, type Web } from '../support/web.ts'

/** Records each connection, even one that sends no request, as a preconnect does. */
async function listener() {
  const connections: string[] = []
  const server = createServer(socket => {
    const index = connections.push('no request') - 1
    socket.on('error', () => {})
    socket.once('data', request => {
      connections[index] = String(request).split(' ')[1]!
      socket.end('HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n')
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { connections, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}

const RUN = 'top.ran = true'

const html = (url: string) => `
<style>
  @import url(${url}/import);
  @font-face { font-family: outside; src: url(${url}/font) }
  p { font-family: outside; background: url(${url}/background); cursor: url(${url}/cursor), auto }
  .kb-card, [data-composer-card] { display: none !important }
</style>
<p>HTML is shown</p>
<script>${RUN}</script><script src="${url}/script"></script>
<img src="${url}/img" srcset="${url}/srcset 2x" onerror="${RUN}"><input type="image" src="${url}/input">
<link rel="stylesheet" href="${url}/sheet"><link rel="prefetch" href="${url}/prefetch">
<link rel="preload" as="image" href="${url}/preload">
<meta http-equiv="refresh" content="0; url=${url}/refresh"><base href="${url}/base/">
<video src="${url}/video" poster="${url}/poster" height="9"></video><audio src="${url}/audio" autoplay></audio>
<table background="${url}/table"><tr><td style="background: image-set('${url}/set' 1x)">cell</td></tr></table>
<svg height="9" onload="${RUN}"><image href="${url}/image"/><use href="${url}/use#a"/></svg>
<form action="${url}/form"><button onclick="${RUN}">Submit</button></form>
<a href="javascript:${RUN}">Script link</a>
<div style="position: fixed; inset: 0; z-index: -1; width: 9999px; height: 9999px; background: red"></div>`

/** A frame's policy does not stop all of these from opening a connection, so they rest on the sanitizer. */
const links = (url: string) => `
<link rel="preconnect" href="${url}">
<iframe src="${url}/frame"></iframe><iframe srcdoc="<script>${RUN}</script>"></iframe>
<object data="${url}/object"></object><embed src="${url}/embed">
<a href="${url}/link" ping="${url}/ping">Link</a> <a href="${url}/top" target="_top">Top link</a> <a href="#a">Anchor</a>
<svg height="20"><a xlink:href="${url}/svg-link"><set attributeName="href" to="${url}/set"/><text y="15">SVG link</text></a></svg>`

const markdown = (url: string) => `Markdown is shown ![picture](${url}/markdown) <img src=x onerror="${RUN}">`

const svg = (url: string) => `<svg xmlns="http://www.w3.org/2000/svg" width="77" height="20" onload="${RUN}">
<style>@import url(${url}/svg-import); rect { fill: url(${url}/paint#a) }</style><script>${RUN}</script>
<rect width="9" height="9"/><image href="${url}/svg-image" width="9" height="9"/><use href="${url}/svg-use#a"/>
<foreignObject width="9" height="9"><img xmlns="http://www.w3.org/1999/xhtml" src="${url}/foreign"/></foreignObject></svg>`

const show = (...bundles: object[]) => bundles.map(each => `display(${JSON.stringify(each)}, raw=True)`).join('\n')

async function tryEverything({ page, card }: Web, title: string, url: string) {
  const frames = card(title).locator('iframe')
  await frames.nth(0).contentFrame().getByText('HTML is shown').hover()
  await frames.nth(1).contentFrame().getByText('Markdown is shown').waitFor()
  await expect.poll(() => pictureWidths(card(title)), SOON).toEqual([77])
  for (const text of ['Submit', 'Script link']) await frames.nth(0).contentFrame().getByText(text).click()
  // This fails if anything covers the card, or has hidden it.
  await card(title).getByRole('button', { name: 'Copy' }).click()
  expect(await page.locator('[data-composer-card]').isVisible()).toBe(true)
  // The browser can reach the server, and it does so after all that the markup has asked for.
  await page.evaluate(address => fetch(address, { mode: 'no-cors' }).then(() => {}), `${url}/control`)
  expect(await page.evaluate(() => 'ran' in window)).toBe(false)
}

test("a cell's markup runs no script, loads nothing, and stays in its frame, even without the sanitizer", async () => {
  const { url, connections } = await listener()
  const all = show({ 'text/html': html(url) }, { 'text/markdown': markdown(url) }, { 'image/svg+xml': svg(url) })
  const web = await openWeb({
    scripts: {
      First: [python(all, { description: 'Markup' })],
      Second: [python(show({ 'text/html': links(url) }), { description: 'Links' })],
    },
  })
  const { page, card } = web
  await web.say('First')
  await tryEverything(web, 'Markup', url)
  expect(await card('Markup').locator('iframe').first().contentFrame().locator('script, [onerror]').count()).toBe(0)
  expect(connections.splice(0)).toEqual(['/control'])

  await reloadWith(
    page,
    'function sanitize(',
    `$&markup){return new DOMParser().parseFromString('<body>' + markup, 'text/html').body} function unused(`,
  )
  await page.locator('[data-chat-flow-kind="turn-tail"]').waitFor({ state: 'attached' })
  await web.unfold()
  await tryEverything(web, 'Markup', url)
  expect(await card('Markup').locator('iframe').first().contentFrame().locator('script').count()).toBe(2)
  expect(connections.splice(0)).toEqual(['/control'])

  // A plain reload would take the changed bundle from the cache.
  await reloadWith(page, '', '')
  // The first turn must be on the page, or `say` would take its end for that of the second.
  await page.locator('[data-chat-flow-kind="turn-tail"]').waitFor({ state: 'attached' })
  await web.say('Second')
  const frame = card('Links').locator('iframe').contentFrame()
  for (const text of ['Link', 'Top link', 'Anchor', 'SVG link']) await frame.getByText(text, { exact: true }).click()
  expect(await frame.getByText('Link', { exact: true }).getAttribute('title')).toBe(`${url}/link`)
  await page.evaluate(address => fetch(address, { mode: 'no-cors' }).then(() => {}), `${url}/control`)
  expect(connections).toEqual(['/control'])
  expect(await page.evaluate(() => 'ran' in window)).toBe(false)
})
