import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Command } from 'commander';
import { version } from '../../package.json';
import { restartIfAddressesAreLimited } from './address-space.ts';
import { warn } from './terminal.ts';

restartIfAddressesAreLimited();

// A small nursery is emptied often, which frees large arrays sooner: a sixth less memory for a twentieth more time.
setFlagsFromString('--semi-space-growth-factor=1');
// Marking all at once frees a kernel's memory before the next is filled, and nobody waits for a frame here.
setFlagsFromString('--no-incremental-marking');
// The heap is small beside the typed arrays, so it may grow far before it is marked again.
setFlagsFromString('--heap-growing-percent=400');
// The pool collects between its tasks. Only a context that is made after the flag has the function.
setFlagsFromString('--expose-gc');
globalThis.gc = () => runInNewContext('gc')();
// A run lasts seconds, and with these V8's optimising compiler takes half as much of them for code as fast.
setFlagsFromString('--max-inlined-bytecode-size=100 --max-inlined-bytecode-size-cumulative=150');
setFlagsFromString('--no-turbo-loop-peeling --no-turbo-inline-array-builtins');
// It also waits longer to compile a function. Later versions have a cheaper compiler, and lack the flag.
if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=300000');

const COMMANDS = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'default' });

const words = process.argv.length > 2 ? process.argv.slice(2) : ['serve'];
const program = new Command('lekhok')
  .description('Tells who wrote a text, how sure that is, and why. With no command, serves the app.')
  .version(version);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`standard output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  // Only the general help and a mistyped name need every command.
  const asked = COMMANDS[`./commands/${words[0]}.ts`];
  const needed = asked ? [asked] : words[0] === '--version' ? [] : Object.values(COMMANDS);
  for (const load of needed) (await load())(program);
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  warn(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
