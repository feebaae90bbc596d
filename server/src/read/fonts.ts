const MONOSPACE_FONT = /mono(?!type)|courier|consol|menlo|monaco|typewriter|fixedsys|terminal|inconsolata|letter ?gothic|\bcode\b/;

/** The name is in lower case. */
export function isMonospaceFont(font: string): boolean {
  return MONOSPACE_FONT.test(font);
}
