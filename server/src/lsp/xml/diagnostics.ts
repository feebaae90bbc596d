import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Diagnostic, DiagnosticSeverity, type Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { decodeText } from '../../document/decode';
import type { Place, Problem } from '../../document/problem';
import { fileOf, uriOf } from '../uris';
import type { Checker } from './checker';
import type { XmlHost } from './host';
import { isSchemaFile, type Schemas } from './schemas';

const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning, info: DiagnosticSeverity.Information };
/** Long enough to gather the events of one keystroke or one save. */
const PAUSE_MS = 15;
/** A text that is too long to validate between keystrokes waits for a pause in the typing. */
const LONG_TEXT = 2_000_000;
const TYPING_PAUSE_MS = 500;

/** Keeps the diagnostics of XML files and of their schemas current. */
export class Diagnostics {
  /** What was last sent for each address, as JSON. */
  private readonly sent = new Map<string, string>();
  private readonly touched = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private round = 0;

  constructor(private readonly host: XmlHost, private readonly schemas: Schemas, private readonly checker: Checker) {}

  /** The file at `uri` gets an answer even if that is the same as before. */
  schedule(uri?: string): void {
    if (uri) this.touched.add(uri);
    const round = ++this.round;
    const isLong = uri !== undefined && (this.host.documents.get(uri)?.getText().length ?? 0) > LONG_TEXT;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(round).catch((error) => this.host.connection.console.error(String(error))), isLong ? TYPING_PAUSE_MS : PAUSE_MS);
  }

  private async update(round: number): Promise<void> {
    const open = this.host.isEnabled() ? this.openFiles() : [];
    if (this.schemas.forgetChanged()) this.checker.forgetAll();
    const problems: Problem[] = [];
    const checked: string[] = [];
    const modules = new Set<string>();
    for (const document of open.filter((candidate) => this.schemas.isXml(candidate))) {
      const check = await this.checker.document(document);
      problems.push(...check.problems, ...(check.schema?.problems ?? []));
      for (const file of [...(check.schema?.files ?? []), ...check.problems.map((problem) => problem.file ?? '')]) modules.add(file);
      checked.push(document.uri);
      await nextTurn();
      if (round !== this.round) return;
    }
    for (const { uri } of open.filter((document) => isSchemaFile(fileOf(document.uri)))) {
      if (!modules.has(fileOf(uri))) problems.push(...(await this.checker.schema(fileOf(uri))));
      checked.push(uri);
    }
    if (round === this.round) this.publish(problems, checked);
  }

  private publish(problems: Problem[], checked: string[]): void {
    const open = new Map(this.openFiles().map((document) => [fileOf(document.uri), document]));
    const byUri = new Map<string, Map<string, Diagnostic>>([...this.sent.keys(), ...checked].map((uri) => [uri, new Map()]));
    for (const problem of problems) {
      const file = problem.file as string;
      if (!open.has(file)) open.set(file, this.closedDocument(file));
      const document = open.get(file) as TextDocument;
      const diagnostic = diagnosticOf(problem, document);
      // Documents that share a schema report its errors once each.
      byUri.set(document.uri, (byUri.get(document.uri) ?? new Map()).set(JSON.stringify(diagnostic), diagnostic));
    }
    for (const [uri, diagnostics] of byUri) {
      const json = [...diagnostics.keys()].join();
      if (this.sent.get(uri) !== json || this.touched.has(uri)) this.host.publish(uri, [...diagnostics.values()]);
      if (json || checked.includes(uri)) this.sent.set(uri, json);
      else this.sent.delete(uri);
    }
    this.touched.clear();
  }

  private openFiles(): TextDocument[] {
    return this.host.documents.all().filter(({ uri }) => uri.startsWith('file:'));
  }

  private closedDocument(file: string): TextDocument {
    let text = '';
    try {
      text = decodeText(this.host.resolver.read(file) ?? new Uint8Array(), file);
    } catch {
      // That it cannot be decoded is the very problem to be shown, at the top of the file.
    }
    return TextDocument.create(uriOf(file), '', 0, text);
  }
}

export function diagnosticOf({ code, severity, message, place }: Problem, document: TextDocument): Diagnostic {
  return { range: rangeOf(place ?? {}, document), severity: SEVERITIES[severity], code, message, source: 'Uptag' };
}

export function rangeOf({ start, end, line = 1, column = 1 }: Place, document: TextDocument): Range {
  if (start !== undefined) return { start: document.positionAt(start), end: document.positionAt(end ?? start) };
  return { start: { line: line - 1, character: column - 1 }, end: { line, character: 0 } };
}
