/** React hears the page from the first. By the second, every control's effects have run. */
export const hydrationEvents = { listens: 'react-listens', ready: 'react-ready' } as const;
