// What the names in an export suggest that its types and fields are for.
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { kebab } from '../names';

const backstageWords =
  /^(internal|meta(data|title|description|tags)?|(entry|admin|cms|contentful|editor|reference|system)-(title|name|label|notes?))\b|\b(seo|internal|(colou?r|theme|style|layout|variant|locale|slug|anchor|align(ment)?|palette)s?)\b/;

/** `pageSEOText2` gives `page-seo-text-2`. */
export function wordsOf(id: string): string {
  return kebab(id.replace(/([A-Z])([A-Z][a-z])/g, '$1 $2').replace(/\d+/g, ' $& '));
}

/** Whether a name holds one of these words, as in `hero|banner`. `metal` is no `meta`. */
export function hasWord(name: string, words: string): boolean {
  return new RegExp(`\\b(${words})s?\\b`).test(wordsOf(name));
}

/** Whether a name ends with one of them, which says what the thing is: `titleImage` is no title. */
export function endsIn(name: string, words: string): boolean {
  return new RegExp(`\\b(${words})s?$`).test(wordsOf(name));
}

/** Whether a field is for editors or machines. */
export function isBackstage(fieldId: string): boolean {
  return backstageWords.test(wordsOf(fieldId));
}

/** A type's id for addresses and folders. Older spaces have random ids, so there the name serves. */
export function readableId({ sys, name }: ContentType): string {
  const isRandom = /^(?=.*\d)[A-Za-z\d]{20,22}$/.test(sys.id);
  return (isRandom && kebab(name)) || kebab(sys.id);
}

/** What a type is of, without the words that file it: `componentHeroBanner` gives `hero-banner`. */
export function subjectOf(type: ContentType): string {
  const filing = /^(component|topic|section|block|module|element|widget|template)$/;
  const words = readableId(type).split('-');
  return words.filter((word) => !filing.test(word)).join('-') || readableId(type);
}
