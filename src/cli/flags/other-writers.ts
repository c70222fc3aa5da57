import type { Command } from 'commander';
import { asOtherWriter, authorsOf, type Document } from '../../index.ts';
import { loadCorpus } from '../files/load-corpus.ts';
import type { CorpusFlags } from './corpus.ts';

export type OtherWritersFlags = CorpusFlags & { otherWriters?: string[] };

export function withOtherWritersOption(command: Command): Command {
  return command.option(
    '--other-writers <corpus...>',
    'texts of the same kind by people who are no candidates, which tell an outsider from a candidate',
  );
}

/** The documents, followed by the other writers'. */
export async function addOtherWriters(documents: Document[], flags: OtherWritersFlags): Promise<Document[]> {
  if (!flags.otherWriters) return documents;
  const others = await loadCorpus(flags.otherWriters, flags, {
    authors: authorsOf(documents),
    holds: 'other-writers',
  });
  return documents.concat(others.map(asOtherWriter));
}
