export { poolService as default } from '../pool/pool.ts';
