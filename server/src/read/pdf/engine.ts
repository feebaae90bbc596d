import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type * as PdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';
import { UptagError } from '../../document/problem';
import { damaged } from './soundness';

export type Engine = typeof PdfJs;
export type PdfFile = PdfJs.PDFDocumentProxy;
export type PdfPage = PdfJs.PDFPageProxy;

/** Opens a file with pdf.js, in this thread, for as long as `use` runs. */
export async function withPdf<T>(content: Uint8Array, file: string, use: (pdf: PdfFile, engine: Engine) => Promise<T>): Promise<T> {
  const engine = await (loading ??= loadEngine());
  const data = dataFolder();
  const task = engine.getDocument({
    // pdf.js takes the buffer away from whoever passes it.
    data: new Uint8Array(content),
    verbosity: engine.VerbosityLevel.ERRORS,
    isEvalSupported: false,
    useSystemFonts: false,
    useWorkerFetch: false,
    cMapUrl: `${data}/cmaps/`,
    wasmUrl: `${data}/wasm/`,
  });
  try {
    return await use(await task.promise, engine);
  } catch (error) {
    throw explain(error, file);
  } finally {
    await task.destroy();
  }
}

let loading: Promise<Engine> | undefined;

/**
 * While it loads, pdf.js requires a native canvas, and prints warnings if there is none. Nothing is drawn here,
 * so that one request is answered with the few empty classes that it looks for.
 */
async function loadEngine(): Promise<Engine> {
  // Importing the worker's code makes pdf.js run it in this thread.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs' as string);
  const { getBuiltinModule } = process;
  const canvas = { DOMMatrix: UnusedMatrix, ImageData: Object, Path2D: Object };
  const modules = { ...getBuiltinModule('module'), createRequire: (from: string) => withCanvas(createRequire(from), canvas) };
  process.getBuiltinModule = ((id: string) => (id === 'module' ? modules : getBuiltinModule(id))) as typeof getBuiltinModule;
  try {
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    process.getBuiltinModule = getBuiltinModule;
  }
}

function withCanvas(load: NodeJS.Require, canvas: object): NodeJS.Require {
  return Object.assign((id: string) => (id === '@napi-rs/canvas' ? canvas : load(id)), load);
}

/** pdf.js scales the outlines of bitmap fonts with one. They are never looked at. */
class UnusedMatrix {
  scaleSelf = () => this;
  translateSelf = () => this;
}

/** Character maps for East Asian fonts, and image decoders. The build copies them into `pdfjs/` beside the bundle. */
function dataFolder(): string {
  const { resolve } = createRequire(import.meta.url);
  try {
    return dirname(dirname(resolve('./pdfjs/cmaps/LICENSE')));
  } catch {
    return dirname(resolve('pdfjs-dist/package.json'));
  }
}

function explain(error: unknown, file: string): unknown {
  if (!(error instanceof Error) || !error.name.endsWith('Exception')) return error;
  if (error.name === 'PasswordException') {
    return new UptagError('encrypted-file', 'This PDF needs a password. Open it in a PDF viewer and save a copy without one.', file);
  }
  return damaged(file, error.message.replace(/\.$/, ''));
}
