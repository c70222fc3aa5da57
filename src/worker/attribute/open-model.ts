import { Attributor } from '../../index.ts';
import { loadModel } from '../../project/models.ts';

export interface ModelAddress {
  projectId: string;
  method: string;
  /** New with every training. */
  id: string;
}

let open: { id: string; attributor: Promise<Attributor> } | undefined;

/** A stored model, ready to answer. The last one is kept. */
export function openModel({ projectId, method, id }: ModelAddress): Promise<Attributor> {
  if (open?.id !== id) {
    const attributor = loadModel(projectId, method).then(({ model }) => new Attributor(model));
    attributor.catch(() => (open = undefined));
    open = { id, attributor };
  }
  return open.attributor;
}
