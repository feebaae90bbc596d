import type { Connection, Diagnostic, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Resolver } from '../../document/resolver';
import type { Migration } from '../../migration/migration';

/** What the features for XML files need from the rest of the server. */
export interface XmlHost {
  connection: Connection;
  documents: TextDocuments<TextDocument>;
  /** It sees unsaved editors. */
  resolver: Resolver;
  migrationOf(file: string): Migration | undefined;
  /** Replaces the diagnostics that were last given here for the file. */
  publish(uri: string, diagnostics: Diagnostic[]): void;
  isEnabled(): boolean;
}
