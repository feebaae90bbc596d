import { URI } from 'vscode-uri';

export function fileOf(uri: string): string {
  return URI.parse(uri).fsPath;
}

export function uriOf(file: string): string {
  return URI.file(file).toString();
}
