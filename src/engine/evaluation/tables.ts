import { notice, type Notice } from '../../notice.ts';
import type { Cell, Column, Label, Table } from '../../report/table.ts';
import { findMethod } from '../methods/registry.ts';
import type { EstimatorSpec } from './design.ts';
import type { Performance } from './result.ts';

export interface ResultTable extends Table {
  id: string;
  title: Notice;
}

export function column(label: Label, digits?: number): Column {
  return { label, digits };
}

export const COLUMNS = {
  author: column(notice('Author')),
  method: column(notice('Method')),
  texts: column(notice('Texts'), 0),
  precision: column(notice('Precision'), 3),
  recall: column(notice('Recall'), 3),
  f1: column(notice('F1'), 3),
  macroF1: column(notice('Macro-F1'), 3),
  kappa: column(notice('Kappa'), 3),
  accuracy: column(notice('Accuracy (%)'), 1),
};

export const ACCURACY_COLUMNS = [
  COLUMNS.accuracy,
  column(notice('95% from'), 1),
  column(notice('95% to'), 1),
];
export const SCORE_COLUMNS = [...ACCURACY_COLUMNS, COLUMNS.macroF1, COLUMNS.kappa];

export function accuracyCells({ accuracy, intervals }: Pick<Performance, 'accuracy' | 'intervals'>): Cell[] {
  return [100 * accuracy, ...(intervals?.accuracy.map((bound) => 100 * bound) ?? [null, null])];
}

export function scoreCells(performance: Performance): Cell[] {
  return [...accuracyCells(performance), performance.macroF1, performance.kappa];
}

/** In per cent; null of nothing. */
export function percentCell(part: number, whole: number): Cell {
  return whole > 0 ? (100 * part) / whole : null;
}

/** A method's value of one setting, by its label if it has one. */
export function settingCell({ method, settings }: EstimatorSpec, name: string): Label {
  const setting = findMethod(method).settings[name];
  const choices = setting?.kind === 'choice' ? setting.choices : [];
  return choices.find(({ value }) => value === settings[name])?.label ?? String(settings[name]);
}

export function confusionGrid(
  authors: string[],
  { confusion }: Performance,
): Pick<Table, 'columns' | 'rows'> {
  return {
    columns: [column(notice('True author / predicted')), ...authors.map((author) => column(author, 0))],
    rows: confusion.map((row, author) => [authors[author], ...row]),
  };
}

/** A point of a curve over words: of each scored text, or of training text for each author. */
export interface WordsPoint extends Pick<Performance, 'texts' | 'accuracy' | 'macroF1' | 'intervals'> {
  words: number;
}

export function pointOf(words: number, { texts, accuracy, macroF1, intervals }: Performance): WordsPoint {
  return { words, texts, accuracy, macroF1, intervals };
}

export function curveTable(id: string, title: Notice, axis: Notice, points: WordsPoint[]): ResultTable {
  return {
    id,
    title,
    columns: [column(axis, 0), COLUMNS.texts, ...ACCURACY_COLUMNS, COLUMNS.macroF1],
    rows: points.map((point) => [point.words, point.texts, ...accuracyCells(point), point.macroF1]),
  };
}
