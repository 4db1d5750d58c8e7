import { BlockKit, type FieldsOf, type Showing, type ViewProps } from 'monomer/blocks';
import { ButtonLink, Picture, Prose, Section, Text, titleTag } from 'monomer/ui';
import Fragile from './fragile';
import {
  model,
  type ComponentDuplexEntry,
  type ComponentHeroBannerEntry,
  type Types,
} from './generated/model';

/** No type is demanded, so that some can have no block and take the fallback. */
type Lenient = Omit<Types, 'blockType'> & { blockType: never };

const { defineBlock, createRegistry, sample } = new BlockKit<Lenient>(model);

export { sample };

function only<Type extends keyof Types['entries']>(type: Type) {
  const fields = Object.keys(model[type]!.fields) as FieldsOf<Types['entries'][Type]>[];
  return { default: { id: type, label: type, fields, sample: sample(type, {}) } };
}

function Banner({
  entry,
  lead,
}: ViewProps<
  Showing<
    ComponentHeroBannerEntry | ComponentDuplexEntry,
    'headline' | 'bodyText' | 'targetPage' | 'ctaText' | 'image'
  >
>) {
  return (
    <Section>
      <Text of={entry} field="headline" as={titleTag(lead)} look="title" />
      <Prose of={entry} field="bodyText" />
      <ButtonLink href={entry.targetPage?.sys.href}>{entry.ctaText}</ButtonLink>
      <Picture image={entry.image} sizes="100vw" eager />
    </Section>
  );
}

export const registry = createRegistry({
  blocks: [
    defineBlock({
      type: 'componentHeroBanner',
      variants: only('componentHeroBanner'),
      view: Banner,
    }),
    defineBlock({ type: 'componentDuplex', variants: only('componentDuplex'), view: Banner }),
    defineBlock({
      type: 'topicBusinessInfo',
      variants: only('topicBusinessInfo'),
      view: ({ entry, lead, renderEntry }) => (
        <Section>
          <Text of={entry} field="name" as={titleTag(lead)} look="title" />
          <Prose of={entry} field="body" renderEntry={renderEntry} />
        </Section>
      ),
    }),
    defineBlock({
      type: 'topicPerson',
      variants: only('topicPerson'),
      view: ({ entry }) => <Text of={entry} field="name" look="heading" />,
    }),
    defineBlock({
      type: 'componentCta',
      variants: only('componentCta'),
      view: ({ entry }) => (
        <Fragile isBornBroken={entry.headline === 'Born broken'}>{entry.headline}</Fragile>
      ),
    }),
    defineBlock({
      type: 'componentQuote',
      variants: only('componentQuote'),
      view: () => (
        <Section>
          <Broken />
        </Section>
      ),
    }),
  ],
});

/** Quotes throw on the server, to show that only they are lost. */
function Broken(): never {
  throw new Error('This view is broken on purpose.');
}
