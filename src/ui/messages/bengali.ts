const catalogues = import.meta.glob<Record<string, string>>('./bn/*.ts', { eager: true, import: 'default' });

/** Every area's catalogue, from English to Bengali. The Bengali is model-translated. */
export const BENGALI: Record<string, string> = Object.assign({}, ...Object.values(catalogues));
