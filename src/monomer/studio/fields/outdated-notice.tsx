import { Badge, Button, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import type { Field } from '../../shared/content-type';
import { useStudio } from '../context';
import { keyOf, type FieldAddress } from '../data/entities';
import { translatedFields } from '../forms/missing-translations';
import { basisAt, keepsBases } from '../forms/outdated-translations';
import { usePublishedVersions } from '../forms/published-versions';
import { stateBasis } from '../forms/state-basis';
import { Failure, useTask } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { useNames } from '../publishing/names';
import { useStoreValue } from '../store/hooks';
import { ValueDiff } from './value-diff';

const outdatedTexts = defineTexts({
  en: {
    outdated: 'Out of date',
    changed: (language: string) => `The text in ${language} has changed since this was translated:`,
    confirm: 'Still right',
    confirmed: 'The translation counts as up to date',
    undo: 'Undo',
    hosted: 'This space compares with the published text, so publishing also clears this mark.',
  },
  pt: {
    outdated: 'Desatualizada',
    changed: (language) => `O texto em ${language} mudou depois desta tradução:`,
    confirm: 'Continua correta',
    confirmed: 'A tradução conta como atualizada',
    undo: 'Desfazer',
    hosted: 'Este espaço compara com o texto publicado, por isso publicar também tira esta marca.',
  },
  es: {
    outdated: 'Desactualizada',
    changed: (language) => `El texto en ${language} cambió después de esta traducción:`,
    confirm: 'Sigue siendo correcta',
    confirmed: 'La traducción cuenta como actualizada',
    undo: 'Deshacer',
    hosted: 'Este espacio compara con el texto publicado, así que publicar también quita la marca.',
  },
});

/** The source that the translation was written for, if that has changed since. */
function useBasis(address: FieldAddress): unknown {
  const { space } = useStudio();
  const entity = useStoreValue((store) => store.get(address)?.entity);
  const published = usePublishedVersions(entity ? [entity] : [])?.get(keyOf(address));
  const isTranslated =
    entity && translatedFields(entity, space).some(({ id }) => id === address.field);
  return useStoreValue((store) => {
    const item = isTranslated ? store.get(address) : undefined;
    return item && basisAt(item, address, space, published)?.source;
  });
}

export function OutdatedBadge({ address }: { address: FieldAddress }): ReactNode {
  const { outdated } = useTexts(outdatedTexts);
  if (useBasis(address) === undefined) return null;
  return (
    <Badge ms="auto" colorPalette="yellow">
      {outdated}
    </Badge>
  );
}

interface Props {
  address: FieldAddress;
  field: Field;
  readOnly: boolean;
  /** Takes the focus when the notice goes with its button. */
  controlId: string;
}

function Notice({ basis, ...props }: Props & { basis: unknown }): ReactNode {
  const { address, field, readOnly, controlId } = props;
  const studio = useStudio();
  const { store, space } = studio;
  const text = useTexts(outdatedTexts);
  const names = useNames();
  const task = useTask();
  const source = useStoreValue(() => store.get(address)?.fields[field.id]?.[space.defaultLocale]);
  // The source may be typed beside this, and a key must not wait for the comparison.
  const shown = useDeferredValue(source);
  const item = store.get(address);
  if (!item) return null;

  async function confirm(): Promise<void> {
    await stateBasis(studio, address, source);
    document.getElementById(controlId)?.focus();
    const undo = (): void =>
      void stateBasis(studio, address, basis).catch(({ message }: Error) =>
        toaster.error({ title: message }),
      );
    const action = { label: text.undo, onClick: undo };
    toaster.success({ title: text.confirmed, action, duration: 10_000 });
  }

  return (
    <Stack role="note" gap="1.5" bg="bg.muted" rounded="sm" px="3" py="2" textStyle="xs">
      <Text color="fg.muted">{text.changed(names.locales([space.defaultLocale]))}</Text>
      <ValueDiff item={item} field={field.id} from={basis} to={shown} />
      {!keepsBases(studio) && <Text color="fg.muted">{text.hosted}</Text>}
      {keepsBases(studio) && !readOnly && (
        <Button
          size="2xs"
          variant="outline"
          bg="bg"
          alignSelf="start"
          aria-label={`${text.confirm}: ${field.name}`}
          loading={task.isBusy}
          onClick={() => task.run(confirm)}
        >
          <Check /> {text.confirm}
        </Button>
      )}
      <Failure error={task.error} />
    </Stack>
  );
}

/** Shows how the source of an out-of-date translation has changed. */
export function OutdatedNotice(props: Props): ReactNode {
  const basis = useBasis(props.address);
  return basis === undefined ? null : <Notice {...props} basis={basis} />;
}
