import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStudio, type Studio } from '../context';
import { keyOf, type FieldAddress, type Ref } from '../data/entities';
import { navigate, studioPaths, useLocation } from '../navigation';
import { useStoreValue } from '../store/hooks';
import { formatTrail, linkedLength, parseTrail, trailTo, type Trail } from './trail';

export type Pane = 'outline' | 'preview' | 'fields';

/** What the editor is looking at, and the ways to change that. */
export interface View {
  root: Ref;
  locale: string;
  /** A second language, shown beside `locale`. */
  beside?: string;
  trail: Trail;
  /** The pane in front, on a screen too narrow for all of them. */
  pane: Pane;
  focus?: FieldAddress;
  setLocale: (locale: string) => void;
  setBeside: (locale: string | undefined) => void;
  setPane: (pane: Pane) => void;
  /** Selects the end of a trail, and with `pane` brings that to the front. */
  select: (trail: Trail, pane?: Pane) => void;
  /** Selects an item, wherever under the root it is. */
  selectItem: (ref: Ref) => void;
  /** Opens an item that the selected one links to. */
  open: (ref: Ref) => void;
  showField: (address: FieldAddress) => void;
}

/** A longer trail in an address is cut. */
const maxDepth = 20;

type State = Pick<View, 'locale' | 'beside' | 'trail' | 'pane' | 'focus'>;

/** A translator begins in a language that they may change. */
function firstLocale({ space, rights }: Studio): string {
  const own = rights.maySome('edit') ? [] : rights.translatesSome;
  return space.locales.find(({ code }) => own.includes(code))?.code ?? space.defaultLocale;
}

export function useView(root: Ref, firstPane: Pane): View {
  const studio = useStudio();
  const { space, store } = studio;
  const { query } = useLocation();
  const [state, setState] = useState<State>(() => ({
    locale:
      space.locales.find(({ code }) => code === query.get('locale'))?.code ?? firstLocale(studio),
    beside: space.locales.find(({ code }) => code === query.get('beside'))?.code,
    trail: parseTrail(query.get('open')).slice(0, maxDepth),
    pane: query.has('open') ? 'fields' : firstPane,
  }));
  // An address may name a field of what it opens, also while the root is open already.
  const asked = query.get('field');
  const [answered, setAnswered] = useState<string | null>(null);
  if (asked !== answered) {
    setAnswered(asked);
    const named = space.locales.find(({ code }) => code === query.get('locale'))?.code;
    const trail = parseTrail(query.get('open')).slice(0, maxDepth);
    const focus = { ...(trail.at(-1) ?? root), field: asked ?? '', locale: named ?? state.locale };
    if (asked !== null) setState({ ...state, locale: focus.locale, trail, pane: 'fields', focus });
  }
  const length = useStoreValue(() => linkedLength(store, root, state.trail));
  const trail = useMemo(() => state.trail.slice(0, length), [length, state.trail]);
  const { locale } = state;
  const beside = state.beside === locale ? undefined : state.beside;

  useEffect(() => {
    const kept = new URLSearchParams();
    if (locale !== firstLocale(studio)) kept.set('locale', locale);
    if (beside) kept.set('beside', beside);
    if (trail.length > 0) kept.set('open', formatTrail(trail));
    const search = kept.size > 0 ? `?${kept.toString()}` : '';
    if (search !== location.search) navigate(location.pathname + search, { replace: true });
  }, [beside, locale, studio, trail]);

  // A field is focused once, by the change that asks for it.
  const change = useCallback((changes: Partial<State>) => {
    setState((before) => ({ ...before, focus: undefined, ...changes }));
  }, []);
  const select = useCallback<View['select']>(
    (next, pane) => change(pane ? { trail: next, pane } : { trail: next }),
    [change],
  );

  return useMemo(() => {
    const isOtherPage = (ref: Ref): boolean => {
      const item = store.get(ref);
      return item !== undefined && ref.id !== root.id && space.isPage(item.entity);
    };
    const showField = (address: FieldAddress): void => {
      const item = store.get(address);
      const found = trailTo(studio, root, address, trail);
      if (!item || !found || isOtherPage(address)) return navigate(studioPaths.edit(address));
      const field = space.typeOf(item.entity)?.fields.find(({ id }) => id === address.field);
      const isLocalized = address.kind === 'Asset' || field?.localized;
      const shown = isLocalized && address.locale !== beside ? address.locale : locale;
      change({ locale: shown, trail: found, pane: 'fields', focus: { ...address } });
    };
    const open = ({ kind, id }: Ref): void => {
      if (isOtherPage({ kind, id })) return navigate(studioPaths.edit({ kind, id }));
      // Entries may link in a circle, and a trail must not.
      const earlier = [root, ...trail].findIndex((ref) => keyOf(ref) === keyOf({ kind, id }));
      select(earlier < 0 ? [...trail, { kind, id }] : trail.slice(0, earlier), 'fields');
    };
    return {
      ...state,
      root,
      beside,
      trail,
      select,
      open,
      showField,
      selectItem: (ref) => select(trailTo(studio, root, ref, trail) ?? trail),
      setLocale: (code) => change({ locale: code, beside: code === beside ? locale : beside }),
      setBeside: (code) => change({ beside: code }),
      setPane: (pane) => change({ pane }),
    };
  }, [beside, change, locale, root, select, space, state, store, studio, trail]);
}
