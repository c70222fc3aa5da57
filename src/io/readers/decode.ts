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
]);

/** These prove themselves, by a byte order mark or by their structure. Any other is a guess. */
const CERTAIN = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16'];
const UNICODE = [...CERTAIN, 'utf-16-le', 'utf-16-be'];
const EAST_ASIAN = ['gb18030', 'big5hkscs', 'cp932', 'cp949'];
/** Left to choose among all that it knows, the detector takes a short Western text for a Mac or DOS code page. */
const TEXT_ENCODINGS = [
  ...UNICODE,
  ...EAST_ASIAN,
  ...'cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874 cp866 koi8-r koi8-u'.split(' '),
  ...'iso8859-1 iso8859-2 iso8859-5 iso8859-6 iso8859-7 euc_jis_2004 iso2022_jp_2'.split(' '),
];
/** Bijoy text is Latin characters, saved in one of these. */
const BIJOY_CARRIERS = [...UNICODE, 'cp1252'];
/** What archivers write names in, as far as the Encoding Standard can decode it. */
const NAME_ENCODINGS = ['ascii', 'utf-8', 'iso8859-1', 'cp866', ...EAST_ASIAN];

export interface Decoded {
  text: string;
  encoding: string;
  isGuess: boolean;
}

export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  if (!chosen) return decodeAmong(bytes, TEXT_ENCODINGS);
  return {
    ...(chosen === BIJOY ? decodeAmong(bytes, BIJOY_CARRIERS) : decodeAs(bytes, chosen)),
    isGuess: false,
  };
}

/** The names in an archive, a line each. */
export function decodeNames(bytes: Uint8Array): Decoded {
  return decodeAmong(bytes, NAME_ENCODINGS);
}

function decodeAmong(bytes: Uint8Array, detectEncodings: string[]): Decoded {
  // The detector has no label for what begins like a binary format, as "BMW" does.
  const label = detect(bytes, { detectEncodings }).encoding?.toLowerCase() ?? 'utf-8';
  return { ...decodeAs(bytes, label), isGuess: !CERTAIN.includes(label) };
}

function decodeAs(bytes: Uint8Array, label: string): Omit<Decoded, 'isGuess'> {
  const encoding = normalizeEncoding(STANDARD_LABELS.get(label) ?? label);
  if (!encoding)
    throw new UserError(
      'There is no encoding “{{label}}”. Choose one such as utf-8, windows-1252 or bijoy.',
      { label },
    );
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
