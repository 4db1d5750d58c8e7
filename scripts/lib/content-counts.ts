import { counted } from '../../src/monomer/shared/counted';

export function describeContent(
  counts: Record<'contentTypes' | 'entries' | 'assets', number>,
): string {
  const types = counted(counts.contentTypes, 'content type');
  return `${types}, ${counted(counts.entries, 'entry', 'entries')} and ${counted(counts.assets, 'asset')}`;
}
