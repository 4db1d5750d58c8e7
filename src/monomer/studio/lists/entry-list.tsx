import { Button, Menu, Portal } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/user-error';
import { useStudio } from '../context';
import type { Entity } from '../data/entities';
import { sectionTexts } from '../frame/frame';
import { toaster } from '../frame/toaster';
import { useTexts } from '../language';
import { navigate, studioPaths, useLocation } from '../navigation';
import { EntryTable } from './entry-table';
import { FilterSelect } from './filter-bar';
import { ListScreen } from './list-screen';
import { listTexts } from './texts';

interface TypeChoice {
  value: string;
  label: string;
}

/** Makes an entry of the chosen type, and asks for one if none is chosen. */
function NewEntryButton({
  types,
  chosen,
}: {
  types: TypeChoice[];
  chosen?: TypeChoice;
}): ReactNode {
  const { store } = useStudio();
  const text = useTexts(listTexts);
  const [isBusy, setBusy] = useState(false);

  function create(typeId: string): void {
    setBusy(true);
    store.create(typeId).then(
      (item) => navigate(studioPaths.edit(item)),
      (error: unknown) => {
        setBusy(false);
        toaster.error({ title: text.notCreated, description: messageOf(error) });
      },
    );
  }

  if (chosen) {
    return (
      <Button size="sm" flexShrink="1" disabled={isBusy} onClick={() => create(chosen.value)}>
        <Plus />
        {text.newEntry}: {chosen.label}
      </Button>
    );
  }
  return (
    <Menu.Root
      lazyMount
      positioning={{ placement: 'bottom-end' }}
      onSelect={({ value }) => create(value)}
    >
      <Menu.Trigger asChild>
        <Button size="sm" disabled={isBusy}>
          <Plus />
          {text.newEntry}
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {types.map(({ value, label }) => (
              <Menu.Item key={value} value={value}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}

export function EntryList(): ReactNode {
  const { space, rights } = useStudio();
  const text = useTexts(listTexts);
  const asked = useLocation().query.get('type');
  const types = space.contentTypes
    .map(({ sys, name }) => ({ value: sys.id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label));
  const chosen = types.find(({ value }) => value === asked);
  const makeable = (chosen ? [chosen] : types).filter(({ value }) => rights.may('edit', value));
  const detail = { label: text.type, of: (entry: Entity) => space.typeOf(entry)?.name };

  return (
    <ListScreen
      title={useTexts(sectionTexts).entries}
      kind="Entry"
      typeIds={chosen && [chosen.value]}
      action={makeable.length > 0 && <NewEntryButton types={makeable} chosen={chosen} />}
      extraFilter={
        <FilterSelect
          name="type"
          label={text.type}
          value={chosen?.value}
          any={text.anyType}
          choices={types}
        />
      }
    >
      {(listed, selection) => <EntryTable listed={listed} selection={selection} detail={detail} />}
    </ListScreen>
  );
}
