import { deleteDB, openDB } from 'idb';
import { unpack } from '../../src/io/files/container.ts';
import { DATABASE_NAME } from '../../src/project/database.ts';
import { PROJECT_FORMAT } from '../../src/io/files/formats.ts';

/** Replaces the database with a fixture's dump, as a browser that last ran `version` would hold it. */
export async function restoreDatabase(version, dump) {
  const stores = unpack(PROJECT_FORMAT, dump, '');
  await deleteDB(DATABASE_NAME);
  const database = await openDB(DATABASE_NAME, version, {
    upgrade(created) {
      for (const { name, keyPath, keys, values } of stores) {
        const store = created.createObjectStore(name, { keyPath });
        values.forEach((value, i) =>
          store.add(value.blob ? new Blob([value.blob]) : value, keyPath ? undefined : keys[i]),
        );
      }
    },
  });
  database.close();
}
