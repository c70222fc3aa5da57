import type { Notice } from '../../notice.ts';
import type { EvaluationSettings } from '../../options/evaluation.ts';
import type { Run } from '../numeric/run.ts';
import type { Design, EstimatorSpec } from './design.ts';
import type { MainResult } from './result.ts';
import type { ResultTable } from './tables.ts';
import type { CrossValidation, Probe, Validator } from './validator.ts';

/** What an evaluation can find out beyond its main result. */
export interface Analysis<Result = unknown> {
  name: Notice;
  /** If the user asks for it: its word in `extras`, its flag, and the tables whose names ask for it too. */
  extra?: { id: string; flag: string; tables: string[]; isUsual?: boolean };
  /** False where it has nothing to say. */
  applies?(validator: Validator): boolean;
  /** Throws, before anything is trained, if it cannot be done. */
  check?(validator: Validator): void;
  /** In cross-validations of one method. */
  cost(design: Design): number;
  /** More texts for the main result's models to answer, which saves training them again. */
  probes?(validator: Validator): Probe[];
  /** `main.probes` are this analysis's own. The result is plain data. */
  run(validator: Validator, main: CrossValidation, run: Run): Result | Promise<Result>;
  tables(result: Result, main: MainResult): ResultTable[];
}

/** Each is under the key that its result has in an evaluation. */
export type Analyses = Record<string, Analysis>;
export type ResultsOf<A extends Analyses> = { [Key in keyof A]?: Awaited<ReturnType<A[Key]['run']>> };

/** A publication's experiment, to run on the user's corpus. */
export interface Preset {
  id: string;
  name: Notice;
  summary: Notice;
  methods: EstimatorSpec[];
  /** How it held texts out. They give way to a test corpus, and to what the user sets. */
  defaults?: Partial<EvaluationSettings>;
  /** The settings of its first method that the page offers. */
  offers?: string[];
  analyses?: Analyses;
  /** The publication's own tables, of those whose figures have come. */
  tables?(evaluation: MainResult): ResultTable[];
}
