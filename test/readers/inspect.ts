import { Command } from 'commander';
import { vi } from 'vitest';
import register from '../../src/cli/commands/inspect.ts';

/** Runs `lekhok inspect` in this process. `error` is the message that would end it with exit code 1. */
export async function inspect(...words) {
  const program = new Command().exitOverride();
  register(program);
  const writes = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  const error = await program.parseAsync(['inspect', ...words], { from: 'user' }).then(
    () => undefined,
    ({ message }) => message,
  );
  const [stdout, stderr] = writes.map(({ mock }) => mock.calls.map(([text]) => text).join(''));
  for (const write of writes) write.mockRestore();
  return { stdout, stderr, error };
}
