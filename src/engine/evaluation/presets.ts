import type { Settings } from '../../options/settings.ts';
import type { MethodChoice } from '../attribution/train.ts';
import { UserError, notice, type Notice } from '../../notice.ts';
import type { Request } from './request.ts';

/** An attribution publication's experiment, to run on the user's corpus. */
export interface Preset {
  id: 'fusion' | 'tfidf' | 'rotation-forest';
  name: Notice;
  summary: Notice;
  contenders: MethodChoice[];
  /** How texts are held out when there is no test corpus. */
  withoutTest: Pick<Request, 'split' | 'folds' | 'passage' | 'sample'>;
}

/** The rotation-forest paper has 679,343 words in about 6,000 passages. */
const PAPER_PASSAGE = 113;
const RESEMBLANCE: Settings = {
  stopWords: 'auto',
  features: 'both',
  frequentWords: 0,
  passageWords: PAPER_PASSAGE,
};
const BEST_FIRST: Settings = { ...RESEMBLANCE, learner: 'best-first', pruning: 'post' };
const C45: Settings = { ...RESEMBLANCE, learner: 'c4.5', pruning: 'post' };

export const PRESETS: Preset[] = [
  {
    id: 'fusion',
    name: notice('Fusion of n-grams and naive Bayes'),
    summary: notice(
      'Anisuzzaman and Salam (2018). Both methods on 100 held-out sentences by each author, with the paper’s Tables 4, 12 and 13.',
    ),
    contenders: [{ method: 'fusion' }, { method: 'naive-bayes' }],
    withoutTest: { passage: 'sentence', sample: 100 },
  },
  {
    id: 'tfidf',
    name: notice('TF-IDF author vectors'),
    summary: notice(
      'Each author’s top words, the TF, IDF and TF-IDF of every word, and the authors ranked by cosine for each text of unknown authorship.',
    ),
    contenders: [{ method: 'tfidf' }],
    withoutTest: {},
  },
  {
    id: 'rotation-forest',
    name: notice('Content resemblance and rotation forest'),
    summary: notice(
      'Three projections, three prunings and four ensembles, on five random folds of passages: the paper’s Tables 1 to 3. It trains 45 ensembles, which takes minutes.',
    ),
    contenders: [
      ...['post', 'pre', 'none'].map((pruning) =>
        rotationForest({ ...BEST_FIRST, pruning, projection: 'pca' }),
      ),
      ...['pca', 'random', 'none'].map((projection) => rotationForest({ ...C45, projection })),
      { method: 'bagging', settings: BEST_FIRST },
      { method: 'adaboost', settings: BEST_FIRST },
      { method: 'random-forest', settings: RESEMBLANCE },
    ],
    withoutTest: { split: 'random', folds: 5, passage: PAPER_PASSAGE },
  },
];

export function findPreset(id: string): Preset {
  const preset = PRESETS.find((candidate) => candidate.id === id);
  if (preset) return preset;
  const known = PRESETS.map((candidate) => candidate.id).join(', ');
  throw new UserError('There is no preset “{{id}}”. Choose one of: {{known}}.', { id, known });
}

function rotationForest(settings: Settings): MethodChoice {
  return { method: 'rotation-forest', settings };
}
