import { chakra } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import type { Entity } from '../data/entities';
import { bulkLimits } from './each-item';

export interface Selection {
  /** It outlasts a change of page or filter. */
  chosen: readonly Entity[];
  has: (entity: Entity) => boolean;
  set: (entities: readonly Entity[], isChosen: boolean) => void;
  /** With `isRange`, also the rows between it and the one that was last ticked. */
  toggle: (entity: Entity, isRange: boolean) => void;
  clear: () => void;
}

export function useSelection(shown: readonly Entity[]): Selection {
  const [chosen, setChosen] = useState<readonly Entity[]>([]);
  const last = useRef<string>(undefined);
  const has: Selection['has'] = ({ sys }) => chosen.some((each) => each.sys.id === sys.id);
  const set: Selection['set'] = (entities, isChosen) => {
    const others = chosen.filter(({ sys }) => !entities.some((each) => each.sys.id === sys.id));
    setChosen(
      isChosen
        ? [...chosen, ...entities.filter((each) => !has(each))].slice(0, bulkLimits.items)
        : others,
    );
  };
  const toggle: Selection['toggle'] = (entity, isRange) => {
    const placeOf = (id?: string): number => shown.findIndex(({ sys }) => sys.id === id);
    const ends = [placeOf(last.current), placeOf(entity.sys.id)];
    const isBetween = isRange && !ends.includes(-1);
    set(isBetween ? shown.slice(Math.min(...ends), Math.max(...ends) + 1) : [entity], !has(entity));
    last.current = entity.sys.id;
  };
  return { chosen, has, set, toggle, clear: () => setChosen([]) };
}

interface BoxProps {
  label: string;
  isTicked: boolean;
  onToggle: (isRange: boolean) => void;
}

/** It lies above the link that covers its row, and its padding takes a finger. */
export function SelectBox({ label, isTicked, onToggle }: BoxProps): ReactNode {
  return (
    <chakra.label display="flex" position="relative" zIndex="1" p="3" cursor="pointer">
      <chakra.input
        type="checkbox"
        appearance="auto"
        boxSize="4"
        flex="none"
        accentColor="fg"
        cursor="inherit"
        focusVisibleRing="outside"
        aria-label={label}
        checked={isTicked}
        onChange={({ nativeEvent }) =>
          onToggle(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
      />
    </chakra.label>
  );
}
