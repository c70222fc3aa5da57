// Against a pile of two languages, genres or centuries, all the writers of one of them look like one person.
import { Likeness } from '../../likeness/likeness.ts';
import { LinkEvidence, linkProbability, type LinkProbability } from '../../likeness/links.ts';
import { LIKENESS } from '../../likeness/tuning.ts';
import { cutTree, type Tree } from '../tree.ts';

/** Fewer texts are no pile of their own, and a smaller share does not set a pile's centre. */
const LEAST = { texts: 6, share: 1 / 8 };

export function findLargeGroups(tree: Tree): number[][] {
  const fewest = Math.max(LEAST.texts, LEAST.share * tree.leaves);
  return cutTree(tree, 1 - LIKENESS.groups.joinAt)
    .map(({ leaves }) => leaves.sort((a, b) => a - b))
    .filter(({ length }) => length >= fewest && length < tree.leaves);
}

/**
 * A large group in which not even a text's nearest stands out is judged again, as a pile of its own. Null if there is
 * none.
 */
export function lookCloser(
  { lexicon, texts }: Likeness,
  evidence: LinkEvidence,
  tree: Tree,
): LinkProbability | null {
  const broad = findLargeGroups(tree).filter(
    (own) => evidence.prominenceOf(own) < LIKENESS.groups.broadBelow,
  );
  if (broad.length === 0) return null;
  const inPile = linkProbability(evidence);
  const places = new Map(
    broad.flatMap((own) => {
      const inGroup = linkProbability(
        new LinkEvidence(
          new Likeness(
            lexicon,
            own.map((text) => texts[text]),
          ),
        ),
      );
      return own.map((text, place) => [text, { inGroup, place }]);
    }),
  );
  return (first, second) => {
    const a = places.get(first);
    const b = places.get(second);
    return a && a.inGroup === b?.inGroup ? a.inGroup(a.place, b.place) : inPile(first, second);
  };
}
