import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample } from '../kit';

test('the careers box shows in Portuguese only, unless the editor lists other languages', async () => {
  const isShown = async (locale: string, visibleLocales: string[]) => {
    const box = sample('cardContainer', { variant: 'Careers box', title: 'Jobs', visibleLocales });
    return (await renderEntry(box, locale)).querySelector('#our-jobs') !== null;
  };
  expect([
    await isShown('pt-BR', []),
    await isShown('en', []),
    await isShown('en', ['en']),
  ]).toEqual([true, false, true]);
});

test('an empty help card still leads to the contact page of its language', async () => {
  const body = await renderEntry(sample('baseComponent', { variant: 'Help card' }), 'es');
  expect(body.querySelector('a')?.getAttribute('href')).toBe('/es/contacto');
});
