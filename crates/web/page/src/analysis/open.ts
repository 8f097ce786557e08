/** Opens a FEN or a PGN that was pasted or dropped on a page that has no use of its own for it. */
export function openInAnalysis(content: Blob): Promise<unknown> {
  return content.text();
}
