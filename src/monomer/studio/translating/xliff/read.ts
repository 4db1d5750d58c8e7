// Reads XLIFF 1.x and 2.x as translation tools save them.
import { isRecord } from '../../../shared/values/json';
import { parseXml, UnreadableFile, xliffLimits } from './parse-xml';
import { wordsIn, type Piece } from './passage';
import { numbered, tokensIn, type Token } from './read-inline';
import { parseUnitKey, type FieldKey } from './unit-key';
import { ownNamespace } from './write';

export interface IncomingUnit {
  key: FieldKey;
  index: number;
  /** The language tag as the file has it. */
  language?: string;
  source: Piece[];
  /** Absent if all or part of it was left untranslated. */
  target?: Piece[];
  /** What the tool says of it, if anything. */
  state?: 'pending' | 'done';
}

export interface IncomingFile {
  originals: string[];
  units: IncomingUnit[];
  /** How many units did not come from Monomer. */
  foreign: number;
  skeletons: ReadonlyMap<string, unknown>;
}

interface Sides {
  source: Token[];
  target?: Token[];
  states: (string | null | undefined)[];
}

/** Extensions have namespaces of their own, and may have elements of the same names. */
function childrenOf(parent: Element, ...names: string[]): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child.namespaceURI === parent.namespaceURI && names.includes(child.localName))
      children.push(child);
  }
  return children;
}

function isBlank(tokens: readonly Token[]): boolean {
  return tokens.every((token) => typeof token !== 'string' || !token.trim());
}

function segmentsIn(element: Element | undefined): Element[] {
  const markers = element?.getElementsByTagNameNS(element.namespaceURI, 'mrk') ?? [];
  return [...markers].filter((marker) => marker.getAttribute('mtype') === 'seg');
}

/** Some tools leave out the space between two sentences, which scripts with no spaces do not want. */
function keepApart(segments: readonly Element[], sources: readonly Element[]): void {
  const touchesNext = (segment: Element | undefined): boolean =>
    segment?.nextSibling?.nodeName === segment?.nodeName;
  for (const [index, segment] of segments.entries()) {
    const isJoined = touchesNext(segment) && !/^\s/.test(segment.nextSibling?.textContent ?? '');
    const wasApart = sources[index] && !touchesNext(sources[index]);
    if (isJoined && wasApart && /[.!?:;]$/.test(segment.textContent)) segment.after(' ');
  }
}

function sidesOfVersion1(unit: Element): Sides {
  const [source] = [...childrenOf(unit, 'seg-source'), ...childrenOf(unit, 'source')];
  const [target] = childrenOf(unit, 'target');
  const [sources, targets] = [segmentsIn(source), segmentsIn(target)];
  const isLeftOut = (segment: Element): boolean => {
    const own = targets.find((each) => each.getAttribute('mid') === segment.getAttribute('mid'));
    return !isBlank(tokensIn(segment)) && (!own || isBlank(tokensIn(own)));
  };
  const isWhole = target && (targets.length === 0 || !sources.some(isLeftOut));
  keepApart(targets, sources);
  return {
    source: source ? tokensIn(source) : [],
    target: isWhole ? tokensIn(target) : undefined,
    states: [unit.getAttribute('approved') === 'yes' ? 'final' : target?.getAttribute('state')],
  };
}

function sidesOfVersion2(unit: Element): Sides {
  const parts = childrenOf(unit, 'segment', 'ignorable').map((part, index) => {
    const [[sourceElement], [element]] = [childrenOf(part, 'source'), childrenOf(part, 'target')];
    const source = sourceElement ? tokensIn(sourceElement) : [];
    const target = element && tokensIn(element);
    const needsWords = part.localName === 'segment' && !isBlank(source);
    return {
      source,
      target: target ?? source,
      isLeftOut: needsWords && isBlank(target ?? []),
      order: Number(element?.getAttribute('order') ?? NaN) || index + 1,
      states: needsWords ? [part.getAttribute('state')] : [],
    };
  });
  const ordered = parts.toSorted((one, other) => one.order - other.order);
  return {
    source: parts.flatMap(({ source }) => source),
    target: parts.some(({ isLeftOut }) => isLeftOut)
      ? undefined
      : ordered.flatMap(({ target }) => target),
    states: parts.flatMap(({ states }) => states),
  };
}

function stateOf({ states }: Sides): IncomingUnit['state'] {
  if (states.some((state) => /^(new|initial|needs-translation)$/.test(state ?? '')))
    return 'pending';
  const isDone = states.every((state) =>
    /^(translated|reviewed|signed-off|final)$/.test(state ?? ''),
  );
  return isDone ? 'done' : undefined;
}

function unitsIn(file: Element): Element[] {
  return ['trans-unit', 'unit'].flatMap((name) => [
    ...file.getElementsByTagNameNS(file.namespaceURI, name),
  ]);
}

function readUnit(unit: Element, language: string | null): IncomingUnit | undefined {
  const [known] = ['id', 'resname', 'name'].flatMap(
    (name) => parseUnitKey(unit.getAttribute(name) ?? '') ?? [],
  );
  if (!known) return undefined;
  const sides = unit.localName === 'unit' ? sidesOfVersion2(unit) : sidesOfVersion1(unit);
  const { source, target } = numbered(sides.source, sides.target ?? []);
  const tag = language || childrenOf(unit, 'target')[0]?.getAttribute('xml:lang');
  return {
    ...known,
    language: tag?.trim() || undefined,
    source,
    target: wordsIn(target).trim() ? target : undefined,
    state: stateOf(sides),
  };
}

/** They only help when a source has changed, so a file that has lost or spoilt them is still read. */
function skeletonsIn(root: Element): [string, unknown][] {
  return [...root.getElementsByTagNameNS(ownNamespace, 'sources')].flatMap(({ textContent }) => {
    try {
      const sources: unknown = JSON.parse(textContent.replace(/\s/g, ''));
      return isRecord(sources) ? Object.entries(sources) : [];
    } catch {
      return [];
    }
  });
}

/** Throws `UnreadableFile`. */
export function readXliff(bytes: Uint8Array): IncomingFile {
  const root = parseXml(bytes);
  if (root.localName !== 'xliff') throw new UnreadableFile('notXliff');
  const files = childrenOf(root, 'file');
  const elements = files.flatMap((file) => {
    const language = file.getAttribute('target-language') ?? root.getAttribute('trgLang');
    return unitsIn(file)
      .filter((unit) => unit.getAttribute('translate') !== 'no')
      .map((unit) => ({ unit, language }));
  });
  if (elements.length > xliffLimits.units) throw new UnreadableFile('tooMany');
  const units = elements.flatMap(({ unit, language }) => readUnit(unit, language) ?? []);
  if (units.length === 0) throw new UnreadableFile('foreign');
  return {
    originals: files.flatMap((file) => file.getAttribute('original') ?? []),
    units,
    foreign: elements.length - units.length,
    skeletons: new Map(skeletonsIn(root)),
  };
}
