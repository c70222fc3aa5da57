import { Option, type Command } from 'commander';
import { MEASURES } from '../../options/distances.ts';
import { withCorpusOptions } from '../flags/corpus.ts';

export default function distances(program: Command): void {
  const command = program
    .command('distances')
    .description('measure how far apart texts are in style')
    .argument('<corpus...>', 'files, folders and archives; they need no authors')
    .addOption(
      new Option('--measure <name>', 'the distance').choices(Object.keys(MEASURES)).default('cosine-delta'),
    )
    .option('--ngram <n>', 'count character n-grams, or words if 0 (default: 3 for CNG, otherwise 0)')
    .option('--top <count>', 'how many of the most frequent (default: 2000 for CNG, otherwise 1000)')
    .option('--culling <percent>', 'only features found in this share of the texts', '0')
    .addOption(
      new Option('--unit <unit>', 'what is compared')
        .choices(['works', 'authors', 'documents', 'samples'])
        .default('works'),
    )
    .option('--sample-words <count>', 'the length of a sample', '5000')
    .option('--samples-per-work <count>', 'the most samples from one work', '3')
    .option('--whole', 'do not cut the texts to one length for CNG')
    .option('--as-is', 'take whole texts, trim their ends and clean nothing else')
    .option('--keep-case', 'tell capitals from small letters')
    .option('--keep-punctuation', 'count punctuation too')
    .option('--keep-digits', 'count numbers too')
    .option('--split-hyphens', 'count the parts of a hyphenated compound as words')
    .option('--drop-spaces', 'join the words before taking n-grams')
    .option('--drop-lines <pattern>', 'leave out lines that match a regular expression')
    .option('--json', 'print {names, authors, matrix}');
  withCorpusOptions(command).action(async (paths, flags) => {
    const { printDistances } = await import('../actions/distances.ts');
    await printDistances(paths, flags);
  });
}
