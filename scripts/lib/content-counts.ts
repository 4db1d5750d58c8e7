export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function describeContent(
  counts: Record<'contentTypes' | 'entries' | 'assets', number>,
): string {
  const types = counted(counts.contentTypes, 'content type');
  return `${types}, ${counted(counts.entries, 'entry', 'entries')} and ${counted(counts.assets, 'asset')}`;
}
