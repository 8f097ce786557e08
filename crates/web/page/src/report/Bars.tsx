import type { VNode } from 'preact';

export interface Bar {
  name: string;
  cells: (string | number)[];
  length: number;
}

/** A table with a bar at the end of each row. Nothing, if there are no rows. */
export function Bars({ title, headings, rows }: { title: string; headings: string[]; rows: Bar[] }): VNode | null {
  const longest = Math.max(1, ...rows.map(row => row.length));
  if (rows.length === 0) return null;
  return (
    <div class="card scrolled" role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th class="words">
              <h2>{title}</h2>
            </th>
            {headings.map(heading => (
              <th key={heading}>{heading}</th>
            ))}
            <td class="extra" />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells, length }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
              <td class="extra bar">
                <div style={{ width: `${(100 * length) / longest}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
