/** JSON in which a value is spread over lines only when it is longer than `width`. */
export function printJson(value: unknown, width: number, indent = ''): string {
  const line = JSON.stringify(value);
  const isTop = indent.length < 4;
  if (typeof value !== 'object' || value === null || (!isTop && line.length <= width)) return line;
  const deeper = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => {
      const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
      return deeper + label + printJson(member, width, deeper);
    });
  return members.length === 0 ? line : `${open}\n${members.join(',\n')}\n${indent}${close}`;
}
