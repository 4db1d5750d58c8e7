import { operations, type Operation, type OperationName } from './account-operations';

export interface AccountRoute {
  name: OperationName;
  operation: Operation;
  method: string;
  path: string;
}

function isOperationName(name: string): name is OperationName {
  return Object.hasOwn(operations, name);
}

export const accountRoutes: AccountRoute[] = Object.keys(operations)
  .filter(isOperationName)
  .map((name) => {
    const [method = '', path = ''] = operations[name].route.split(' ');
    return { name, operation: operations[name], method, path };
  });

/** No dot comes first, so no parameter can climb out of its path. */
const parameter = String.raw`(?<$1>(?!\.)[\w.-]{1,64})`;

const matchers = accountRoutes.map((route) => {
  const source = route.path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, parameter);
  return { route, pattern: new RegExp(`^${source}$`, 'i') };
});

/** Paths ignore case, and their parameters keep it. */
export function findOperation(
  method: string,
  path: string,
): (AccountRoute & { parameters: Record<string, string> }) | undefined {
  for (const { route, pattern } of matchers) {
    const match = route.method === method && pattern.exec(path);
    if (match) return { ...route, parameters: { ...match.groups } };
  }
  return undefined;
}
