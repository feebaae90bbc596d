/** The parser alone loads in a fraction of the time of the whole package, but has no published types. */
declare module 'css-tree/parser' {
  import type { parse } from 'css-tree';
  const parser: typeof parse;
  export default parser;
}
