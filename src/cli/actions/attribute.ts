import type { Attribution } from '../../engine/attribution/model.ts';
import { Attributor } from '../../index.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { readModel } from '../files/model-files.ts';
import { labelled } from '../../report/table.ts';
import { printJson, printLine, printTable } from '../terminal.ts';

export interface AttributeFlags extends CorpusFlags {
  text?: string;
  json?: boolean;
}

type Answer = Attribution & { name: string };

export async function attribute(modelPath: string, paths: string[], flags: AttributeFlags): Promise<void> {
  if ((flags.text === undefined) === (paths.length === 0)) throw new Error('Give either files or --text.');
  const attributor = new Attributor(readModel(modelPath));
  const documents =
    flags.text === undefined
      ? await (await import('../files/load-corpus.ts')).loadTexts(paths, flags)
      : [{ name: 'text', text: flags.text }];
  const answers = attributor.lexicon
    .tokeniseAll(documents.map(({ text }) => text))
    .map((tokens, i) => ({ name: documents[i].name, ...attributor.attribute(tokens) }));

  if (flags.json) printJson(answers);
  else if (answers.length === 1) printRanking(answers[0]);
  else printLeaders(answers);
}

function printRanking({ verdict, ranking, record }: Answer): void {
  if (ranking.length === 0) return printLine('The text has no words.');
  const leader = ranking[0].author;
  printLine(
    {
      author: `Most likely by ${leader}.`,
      unsure: `Unsure. ${leader} leads, but not clearly.`,
      none: `Unlike every candidate. The nearest is ${leader}.`,
      'too-short': `Too short to tell. ${leader} leads.`,
    }[verdict],
  );
  if (record) {
    printLine(
      `On unseen passages of about ${record.words} words, the leader was right ${record.right} times in ${record.trials}.`,
    );
    if (record.sameWork)
      printLine(
        'Most authors have one work, so those were from works that it had read. A new work is harder.',
      );
  }
  printLine();
  printTable({
    columns: labelled('Author', 'Probability', 'Score'),
    rows: ranking.map(({ author, probability, score }) => [author, percent(probability), score.toFixed(3)]),
  });
}

function printLeaders(answers: Answer[]): void {
  printTable({
    columns: labelled('Text', 'Words', 'Verdict', 'Leader', 'Probability', 'Runner-up', 'Probability'),
    rows: answers.map(({ name, words, verdict, ranking }) => [
      name,
      words,
      verdict,
      ...[ranking[0], ranking[1]].flatMap((entry) =>
        entry ? [entry.author, percent(entry.probability)] : ['', ''],
      ),
    ]),
  });
}

function percent(probability: number): string {
  return `${(100 * probability).toFixed(1)}%`;
}
