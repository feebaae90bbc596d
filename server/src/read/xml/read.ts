import { decodeHTMLStrict } from 'entities/decode';
import type { EntitySource } from '../../document/entities';
import { parseXml } from '../../document/parse-xml';
import { UptagError } from '../../document/problem';
import type { SourceDocument } from '../../document/source';
import { SchemaLocator } from '../../schema/locate';
import { DocumentBuilder } from '../builder';
import type { SourceInput } from '../input';
import { XmlWalker } from './walk';

/** Reads any well-formed XML. Its schema is not needed, except for entities that only its DTD knows. */
export function readXml(markup: string, input: SourceInput): SourceDocument {
  const { root } = parseXml(markup, { file: input.file, entities: entitiesOf(markup, input) });
  const builder = new DocumentBuilder('xml', input.file);
  new XmlWalker(builder, root).walk();
  return { ...builder.finish(), markup };
}

/** Old documents outlive their DTDs. The ISO entities that those declared are also HTML's. */
function entitiesOf(text: string, { file, resolver }: SourceInput): EntitySource {
  const declared = new SchemaLocator({ resolver }).entitiesOf({ file, text });
  return {
    get(name) {
      const characters = decodeHTMLStrict(`&${name};`);
      const standard = characters === `&${name};` ? undefined : [...characters].map((character) => `&#${character.codePointAt(0)};`).join('');
      try {
        return declared.get(name) ?? standard;
      } catch (error) {
        if (standard === undefined || !(error instanceof UptagError)) throw error;
        return standard;
      }
    },
  };
}
