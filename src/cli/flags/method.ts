import type { Command } from 'commander';
import { DEFAULT_METHOD } from '../../index.ts';
import { STYLE_ONLY } from '../../options/features.ts';
import type { Settings } from '../../options/settings.ts';
import { collect, readSettings, toSettings, withSettings } from './settings.ts';

export interface MethodFlags {
  method?: string;
  set?: string[];
}

/** The method and its settings. Those that Explore has too keep their flags. */
export function withMethodOptions(command: Command): Command {
  command
    .option('--method <method>', `see \`lekhok methods\` (default: ${DEFAULT_METHOD})`)
    .option('--set <name=value>', 'one of its settings; repeat for more', collect);
  return withSettings(command, STYLE_ONLY);
}

export function methodSettingsOf(flags: MethodFlags): Settings {
  return { ...readSettings(flags, STYLE_ONLY), ...toSettings(flags.set) };
}
