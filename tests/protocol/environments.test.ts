import { describe, expect, test } from 'vitest';
import { codesOf, en, field, freshBackend, link, refusal } from './support';

async function withNote() {
  const cms = await freshBackend();
  await cms.addType('note', [
    field('title', 'Symbol', { localized: true, defaultValue: en('Untitled') }),
  ]);
  await cms.add('note', 'first', { title: en('One') });
  async function titlesIn(environment, locale = null) {
    const query =
      'query ($locale: String) { noteCollection(locale: $locale, where: { title_exists: true }) { items { title } } }';
    const answer = await cms.graphql(query, { locale }, { environment });
    return codesOf(answer) ?? answer.data.noteCollection.items.map(({ title }) => title);
  }
  return { ...cms, titlesIn };
}

describe('environments', () => {
  test('a clone has the content of its source, and then goes its own way', async () => {
    const cms = await withNote();
    const { environment } = cms.management;
    const clone = await environment.createWithId({ environmentId: 'staging' }, { name: 'Staging' });
    expect(clone.sys.status.sys.id).toBe('ready');
    await cms.publish(await cms.edit('first', { title: en('Two') }));
    await environment.createWithId(
      { environmentId: 'copy', sourceEnvironmentId: 'staging' },
      { name: 'Copy' },
    );
    await environment.delete({ environmentId: 'staging' });
    expect(await cms.titlesIn('master')).toEqual(['Two']);
    expect(await cms.titlesIn('copy')).toEqual(['One']);
    expect(await cms.titlesIn('staging')).toEqual(['UNKNOWN_ENVIRONMENT']);
  });

  test('an alias leads to its target, even under the name master', async () => {
    const cms = await withNote();
    const { environment, environmentAlias } = cms.management;
    await environment.createWithId({ environmentId: 'release' }, { name: 'Release' });
    await cms.publish(await cms.edit('first', { title: en('Two') }));
    const at = { environmentAliasId: 'master' };
    const alias = await environmentAlias.createWithId(at, {
      environment: link('release', 'Environment'),
    });
    expect(await cms.titlesIn('master')).toEqual(['One']);
    expect(await refusal(environment.delete({ environmentId: 'release' }))).toMatchObject({
      status: 400,
    });
    const pointAt = (id) =>
      environmentAlias.update(at, { ...alias, environment: link(id, 'Environment') });
    expect(await refusal(pointAt('none'))).toMatchObject({ status: 422 });
    await pointAt('master');
    expect(await cms.titlesIn('master')).toEqual(['Two']);
  });
});

describe('locales', () => {
  test('a new code takes the values and defaults of the old one', async () => {
    const cms = await withNote();
    const [english] = (await cms.management.locale.getMany({})).items;
    await cms.management.locale.update({ localeId: english.sys.id }, { ...english, code: 'en' });
    expect(await cms.titlesIn('master', 'en')).toEqual(['One']);
    expect((await cms.draft('note', 'second')).fields).toEqual({ title: { en: 'Untitled' } });
  });

  test('deleting one deletes its values, unless it is the default or a fallback', async () => {
    const cms = await withNote();
    const { locale } = cms.management;
    const [english] = (await locale.getMany({})).items;
    const de = await locale.create({}, { name: 'Deutsch', code: 'de', fallbackCode: null });
    const ch = await locale.create({}, { name: 'Schweiz', code: 'de-CH', fallbackCode: 'de' });
    await cms.edit('first', { title: { 'en-US': 'One', de: 'Eins' } });
    const remove = ({ sys }) => locale.delete({ localeId: sys.id });

    const circle = locale.update({ localeId: de.sys.id }, { ...de, fallbackCode: 'de-CH' });
    expect((await refusal(circle)).errors[0].name).toBe('cycle');
    expect((await refusal(locale.create({}, { name: 'Again', code: 'de' }))).errors[0].name).toBe(
      'taken',
    );
    expect(await refusal(remove(english))).toMatchObject({ status: 400 });
    expect(await refusal(remove(de))).toMatchObject({ status: 422 });
    await remove(ch);
    await remove(de);
    expect((await cms.management.entry.get({ entryId: 'first' })).fields.title).toEqual(en('One'));
  });
});
