import type { ReactElement } from 'react';
import styles from './bar-chart.module.css';

export interface Bar {
  label: string;
  /** Under the axis. */
  tick: string;
  value: number;
  /** Its row of the table, after the label. */
  cells: string[];
}

interface BarChartProps {
  title: string;
  total: string;
  bars: Bar[];
  /** The value at the top of the axis. */
  top: number;
  format: (value: number) => string;
  columns: string[];
}

/** The drawing is for the eye alone: the table under it has the same figures. */
export function BarChart({
  title,
  total,
  bars,
  top,
  format,
  columns,
}: BarChartProps): ReactElement {
  const tickEvery = Math.ceil(bars.length / 7);
  return (
    <div role="group" aria-label={title} className={styles.chart}>
      <p className={styles.title}>
        {title} <strong>{total}</strong>
      </p>
      <div aria-hidden className={styles.plot}>
        <div className={styles.axis}>
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format(value)}</span>
          ))}
        </div>
        <div className={styles.bars}>
          {bars.map(({ label, tick, value, cells }, index) => (
            <div key={label} title={`${label}\u00a0: ${cells[0]}`}>
              <i style={{ height: `${(value / top) * 100}%` }} />
              {index % tickEvery === Math.floor((tickEvery - 1) / 2) && <span>{tick}</span>}
            </div>
          ))}
        </div>
      </div>
      <details className={styles.table}>
        <summary>Voir le tableau</summary>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bars.map(({ label, cells }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
