// Changes that go into a new release instead of going out, as all must where approval is required.
import type { Studio } from '../context';
import { linkTo } from '../data/entities';
import { defineTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import type { Item } from '../store/draft';
import type { Plan } from './plan';
import { createRelease, postRelease } from './plan-release';

export const proposalTexts = defineTexts({
  en: {
    propose: 'Propose',
    menu: 'Put in a new release…',
    title: 'Put in a new release',
    create: 'Create release',
    effect:
      'Nothing goes out yet. The release takes this as it is now, to be reviewed and then published.',
  },
  pt: {
    propose: 'Propor',
    menu: 'Pôr em um novo lançamento…',
    title: 'Pôr em um novo lançamento',
    create: 'Criar lançamento',
    effect:
      'Nada sai por enquanto. O lançamento recebe isto como está agora, para ser revisado e depois publicado.',
  },
  es: {
    propose: 'Proponer',
    menu: 'Poner en un lanzamiento nuevo…',
    title: 'Poner en un lanzamiento nuevo',
    create: 'Crear lanzamiento',
    effect:
      'Todavía no sale nada. El lanzamiento lo recibe tal como está ahora, para revisarlo y luego publicarlo.',
  },
});

export async function proposePlan(plan: Plan, studio: Studio): Promise<void> {
  navigate(studioPaths.release((await createRelease(plan, studio)).sys.id));
}

/** With `locales`, only those languages are taken back. */
export async function proposeWithdrawal(
  item: Item,
  studio: Studio,
  locales?: string[],
): Promise<void> {
  const { sys } = await postRelease(
    item,
    [{ entity: linkTo(item), action: 'unpublish', locales }],
    studio,
  );
  navigate(studioPaths.release(sys.id));
}
