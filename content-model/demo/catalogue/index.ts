import type { DemoEntry } from '../writing';
import { formulaSheet, safetySheet, technicalSheet } from './documents';
import { catalogueFile, certificates, legalPapers } from './papers';
import * as ranges from './ranges';
import * as recipes from './recipes';
import { comparePage } from './sections';

export { catalogueFile, certificates, legalPapers, ranges, recipes };
export * from './sections';
export * from './terms';

export const ingredients = Object.values(ranges).toSorted(
  (one, other) => one.number - other.number,
);
export const formulations = Object.values(recipes).toSorted(
  (one, other) => one.number - other.number,
);

export const documents = [
  ...ingredients.map(technicalSheet),
  ...ingredients.map(safetySheet),
  ...formulations.map(formulaSheet),
  ...legalPapers,
  ...certificates,
  catalogueFile,
];

/** Products are seeded through the documents that link to them. */
export const content: DemoEntry[] = [...documents, comparePage];
