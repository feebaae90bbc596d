import type { SourceDocument } from '../document/source';
import { type Approval, approvalOf, type Decisions } from '../review/decisions';
import { hashOf } from './files';
import { hashOfText } from './seal';
import type { Workspace } from './workspace';

/** The approval that holds for the source as it is now. */
export function approvalFor(workspace: Workspace, file: string, source: SourceDocument, decisions: Decisions): Approval | undefined {
  return decisions.some((decision) => 'approved' in decision) ? approvalOf(decisions, approvalHash(workspace, file, source)) : undefined;
}

/** Git may change a text's line ends, and an editor holds it decoded: neither ends an approval. Cutting it elsewhere does. */
export function approvalHash({ files, settings }: Workspace, file: string, source: SourceDocument): string {
  const content = source.markup ?? files.content(file);
  const hash = typeof content === 'string' ? hashOfText(content) : hashOf(content);
  return settings.split ? `${hash} split ${settings.split}` : hash;
}
