import { isValidElement } from 'react';

const clientReference = Symbol.for('react.client.reference');

type ServerComponent = (props: unknown) => unknown;

/** An island is a reference on the server, and a class is one of the error boundaries. */
function isServerComponent(type: unknown): type is ServerComponent {
  if (typeof type !== 'function' || Reflect.get(type, '$$typeof') === clientReference) return false;
  const prototype: unknown = type.prototype;
  return !(prototype instanceof Object && 'isReactComponent' in prototype);
}

/**
 * Calls every server component in a tree, to see whether one throws. React would turn that throw
 * into a 500 for the whole page, since error boundaries do not run on the server. Views are pure,
 * so the second call that React makes gives the same result.
 */
export function rehearse(node: unknown): void {
  if (Array.isArray(node)) {
    node.forEach(rehearse);
  } else if (isValidElement(node) && isServerComponent(node.type)) {
    rehearse(node.type(node.props));
  } else if (isValidElement(node)) {
    rehearse(node.props);
  } else if (typeof node === 'object' && node !== null) {
    // Islands take elements in any prop, also inside lists of objects.
    Object.values(node).forEach(rehearse);
  }
}
