import { answer, explain, timeline } from './attribute-one.ts';
import { exposeApi } from './expose.ts';

const api = { answer, explain, timeline };
export type AttributeApi = typeof api;
exposeApi(api);
