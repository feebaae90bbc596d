export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Notifications, lists and the status bar read `[text](address)` as a link and `$(name)` as an icon. A word joiner stops both. */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u2060(');
}
