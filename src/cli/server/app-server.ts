import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { SECURITY_POLICY } from './security-policy.ts';

const HOST = '127.0.0.1';
/** The build puts the app beside the folder of this code. */
const APP = join(dirname(fileURLToPath(import.meta.url)), '../app');

/** Serves the built app and returns its address. */
export async function serveApp(port: string): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not “${port}”.`);
  }
  if (!existsSync(join(APP, 'index.html'))) throw new Error(`${APP}: no app is here. Run “npm run build”.`);

  // `dev` looks on the disk at each request, so a new build is served without a restart.
  const serveFile = sirv(APP, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    // sirv throws on a range that runs backwards, after it has sent the head.
    if (isSoundRange(request.headers.range)) serveFile(request, response);
    else response.writeHead(416).end();
  }).listen(Number(port), HOST);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port.`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

function isSoundRange(header = 'bytes=0-'): boolean {
  const range = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(header);
  return range !== null && (range[2] === '' || Number(range[1]) <= Number(range[2]));
}

function setHeaders(response: ServerResponse): void {
  response.setHeader('Content-Security-Policy', `${SECURITY_POLICY}; frame-ancestors 'none'`);
  response.setHeader('X-Content-Type-Options', 'nosniff');
}
