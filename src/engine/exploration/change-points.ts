import { argmax, range } from '../numeric/arrays.ts';

/** The blocks from `from` up to `to`, and who wrote them. */
export interface Hand {
  from: number;
  to: number;
  author: number;
}

export interface ChangeRule {
  /** Added to every probability, so that no one block, such as a quotation, counts for much. */
  floor: number;
  /** The log-probability that a change of hand has to gain. */
  penalty: number;
}

const RULE: ChangeRule = { floor: 0.01, penalty: 16 };

/** Divides consecutive blocks among authors, given each block's probability for each author. */
export function findHands(probabilities: number[][], rule = RULE): Hand[] {
  const evidence = probabilities.map((block) => block.map((share) => Math.log(share + rule.floor)));
  return likeliestHands(evidence, rule.penalty);
}

/** Viterbi's algorithm, with one price for any change. */
function likeliestHands(evidence: number[][], penalty: number): Hand[] {
  type Path = { total: number; from: number; author: number; earlier?: Path };
  let paths = range(evidence[0].length).map((author): Path => ({ total: 0, from: 0, author }));
  const bestPath = (): Path => paths[argmax(paths.map(({ total }) => total))];
  evidence.forEach((block, from) => {
    const best = bestPath();
    paths = paths.map((path, author) =>
      path.total >= best.total - penalty
        ? { ...path, total: path.total + block[author] }
        : { total: best.total - penalty + block[author], from, author, earlier: best },
    );
  });

  const hands: Hand[] = [];
  for (let path: Path | undefined = bestPath(); path; path = path.earlier)
    hands.unshift({ from: path.from, to: hands[0]?.from ?? evidence.length, author: path.author });
  return hands;
}
