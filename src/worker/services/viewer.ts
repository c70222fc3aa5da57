export { viewer as default } from '../../project/views/viewer.ts';
