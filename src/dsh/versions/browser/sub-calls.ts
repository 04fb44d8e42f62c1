// dsh draws a row for each call that a cell makes, after the card. It offers no way to fold them.

/** Hides the rows at those indexes, and shows the others. `inCard` is any element of the cell's card. */
export function hideSubCalls(inCard: Element, hidden: Set<number>): void {
  const rows = inCard.closest('[data-chat-call-id]')?.querySelector(':scope > [data-subcalls]')?.children ?? []
  for (const [index, row] of [...rows].entries()) row.toggleAttribute('hidden', hidden.has(index))
}
