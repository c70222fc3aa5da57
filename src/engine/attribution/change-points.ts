import { argmax, range, sum } from '../numeric/arrays.ts';

/** The blocks from `from` up to `to`, and who wrote them. */
export interface Hand {
  from: number;
  to: number;
  author: number;
}

/** Added to every probability, so that no one block, such as a quotation, counts for much. */
const FLOOR = 0.003;
/** The log-probability that a change of hand has to gain. */
const PENALTY = 14;
/** What the text's leading author gains in every block. A book drifts towards others for whole chapters. */
const HEAD_START = 0.5;

/** Divides consecutive blocks among authors, given each block's probability for each author. */
export function findHands(probabilities: number[][]): Hand[] {
  const evidence = probabilities.map((block) => block.map((share) => Math.log(share + FLOOR)));
  const leader = argmax(evidence[0].map((_, author) => sum(evidence.map((block) => block[author]))));
  for (const block of evidence) block[leader] += HEAD_START;
  return likeliestHands(evidence);
}

/** Viterbi's algorithm, with one price for any change. */
function likeliestHands(evidence: number[][]): Hand[] {
  type Path = { total: number; from: number; author: number; earlier?: Path };
  let paths = range(evidence[0].length).map((author): Path => ({ total: 0, from: 0, author }));
  const bestPath = (): Path => paths[argmax(paths.map(({ total }) => total))];
  evidence.forEach((block, from) => {
    const best = bestPath();
    paths = paths.map((path, author) =>
      path.total >= best.total - PENALTY
        ? { ...path, total: path.total + block[author] }
        : { total: best.total - PENALTY + block[author], from, author, earlier: best },
    );
  });

  const hands: Hand[] = [];
  for (let path: Path | undefined = bestPath(); path; path = path.earlier)
    hands.unshift({ from: path.from, to: hands[0]?.from ?? evidence.length, author: path.author });
  return hands;
}
