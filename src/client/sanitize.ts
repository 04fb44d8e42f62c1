// Makes a cell's markup inert. The frame or the <img> that shows the result would stop scripts and requests without this.
import DOMPurify from 'dompurify'
import { marked } from 'marked'
import type { Display } from '../output/types.ts'

const ADDRESSES = ['href', 'xlink:href', 'src', 'srcset', 'poster', 'background']
/** Data that is in the markup itself, or another element of it. */
const INSIDE = /^(data:|#)/

let purifier: typeof DOMPurify | undefined

function newPurifier(): typeof DOMPurify {
  const made = DOMPurify(window)
  made.addHook('afterSanitizeAttributes', element => {
    // No policy keeps a frame from following its own links. So a link leads nowhere, and its tooltip has the address.
    const isLink = element.localName === 'a' || element.localName === 'area'
    for (const name of ADDRESSES) {
      const address = element.getAttribute(name)
      if (address === null || (!isLink && INSIDE.test(address))) continue
      element.removeAttribute(name)
      element.setAttribute('title', address)
    }
  })
  return made
}

/** The nodes belong to a document that loads nothing. */
function sanitize(html: string): DocumentFragment {
  return (purifier ??= newPurifier()).sanitize(html, {
    RETURN_DOM_FRAGMENT: true,
    // Keeps a <style> that comes first, as that of a pandas Styler does.
    FORCE_BODY: true,
    // matplotlib draws each letter with it.
    ADD_TAGS: ['use'],
    FORBID_TAGS: ['form'],
    FORBID_ATTR: ['autofocus', 'autoplay'],
  })!
}

/** A display of which nothing is left, such as one that is all script, has its plain form. */
export function nodesOf({ mediaType, source, text }: Display): Node {
  const plain = () => Object.assign(document.createElement('pre'), { textContent: text })
  try {
    const nodes = sanitize(mediaType === 'text/markdown' ? marked.parse(source, { async: false }) : source)
    return isBlank(nodes) ? plain() : nodes
  } catch {
    // Markdown that is nested thousands deep overflows the stack.
    return plain()
  }
}

function isBlank(nodes: DocumentFragment): boolean {
  const copy = nodes.cloneNode(true) as DocumentFragment
  for (const style of copy.querySelectorAll('style')) style.remove()
  return !copy.textContent.trim() && !copy.querySelector('img, svg, audio, video, hr, progress, [style*="background"]')
}

/** For an <img>, which needs well-formed XML with a namespace. Nothing if the source holds no <svg>. */
export function svgUrl(source: string): string | undefined {
  const svg = sanitize(source).querySelector('svg')
  if (!svg) return undefined
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg).toWellFormed())}`
}
