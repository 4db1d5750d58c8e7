import type { DemoEntry } from '../writing';

export const content: DemoEntry[] = [];
