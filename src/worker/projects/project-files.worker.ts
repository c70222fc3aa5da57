import { exposeApi } from '../expose.ts';
import { copyProject, exportModel, exportProject, importFile } from '../../project/transfer.ts';

const api = { copyProject, exportModel, exportProject, importFile };

export type ProjectFilesApi = typeof api;

exposeApi(api);
