import { Attributor } from '../attribution/attributor.ts';
import { fitModel, namingOnly } from '../attribution/train.ts';
import type { CorpusInput } from '../corpus/document.ts';
import type { Run } from '../numeric/run.ts';
import type { PlacedTokens } from '../text/tokens.ts';
import { datasetOf, startOf, trainingSetOf, type Dataset } from './dataset.ts';
import { layerIn, type Design } from './design.ts';
import type { Prediction } from './result.ts';
import { Validator } from './validator.ts';

/** `kept` lists the tokens that the audit left in. */
type ReviewedTokens = PlacedTokens & { kept: Int32Array };

/** Goes back to the texts and models behind an evaluation, by making its folds again. */
export class Review {
  private placed?: ReviewedTokens & { document: number };
  private trained?: { fold: number; attributor: Promise<Attributor> };

  private constructor(readonly validator: Validator) {}

  static async of(
    corpus: CorpusInput,
    test: CorpusInput | undefined,
    design: Design,
    run: Run,
  ): Promise<Review> {
    return new Review(new Validator(await datasetOf(corpus, test, design, run), design));
  }

  /** The scored text as the user wrote it, less what the audit cut. */
  textOf({ document, start, length }: Prediction): string {
    const { dataset, design } = this.validator;
    if (layerIn(design))
      return dataset.set.lexicon.text(dataset.documents[document].tokens.subarray(start, start + length));
    if (this.placed?.document !== document) this.placed = { document, ...placeTokens(dataset, document) };
    const { starts, ends, kept } = this.placed;
    const places = kept.subarray(start, start + length);
    const firsts = places.filter((place, i) => place - 1 !== places[i - 1]);
    const lasts = places.filter((place, i) => place + 1 !== places[i + 1]);
    const { text } = dataset.documents[document];
    return Array.from(firsts, (first, i) => text.slice(starts[first], ends[lasts[i]])).join('\n');
  }

  /** The model that judged this text, which never saw it. Models are large, so only the last is kept. */
  attributorOf(prediction: Prediction, run: Run): Promise<Attributor> {
    const { dataset, folds, design } = this.validator;
    const fold = this.foldOf(prediction);
    if (this.trained?.fold !== fold) {
      const set = trainingSetOf(dataset, folds[fold].training);
      const model = fitModel(set, design.estimators[0], { ...run, seed: design.seed });
      const attributor = model.then(
        (fitted) => new Attributor(namingOnly(dataset.set.authors.length, fitted), set.lexicon),
      );
      this.trained = { fold, attributor };
    }
    return this.trained.attributor;
  }

  /** An earlier version may have told other works to be copies, and so have dealt other folds. */
  private foldOf({ document, start, fold }: Prediction): number {
    const { dataset, folds } = this.validator;
    const holding = folds.findIndex(({ scored }) =>
      scored.some((text) => text.document === document && startOf(dataset, text) === start),
    );
    return holding >= 0 ? holding : fold;
  }
}

function placeTokens({ documents, cuts, set }: Dataset, document: number): ReviewedTokens {
  const placed = set.lexicon.tokeniseWithPlaces(documents[document].text);
  const places = placed.tokens.map((_, place) => place);
  for (const cut of cuts) if (cut.document === document) places.fill(-1, cut.start, cut.end);
  return { ...placed, kept: places.filter((place) => place >= 0) };
}
