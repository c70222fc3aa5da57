import type { Command } from 'commander';
import { serveApp } from '../server/app-server.ts';
import { printLine } from '../terminal.ts';

/** Browsers keep projects by address, so the port never changes by itself. */
const USUAL_PORT = '4747';

export default function register(program: Command): void {
  program
    .command('serve')
    .description('serve the app to this computer alone')
    .option('--port <n>', 'the port, or 0 for any free one', USUAL_PORT)
    .action(async ({ port }: { port: string }) => {
      printLine(`Lekhok is at ${await serveApp(port)}`);
      printLine('Open it in a browser. Ctrl+C stops the server.');
    });
}
