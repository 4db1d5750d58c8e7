// Error boundaries do not run on the server, and a Suspense boundary would hide a long block from
// visitors with no scripts. So there, each component of a block is called inside a `try`, by one
// that takes its place in the tree. Hooks, contexts and ids are then as the browser will have them.
import {
  cloneElement,
  createElement,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from 'react';

type Props = Record<string, unknown>;

const field = (value: unknown, name: string): unknown => Reflect.get(Object(value), name);
const isKind = (value: unknown, kind: string): boolean =>
  field(value, '$$typeof') === Symbol.for(`react.${kind}`);

function call(method: unknown, ...parameters: unknown[]): ReactNode {
  const result: ReactNode =
    typeof method === 'function' && Reflect.apply(method, undefined, parameters);
  return result;
}

const awaited = (lazy: unknown): ReactNode => call(field(lazy, '_init'), field(lazy, '_payload'));

/** React throws to wait for data, and Next to redirect or to leave a part to the browser. */
function isSignal(thrown: unknown): boolean {
  const waits = /^Suspense Exception|^Minified React error #460/;
  return (
    Boolean(field(thrown, 'then') ?? field(thrown, 'digest')) ||
    waits.test(String(field(thrown, 'message')))
  );
}

function isCallable(type: unknown): boolean {
  if (typeof type === 'function') return !field(type.prototype, 'isReactComponent');
  return ['lazy', 'memo', 'forward_ref'].some((kind) => isKind(type, kind));
}

function outputOf(Type: unknown, props: Props): ReactNode {
  if (isKind(Type, 'lazy')) return outputOf(awaited(Type), props);
  if (isKind(Type, 'memo')) return outputOf(field(Type, 'type'), props);
  if (isKind(Type, 'forward_ref')) {
    const { ref = null, ...rest } = props;
    return call(field(Type, 'render'), rest, ref);
  }
  return isCallable(Type) ? call(Type, props) : call(createElement, Type, props);
}

function Guarded({ render }: { render: () => ReactNode }): ReactNode {
  try {
    return guardIslands(render());
  } catch (error) {
    if (isSignal(error)) throw error;
    console.error('An island threw on the server, and is left to the browser:', error);
    return null;
  }
}

function guardElement(element: ReactElement<Props>): ReactNode {
  const { type, props, key } = element;
  if (isCallable(type)) return <Guarded key={key} render={() => outputOf(type, props)} />;
  // A class may look at its children, and a context's consumer takes a function.
  if (typeof type === 'function' || typeof props.children !== 'object') return element;
  return cloneElement(element, { children: call(guardIslands, props.children) });
}

export function guardIslands(node: ReactNode): ReactNode {
  if (Array.isArray(node)) return node.map(guardIslands);
  if (isKind(node, 'lazy')) return <Guarded render={() => awaited(node)} />;
  return isValidElement<Props>(node) ? guardElement(node) : node;
}
