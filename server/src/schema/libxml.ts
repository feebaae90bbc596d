import { setFlagsFromString } from 'node:v8';
import type * as Libxml from 'libxml2-wasm';
import { UptagError } from '../document/problem';
import type { LibxmlSchema, Schema } from './model';

export type Complaint = Libxml.ErrorDetail;

/** A schema, compiled by libxml2. It is freed when it is collected as garbage. */
export interface Judge {
  /** Undefined for a valid document. The markup has no DOCTYPE, and no entities but the predefined ones. */
  judge(markup: string): Complaint[] | undefined;
  /**
   * The same without libxml2's own limits on depth and length, and with a DTD's defaults and normalisation of attributes,
   * which it applies only while parsing. Far slower for a DTD.
   */
  judgeClosely(markup: string, root: string): Complaint[] | undefined;
  /** Elements whose content libxml2 does not check, because their model is not deterministic (XML 1.0, appendix E). */
  readonly unchecked: ReadonlySet<string>;
}

/** Compiles a schema once. Throws an UptagError if libxml2 finds fault with it. */
export function judgeOf(schema: Schema): Promise<Judge> {
  let judge = judges.get(schema);
  if (!judge) judges.set(schema, (judge = loadLibrary().then((libxml) => new CompiledSchema(libxml, schema))));
  return judge;
}

const judges = new WeakMap<Schema, Promise<Judge>>();
const AMBIGUOUS = /^Content model of (\S+) is not deterministic/;
let library: Promise<typeof Libxml> | undefined;

function loadLibrary(): Promise<typeof Libxml> {
  if (!library) {
    // By default V8 optimises libxml2 at once, which costs a short run four times the work itself. Now it waits for a long one.
    setFlagsFromString('--wasm-tiering-budget=2000000000');
    library = import('libxml2-wasm');
  }
  return library;
}

class CompiledSchema implements Judge {
  readonly unchecked = new Set<string>();
  private validator: { validate(document: Libxml.XmlDocument): void; dispose(): void };
  /** A compiled XSD points into the document that it came from. */
  private source: Libxml.XmlDocument | undefined;
  private readonly options: number;

  constructor(private readonly libxml: typeof Libxml, private readonly schema: Schema) {
    const flags = libxml.ParseOption;
    this.options = flags.XML_PARSE_NONET | flags.XML_PARSE_NO_XXE | flags.XML_PARSE_IGNORE_ENC | flags.XML_PARSE_BIG_LINES;
    this.validator = this.compile(schema.forLibxml());
  }

  judge(markup: string, options = 0): Complaint[] | undefined {
    const complaints = this.complaintsOf(markup, options, (document) => this.validator.validate(document));
    return this.setAsideAmbiguous(complaints) ? this.judge(markup, options) : complaints;
  }

  judgeClosely(markup: string, root: string): Complaint[] | undefined {
    const { XML_PARSE_HUGE, XML_PARSE_DTDVALID, XML_PARSE_NOENT } = this.libxml.ParseOption;
    if (this.schema.language !== 'dtd') return this.judge(markup, XML_PARSE_HUGE);
    // On one line, so that the lines of the complaints are those of the document.
    const doctype = `<!DOCTYPE ${root} [${this.schema.forLibxml(this.unchecked).text.replace(/[\r\n]/g, ' ')}]>`;
    const whole = markup.replace(/^(?:<\?xml\s[^]*?\?>)?/, (declaration) => declaration + doctype);
    const complaints = this.complaintsOf(whole, XML_PARSE_HUGE | XML_PARSE_DTDVALID | XML_PARSE_NOENT);
    return this.setAsideAmbiguous(complaints) ? this.judgeClosely(markup, root) : complaints;
  }

  /** libxml2 refuses every document that uses such a model, though other validators and the specification let it pass. */
  private setAsideAmbiguous(complaints: Complaint[] = []): boolean {
    const ambiguous = complaints.flatMap(({ message }) => AMBIGUOUS.exec(message)?.[1] ?? []).filter((name) => !this.unchecked.has(name));
    if (!ambiguous.length) return false;
    for (const name of ambiguous) this.unchecked.add(name);
    this.validator.dispose();
    this.validator = this.compile(this.schema.forLibxml(this.unchecked));
    return true;
  }

  private complaintsOf(markup: string, options: number, validate?: (document: Libxml.XmlDocument) => void): Complaint[] | undefined {
    let document: Libxml.XmlDocument | undefined;
    try {
      document = this.libxml.XmlDocument.fromBuffer(Buffer.from(markup), { option: this.options | options });
      validate?.(document);
      return undefined;
    } catch (error) {
      if (error instanceof this.libxml.XmlLibError) return errorsOf(error);
      throw error;
    } finally {
      document?.dispose();
    }
  }

  private compile(given: LibxmlSchema): CompiledSchema['validator'] {
    const { libxml, schema } = this;
    libxml.xmlRegisterInputProvider({
      // Every address is claimed, so that libxml2 reads nothing by itself.
      match: () => true,
      open(address) {
        const content = given.read?.(address);
        return content === undefined ? undefined : libxml.openBuffer(Buffer.from(content));
      },
      read: libxml.readBuffer,
      close(handle) {
        libxml.closeBuffer(handle);
        return true;
      },
    });
    try {
      if (schema.language === 'dtd') return new libxml.DtdValidator(libxml.XmlDtd.fromBuffer(Buffer.from(given.text)));
      this.source = libxml.XmlDocument.fromBuffer(Buffer.from(given.text), { option: this.options | libxml.ParseOption.XML_PARSE_HUGE });
      return (schema.language === 'xsd' ? libxml.XsdValidator : libxml.RelaxNGValidator).fromDoc(this.source);
    } catch (error) {
      if (!(error instanceof libxml.XmlLibError)) throw error;
      const [first] = errorsOf(error);
      const { file = schema.file, place } = (first && given.locate?.(first.file, first.line)) ?? {};
      throw new UptagError('schema-invalid', `The schema is not correct: ${(first ?? error).message.trim()}`, file, place);
    } finally {
      libxml.xmlCleanupInputProvider();
    }
  }
}

/** Level 1 is a warning. */
function errorsOf({ details }: Libxml.XmlLibError): Complaint[] {
  return details.filter(({ level }) => level > 1);
}
