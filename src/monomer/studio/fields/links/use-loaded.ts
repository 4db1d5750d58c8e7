import useSWR from 'swr';
import { useStudio } from '../../context';
import { keyOf, type Ref } from '../../data/entities';

/** Brings many link targets into the store with few requests, and tries again after a failure. */
export function useLoaded(refs: readonly Ref[]): void {
  const { store } = useStudio();
  useSWR(refs.length > 0 && ['targets', refs.map(keyOf).join()], () => store.load(refs));
}
