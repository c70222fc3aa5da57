import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import * as v from 'valibot';
import type { Block, Catalogue } from '../io/files/catalogue.ts';
import { UserError } from '../notice.ts';
import type { KeptFiles } from './dropped.ts';
import type { Project, ResultInfo } from './records.ts';

export const DATABASE_NAME = 'lekhok';
export const DATABASE_VERSION = 3;

/** A project's id, then the record's name in that project. */
type Key = [string, string];

interface Stores extends DBSchema {
  projects: { key: string; value: Project };
  /** By the id of a step. */
  catalogues: { key: Key; value: Catalogue };
  /** Never changed once written, so steps share them. */
  blocks: { key: Key; value: Block };
  /** Model files in pieces, by method and offset. */
  models: { key: [...Key, number]; value: Uint8Array<ArrayBuffer> };
  results: { key: Key; value: ResultInfo };
  resultValues: { key: Key; value: unknown };
  dropped: { key: Key; value: KeptFiles };
}

/** The stores that hold the parts of a project. */
export const PARTS = ['catalogues', 'blocks', 'models', 'results', 'resultValues', 'dropped'] as const;

export type ReadTransaction = IDBPTransaction<Stores, StoreNames<Stores>[], 'readonly' | 'readwrite'>;
export type WriteTransaction = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

let connection: Promise<IDBPDatabase<Stores>> | undefined;

/** Reads one consistent state. `job` may wait for nothing but its own requests. */
export function read<T>(stores: StoreNames<Stores>[], job: (tx: ReadTransaction) => Promise<T>): Promise<T> {
  return transact(stores, 'readonly', job);
}

/** All of it reaches the disk, or none. `job` may wait for nothing but its own requests. */
export function write<T>(
  stores: StoreNames<Stores>[],
  job: (tx: WriteTransaction) => Promise<T>,
): Promise<T> {
  return transact(stores, 'readwrite', job as (tx: ReadTransaction) => Promise<T>);
}

/** Every key that begins so. An array sorts after any string or number. */
export function keysOf(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

/** A record as its schema gives it, which is also where an earlier version is converted. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, record: unknown): Output {
  const { success, output } = v.safeParse(schema, record, { abortEarly: true });
  if (success) return output;
  throw new UserError(
    'Part of what the browser stored for this project is damaged. Try Undo, or import a copy that you exported.',
  );
}

async function transact<T>(
  stores: StoreNames<Stores>[],
  mode: 'readonly' | 'readwrite',
  job: (tx: ReadTransaction) => Promise<T>,
): Promise<T> {
  const tx = (await (connection ??= connect())).transaction(stores, mode, { durability: 'strict' });
  const ended = tx.done.then(
    () => null,
    (error: unknown) => error,
  );
  try {
    const result = await job(tx);
    await tx.done;
    return result;
  } catch (error) {
    abort(tx);
    await ended;
    throw explain(tx.error ?? error);
  }
}

function abort(tx: ReadTransaction): void {
  try {
    tx.abort();
  } catch {
    // It has ended by itself, and there is no way to ask first.
  }
}

async function connect(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (connection = undefined);
  try {
    const database = await openDB<Stores>(DATABASE_NAME, DATABASE_VERSION, {
      // No record is rewritten, so there is nothing to interrupt. The new number shuts older pages out.
      upgrade(created, oldVersion) {
        if (oldVersion === 0) created.createObjectStore('projects', { keyPath: 'id' });
        for (const name of PARTS)
          if (!created.objectStoreNames.contains(name)) created.createObjectStore(name);
      },
      // A newer version, in another tab, is waiting to upgrade.
      blocking() {
        database.close();
        forget();
      },
      terminated: forget,
    });
    return database;
  } catch (error) {
    queueMicrotask(forget);
    const explained = explain(error);
    if (explained instanceof UserError) throw explained;
    throw new UserError(
      'The browser does not let Lekhok store anything. Allow site data for this page, then reload.',
    );
  }
}

function explain(error: unknown): unknown {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') {
    return new UserError(
      'The browser’s storage is full, so this was not saved. Nothing saved before was lost. Delete a project or free some disk space, then try again.',
    );
  }
  if (name === 'VersionError') {
    return new UserError(
      'Your projects were saved by a newer version of Lekhok and have been left untouched. Update Lekhok to open them.',
    );
  }
  return error;
}
