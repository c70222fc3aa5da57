import { create } from 'zustand';

export type Language = 'en' | 'bn';

/** The language of words and digits. The app's root listens, so a change redraws every screen in place. */
export const useLanguage = create<Language>(() => 'en');
