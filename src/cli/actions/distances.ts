import { isCngMeasure, type Measure } from '../../options/distances.ts';
import { compare, type Compared, type Comparison } from '../../engine/exploration/comparison.ts';
import { Corpus } from '../../engine/exploration/corpus.ts';
import type { Unit } from '../../engine/exploration/items.ts';
import { nearestNeighbours } from '../../engine/exploration/neighbours.ts';
import { inEnglish } from '../../notice.ts';
import { DEFAULT_SEED } from '../../options/common.ts';
import { loadCorpus } from '../files/load-corpus.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { withRun } from '../run.ts';
import { labelled } from '../../report/table.ts';
import { printJson, printLine, printTable, warn } from '../terminal.ts';

/** A wider matrix would wrap on a terminal. */
const MOST_COLUMNS = 12;

type Flags = CorpusFlags & { measure: Measure; unit: Unit } & Record<
    'culling' | 'sampleWords' | 'samplesPerWork',
    string
  > &
  Partial<Record<'ngram' | 'top' | 'dropLines', string>> &
  Partial<
    Record<
      | 'whole'
      | 'asIs'
      | 'keepCase'
      | 'keepPunctuation'
      | 'keepDigits'
      | 'splitHyphens'
      | 'dropSpaces'
      | 'json',
      true
    >
  >;

export async function printDistances(paths: string[], flags: Flags): Promise<void> {
  const comparison = readFlags(flags);
  const documents = await loadCorpus(paths, flags);
  const compared = await withRun('Counting', DEFAULT_SEED, (run) =>
    compare(new Corpus(documents, run), comparison),
  );
  for (const note of compared.notes) warn(inEnglish(note));

  const { items, distances } = compared;
  const names = items.map(({ name }) => name);
  const rows = (): number[][] =>
    items.map((_, i) => [...distances.subarray(i * items.length, (i + 1) * items.length)]);
  if (flags.json) return printJson({ names, authors: items.map(({ author }) => author), matrix: rows() });
  if (items.length <= MOST_COLUMNS) {
    printTable({
      columns: labelled('', ...names),
      rows: rows().map((row, i) => [names[i], ...row.map(rounded)]),
    });
    printLine();
  }
  printNearest(compared);
}

function printNearest({ items, distances }: Compared): void {
  const nearest = nearestNeighbours(distances, 1).flat();
  const describe = (i: number): string[] => [items[i].name, items[i].author ?? '–'];
  printTable({
    columns: labelled('Text', 'Author', 'Nearest', 'Author', 'Distance'),
    rows: nearest.map((other, i) => [
      ...describe(i),
      ...describe(other),
      rounded(distances[i * items.length + other]),
    ]),
  });
  const known = items.filter(({ author }) => author !== null);
  const alike = items.filter(({ author }, i) => author !== null && author === items[nearest[i]].author);
  printLine();
  if (new Set(known.map(({ author }) => author)).size < known.length)
    printLine(`${alike.length} of ${known.length} texts are nearest to one by the same author.`);
  if (items.length > MOST_COLUMNS) printLine('Add --json for the whole matrix.');
}

function readFlags(flags: Flags): Comparison {
  const isCng = isCngMeasure(flags.measure);
  return {
    measure: flags.measure,
    unit: flags.unit,
    ngram: wholeNumber('--ngram', flags.ngram ?? (isCng ? '3' : '0'), 0, 12),
    top: wholeNumber('--top', flags.top ?? (isCng ? '2000' : '1000'), 1, 1_000_000),
    culling: wholeNumber('--culling', flags.culling, 0, 100),
    sampleWords: wholeNumber('--sample-words', flags.sampleWords, 10, 1_000_000),
    samplesPerWork: wholeNumber('--samples-per-work', flags.samplesPerWork, 1, 1000),
    wholeTexts: Boolean(flags.whole),
    cleaning: {
      asIs: Boolean(flags.asIs),
      lowerCase: !flags.keepCase,
      dropPunctuation: !flags.keepPunctuation,
      dropDigits: !flags.keepDigits,
      joinHyphens: !flags.splitHyphens,
      dropSpaces: Boolean(flags.dropSpaces),
      dropLines: flags.dropLines ?? '',
    },
  };
}

function wholeNumber(flag: string, given: string, min: number, max: number): number {
  if (/^\d+$/.test(given) && +given >= min && +given <= max) return +given;
  throw new Error(`${flag} must be a whole number from ${min} to ${max}, not “${given}”.`);
}

function rounded(distance: number): string {
  return distance.toFixed(distance < 100 ? 4 : 1);
}
