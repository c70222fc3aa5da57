// @vitest-environment happy-dom
import { MessageChannel } from 'node:worker_threads';
import { act, renderHook, waitFor } from '@testing-library/react';
import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { describeError } from '../../src/ui/i18n.ts';
import { useJob } from '../../src/ui/jobs/use-job.ts';
import { useLive } from '../../src/ui/jobs/use-live.ts';
import { createWorkerClient } from '../../src/worker/client.ts';

/** A client whose workers are message ports in this thread. */
function clientOf(api) {
  const workers = [];
  const client = createWorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  return { client, workers };
}

const api = { double: (n) => 2 * n, hang: () => new Promise(() => {}) };

test('cancelling ends the worker without an error, and the next job gets a new one', async () => {
  const { client, workers } = clientOf(api);
  const { result } = renderHook(() => useJob(client));
  await act(async () => {
    const hanging = result.current.start((remote) => remote.hang());
    result.current.cancel();
    await hanging;
  });
  expect(result.current).toMatchObject({ running: false, error: undefined });
  await act(() => result.current.start((remote) => remote.double(4)));
  expect([result.current.result, workers.length]).toEqual([8, 2]);
});

test('a worker that dies is reported in words', async () => {
  const { client, workers } = clientOf(api);
  const hanging = client.run((remote) => remote.hang());
  workers[0].emit('error');
  expect(await hanging.catch(describeError)).toMatch(/^A background thread stopped/);
  expect(await client.run((remote) => remote.double(1))).toBe(2);
});

test('of the questions that arise while one is being answered, only the newest is asked', async () => {
  const asked = [];
  const { client } = clientOf({ double: (n) => asked.push(n) && 2 * n });
  const { result, rerender } = renderHook((n) => useLive(client, (remote) => remote.double(n), [n]), {
    initialProps: 1,
  });
  await Promise.resolve();
  for (const n of [2, 3, 4]) rerender(n);
  await waitFor(() => expect(result.current).toMatchObject({ result: 8, pending: false }), {
    timeout: 60_000,
  });
  expect(asked).toEqual([1, 4]);
});
