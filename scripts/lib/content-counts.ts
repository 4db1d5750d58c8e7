import { counted } from '../../src/monomer/shared/counted';

export function describeItems(counts: Record<'entries' | 'assets', number>): string {
  return `${counted(counts.entries, 'entry', 'entries')} and ${counted(counts.assets, 'asset')}`;
}

export function describeContent(
  counts: Record<'contentTypes' | 'entries' | 'assets', number>,
): string {
  return `${counted(counts.contentTypes, 'content type')}, ${describeItems(counts)}`;
}
