import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { LineIndex } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { Files } from '../migration/files';
import type { RuleView, StyleView } from '../protocol';
import { perform } from '../review/actions';
import { describeRule, type Rule, type Rules } from '../review/rules';
import type { Sessions } from './sessions';
import { fileOf, uriOf } from './uris';

const SAMPLE_LENGTH = 80;

/** Listing, removing and writing rules. What is done from a source can be undone there. */
export function registerRules(sessions: Sessions): void {
  const { editor } = sessions;

  editor.answer('uptag/rules', ({ uri }) => {
    const { migration } = sessions.holding(uri);
    return { file: uriOf(migration.rulesFile), rules: viewsOf(migration.rules(), migration.rulesFile) };
  });

  editor.answer('uptag/removeRule', async ({ uri, id }) => {
    const session = sessions.holding(uri);
    const rule: Rule = JSON.parse(id);
    if (sessions.isSource(uri)) {
      session.record(fileOf(uri), perform(await sessions.reviewed(uri), { kind: 'remove-rule', rule }));
    } else {
      session.migration.changeRules((rules) => rules.filter((other) => JSON.stringify(other) !== id));
      sessions.announce();
      session.learnSoon();
    }
    return `Removed the rule: ${describeRule(rule)}.`;
  });

  editor.answer('uptag/ruleParts', async ({ uri }) => {
    const { source } = await sessions.reviewed(uri);
    const schemas = await sessions.holding(uri).migration.schemas();
    const elements = new Set(schemas.flatMap(({ types }) => types.map(({ name }) => name)));
    return { styles: stylesOf(source), elements: [...elements].sort() };
  });

  editor.answer('uptag/addRule', async ({ uri, style, element }) => {
    const conditions = { [style.scope === 'paragraph' ? 'leaves' : 'spans']: { style: style.name } };
    const rule: Rule = { ...conditions, ...(element ? { element } : { drop: true }) };
    sessions.holding(uri).record(fileOf(uri), perform(await sessions.reviewed(uri), { kind: 'add-rule', rule }));
    return `New rule: ${describeRule(rule)}.`;
  });
}

function viewsOf(rules: Rules, file: string): RuleView[] {
  const text = rules.length > 0 ? new Files().text(file) : '';
  const tree = parseTree(text);
  const lines = new LineIndex(text);
  return rules.map((rule, index) => {
    const offset = (tree && findNodeAtLocation(tree, ['rules', index])?.offset) ?? 0;
    return { id: JSON.stringify(rule), rule: describeRule(rule), line: (lines.place(offset).line ?? 1) - 1 };
  });
}

/** The named styles of a source, the commonest first. */
function stylesOf({ leaves }: SourceDocument): StyleView[] {
  const styles = new Map<string, StyleView>();
  const count = (scope: StyleView['scope'], name: string, text: string) => {
    if (!name) return;
    const style = styles.get(`${scope} ${name}`) ?? { name, scope, count: 0, sample: text.slice(0, SAMPLE_LENGTH) };
    style.count++;
    styles.set(`${scope} ${name}`, style);
  };
  for (const { box, runs, text } of leaves) {
    count('paragraph', box.name, text);
    for (const { style, start, end } of runs) count('character', style.name, text.slice(start, end));
  }
  return [...styles.values()].sort((first, second) => second.count - first.count);
}
