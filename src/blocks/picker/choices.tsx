import { Plus } from 'lucide-react';
import type { EditTags } from 'monomer/blocks';
import { lookClass } from 'monomer/ui';
import { useId, useState, type ReactNode } from 'react';
import { CrossFade } from '../../features/slideshow/cross-fade';
import type { Locale } from '../../messages';
import styles from './choices.module.css';

export type PickerLayout = 'list' | 'chips' | 'years';

export interface Choice {
  name: string;
  edit?: EditTags;
  picture: ReactNode;
  copy: ReactNode;
}

interface Props {
  choices: Choice[];
  layout: PickerLayout;
  locale: Locale;
}

function Panel({ picture, copy }: Choice): ReactNode {
  return (
    <div className={styles.panel}>
      {picture}
      {copy}
    </div>
  );
}

function Accordion({ choices }: Props): ReactNode {
  const group = useId();
  return (
    <div className={styles.accordion}>
      {choices.map((choice, index) => (
        <details key={index} name={group} open={index === 0}>
          <summary className={lookClass('heading')} {...choice.edit}>
            {choice.name}
            <Plus />
          </summary>
          <Panel {...choice} />
        </details>
      ))}
    </div>
  );
}

export default function Choices(props: Props): ReactNode {
  const { choices, layout, locale } = props;
  const [chosen, choose] = useState(0);
  // In a preview, the chosen card may be taken away.
  const current = Math.min(chosen, choices.length - 1);
  return (
    <>
      <div className={styles[layout]}>
        <ul className={styles.names}>
          {choices.map(({ name, edit }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === current}
                className={layout === 'chips' ? undefined : lookClass('heading')}
                onClick={() => choose(index)}
                {...edit}
              >
                {name}
              </button>
            </li>
          ))}
        </ul>
        <CrossFade
          slides={choices.map((choice, index) => (
            <Panel key={index} {...choice} />
          ))}
          current={current}
          locale={locale}
        />
      </div>
      {layout === 'years' && <Accordion {...props} />}
    </>
  );
}
