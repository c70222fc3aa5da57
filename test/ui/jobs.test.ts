// @vitest-environment happy-dom
import { MessageChannel } from 'node:worker_threads';
import { renderHook, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { UserError } from '../../src/notice.ts';
import { describeError } from '../../src/ui/i18n.ts';
import { createJob } from '../../src/ui/jobs/job.ts';
import { isSame } from '../../src/ui/jobs/same.ts';
import { useFollowing, useLive } from '../../src/ui/jobs/use-live.ts';
import { connect } from '../../src/worker/client.ts';
import { exposeApi } from '../../src/worker/expose.ts';

const LONG = { timeout: 60_000 };

/** A client whose workers are message ports in this thread. It doubles numbers, and hangs on 0. */
function doubler() {
  const workers = [];
  const asked = [];
  function double(n) {
    asked.push(n);
    if (n < 0) throw new UserError('Not below zero.');
    return n === 0 ? new Promise(() => {}) : 2 * n;
  }
  const client = connect('viewer', () => {
    const { port1, port2 } = new MessageChannel();
    exposeApi({ double }, port2);
    const died = new Promise((_, kill) => workers.push({ kill }));
    return { endpoint: port1, died, stop: () => port1.close() };
  });
  return { client, workers, asked, job: createJob(client, (api, n) => api.double(n)) };
}

test('cancelling ends the worker without an error, and the next job gets a new one', async () => {
  const { job, workers } = doubler();
  const hanging = job.start(0);
  job.cancel();
  await hanging;
  expect(job.getState()).toMatchObject({ running: false, cancelled: true, error: undefined });
  expect([await job.start(4), workers.length]).toEqual([8, 2]);
});

test('a result keeps its own input while a later job runs, fails or is replaced', async () => {
  const { job } = doubler();
  await job.start(4);
  const replaced = job.start(0);
  expect(job.getState()).toMatchObject({ running: true, asked: 0, input: 4, result: 8 });
  await Promise.all([job.start(-1), replaced]);
  expect(job.getState()).toMatchObject({ running: false, cancelled: false, asked: -1, input: 4, result: 8 });
  expect(describeError(job.getState().error)).toBe('Not below zero.');
});

test('a worker that dies fails its job, and the next try works', async () => {
  const { job, workers } = doubler();
  const hanging = job.start(0);
  workers[0].kill(new Error('died'));
  await hanging;
  expect(job.getState().error.message).toBe('died');
  expect(await job.start(1)).toBe(2);
});

test('a job goes on when its screen is left, and is not done again on coming back', async () => {
  const { job, asked } = doubler();
  renderHook(() => useFollowing(job, 3)).unmount();
  await waitFor(() => expect(job.getState().result).toBe(6), LONG);
  const { result } = renderHook(() => useFollowing(job, 3));
  expect(result.current).toMatchObject({ result: 6, input: 3, pending: false });
  expect(asked).toEqual([3]);
});

test('a question that failed is asked again on coming back', async () => {
  const { job, asked } = doubler();
  const { result, unmount } = renderHook(() => useFollowing(job, -1));
  await waitFor(() => expect(result.current.error).toBeDefined(), LONG);
  unmount();
  renderHook(() => useFollowing(job, -1));
  await waitFor(() => expect(asked).toEqual([-1, -1]), LONG);
});

test('of the questions that arise while one is being answered, only the newest is asked', async () => {
  const { client, asked } = doubler();
  const { result, rerender } = renderHook((n) => useLive(client, (api) => api.double(n), [n]), {
    initialProps: 1,
  });
  for (const n of [2, 3, 4]) rerender(n);
  await waitFor(() => expect(result.current).toMatchObject({ result: 8, pending: false }), LONG);
  expect(asked).toEqual([1, 4]);
});

test('inputs are the same by value, but two files of one name are not', () => {
  const [file, namesake] = [new File(['a'], 'essay.txt'), new File(['b'], 'essay.txt')];
  expect(isSame({ files: [file], seed: 1 }, { seed: 1, files: [file] })).toBe(true);
  expect(isSame({ files: [file] }, { files: [namesake] })).toBe(false);
});

test('a live question is asked again when another on its worker is cancelled', async () => {
  const { client, asked, job } = doubler();
  void job.start(0);
  const answers = [0, 4];
  const { result } = renderHook(() => useLive(client, (api) => api.double(answers.shift()), []));
  await waitFor(() => expect(asked).toEqual([0, 0]), LONG);
  job.cancel();
  await waitFor(() => expect(result.current.result).toBe(8), LONG);
  expect(job.getState()).toMatchObject({ cancelled: true, interrupted: false });
});
