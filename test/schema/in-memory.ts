import path from 'node:path';

export const at = (name) => path.resolve('/project', name);

/** A resolver over files that exist only in memory. It sees later changes to `files`. */
export function inMemory(files) {
  return {
    read(file) {
      const name = Object.keys(files).find((candidate) => at(candidate) === file);
      return name === undefined ? undefined : Buffer.from(files[name]);
    },
  };
}

/** The problem of the UptagError that a call throws. */
export function problemThrownBy(call) {
  try {
    call();
  } catch (error) {
    if (error.problem) return error.problem;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

/** Takes the marks « and » out of a text, and gives the offsets between which they stood. A ‸ stands for both. */
export function unmark(marked) {
  const text = marked.replace('‸', '«»');
  return { text: text.replace(/[«»]/g, ''), start: text.indexOf('«'), end: text.indexOf('»') - 1 };
}
