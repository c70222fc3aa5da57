import { mean } from '../../src/engine/numeric/arrays.ts';
import { lekhok, peer, type Table } from '../measure.ts';
import { LARGE_TASKS, testOf, trainOf } from '../tasks.ts';

/** The size that most users bring. */
const SMALL_TASK = 'bengali-three';

export function againstPeer(method: string, peerName: string): Table {
  const runs = [SMALL_TASK, ...LARGE_TASKS].map((task) => ({
    task,
    ours: lekhok(['evaluate', trainOf(task), '--test', testOf(task), '--method', method, '--json']),
    theirs: peer(peerName, task),
  }));
  const logRatios = runs.map(({ ours, theirs }) => Math.log(theirs.seconds / ours.seconds));
  return {
    title: `evaluate --test --method ${method}, whole process, against the scikit-learn peer “${peerName}”`,
    header: ['Task', 'Seconds', 'Peer', 'Times as fast', 'Peak MB', 'Peer'],
    rows: [
      ...runs.map(({ task, ours, theirs }, i) => [
        task,
        ours.seconds.toFixed(2),
        theirs.seconds.toFixed(2),
        Math.exp(logRatios[i]).toFixed(1),
        ours.peakMB,
        theirs.peakMB,
      ]),
      ['geometric mean of the large', '', '', Math.exp(mean(logRatios.slice(1))).toFixed(1), '', ''],
    ],
  };
}
