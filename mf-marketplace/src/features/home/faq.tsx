import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './faq.module.css';
import { QUESTIONS } from './questions';

export function Faq(): ReactElement {
  return (
    <div className={styles.faq}>
      {QUESTIONS.map(({ question, answer }) => (
        <details key={question}>
          <summary>
            {question}
            <ChevronDown size={20} aria-hidden />
          </summary>
          <p>{answer}</p>
        </details>
      ))}
    </div>
  );
}
