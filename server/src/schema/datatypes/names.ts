/* eslint-disable no-misleading-character-class -- the ranges are those of XML 1.0, fifth edition, section 2.3 */
const START =
  'A-Z_a-z\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C\\u200D\\u2070-\\u218F' +
  '\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}';
const REST = `${START}\\-.0-9\\u00B7\\u0300-\\u036F\\u203F\\u2040`;

/** The source of an expression for a name without a colon. It needs the `u` flag. */
export const LOCAL_NAME_SOURCE = `[${START}][${REST}]*`;

export const LOCAL_NAME = new RegExp(`^${LOCAL_NAME_SOURCE}$`, 'u');
export const QUALIFIED_NAME = new RegExp(`^(?:${LOCAL_NAME_SOURCE}:)?${LOCAL_NAME_SOURCE}$`, 'u');
export const NAME = new RegExp(`^[:${START}][:${REST}]*$`, 'u');
export const NAME_TOKEN = new RegExp(`^[:${REST}]+$`, 'u');
