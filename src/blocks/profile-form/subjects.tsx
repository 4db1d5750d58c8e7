import { DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { lookClass } from 'monomer/ui';
import { useId, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useFormSettings } from '../../features/forms/form';
import { subjects, type Subject } from '../../portal/contracts/account-terms';
import { Choice } from './choice';
import { messages } from './messages';
import { preferenceName } from './preference-names';
import styles from './preferences.module.css';
import type { Preferences } from './profile';

/** The list announces its own moves, in the page's language. */
const say = () => undefined;
const silence = {
  announcements: { onDragStart: say, onDragOver: say, onDragEnd: say, onDragCancel: say },
  screenReaderInstructions: { draggable: '' },
};

interface RowProps {
  subject: Subject;
  index: number;
  isLast: boolean;
  onMove: (from: number, to: number) => void;
}

function Row({ subject, index, isLast, onMove }: RowProps): ReactNode {
  const { locale } = useFormSettings();
  const { setNodeRef, listeners, transform, transition } = useSortable({ id: subject });
  const name = preferenceName(subject, locale);
  const { up, down } = messages[locale];
  const button = (label: string, step: number, isAtEnd: boolean, icon: ReactNode): ReactNode => (
    <button
      type="button"
      aria-label={`${label}: ${name}`}
      aria-disabled={isAtEnd}
      onClick={() => !isAtEnd && onMove(index, index + step)}
    >
      {icon}
    </button>
  );
  return (
    <li ref={setNodeRef} style={{ transform: CSS.Translate.toString(transform), transition }}>
      <span {...listeners} className={styles.grip}>
        <GripVertical size={16} />
        {`${index + 1}. ${name}`}
      </span>
      {button(up, -1, index === 0, <ArrowUp size={16} />)}
      {button(down, 1, isLast, <ArrowDown size={16} />)}
    </li>
  );
}

/** All the subjects to choose from, and the chosen ones to put in order. */
export function Subjects(): ReactNode {
  const { locale } = useFormSettings();
  const texts = messages[locale];
  const { field } = useController<Preferences, 'subjects'>({ name: 'subjects' });
  const chosen = field.value;
  const [announcement, announce] = useState('');
  const sensors = useSensors(useSensor(PointerSensor));
  const id = useId();
  const indexOf = (wanted: unknown): number => chosen.findIndex((subject) => subject === wanted);

  function toggle(subject: Subject): void {
    const others = chosen.filter((each) => each !== subject);
    field.onChange(chosen.includes(subject) ? others : [...others, subject]);
  }

  function move(from: number, to: number): void {
    const subject = chosen[from];
    if (!subject || to < 0) return;
    field.onChange(arrayMove(chosen, from, to));
    announce(texts.moved(preferenceName(subject, locale), to + 1));
  }

  return (
    <div className={styles.subjects}>
      <div>
        {subjects.map((subject) => (
          <Choice
            key={subject}
            name={subject}
            checked={chosen.includes(subject)}
            onToggle={() => toggle(subject)}
          />
        ))}
      </div>
      <div className={styles.ranking}>
        <p className={lookClass('eyebrow')}>{texts.ranking}</p>
        {chosen.length === 0 && <p className={lookClass('note')}>{texts.noSubjects}</p>}
        <DndContext
          {...{ id, sensors }}
          accessibility={silence}
          onDragEnd={({ active, over }) => move(indexOf(active.id), indexOf(over?.id))}
        >
          <SortableContext items={chosen}>
            <ol aria-label={texts.ranking}>
              {chosen.map((subject, index) => (
                <Row
                  key={subject}
                  {...{ subject, index }}
                  isLast={index === chosen.length - 1}
                  onMove={move}
                />
              ))}
            </ol>
          </SortableContext>
        </DndContext>
        <p aria-live="polite" className="visually-hidden">
          {announcement}
        </p>
      </div>
    </div>
  );
}
