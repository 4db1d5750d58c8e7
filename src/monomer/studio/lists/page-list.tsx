import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pathsOf } from '../../engine/routing/entry-paths';
import { useStudio } from '../context';
import { contentTypeIdOf, type Entity } from '../data/entities';
import { isTemplate } from '../data/templates';
import { sectionTexts } from '../frame/frame';
import { useTexts } from '../language';
import { EntryTable } from './entry-table';
import { ListScreen } from './list-screen';
import { pageTypes } from './new-page';
import { NewPageDialog } from './new-page-dialog';
import { listTexts } from './texts';

function NewPageButton(): ReactNode {
  const { space, rights } = useStudio();
  const [first, ...others] = pageTypes(space).filter(({ id }) => rights.may('edit', id));
  const { newPage } = useTexts(listTexts);
  const [isOpen, setOpen] = useState(false);
  if (!first) return null;
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <Plus />
        {newPage}
      </Button>
      {isOpen && <NewPageDialog types={[first, ...others]} onClose={() => setOpen(false)} />}
    </>
  );
}

export function PageList(): ReactNode {
  const { site } = useStudio().space.manifest;
  const text = useTexts(listTexts);

  // A catalogue would bury the composed pages, but a blog may have no others.
  const listed = Object.keys(site.routes).length > 0 ? site.routes : (site.templates ?? {});
  function addressOf(entry: Entity): string | undefined {
    if (isTemplate(entry.sys)) return text.template;
    const route = listed[contentTypeIdOf(entry) ?? ''];
    return route && pathsOf(entry, route, site).find(Boolean);
  }

  return (
    <ListScreen
      title={useTexts(sectionTexts).pages}
      kind="Entry"
      typeIds={Object.keys(listed)}
      action={<NewPageButton />}
    >
      {(rows, selection) => (
        <EntryTable
          listed={rows}
          selection={selection}
          detail={{ label: text.address, of: addressOf }}
        />
      )}
    </ListScreen>
  );
}
