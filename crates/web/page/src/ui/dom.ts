/** The names whose conditions hold, for `class`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function download(name: string, content: BlobPart, type = 'application/x-chess-pgn'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Scrolls `list`, and never the page, so that `item` shows. */
export function reveal(list: HTMLElement | null, item: Element | null | undefined): void {
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  if (inner.left < outer.left || inner.right > outer.right) list.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

/**
 * Marks the move with this value in a list, and keeps it in sight until the function that this returns is called.
 * The mark is put on from outside, so that a step in a long game redraws two moves and not thousands.
 */
export function markCurrent(list: HTMLElement | null, value: string | number): () => void {
  const current = list?.querySelector(`[value="${value}"]`);
  const group = current?.closest('.move-group');
  current?.classList.add('current');
  // The group stays in hand from one of its moves to the next, or it would be laid out anew for each.
  if (!group?.classList.contains('in-hand')) list?.querySelector(':scope > .in-hand')?.classList.remove('in-hand');
  group?.classList.add('in-hand');
  const show = (): void => (current ? reveal(list, current) : list?.scrollTo(0, 0));
  show();
  // A drawer or a question takes room from the list, and a group that comes into sight takes its true height.
  const sizes = new ResizeObserver(show);
  for (const element of [list, group?.previousElementSibling]) if (element) sizes.observe(element);
  return () => {
    sizes.disconnect();
    current?.classList.remove('current');
  };
}
