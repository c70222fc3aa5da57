import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { detect } from 'jschardet';
import { UserError } from '../../notice.ts';
import { BIJOY } from './encodings.ts';

/** Where jschardet does not use the Encoding Standard's label. */
const STANDARD_LABELS = new Map([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['cp874', 'windows-874'],
  ['macroman', 'macintosh'],
  ['maccyrillic', 'x-mac-cyrillic'],
]);

/** Bijoy text is Latin characters, saved in one of these. */
const BIJOY_CARRIERS = ['cp1252', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** What archivers write names in, as far as the Encoding Standard can decode it. */
const NAME_ENCODINGS = ['ascii', 'utf-8', 'iso8859-1', 'cp866', 'gb18030', 'big5hkscs', 'cp932', 'cp949'];

interface Decoded {
  text: string;
  encoding: string;
}

export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  if (chosen && chosen !== BIJOY) return decodeAs(bytes, chosen);
  return decodeAs(bytes, detect(bytes, { detectEncodings: chosen ? BIJOY_CARRIERS : undefined }).encoding);
}

/** The names in an archive, a line each. */
export function decodeNames(bytes: Uint8Array): Decoded {
  return decodeAs(bytes, detect(bytes, { detectEncodings: NAME_ENCODINGS }).encoding ?? 'utf-8');
}

function decodeAs(bytes: Uint8Array, label: string | null): Decoded {
  if (!label) throw new UserError('This is not a text file. Save its text as plain text, DOCX or PDF.');
  const encoding = normalizeEncoding(STANDARD_LABELS.get(label.toLowerCase()) ?? label);
  if (!encoding)
    throw new UserError(
      'Its encoding, taken as {{label}}, cannot be read. If it is Bengali typed in Bijoy, choose “bijoy” as its encoding. Otherwise save it as UTF-8.',
      { label },
    );
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
