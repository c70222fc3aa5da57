import { attributeMany, textOfRow } from './attribute-many.ts';
import { answer, explain, prepare, timeline } from './attribute-one.ts';
import { exposeApi } from '../expose.ts';

const api = { prepare, answer, explain, timeline, attributeMany, textOfRow };
export type AttributeApi = typeof api;
exposeApi(api);
