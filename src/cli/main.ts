import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { version } from '../../package.json';
import { warn } from './terminal.ts';

// A small nursery is emptied often, which frees large arrays sooner: a sixth less memory for a twentieth more time.
setFlagsFromString('--semi-space-growth-factor=1');

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'default',
});

const program = new Command('lekhok')
  .description('Tells who wrote a text, how sure that is, and why. With no command, serves the app.')
  .version(version);
for (const register of Object.values(commands)) register(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'serve']);
} catch (error) {
  warn(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
