import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { detect } from 'jschardet';
import { UserError } from '../engine/notice.ts';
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

export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const detectEncodings = chosen === BIJOY ? BIJOY_CARRIERS : undefined;
  const label = (
    chosen && chosen !== BIJOY ? chosen : detect(bytes, { detectEncodings }).encoding
  )?.toLowerCase();
  if (!label) throw new UserError('This is not a text file. Save its text as plain text, DOCX or PDF.');
  const encoding = normalizeEncoding(STANDARD_LABELS.get(label) ?? label);
  if (!encoding)
    throw new UserError(
      'The encoding {{label}} cannot be read. Choose another (“bijoy” for Bengali typed in Bijoy), or save the file as UTF-8.',
      {
        label,
      },
    );
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
