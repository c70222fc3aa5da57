import { groupBy } from '../../engine/numeric/arrays.ts';
import { notice, type Notice } from '../../notice.ts';
import { fileNameOf, foldersOf, stemOf } from './paths.ts';
import type { Prose, Source } from './source.ts';
import { holdsTexts } from './tables/file-lists.ts';

const ABOUT_THE_CORPUS = /^(?:read_?me(?:[._-]\w{2,10})?|licen[cs]e|copying)$/i;
const PAN_INDEX = /^(?:(?:collection|problem|fandom)-info|meta-file|contents)\.json$/i;
const ANSWERS = /(?:^|[_. -])(?:truth|submission|solutions?|answers|predictions)(?:$|[_. -])/i;
const METADATA = /(?:^|[_. -])meta(?:data)?(?:$|[_. -])/i;
const SIDECAR =
  /^(?:source|class|url|link|meta(?:data)?|info|label|category|genre|tags|date|year|author|title)$/i;
/** A sidecar holds a value or two. Under a name that we do not know, it must hold less and recur more. */
const KNOWN_SIDECAR = { words: 12, folders: 1 };
const OTHER_SIDECAR = { words: 2, folders: 3 };

const ATTACHMENT = notice('Files like this came with the export of a chat, and were set aside.');

/** Why a file that came with others is no text, if its name says so and its content agrees. */
export function reasonToSetAside(source: Source): Notice | undefined {
  if (source.isAttachment) return ATTACHMENT;
  if (
    PAN_INDEX.test(fileNameOf(source.path)) ||
    (source.kind === 'text' && ABOUT_THE_CORPUS.test(stemOf(source.path)))
  )
    return notice('It describes the corpus, and was left out.');
  return holdsAnswers(source) ? notice('It holds answers and no texts, and was left out.') : undefined;
}

/** A truth file or a sample submission, as opposed to an essay called "Truth". */
export function holdsAnswers(source: Source): boolean {
  if (source.kind === 'refused' || !ANSWERS.test(stemOf(source.path))) return false;
  if (source.kind === 'table') return !holdsTexts(source);
  const lines = source.text.slice(0, 5000).match(/\S.*/g) ?? [];
  return (
    2 * lines.filter((line) => /^(?:[[{"]|\S*(?:\d|\.txt)\S*[\s,;:]+\S.{0,40}$)/.test(line)).length >
    lines.length
  );
}

export function isMetadata({ path }: Source): boolean {
  return METADATA.test(stemOf(path));
}

export function hasSidecarName({ path }: Pick<Source, 'path'>): boolean {
  return SIDECAR.test(stemOf(path));
}

/** Small files such as `SOURCE.txt` that stand beside a text and describe it, by their name. */
export function findSidecars<S extends Source & Prose>(files: readonly S[]): Map<string, S[]> {
  const byName = groupBy(files, ({ path }) => stemOf(path).toLowerCase());
  const small = [...byName].filter(([name, alike]) => {
    const { words, folders } = SIDECAR.test(name) ? KNOWN_SIDECAR : OTHER_SIDECAR;
    const isSmall = ({ text }: S): boolean =>
      text.length < 40 * words + 200 && text.trim().split(/\s+/).length <= words;
    const isValue = ({ text }: S): boolean => SIDECAR.test(name) || /^[^\p{sc=Han}\p{sc=Thai}]*$/u.test(text);
    return (
      !/\d/.test(name) && alike.length >= folders && alike.every((file) => isSmall(file) && isValue(file))
    );
  });
  const candidates = new Set(small.flatMap(([, alike]) => alike));
  const described = new Set(files.filter((file) => !candidates.has(file)).map(folderOf));
  return new Map(
    small.filter(
      ([, alike]) => 2 * alike.filter((file) => described.has(folderOf(file))).length > alike.length,
    ),
  );
}

export function folderOf({ path }: Source): string {
  return foldersOf(path).join('/');
}
