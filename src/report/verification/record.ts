import { version } from '../../../package.json';
import type { Document } from '../../engine/corpus/document.ts';
import { UserError } from '../../notice.ts';
import { groupBy, sum } from '../../engine/numeric/arrays.ts';
import type { Case, CaseResult } from '../../engine/verification/verify-case.ts';
import type { SourcedDocument } from '../../io/readers/label-sources.ts';
import type { InputFile, Problem, Source } from '../../io/readers/source.ts';

/** A document, with the file that it came from. One that was typed or kept in a project has none. */
export interface Exhibit extends Document {
  file?: InputFile;
}

export interface Input {
  role: keyof Case;
  name: string;
  words: number;
  used: boolean;
  /** Null where the browser offers no hashing: on a site served without HTTPS. */
  sha256: string | null;
  hashed: 'file' | 'text';
}

/** Everything that a report states. Plain data, so it can be saved with a project. */
export interface CaseRecord {
  result: CaseResult;
  inputs: Input[];
  /** Files that gave no text, or a doubtful one. */
  problems: Problem[];
  command: string;
  version: string;
  madeAt: number;
}

/** `files` are the command's arguments that name and read the inputs. */
export async function recordCase(
  exhibits: Case<Exhibit>,
  result: CaseResult,
  files: string[],
  problems: Problem[],
): Promise<CaseRecord> {
  const { words, method, settings, seed } = result;
  const inputs = [
    ...(await describe('questioned', [exhibits.questioned], [words.questioned])),
    ...(await describe('known', exhibits.known, words.known)),
    ...(await describe('reference', exhibits.reference, words.reference, result.used)),
  ];
  const choices = Object.entries(settings).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  const command = ['lekhok', 'verify', ...files, '--method', method.id, ...choices, '--seed', `${seed}`];
  return {
    result,
    inputs,
    problems,
    command: command.map(quoteForShell).join(' '),
    version,
    madeAt: Date.now(),
  };
}

/** Gives each document the file, or the archive, that it was read from. */
export function exhibitsOf(
  documents: SourcedDocument[],
  sources: readonly Source[],
  files: InputFile[],
): Exhibit[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const holder = (path: string): InputFile | undefined =>
    byPath.get(path) ?? (path.includes('/') ? holder(path.slice(0, path.lastIndexOf('/'))) : undefined);
  return documents.map((document) => ({ ...document, file: holder(sources[document.source].path) }));
}

export function onlyText(questioned: Exhibit[]): Exhibit {
  if (questioned.length === 1) return questioned[0];
  throw new UserError('A case has one questioned text, and {{count}} were given.', {
    count: questioned.length,
  });
}

async function describe(
  role: Input['role'],
  exhibits: Exhibit[],
  words: number[],
  used?: boolean[],
): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const members of groupBy(exhibits.keys(), (i) => exhibits[i].file ?? i).values()) {
    const { file, name, text } = exhibits[members[0]];
    inputs.push({
      role,
      name: file?.path ?? name,
      words: sum(members.map((i) => words[i])),
      used: !used || members.some((i) => used[i]),
      sha256: await sha256Of(file ? await file.bytes() : new TextEncoder().encode(text)),
      hashed: file ? 'file' : 'text',
    });
  }
  return inputs;
}

async function sha256Of(bytes: Uint8Array): Promise<string | null> {
  if (!crypto.subtle) return null;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function quoteForShell(word: string): string {
  return /^[\p{L}\p{M}\p{N}_./=:,+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
