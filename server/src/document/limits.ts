/** Past these a file is refused. */
export const MAX_MARKUP_BYTES = 200_000_000;
export const MAX_NESTING = 1000;
export const MAX_ENTITY_EXPANSION = 50_000_000;
