export * from './skin';
export * from './hair';
export * from './life-and-home';
