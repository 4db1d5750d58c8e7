import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { awkwardText, babble, runs } from '../../../../../tests/fuzz/support';
import { bold, hyperlink, paragraph, richDocument } from '../../../engine/rich-text/build';
import { localeOfTag } from '../locale-of-tag';
import { cut } from './cut';
import { UnreadableFile } from './parse-xml';
import { BrokenCode, tidied } from './passage';
import { readXliff } from './read';
import { writeXliff, xliffVersions } from './write';

beforeAll(() => void vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser));
afterAll(() => void vi.unstubAllGlobals());

const digest = '0'.repeat(14);
const id = `Entry:a:text:es:${digest}:${digest}:1:1`;
const bytes = (text: string) => new TextEncoder().encode(text);
const v1 = (inner: string, attributes = `id="${id}"`) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:t="urn:tool"><file original="x" source-language="en" target-language="es"><body><group><trans-unit ${attributes}>${inner}</trans-unit></group></body></file></xliff>`;
const v2 = (inner: string) =>
  `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" xmlns:t="urn:tool" srcLang="en" trgLang="es"><file id="f"><group id="g"><unit id="${id}">${inner}</unit></group></file></xliff>`;

const embed = {
  nodeType: 'embedded-entry-inline',
  data: { target: { sys: { type: 'Link', linkType: 'Entry', id: 'oil' } } },
  content: [],
};
const original = richDocument(paragraph('See ', hyperlink('this', '/a'), '. Buy ', embed, ' now.'));
const translated = richDocument(
  paragraph('Compre ', embed, ' ya. Vea ', hyperlink('ésta', '/a'), '.'),
);

function translate(file: Uint8Array) {
  const [{ target }] = readXliff(file).units;
  return target && cut(original, false).join(() => target);
}

const source1 = '<source>See <g id="1">this</g>. Buy <x id="2"/> now.</source>';
const target1 = '<target>Compre <x id="2"/> ya. Vea <g id="1">ésta</g>.</target>';
const plain = v1(source1 + target1);
const seg = (mid: number, inner: string) => `<mrk mtype="seg" mid="${mid}">${inner}</mrk>`;
const segSource = `<seg-source>${seg(1, 'See <g id="1">this</g>.')} ${seg(2, 'Buy <x id="2"/> now.')}</seg-source>`;
const segments = [seg(1, 'Compre <x id="2"/> ya.'), seg(2, 'Vea <g id="1">ésta</g>.')];

describe('a file as a tool saves it', () => {
  test.each([
    ['plain 1.2', plain],
    ['segments', v1(`${source1}${segSource}<target>${segments.join(' ')}</target>`)],
    [
      'segments with no space between',
      v1(`${source1}${segSource}<target>${segments.join('')}</target>`),
    ],
    [
      'codes that are numbered anew, with native content',
      v1(
        '<source>See <bpt id="7" rid="3">&lt;a&gt;</bpt>this<ept id="8" rid="3">&lt;/a&gt;</ept>. Buy <ph id="3">{}</ph> now.</source>' +
          '<target>Compre <ph id="3">{}</ph> ya. Vea <bpt id="7" rid="3">&lt;a&gt;</bpt>ésta<ept id="8" rid="3">&lt;/a&gt;</ept>.</target>',
      ),
    ],
    [
      'ends with ids of their own',
      v1(
        '<source>See <bx id="1"/>this<ex id="2"/>. Buy <x id="3"/> now.</source>' +
          '<target>Compre <x id="3"/> ya. Vea <bx id="1"/>ésta<ex id="2"/>.</target>',
      ),
    ],
    [
      'suggestions, extensions and tracked changes',
      v1(
        `${source1}<t:target>No</t:target><target state="translated"><!-- hm -->Compre <x id="2"/> <mrk mtype="x-sdl-deleted">ahora</mrk><mrk mtype="x-sdl-added">ya</mrk>. Vea <g id="1"><![CDATA[ésta]]></g>.</target><alt-trans><target>No</target></alt-trans>`,
      ),
    ],
    ['an id of the tool, beside the name', v1(source1 + target1, `id="17" resname="${id}"`)],
    ['a prefix', plain.replace(/<(\/?)(?=[a-z])/g, '<$1xlf:').replace('xmlns="', 'xmlns:xlf="')],
    ['no namespace', plain.replace(/ xmlns="[^"]*"/, '')],
    [
      'a BOM, a blank line and a wrong declaration',
      `\ufeff\r\n${plain.replace('UTF-8', 'utf-16')}`,
    ],
    [
      'indentation and CRLF',
      v1(
        `${source1}<target>\r\n  Compre\r\n  <x id="2"/>\r\n  ya. Vea\r\n  <g id="1">\r\n    ésta\r\n  </g>\r\n  .\r\n</target>`,
      ),
    ],
    [
      '2.0 with matches, ignorables, an order and split codes',
      v2(
        '<t:matches><t:match><source>No</source><target>No</target></t:match></t:matches>' +
          '<segment><source>See <pc id="1">this</pc>.</source><target order="3">Vea <sc id="1"/><mrk id="m" type="term"><cp hex="E9"/>sta</mrk><ec startRef="1"/>.</target></segment>' +
          '<ignorable><source> </source></ignorable>' +
          '<segment><source>Buy <ph id="2"/> now.</source><target order="1"><sm id="n"/>Compre<em startRef="n"/> <ph id="2"/> ya.</target></segment>',
      ),
    ],
  ])('%s', (_, file) => expect(translate(bytes(file))).toEqual(translated));

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['UTF-16, high byte first', Buffer.from(`\ufeff${plain}`, 'utf16le').swap16()],
    ['UTF-16 with no BOM', Buffer.from(plain, 'utf16le')],
    ['Latin-1', Buffer.from(plain.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
  ])('%s', (_, file) => expect(translate(file)).toEqual(translated));

  test.each([
    ['no target', v1(source1)],
    ['an empty one', v1(`${source1}<target state="new"> </target>`)],
    ['only a suggestion', v1(`${source1}<alt-trans>${target1}</alt-trans>`)],
    ['an empty segment', v1(`${source1}${segSource}<target>${segments[0]} ${seg(2, '')}</target>`)],
    [
      'one segment of two',
      v2(
        '<segment><source>A.</source><target>B.</target></segment><segment><source>C.</source></segment>',
      ),
    ],
  ])('%s is no translation', (_, file) => expect(translate(bytes(file))).toBeUndefined());
});

test.each([
  ['lost', 'Vea <g id="1">ésta</g>.'],
  ['unknown', '<x id="2"/><x id="9"/> Vea <g id="1">ésta</g>.'],
  ['repeated', '<x id="2"/><x id="2"/> Vea <g id="1">ésta</g>.'],
  ['tangled', '<x id="2"/> Vea <bx id="1"/>ésta.'],
  ['tangled', 'Vea <g id="1">ésta <x id="2"/></g>.'],
  ['hollow', '<x id="2"/> Vea <g id="1"> </g>ésta.'],
])('a code that is %s is refused', (fault, target) => {
  const file = bytes(v1(`${source1}<target>${target}</target>`));
  expect(() => translate(file)).toThrow(expect.objectContaining({ fault }));
});

test.each([
  ['notXml', bytes(plain.slice(0, -20))],
  ['notXml', bytes(`<!DOCTYPE xliff [<!ENTITY a "b">]>${v2('')}`)],
  ['notXml', bytes('')],
  ['notXliff', bytes('<tmx/>')],
  ['packed', bytes('PK\x03\x04')],
  ['encoding', Buffer.from(plain, 'latin1')],
  ['foreign', bytes(v1(source1 + target1, 'id="1"'))],
])('a whole file is refused as %s', (fault, file) => {
  expect(() => readXliff(file)).toThrow(expect.objectContaining({ fault }));
});

test('words stay words in HTML, and Markdown keeps its links', () => {
  const html = cut('<p>A <a href="/a?b&amp;c">b</a><br>c</p><ul><li>d</li></ul>', true);
  const swapped = (passages, index) =>
    passages[index].pieces.map((piece) => (typeof piece === 'string' ? `<${piece}>` : piece));
  expect(html.join((index) => swapped(html.passages, index))).toBe(
    '<p>&lt;A &gt;<a href="/a?b&amp;c">&lt;b&gt;</a><br>&lt;c&gt;</p><ul><li>&lt;d&gt;</li></ul>',
  );
  const markdown = cut('[a](/a)\n\nb', false);
  expect(
    markdown.join((index) => tidied(swapped(markdown.passages, index).filter((p) => p !== '<>'))),
  ).toBe('[<a>](/a)\n\n<b>');
});

test.each([
  ['ES', ['pt-BR', 'es'], 'es'],
  ['es_MX', ['pt-BR', 'es'], 'es'],
  ['es', ['es-ES', 'es-MX'], 'es-MX'],
  [undefined, ['es-ES', 'es-MX'], 'es-MX'],
  ['de', ['pt-BR', 'es-MX'], undefined],
])('the tag %s among %j is %s', (tag, codes, code) => {
  expect(localeOfTag(tag, codes, 'es-MX')).toBe(code);
});

test('any value comes back as it went, in both versions', () => {
  const words = awkwardText.map((text) => `a${text}z`);
  const phrase = fc.oneof(
    words.map(bold),
    words.map((text) => hyperlink(text, `/${text}`)),
    fc.constant(embed),
  );
  const line = fc
    .tuple(words, fc.array(fc.tuple(phrase, words), { maxLength: 3 }))
    .map(([first, rest]) => paragraph(first, ...rest.flat()));
  const value = fc.oneof(
    fc.array(words, { minLength: 1, maxLength: 3 }),
    fc.array(words, { minLength: 1, maxLength: 3 }).map((each) => each.join('\n\n')),
    fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => richDocument(...lines)),
  );
  const check = (sent: unknown, version: '1.2' | '2.0') => {
    const { passages, join } = cut(sent, false);
    const units = passages.map((passage) => ({ id, passage, notes: [JSON.stringify(sent)] }));
    const languages = { sourceLanguage: 'en', targetLanguage: 'es' };
    const file = writeXliff({ original: 'x', ...languages, units, skeletons: { sent } }, version);
    const back = readXliff(bytes(file.replace(/<source>(.*)<\/source>/g, '$&<target>$1</target>')));
    expect(join((index) => back.units[index].target)).toEqual(sent);
    expect(back.skeletons.get('sent')).toEqual(sent);
  };
  fc.assert(fc.property(value, fc.constantFrom(...xliffVersions), check), runs(40));
});

test('any target is read, or refused with its cause', () => {
  const target = babble(
    '<g id="1">',
    '</g>',
    '<x id="2"/>',
    '<bx id="1"/>',
    '<ex id="1"/>',
    '<cp hex="zz"/>',
    'a',
    '\n',
  );
  const check = (inner: string) => {
    try {
      const value = translate(bytes(v1(`${source1}<target>${inner}</target>`)));
      if (value) expect(JSON.stringify(value).match(/"(oil|\/a)"/g)).toHaveLength(2);
    } catch (error) {
      if (!(error instanceof BrokenCode || error instanceof UnreadableFile)) throw error;
    }
  };
  fc.assert(fc.property(target, check), runs(60));
});
