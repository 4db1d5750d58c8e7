import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages, localeOfLanguage } from '../../portal/contracts/account-terms';
import { mailedPages, type MailedPage } from '../../portal/contracts/mailed-pages';
import { ownPath } from '../../portal/contracts/return-path';
import { sitePath } from '../site-paths';

test('a login leads back to a path with its query', () => {
  expect(ownPath('/es/user/doc?type=legal&a=b%20c#top')).toBe(
    '/es/user/doc?type=legal&a=b%20c#top',
  );
});

test('no return address leads to another site', () => {
  const origin = 'https://quimora.example';
  const pieces = fc.constantFrom('/', '\\', '.', '..', '\t', '%2e', '@', 'https:', 'other.example');
  const property = fc.property(fc.array(pieces, { maxLength: 7 }), (parts) => {
    expect(new URL(ownPath(parts.join('')) ?? '/', origin).origin).toBe(origin);
    expect(new URL(ownPath(`/${parts.join('')}`) ?? '/', origin).origin).toBe(origin);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('messages link to the pages that the site has', () => {
  for (const page of Object.keys(mailedPages) as MailedPage[]) {
    const paths = languages.map((language) => sitePath(page, localeOfLanguage[language]));
    expect(Object.values(mailedPages[page])).toEqual(paths);
  }
});
