import { menus } from './menus';
import { about } from './pages/about';
import { home } from './pages/home';
import { innovation } from './pages/innovation';
import { privacy } from './pages/privacy';
import { sustainability } from './pages/sustainability';
import { settings } from './settings';

export const pages = [home, about, innovation, sustainability, privacy];

/** These entries are seeded, with everything that they link to. */
export const demoContent = [...pages, ...menus, settings];
