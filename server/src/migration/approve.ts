import { UptagError } from '../document/problem';
import { perform } from '../review/actions';
import type { Change } from '../review/history';
import { validate } from '../schema/validate';
import { approvalHash } from './approval';
import type { Draft } from './drafting';
import type { Workspace } from './workspace';

/** The change that freezes a draft's result. */
export async function approvalOfDraft(workspace: Workspace, draft: Draft): Promise<Change> {
  const { file, source, decisions, rules, approval } = draft;
  if (approval) throw new UptagError('action-impossible', 'This document is approved already.', file);
  const conversions = draft.pieces.map(({ conversion }) => conversion);
  for (const { xml, schema } of conversions) {
    const [fault] = await validate(xml, schema);
    if (fault) throw new UptagError('action-impossible', `The result is invalid, so it cannot be approved. ${fault.message}`, file);
  }
  return perform(
    { source, decisions, rules, conversion: conversions[0] },
    {
      kind: 'approve',
      sourceHash: approvalHash(workspace, file, source),
      result: conversions.map(({ xml }) => xml).join(''),
      dropped: conversions.flatMap(({ dropped }) => dropped),
    },
  );
}
