import type { CodeAction, CodeActionParams, CompletionItem, CompletionParams } from 'vscode-languageserver';
import { UptagError } from '../../document/problem';
import { fileOf } from '../uris';
import { Checker } from './checker';
import { fixesIn } from './code-actions';
import { completionAt } from './completion';
import { Diagnostics } from './diagnostics';
import type { XmlHost } from './host';
import { Schemas } from './schemas';

export type { XmlHost };

export interface XmlFeatures {
  /** Any file was opened, edited, closed, or changed on disk. */
  changed(uri: string): void;
  /** The settings or a migration have changed. */
  refresh(): void;
  codeActions(params: CodeActionParams): Promise<CodeAction[]>;
  completion(params: CompletionParams): Promise<CompletionItem[]>;
}

/** Errors, quick fixes and completion in XML files, and errors in their schemas. */
export function createXmlFeatures(host: XmlHost): XmlFeatures {
  const schemas = new Schemas(host);
  const checker = new Checker(host, schemas);
  const diagnostics = new Diagnostics(host, schemas, checker);
  const xmlDocument = (uri: string) => {
    const document = host.documents.get(uri);
    return document && host.isEnabled() && schemas.isXml(document) ? document : undefined;
  };

  return {
    changed(uri) {
      if (!uri.startsWith('file:')) return;
      if (schemas.forget(fileOf(uri))) checker.forgetAll();
      diagnostics.schedule(uri);
    },
    refresh: () => diagnostics.schedule(),
    async codeActions({ textDocument: { uri }, range }) {
      const document = xmlDocument(uri);
      return document ? fixesIn(range, document, await checker.document(document), host.migrationOf(fileOf(uri))) : [];
    },
    async completion(params) {
      const document = xmlDocument(params.textDocument.uri);
      try {
        const located = document && (await schemas.of(document));
        return located ? completionAt(params, document, located.schema, host.migrationOf(fileOf(document.uri))) : [];
      } catch (error) {
        // The diagnostics say what is wrong with the schema.
        if (error instanceof UptagError) return [];
        throw error;
      }
    },
  };
}
