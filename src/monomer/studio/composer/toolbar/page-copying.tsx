import { Badge, Button, HStack, Menu } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { contentTypeIdOf, type Ref } from '../../data/entities';
import { Commands } from '../../frame/commands';
import { MoreMenu } from '../../frame/more-menu';
import { toaster } from '../../frame/toaster';
import { defineTexts, useTexts } from '../../language';
import { pageTypes, type PageType } from '../../lists/new-page';
import { NewPageDialog } from '../../lists/new-page-dialog';
import { saveTemplate } from '../../lists/page-copies';
import { listTexts } from '../../lists/texts';
import { useMenuOffer } from '../../menus/add-to-menu';
import { navigate, studioPaths } from '../../navigation';
import { WithdrawDialog, withdrawalTexts } from '../../publishing/withdraw-dialog';
import { AskName } from '../../releases/parts';

const texts = defineTexts({
  en: {
    duplicate: 'Duplicate page…',
    save: 'Save as a template…',
    title: 'Save as a template',
    verb: 'Save template',
    hint: 'It keeps its own copy of the blocks as they are now, and New page offers it to everyone.',
    saved: 'The template was saved',
    open: 'Open',
    use: 'New page from this',
  },
  pt: {
    duplicate: 'Duplicar página…',
    save: 'Salvar como modelo…',
    title: 'Salvar como modelo',
    verb: 'Salvar modelo',
    hint: 'Ele guarda sua própria cópia dos blocos como estão agora, e Nova página o oferece a todos.',
    saved: 'O modelo foi salvo',
    open: 'Abrir',
    use: 'Nova página a partir deste',
  },
  es: {
    duplicate: 'Duplicar página…',
    save: 'Guardar como plantilla…',
    title: 'Guardar como plantilla',
    verb: 'Guardar plantilla',
    hint: 'Conserva su propia copia de los bloques tal como están, y Nueva página la ofrece a todos.',
    saved: 'La plantilla se guardó',
    open: 'Abrir',
    use: 'Nueva página a partir de esta',
  },
});

/** The page's type, if there can be more such pages and this editor may make one. */
function useCopiedType(page: Ref): PageType | undefined {
  const { space, store, rights } = useStudio();
  const entity = store.get(page)?.entity;
  return pageTypes(space).find(
    ({ id }) => entity && id === contentTypeIdOf(entity) && rights.may('edit', id),
  );
}

/** The items of a page's menu that copy it or add it to the site's menus, and the dialog that one of them has opened. */
export function usePageCopying(page: Ref): { choices?: ReactNode; dialog?: ReactNode } {
  const studio = useStudio();
  const text = useTexts(texts);
  const type = useCopiedType(page);
  const [task, setTask] = useState<'duplicate' | 'save'>();
  const menu = useMenuOffer(page);
  if (!type) return menu;

  const close = (): void => setTask(undefined);
  const save = async (name: string): Promise<void> => {
    const template = await saveTemplate(studio, page, type, name);
    const action = { label: text.open, onClick: () => navigate(studioPaths.edit(template)) };
    toaster.success({ title: text.saved, action });
  };
  const dialogs = {
    duplicate: <NewPageDialog types={[type]} source={page} onClose={close} />,
    save: (
      <AskName title={text.title} verb={text.verb} hint={text.hint} work={save} onClose={close} />
    ),
  };
  const choices = (['duplicate', 'save'] as const).map((each) => (
    <Menu.Item key={each} value={each} onSelect={() => setTask(each)}>
      {text[each]}
    </Menu.Item>
  ));
  const commands = (['duplicate', 'save'] as const).map((each) => ({
    label: text[each],
    run: () => setTask(each),
  }));
  return {
    choices: (
      <>
        {menu.choices}
        {choices}
      </>
    ),
    dialog: (
      <>
        <Commands list={commands} isOfScreen />
        {menu.dialog}
        {task && dialogs[task]}
      </>
    ),
  };
}

/** Stands for the publishing controls on a template, which visitors never get. */
export function TemplateControls({ template }: { template: Ref }): ReactNode {
  const { store, release } = useStudio();
  const text = { ...useTexts(listTexts), ...useTexts(texts) };
  const { delete: deletion } = useTexts(withdrawalTexts);
  const type = useCopiedType(template);
  const [task, setTask] = useState<'use' | 'delete'>();
  const item = store.get(template);
  const close = (): void => setTask(undefined);
  return (
    <HStack gap="2" ms="auto">
      <Badge colorPalette="purple">{text.template}</Badge>
      {type && (
        <Button size="sm" onClick={() => setTask('use')}>
          {text.use}
        </Button>
      )}
      {type && !release && (
        <MoreMenu>
          <Menu.Item value="delete" color="fg.error" onSelect={() => setTask('delete')}>
            {deletion.name}
          </Menu.Item>
        </MoreMenu>
      )}
      {task === 'use' && type && <NewPageDialog types={[type]} source={template} onClose={close} />}
      {task === 'delete' && item && (
        <WithdrawDialog item={item} withdrawal="delete" onClose={close} />
      )}
    </HStack>
  );
}
