import path from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { EntitySource } from '../../document/entities';
import { parseXml } from '../../document/parse-xml';
import { formatProblem, LineIndex, type Problem, UptagError } from '../../document/problem';
import { readProlog } from '../../document/prolog';
import { problemOf } from '../../migration/files';
import { judgeOf } from '../../schema/libxml';
import { mentionsIn } from '../../schema/mentions';
import type { Schema } from '../../schema/model';
import { examine, type Validation } from '../../schema/validate';
import { fileOf } from '../uris';
import type { XmlHost } from './host';
import type { Schemas } from './schemas';

/** What was found for one open file. Its problems may stand in other files. */
export interface Check extends Validation {
  text: string;
  schema?: Schema;
}

/** VS Code underlines no more in one file. */
const MOST_PROBLEMS = 500;
const ANY_ENTITY: EntitySource = { get: () => '' };

/** Validates open documents, and does so again only when the text or the schema has changed. */
export class Checker {
  private checks = new WeakMap<TextDocument, Check>();

  constructor(private readonly host: XmlHost, private readonly schemas: Schemas) {}

  /** Never throws: a failure is a problem too, since an empty list would look like a valid document. */
  async document(document: TextDocument): Promise<Check> {
    const file = fileOf(document.uri);
    try {
      const { schema, entities } = (await this.schemas.of(document)) ?? {};
      const text = document.getText();
      const known = this.checks.get(document);
      if (known?.text === text && known.schema === schema) return known;
      const validation = schema ? await examine(text, schema, { file, entities, most: MOST_PROBLEMS }) : { problems: this.withoutSchema(file, text) };
      const check = { ...validation, text, schema };
      this.checks.set(document, check);
      return check;
    } catch (error) {
      const text = document.getText();
      return { text, problems: [...this.failure(problemOf(error, file), file, text), ...malformation(file, text, ANY_ENTITY)] };
    }
  }

  /** The problems of a schema that is open for itself. */
  async schema(file: string): Promise<Problem[]> {
    try {
      const schema = this.schemas.locatorFor(this.host.migrationOf(file)).load(file);
      await judgeOf(schema);
      return [...(schema.problems ?? [])];
    } catch (error) {
      const problem = problemOf(error, file);
      if (problem.code !== 'schema-undefined') return [problem];
      return [{ ...problem, severity: 'warning', message: `${problem.message} That is no fault if the schema is a module of another.` }];
    }
  }

  /** For a change that the identity of a schema does not show, such as one to an entity file. */
  forgetAll(): void {
    this.checks = new WeakMap();
  }

  private withoutSchema(file: string, text: string): Problem[] {
    // A new file is not yet wrong.
    if (!text.trim()) return [];
    return malformation(file, text, this.schemas.locatorFor(this.host.migrationOf(file)).entitiesOf({ file, text }));
  }

  /** An error in a schema stands there, and the document says why it was not validated. */
  private failure(problem: Problem, file: string, text: string): Problem[] {
    if (problem.file === file) {
      // Build files and the like name schemas on the web that their authors never meant for Uptag.
      return [problem.code === 'schema-remote' && !this.host.migrationOf(file) ? { ...problem, severity: 'warning' } : problem];
    }
    const prolog = readProlog(text);
    const { start, end } = mentionsIn(prolog)[0] ?? prolog.root ?? { start: 0, end: 0 };
    const message = `This file cannot be validated. ${formatProblem({ ...problem, file: problem.file && path.basename(problem.file) })}`;
    return [problem, { code: 'schema-broken', severity: 'error', message, file, place: new LineIndex(text).place(start, end) }];
  }
}

function malformation(file: string, text: string, entities: EntitySource): Problem[] {
  try {
    parseXml(text, { file, entities });
    return [];
  } catch (error) {
    if (error instanceof UptagError) return [error.problem];
    throw error;
  }
}
