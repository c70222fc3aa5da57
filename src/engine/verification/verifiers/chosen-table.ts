import { UserError } from '../../../notice.ts';
import type { VerifySettings } from '../../../options/verification.ts';
import { vectoriserOf } from '../../features/vectoriser.ts';
import { NgramTable } from '../../likeness/ngram-table.ts';
import { asCharacters } from '../../likeness/views.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { ReferencePassage, WeighedFeature } from '../verifier.ts';
import { classesOf } from './analyzers.ts';

const SHOWN_AS: Partial<Record<VerifySettings['features'], WeighedFeature['kind']>> = {
  characters: 'characters',
  affixes: 'characters',
  punctuation: 'grammar',
  classes: 'grammar',
};

/** The table of the user's choice of features. They are ranked by how many reference passages have them. */
export function chosenTable(
  lexicon: Lexicon,
  passages: ReferencePassage[],
  settings: VerifySettings,
): NgramTable {
  const { features, seed } = settings;
  // The table knows only n-grams, and so do the lists that are read for it.
  const asNgrams = features === 'words' && ({ features: 'word-ngrams', ngram: 1 } as const);
  const { analyzer, ngrams, select } = vectoriserOf(
    lexicon,
    { ...settings, ...asNgrams, styleOnly: false, joinHyphens: false },
    { classes: features === 'classes' ? classesOf(lexicon, passages, seed) : undefined },
  );
  const { spell } = features === 'characters' ? asCharacters(lexicon) : analyzer;
  const n = ngrams?.n ?? 1;
  const table = new NgramTable(
    { ...analyzer, spell, kind: SHOWN_AS[features] ?? 'words' },
    passages.map(({ tokens }) => tokens),
    {
      orders: [n, n],
      index: ngrams?.index,
      select: (counts) => select(counts, settings, { rankBy: 'rows', fewestRows: 2 }),
    },
  );
  if (table.size > 0) return table;
  throw new UserError(
    'With these settings the reference texts have no feature in common. Choose other features.',
  );
}
