import { Passage, wordsIn, type Code, type Cut } from './passage';

const inlineTags = new Set(
  'a abbr b br cite code em font i img mark q s small span strong sub sup u wbr'.split(' '),
);

const kinds: Partial<Record<string, Code['kind']>> = {
  a: 'link',
  b: 'bold',
  strong: 'bold',
  em: 'italic',
  i: 'italic',
  u: 'underline',
};

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function isInline(node: Node): boolean {
  return !isElement(node) || (inlineTags.has(node.localName) && [...node.children].every(isInline));
}

function add(passage: Passage<Node>, node: Node): void {
  if (!isElement(node)) {
    // A line end in markup is only a space.
    if (node.nodeType === node.TEXT_NODE)
      passage.addText((node.textContent ?? '').replace(/[ \t\r\n]+/g, ' '));
    return;
  }
  const { localName } = node;
  if (!node.hasChildNodes()) {
    const code: Code = localName === 'br' ? { kind: 'break' } : { kind: 'embed', about: localName };
    return passage.addAlone(code, () => node.cloneNode());
  }
  const build = (inner: Node[]): Node[] => [holding(node, inner)];
  const code = {
    kind: kinds[localName] ?? 'format',
    about: node.getAttribute('href') ?? localName,
  };
  passage.addPair(code, build, () => node.childNodes.forEach((child) => add(passage, child)));
}

function holding(model: Node, children: readonly Node[]): Node {
  const copy = model.cloneNode();
  for (const child of children) copy.appendChild(child);
  return copy;
}

/** A parsed document runs and loads nothing, and a translator's words enter it only as text. */
export function cutHtml(html: string): Cut {
  const parsed = new DOMParser().parseFromString(`<body>${html}`, 'text/html');
  const passages: Passage<Node>[] = [];
  type Rebuild = (choose: Parameters<Cut['join']>[0]) => Node[];

  function visitRun(run: readonly Node[]): Rebuild {
    const asItIs = (): Node[] => run.map((node) => node.cloneNode(true));
    const passage = new Passage<Node>((text) => parsed.createTextNode(text));
    for (const node of run) add(passage, node);
    if (!wordsIn(passage.pieces).trim()) return asItIs;
    const index = passages.push(passage) - 1;
    return (choose) => {
      const pieces = choose(index);
      return pieces ? passage.build(pieces) : pieces === null ? [] : asItIs();
    };
  }

  function visit(parent: Node): Rebuild {
    if (/^(script|style|svg)$/i.test(parent.nodeName)) return () => [parent.cloneNode(true)];
    const rebuilds: Rebuild[] = [];
    const run: Node[] = [];
    for (const child of parent.childNodes) {
      if (isInline(child)) run.push(child);
      else rebuilds.push(visitRun(run.splice(0)), visit(child));
    }
    rebuilds.push(visitRun(run));
    return (choose) => [
      holding(
        parent,
        rebuilds.flatMap((rebuild) => rebuild(choose)),
      ),
    ];
  }

  const rebuild = visit(parsed.body);
  return { passages, join: (choose) => rebuild(choose).find(isElement)?.innerHTML };
}
