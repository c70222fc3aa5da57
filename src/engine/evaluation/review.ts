import { Attributor } from '../model/attributor.ts';
import { fitModel } from '../model/train.ts';
import type { Run } from '../parallel/run.ts';
import type { PlacedTokens } from '../text/tokens.ts';
import type { Trial } from './evaluation.ts';
import { prepareMaterial, type Corpora } from './material.ts';
import type { Design } from './request.ts';
import { Study } from './study.ts';

/** Goes back to the texts and models behind an evaluation, by making its folds again. */
export class Review {
  private placed?: { document: number; places: PlacedTokens };
  private trained?: { fold: number; attributor: Promise<Attributor> };

  private constructor(readonly study: Study) {}

  static async of(corpora: Corpora, design: Design, run: Run): Promise<Review> {
    return new Review(new Study(await prepareMaterial(corpora, design, run), design));
  }

  /** The scored text as the user wrote it. */
  textOf({ document, start, length }: Trial): string {
    const { documents, set } = this.study.material;
    const { text } = documents[document];
    if (this.placed?.document !== document)
      this.placed = { document, places: set.lexicon.tokeniseWithPlaces(text) };
    const { starts, ends } = this.placed.places;
    return text.slice(starts[start], ends[start + length - 1]);
  }

  /** The model that judged this text, which never saw it. Models are large, so only the last is kept. */
  attributorOf({ fold }: Trial, run: Run): Promise<Attributor> {
    const { material, plan, design } = this.study;
    if (this.trained?.fold !== fold) {
      const set = { ...material.set, texts: plan.folds[fold].training };
      const model = fitModel(set, design.contenders[0], { ...run, seed: design.seed });
      this.trained = { fold, attributor: model.then((fitted) => new Attributor(fitted, set.lexicon)) };
    }
    return this.trained.attributor;
  }
}
