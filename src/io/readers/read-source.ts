import { UserError, notice, type Notice } from '../../notice.ts';
import { BIJOY, looksLikeBijoy } from './encodings.ts';
import { readerFor } from './format-of.ts';
import { withoutLicence } from './gutenberg.ts';
import { withoutLayout } from './layout.ts';
import { prose, type Content, type OpenFile, type Source, type TableShape } from './source.ts';
import { checkCells } from './tables/grid.ts';
import { withPlainCells } from './tables/marked-up-cells.ts';

/** UTF-8 that was once read as Windows-1252: accents, quotation marks, Indic and Cyrillic letters. */
const TWICE_ENCODED = /[a-z]Ã[¡-¼]|â€[™œ“”]|à[¤-§].?à[¤-§]|Ð[°-¿]Ð[°-¿]/;

export interface SourceOptions extends TableShape {
  /** One of ENCODINGS. Found from the bytes if absent. */
  encoding?: string;
  /** Keeps the bytes of every source that has an `encoding` or a `headerRow`. */
  keepBytes?: boolean;
}

/** Reads one file that is not an archive. Never throws: a file that cannot be read gives a refusal. */
export async function readSource(
  path: string,
  bytes: Uint8Array,
  options: SourceOptions = {},
): Promise<Source> {
  const { encoding: chosen, keepBytes, headerRow, delimiter, drama } = options;
  const warnings: Notice[] = [];
  let encoding: string | undefined;
  let guessedWords: string | undefined;

  const file: OpenFile = {
    path,
    bytes,
    shape: { headerRow, delimiter, drama },
    warn: (warning) => warnings.push(warning),
    async text() {
      const { decode } = await import('./decode.ts');
      // Set first, so that a file which fails to decode can still be given another encoding.
      encoding = chosen ?? 'utf-8';
      const decoded = decode(bytes, chosen);
      encoding = decoded.encoding;
      checkDecoding(decoded.text, this.warn);
      if (decoded.isGuess) guessedWords = firstWordsBeyondAscii(decoded.text);
      return decoded.text;
    },
    async utf8() {
      if (chosen) return this.text();
      try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
      } catch {
        encoding = 'utf-8';
        throw new UserError('JSON must be UTF-8, and this is not. Choose its encoding, or save it as UTF-8.');
      }
    },
  };

  let content: Content;
  try {
    content = bytes.length === 0 ? prose('') : await (await readerFor(path, bytes))(file);
    if (content.kind === 'table') {
      checkCells(content.header.length * content.rows.length);
      if (!content.isMessages) content = await withPlainCells(content, file);
    } else if (!content.layers) content = withoutLicence(content);
    if (chosen === BIJOY) {
      content = (await import('./bijoy/from-bijoy.ts')).fromBijoy(content);
      encoding = BIJOY;
    } else if (looksLikeBijoy(content.kind === 'text' ? content.text : content.rows.slice(0, 5).join(' '))) {
      const advice = notice(
        'It looks like Bengali typed in Bijoy. If it is, choose “bijoy” as its encoding.',
      );
      // A guess at such bytes is a wrong one, and would only garble them further.
      if (guessedWords === undefined) file.warn(advice);
      else content = { kind: 'refused', reason: advice };
      encoding ??= 'utf-8';
      guessedWords = undefined;
    }
    // After Bijoy, in which two of the hyphens are letters.
    if (content.kind !== 'refused') content = withoutLayout(content);
  } catch (error) {
    content = { kind: 'refused', reason: reasonOf(error) };
  }
  const canChange = encoding !== undefined || 'headerRow' in content;
  return {
    ...content,
    path,
    encoding,
    guessedWords,
    bytes: keepBytes && canChange ? bytes : undefined,
    warnings,
  };
}

export function reasonOf(error: unknown): Notice {
  if (error instanceof UserError) return error.notice;
  const cause = error instanceof Error ? error.message : String(error);
  return notice('It could not be read, and may be damaged: {{cause}}', {
    cause: cause.split('\n', 1)[0].slice(0, 200),
  });
}

function firstWordsBeyondAscii(text: string): string {
  const first = Math.max(text.search(/\P{ASCII}/u), 0);
  const start = first < 20 ? 0 : text.indexOf(' ', first - 20) + 1;
  return text
    .slice(Math.min(start, first), first + 40)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What a wrong encoding leaves behind. */
function checkDecoding(text: string, warn: OpenFile['warn']): void {
  const sample = text.slice(0, 2000);
  // eslint-disable-next-line no-control-regex
  if ((sample.match(/[\0-\x08]/g)?.length ?? 0) > 1 + sample.length / 100)
    throw new UserError(
      'This is not a text file, or is UTF-16 without its mark. Choose its encoding, or save it as UTF-8, DOCX or PDF.',
    );
  if (text.includes('\ufffd'))
    warn(
      notice(
        'Letters that could not be decoded, or were lost before (�): {{count}}. If it looks wrong, choose another encoding.',
        {
          count: text.length - text.replaceAll('\ufffd', '').length,
        },
      ),
    );
  const twiceEncoded = TWICE_ENCODED.exec(sample);
  if (twiceEncoded)
    warn(
      notice(
        'Some of its letters were garbled by a wrong encoding before it was saved, as in “{{words}}”. Export the original again, as UTF-8.',
        { words: firstWordsBeyondAscii(sample.slice(Math.max(twiceEncoded.index - 10, 0))) },
      ),
    );
  if (/\?{3,} \?{3,} \?{2,}/.test(sample))
    warn(notice('Its letters were saved as question marks. Save the original again, as UTF-8.'));
}
