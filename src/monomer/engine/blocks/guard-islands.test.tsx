import { createContext, forwardRef, lazy, memo, use, useId, type ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { expect, onTestFinished, test, vi } from 'vitest';
import { guardIslands } from './guard-islands';

const Word = createContext('none');
const later = <Value,>(value: Value) => new Promise<Value>((done) => setTimeout(done, 1, value));

function Leaf() {
  return <i id={useId()}>{use(Word)}</i>;
}

function Broken(): never {
  throw new Error('broken');
}

const Forwarded = forwardRef<HTMLElement, { children: ReactNode }>(function Forwarded(props, ref) {
  return <b ref={ref} id={useId()} {...props} />;
});

/** Every kind of component stands above `inner`. */
function island(inner: ReactNode) {
  const word = later('awaited');
  const Provider = () => (
    <Word value={use(word)}>
      <Forwarded>
        {[<Leaf key="leaf" />]}
        {inner}
      </Forwarded>
    </Word>
  );
  const Island = lazy(() => later({ default: memo(Provider) }));
  return (
    <div>
      <Island />
      <Leaf />
    </div>
  );
}

async function htmlOf(node: ReactNode) {
  return new Response((await prerender(node, { onError: () => {} })).prelude).text();
}

test('a sound island gives the same HTML and ids as the browser will', async () => {
  const plain = await htmlOf(island(<Leaf />));
  expect(plain).toContain('awaited');
  expect(await htmlOf(guardIslands(island(<Leaf />)))).toBe(plain);
});

test('a component that throws is left out and reported, however deep it is', async () => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => report.mockRestore());
  await expect(htmlOf(island(<Broken />))).rejects.toThrow('broken');
  expect(await htmlOf(guardIslands(island(<Broken />)))).toBe(await htmlOf(island(null)));
  expect(report).toHaveBeenCalledWith(expect.any(String), new Error('broken'));
});
