/** The only way to a file for code below migration/. It sees unsaved editors and refuses files that are out of bounds. */
export interface Resolver {
  /** The bytes at an absolute path, or undefined if there is no such file or it may not be read. */
  read(file: string): Uint8Array | undefined;
}
