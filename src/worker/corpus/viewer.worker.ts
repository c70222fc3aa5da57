import { exposeApi } from '../expose.ts';
import { viewer } from './viewer.ts';

exposeApi(viewer);
