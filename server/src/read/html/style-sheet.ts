import type { CssNode, Rule as CssRule } from 'css-tree';
import parse from 'css-tree/parser';
import { declare, type Declaration } from './css-values';
import type { Element } from './element';

export interface Rule {
  /** Orders the rules by specificity, then by position. No two have the same. */
  rank: number;
  declarations: Declaration[];
  /** From the subject outwards. */
  steps: Step[];
}

/** A compound selector, and how the next step's element is related to this one's. */
interface Step {
  tag?: string;
  id?: string;
  classes: string[];
  attributes: [name: string, value?: string][];
  childOfNext?: boolean;
}

const NO_SCOPE = [''];

/** Finds a sheet by its address, which is relative to the file `base`. */
export type SheetLoader = (address: string, base: string) => { text: string; file: string } | undefined;

/**
 * The rules of a page's style sheets. Selectors may have tags, classes, ids, attributes, descendants and children.
 * Others (states, siblings, generated content) decorate a page, and are left out.
 */
export class StyleSheet {
  /** By the key of their subject, then by that of an ancestor that they need, or by '' if they need none with a class or id. */
  private readonly rules = new Map<string, Map<string, Rule[]>>();
  private readonly ancestorKeys = new Set<string>();
  private readonly scopes = new Map<Element, string[]>();
  private readonly loaded = new Set<string>();
  private count = 0;

  constructor(private readonly load: SheetLoader) {}

  add(text: string, file: string): void {
    const sheet = parse(text, { parseValue: false, parseAtrulePrelude: false });
    if (sheet.type === 'StyleSheet') sheet.children.forEach((node) => this.addNode(node, file));
  }

  addLinked(address: string, base: string): void {
    const sheet = this.load(address, base);
    if (!sheet || this.loaded.has(sheet.file)) return;
    this.loaded.add(sheet.file);
    this.add(sheet.text, sheet.file);
  }

  /** Weakest first. */
  rulesFor(element: Element): Rule[] {
    const rules: Rule[] = [];
    for (const key of ['*', element.tag, ...keysOf(element)]) {
      const byAncestor = this.rules.get(key);
      if (!byAncestor) continue;
      for (const ancestor of this.scopeOf(element.parent)) {
        for (const rule of byAncestor.get(ancestor) ?? []) if (matches(element, rule.steps, 0)) rules.push(rule);
      }
    }
    return rules.sort((a, b) => a.rank - b.rank);
  }

  /** The keys of an element and its ancestors that some rule needs. */
  private scopeOf(element: Element | undefined): string[] {
    if (!element || this.ancestorKeys.size === 0) return NO_SCOPE;
    let scope = this.scopes.get(element);
    if (!scope) {
      const outer = this.scopeOf(element.parent);
      const own = keysOf(element).filter((key) => this.ancestorKeys.has(key));
      this.scopes.set(element, (scope = own.length > 0 ? [...new Set([...outer, ...own])] : outer));
    }
    return scope;
  }

  private addNode(node: CssNode, file: string): void {
    if (node.type === 'Rule') this.addRule(node);
    if (node.type !== 'Atrule') return;
    const prelude = node.prelude?.type === 'Raw' ? node.prelude.value.trim() : '';
    const name = node.name.toLowerCase();
    if (name === 'import') this.addLinked(/^(?:url\(\s*)?["']?([^"')]*)/i.exec(prelude)?.[1] ?? '', file);
    if (name === 'media' && /^(screen|all)\b[^(]*$/i.test(prelude)) node.block?.children.forEach((child) => this.addNode(child, file));
  }

  private addRule({ prelude, block }: CssRule): void {
    if (prelude.type !== 'SelectorList') return;
    const declarations = block.children
      .toArray()
      .flatMap((node) => (node.type === 'Declaration' && node.value.type === 'Raw' ? [{ ...declare(node.property, node.value.value), important: !!node.important }] : []));
    for (const selector of prelude.children) {
      const steps = selector.type === 'Selector' && stepsOf(selector.children.toArray());
      if (!steps) continue;
      const key = keyOf(steps[0]) ?? steps[0].tag ?? '*';
      const ancestor = steps.slice(1).map(keyOf).find(Boolean) ?? '';
      const rule = { rank: specificity(steps) * 1e7 + this.count++, declarations, steps };
      const byAncestor = this.rules.get(key) ?? new Map<string, Rule[]>();
      if (!byAncestor.get(ancestor)?.push(rule)) byAncestor.set(ancestor, [rule]);
      this.rules.set(key, byAncestor);
      if (ancestor) this.ancestorKeys.add(ancestor);
    }
  }
}

function keyOf({ id, classes }: Step): string | undefined {
  return id ? `#${id}` : classes.length > 0 ? `.${classes[0]}` : undefined;
}

function keysOf(element: Element): string[] {
  const keys = classesOf(element).map((name) => `.${name}`);
  return element.attributes.id ? [...keys, `#${element.attributes.id.toLowerCase()}`] : keys;
}

function stepsOf(parts: CssNode[]): Step[] | undefined {
  const steps: Step[] = [{ classes: [], attributes: [] }];
  for (const part of parts) {
    const step = steps[0];
    if (part.type === 'TypeSelector') {
      if (part.name !== '*') step.tag = part.name.toLowerCase();
    } else if (part.type === 'ClassSelector') {
      step.classes.push(part.name.toLowerCase());
    } else if (part.type === 'IdSelector') {
      step.id = part.name.toLowerCase();
    } else if (part.type === 'AttributeSelector' && (part.matcher ?? '=') === '=') {
      step.attributes.push([part.name.name.toLowerCase(), part.value?.type === 'String' ? part.value.value : part.value?.name]);
    } else if (part.type === 'Combinator' && (part.name === ' ' || part.name === '>')) {
      steps.unshift({ classes: [], attributes: [], childOfNext: part.name === '>' });
    } else {
      return undefined;
    }
  }
  // The tree has no `html` element, and everything lies in it.
  if (steps.length > 1 && steps.at(-1)?.tag === 'html') steps.pop();
  return steps;
}

function specificity(steps: Step[]): number {
  return steps.reduce((sum, step) => sum + (step.id ? 1e4 : 0) + (step.classes.length + step.attributes.length) * 100 + (step.tag ? 1 : 0), 0);
}

/** Undefined where no ancestor can match either, which spares the search of every path to the root. */
function matches(element: Element, steps: Step[], index: number): boolean | undefined {
  if (!matchesStep(element, steps[index])) return false;
  if (index === steps.length - 1) return true;
  for (let ancestor = element.parent; ancestor; ancestor = ancestor.parent) {
    const result = matches(ancestor, steps, index + 1);
    if (result !== false || steps[index].childOfNext) return result;
  }
  return undefined;
}

function matchesStep(element: Element, { tag, id, classes, attributes }: Step): boolean {
  if ((tag && tag !== element.tag) || (id && id !== element.attributes.id?.toLowerCase())) return false;
  const own = classes.length > 0 ? classesOf(element) : classes;
  return (
    classes.every((name) => own.includes(name)) &&
    attributes.every(([name, value]) => (value === undefined ? name in element.attributes : element.attributes[name] === value))
  );
}

/** In lower case: old pages are shown in quirks mode, where case does not count. */
function classesOf(element: Element): string[] {
  return element.attributes.class?.toLowerCase().split(/\s+/) ?? [];
}
