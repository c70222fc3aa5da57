import type { Command } from 'commander';
import { DEFAULT_METHOD, findMethod } from '../../index.ts';
import { withImpliedFeatures } from '../../options/exploration.ts';
import type { Settings } from '../../options/settings.ts';
import { WORD_LIST_HELP, withListsRead } from '../files/word-lists.ts';
import { collect, readSettings, toSettings, withSettings } from './settings.ts';

export interface MethodFlags {
  method?: string;
  set?: string[];
  features?: string;
  ngram?: string;
}

/** Those that Explore has too, and so have flags of their own. */
const { measure: _, ...FLAGGED } = findMethod('delta').settings;

export function withMethodOptions(command: Command): Command {
  command
    .option('--method <method>', `see \`lekhok methods\` (default: ${DEFAULT_METHOD})`)
    .option('--set <name=value>', 'one of its settings; repeat for more', collect);
  return withSettings(command, FLAGGED).addHelpText(
    'after',
    `${WORD_LIST_HELP} \`lekhok methods M\` says which of these M takes.`,
  );
}

export function methodSettingsOf(flags: MethodFlags): Settings {
  const hasKinds = 'unit' in findMethod(flags.method ?? DEFAULT_METHOD).settings;
  const flagged = readSettings(hasKinds ? withImpliedFeatures(flags) : flags, FLAGGED) as Settings;
  return { ...withListsRead(flagged), ...toSettings(flags.set) };
}
