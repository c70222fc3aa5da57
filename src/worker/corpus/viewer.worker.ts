import { exposeApi } from '../expose.ts';
import { viewer } from '../../project/views/viewer.ts';

exposeApi(viewer);
