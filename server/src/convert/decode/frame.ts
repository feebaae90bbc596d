import { hashText, mix } from '../../ml/hash';
import type { ContentState, ElementType } from '../../schema/model';
import type { Placement } from '../pins';

/** An open element, and through `parent` the whole stack. Never changed, so that hypotheses can share it. */
export interface Frame {
  type: ElementType;
  /** The hash of its name. */
  tag: number;
  /** After its children so far, the open one included. */
  state: ContentState;
  parent: Frame | undefined;
  /** The root's is 1. */
  depth: number;
  /** The word at which it was opened, which ties it to the source. */
  word: number;
  child: Child | undefined;
  inline: boolean;
  /** It stays open up to this word. */
  hold: number;
  /** Neither it nor anything in it goes past this word. */
  limit: number;
  /** How many of its earlier siblings it is written before, or RESUMED. */
  jump: number;
  /** The children that have ended and can be gone back into, latest first. */
  ended: Ended | undefined;
  /** The step model's -log p for opening it. */
  surprise: number;
  /** Equal for stacks that have the same future, up to the state of the top. */
  key: number;
}

/** The children so far, latest first. Text has no type. */
export interface Child {
  type: ElementType | undefined;
  tag: number;
  word: number;
  before: ContentState;
  previous: Child | undefined;
}

export interface Ended {
  frame: Frame;
  previous: Ended | undefined;
}

export enum Outcome {
  Text,
  /** The word becomes an empty element: an image, a note's mark, the generated text of a cross-reference. */
  Absorbed,
  Dropped,
}

/** What happened at one word. The words up to the next event go the same way. */
export interface WordEvent {
  word: number;
  outcome: Outcome;
  /** The stack afterwards. */
  frame: Frame;
  /** How many frames at its top were opened here. */
  opens: number;
}

/** The events of the main text or of one note, in order. */
export interface Trail {
  leaves: number[];
  start: Frame;
  events: WordEvent[];
}

export const NO_LIMIT = 0x3fffffff;
/** The `jump` of an element that had ended, and now takes more children. */
export const RESUMED = -1;
const TEXT_TAG = 1;

export function rootFrame(type: ElementType): Frame {
  const tag = hashText(type.name);
  return { type, tag, state: type.start, parent: undefined, depth: 1, word: 0, child: undefined, inline: false, hold: -1, limit: NO_LIMIT, jump: 0, ended: undefined, surprise: 0, key: tag };
}

/** The element in which the main text or a note is decoded, from its first word. */
export function flowStart(frame: Frame, word: number): Frame {
  return { ...frame, word, state: frame.type.start, child: undefined, inline: false, hold: -1, limit: NO_LIMIT };
}

/** Opens an element in `top`, whose automaton moves on to `state`. The caller may still set the new frame's bounds. */
export function push(top: Frame, type: ElementType, state: ContentState, word: number, inline: boolean): Frame {
  const tag = hashText(type.name);
  const parent = advance(top, state, { type, tag, word, before: top.state, previous: top.child });
  const key = mix(mix(stackKey(parent), type.id), word);
  return { type, tag, state: type.start, parent, depth: top.depth + 1, word, child: undefined, inline, hold: -1, limit: top.limit, jump: 0, ended: undefined, surprise: 0, key };
}

export function withText(top: Frame, word: number): Frame {
  if (top.child && !top.child.type) return top;
  return advance(top, top.state.afterText ?? top.state, { type: undefined, tag: TEXT_TAG, word, before: top.state, previous: top.child });
}

export function advance(frame: Frame, state: ContentState, child: Child | undefined): Frame {
  const { type, tag, parent, depth, word, inline, hold, limit, jump, ended, surprise, key } = frame;
  return { type, tag, state, parent, depth, word, child, inline, hold, limit, jump, ended, surprise, key };
}

/** Equal for stacks that may be merged. */
export function stackKey(frame: Frame): number {
  return mix(mix(frame.key, frame.state.id), frame.type.mixed ? 0 : (frame.child?.tag ?? 0));
}

/** The innermost block. */
export function hostOf(frame: Frame): Frame {
  let host = frame;
  while (host.inline && host.parent) host = host.parent;
  return host;
}

/** The frames deeper than `depth`, outermost first. */
export function framesBelow(frame: Frame, depth: number): Frame[] {
  const frames = new Array<Frame>(Math.max(0, frame.depth - Math.max(0, depth)));
  for (let around = frame, at = frames.length - 1; at >= 0; around = around.parent as Frame) frames[at--] = around;
  return frames;
}

export function pathOf(frame: Frame, depth = 0): string[] {
  return framesBelow(frame, depth).map(({ type }) => type.name);
}

export function placementOf(frame: Frame, opens: number): Placement {
  const host = hostOf(frame);
  return { path: pathOf(host), opens: Math.max(0, opens - (frame.depth - host.depth)) };
}
