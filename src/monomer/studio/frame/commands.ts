// What the screen offers to do just now, for the search to list.
import { useEffect, useId } from 'react';

export interface Command {
  label: string;
  run: () => void;
  /** It is listed only once something is typed. */
  isRare?: boolean;
}

const offers = new Map<string, { commands: readonly Command[]; isOfScreen: boolean }>();

/** Offers these for as long as it is mounted. Those of the open screen are listed first. */
export function Commands({
  list,
  isOfScreen = false,
}: {
  list: readonly Command[];
  isOfScreen?: boolean;
}): null {
  const id = useId();
  useEffect(() => {
    offers.set(id, { commands: list, isOfScreen });
    return () => void offers.delete(id);
  }, [id, isOfScreen, list]);
  return null;
}

export function offeredCommands(): Command[] {
  return [...offers]
    .sort(
      ([one, first], [other, second]) =>
        Number(second.isOfScreen) - Number(first.isOfScreen) || one.localeCompare(other),
    )
    .flatMap(([, { commands }]) => commands);
}
