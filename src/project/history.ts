import type { Block } from '../io/files/catalogue.ts';
import { blocksOf, emptyCatalogue, summarise, type Catalogue } from './catalogue.ts';
import { catalogueIn } from './corpus.ts';
import { write } from './database.ts';
import { projectIn } from './projects.ts';
import { newId, type ChangeNote, type Project } from './records.ts';

const MOST_UNDOS = 50;

export interface NewStep {
  change: ChangeNote;
  catalogue: Catalogue;
  /** Those not stored yet. */
  blocks: Map<string, Block>;
  nextId: number;
}

/**
 * Makes a catalogue the present one, and frees what no step needs any more. Does nothing and gives false if
 * the corpus is no longer as in `base`, because another tab was quicker.
 */
export function commitStep(base: Project, { change, catalogue, blocks, nextId }: NewStep): Promise<boolean> {
  return write(['projects', 'catalogues', 'blocks'], async (tx) => {
    const project = await projectIn(tx, base.id);
    if (project.present.id !== base.present.id || project.nextId !== base.nextId) return false;

    const present = { id: newId(), change, blocks: blocksOf(catalogue) };
    const past = [...project.past, project.present];
    const dropped = [...past.splice(0, past.length - MOST_UNDOS), ...project.undone];
    const needed = new Set([...past, present].flatMap((step) => step.blocks));
    const unneeded = dropped.flatMap((step) => step.blocks).filter((block) => !needed.has(block));

    const [catalogues, blockStore] = [tx.objectStore('catalogues'), tx.objectStore('blocks')];
    // An imported model belongs to the empty corpus, so Undo must find that revision again.
    if (!(await catalogues.getKey([base.id, project.present.id])))
      await catalogues.put(emptyCatalogue(project.revision), [base.id, project.present.id]);
    await Promise.all([
      ...dropped.map(({ id }) => catalogues.delete([base.id, id])),
      ...[...new Set(unneeded)].map((id) => blockStore.delete([base.id, id])),
      ...[...blocks].map(([id, block]) => blockStore.put(block, [base.id, id])),
      catalogues.put(catalogue, [base.id, present.id]),
      tx
        .objectStore('projects')
        .put({ ...withCorpus(project, catalogue), present, past, undone: [], justUndone: false, nextId }),
    ]);
    return true;
  });
}

export function undo(projectId: string): Promise<void> {
  return travel(projectId, 'past', 'undone');
}

export function redo(projectId: string): Promise<void> {
  return travel(projectId, 'undone', 'past');
}

/** An imported model stays the project's own until the corpus has two candidates, and so can train its successor. */
function withCorpus(project: Project, catalogue: Catalogue): Project {
  const summary = summarise(catalogue);
  const cannotTrain = project.authors.length < 2 && summary.authors.length < 2;
  const models = project.models.map((model) =>
    cannotTrain && model.revision === project.revision ? { ...model, revision: summary.revision } : model,
  );
  return { ...project, ...summary, models };
}

function travel(projectId: string, from: 'past' | 'undone', to: 'past' | 'undone'): Promise<void> {
  return write(['projects', 'catalogues'], async (tx) => {
    const project = await projectIn(tx, projectId);
    const step = project[from].pop();
    if (!step) return;
    project[to].push(project.present);
    project.present = step;
    project.justUndone = from === 'past';
    await tx.objectStore('projects').put(withCorpus(project, await catalogueIn(tx, project)));
  });
}
