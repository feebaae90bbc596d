import type { Conversion } from '../server/src/convert/conversion';
import { type Converter, createConverter } from '../server/src/convert/converter';
import { type GoldLeaf, goldReadings } from '../server/src/convert/gold';
import { learn } from '../server/src/convert/learn';
import type { Example, Lessons } from '../server/src/convert/lessons';
import { type Pins, samePath } from '../server/src/convert/pins';
import { UptagError } from '../server/src/document/problem';
import type { SourceDocument } from '../server/src/document/source';
import { type Action, perform } from '../server/src/review/actions';
import type { Range } from '../server/src/review/anchors';
import type { Decisions } from '../server/src/review/decisions';
import { type Assessment, assess, type Doubt } from '../server/src/review/doubt';
import { applyChange } from '../server/src/review/history';
import { outlookOf, rankQuestions, rankSources, summarise, type Summary } from '../server/src/review/questions';
import { settle } from '../server/src/review/settle';
import { samePlacement } from '../server/src/review/subjects';
import { endsAlike, overlap } from '../server/src/review/truth';

/** A source as the reviewer has it on the screen. */
interface Sheet {
  source: SourceDocument;
  gold: GoldLeaf[];
  decisions: Decisions;
  pins: Pins;
  conversion: Conversion;
  assessment: Assessment;
  summary: Summary;
}

/** Answers questions from the expected XML, with the actions of the editor and the choices that it offers. */
export class SimulatedReviewer {
  converter!: Converter;
  private sheets: Sheet[] = [];
  /** The looks answered since the model was learned. */
  private unlearned = new Set<number>();
  private readonly passed = new Set<string>();

  private constructor(private readonly lessons: Lessons) {}

  /** `lessons` has no examples. The root of each source is given. */
  static async open(lessons: Lessons, pairs: readonly Example[]): Promise<SimulatedReviewer> {
    const reviewer = new SimulatedReviewer(lessons);
    const gold = goldReadings(pairs, lessons.schemas);
    await reviewer.relearn();
    reviewer.sheets = pairs.map(({ source, target }, index) => reviewer.show({ source, gold: gold[index], decisions: [{ type: target.name }] }));
    return reviewer;
  }

  async relearn(): Promise<void> {
    const reviewed = this.sheets.map(({ source, pins }) => ({ source, pins }));
    this.converter = await createConverter(await learn({ ...this.lessons, reviewed }), this.lessons.schemas);
    this.sheets = this.sheets.map((sheet) => this.show(sheet));
    this.unlearned = new Set();
  }

  /** Follows *next doubt* through the migration. False when Uptag has nothing left to ask. */
  answerNextDoubt(): boolean {
    const summaries = new Map(this.sheets.map(({ summary }, index) => [index, summary]));
    const outlook = outlookOf(summaries.values());
    for (const { source: index } of rankSources(summaries, this.unlearned)) {
      if (rankQuestions(this.sheets[index].assessment, outlook, this.unlearned).some((doubt) => this.answer(index, doubt))) return true;
    }
    return false;
  }

  /** Decides about any block or span that is not decided yet. */
  answerAtRandom(random: () => number): boolean {
    const open = this.sheets.flatMap(({ assessment }, index) => assessment.open.map((doubt) => ({ index, doubt })));
    while (open.length > 0) {
      const [{ index, doubt }] = open.splice(Math.floor(random() * open.length), 1);
      if (this.answer(index, doubt)) return true;
    }
    return false;
  }

  /** False, and no decision, where no single action gives the expected reading. */
  private answer(index: number, doubt: Doubt): boolean {
    const key = `${index} ${doubt.leaf} ${doubt.offset} ${doubt.span?.start}`;
    if (this.passed.has(key)) return false;
    this.passed.add(key);
    const sheet = this.sheets[index];
    const action = doubt.span && !sheet.gold[doubt.leaf].dropped ? spanAction(sheet, doubt.leaf, doubt.span) : blockAction(sheet, doubt);
    if (!action) return false;
    try {
      const stored = { decisions: sheet.decisions, rules: [] };
      const { decisions } = applyChange(stored, perform({ ...sheet, ...stored }, action));
      this.sheets[index] = this.show({ ...sheet, decisions });
    } catch (error) {
      if (error instanceof UptagError) return false;
      throw error;
    }
    for (const look of this.sheets[index].assessment.answered) if (!sheet.assessment.answered.has(look)) this.unlearned.add(look);
    this.unlearned.add(doubt.look);
    return true;
  }

  private show({ source, gold, decisions }: Pick<Sheet, 'source' | 'gold' | 'decisions'>): Sheet {
    const { pins } = settle(source, decisions, []);
    const conversion = this.converter.convert(source, { name: 'source', pins, history: source });
    const assessment = assess(source, conversion, pins);
    return { source, gold, decisions, pins, conversion, assessment, summary: summarise(assessment) };
  }
}

/** How far back the reviewer looks for the mistake that keeps a block from its place. */
const LOOK_BACK = 30;

function blockAction({ conversion, gold }: Sheet, { leaf: asked, offset: askedOffset = 0 }: Doubt): Action | undefined {
  for (let leaf = asked, offset = askedOffset; leaf >= Math.max(0, asked - LOOK_BACK); leaf--, offset = 0) {
    const [result, truth] = [conversion.leaves[leaf], gold[leaf]];
    const block = result.blocks.find(({ start }) => start === offset);
    const expected = truth.blocks.find(({ start }) => start === offset);
    if (truth.dropped && !result.dropped) return { kind: 'drop', leaf };
    if (!expected && offset > 0) return { kind: 'join', leaf, offset };
    const isRight = truth.dropped || !expected || (block && samePlacement(block, expected));
    if (isRight && leaf < asked) continue;
    if (isRight) return { kind: 'accept', leaf, offset };
    const offered = conversion.placements(leaf, offset);
    const placement = offered.find((other) => samePlacement(other, expected)) ?? (leaf === asked ? offered.find((other) => endsAlike(other, expected)) : undefined);
    if (placement) return { kind: 'change', leaf, offset, placement: { path: placement.path, opens: placement.opens } };
  }
  return undefined;
}

/** Puts right the outermost expected span that the result lacks at these words. */
function spanAction({ conversion, gold }: Sheet, leaf: number, asked: Range): Action | undefined {
  const { spans } = conversion.leaves[leaf];
  const isSame = (first: Range, second: Range) => first.start === second.start && first.end === second.end;
  const expected = gold[leaf].spans.filter((span) => overlap(span, asked));
  const missing = expected.find((span) => !spans.some((other) => isSame(other, span) && String(other.path) === String(span.path)));
  if (!missing) {
    const found = spans.findLast((span) => isSame(span, asked))?.path;
    const isRight = expected.length === 0 ? found?.length === 0 : expected.some((span) => isSame(span, asked) && String(span.path) === String(found));
    return { kind: isRight ? 'accept' : 'untag', leaf, span: asked };
  }
  const { path, start, end } = missing;
  if (path === 'drop') return { kind: 'drop', leaf, span: { start, end } };
  return conversion.inlineChoices(leaf, start).some((choice) => samePath(choice.path, path)) ? { kind: 'tag', leaf, span: { start, end }, path } : undefined;
}
