export { VIEWS } from '../engine/exploration/views/index.ts';
