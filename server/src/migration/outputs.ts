import path from 'node:path';
import type { Problem } from '../document/problem';
import { readProlog } from '../document/prolog';
import { mentionsIn } from '../schema/mentions';
import type { Schema } from '../schema/model';
import type { Draft } from './drafting';
import { dataOf } from './images';
import { separateParts } from './parts';
import { addressFrom } from './paths';
import type { Output } from './results';

/** A result, with the schema that it is to be valid against. */
export interface Candidate extends Output {
  schema: Schema;
  problems: Problem[];
}

/** One for each piece: the approved result where there is one, and else the new one. */
export function candidatesOf({ approval, pieces }: Draft, schemas: readonly Schema[]): Candidate[] {
  const frozen = approval ? separateParts(approval.result) : [];
  return pieces.map(({ file, conversion, images }, index) => {
    const xml = frozen.length === pieces.length ? relocated(frozen[index], file, schemas) : conversion.xml;
    const { used, problems } = images.usedIn(xml);
    const copies = used.filter((image) => !('from' in image) || image.from !== image.file);
    return {
      file,
      xml,
      images: copies.map((image) => ({ file: image.file, data: dataOf(image) })),
      schema: conversion.schema,
      problems,
    };
  });
}

/** XML that was written for another folder, with the paths to its schema mended for this file. */
export function relocated(xml: string, file: string, schemas: readonly Schema[]): string {
  const lastFirst = mentionsIn(readProlog(xml)).sort((a, b) => b.start - a.start);
  return lastFirst.reduce((text, { address, publicId, start, end }) => {
    // A web address, or a bare name beside a public id, is for a catalog and holds anywhere.
    if (!address || URL.canParse(address) || (publicId && !address.includes('/'))) return text;
    const addresses = schemas.map((schema) => addressFrom(path.dirname(file), schema.file));
    const mended = addresses.find((other) => path.posix.basename(other) === path.posix.basename(address));
    const at = text.lastIndexOf(address, end - address.length);
    return mended && at >= start ? text.slice(0, at) + mended + text.slice(at + address.length) : text;
  }, xml);
}
